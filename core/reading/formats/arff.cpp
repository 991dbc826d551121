#include <charconv>
#include <unordered_set>

#include "core/data/limits.h"
#include "core/reading/formats/formats.h"
#include "core/reading/roles.h"

// Weka's ARFF: https://waikato.github.io/weka-wiki/formats_and_processing/arff_stable/

namespace perceptron {
namespace {

/// A value or punctuation symbol of an ARFF line.
struct Token {
  std::string text;
  bool isQuoted = false;

  bool isSymbol(std::string_view symbol) const { return !isQuoted && text == symbol; }
};

/// Removes a quoted value from the front of `line` and returns it unescaped. `lineNumber` is for the error
/// message.
std::string consumeQuotedValue(std::string_view& line, std::size_t lineNumber) {
  std::string text;
  for (std::size_t k = 1; k < line.size(); ++k) {
    if (line[k] == line[0]) {
      line.remove_prefix(k + 1);
      return text;
    }
    const bool isEscaped = line[k] == '\\' && k + 1 < line.size();
    if (isEscaped) ++k;
    const bool isSpace = isEscaped && std::string_view("nrt").contains(line[k]);
    text += isSpace ? ' ' : line[k];
  }
  throw DataError(Message::tr("line %1: a quote is opened and never closed").arg(lineNumber));
}

/// Splits the current line at commas and whitespace. Each brace is a separate token, and "%" starts a
/// comment.
std::vector<Token> tokenizeLine(const LineReader& lines) {
  std::vector<Token> tokens;
  for (std::string_view line = trimWhitespace(lines.text()); !line.empty() && line[0] != '%';) {
    if (line[0] == '\'' || line[0] == '"') {
      tokens.push_back({consumeQuotedValue(line, lines.lineNumber()), true});
      continue;
    }
    const std::string_view tokenText =
        line.substr(0, std::max<std::size_t>(line.find_first_of(", \t{}%"), 1));
    if (tokenText != "," && tokenText != " " && tokenText != "\t") tokens.push_back({std::string(tokenText)});
    line.remove_prefix(tokenText.size());
  }
  return tokens;
}

/// A column, as an "@attribute" line declares it.
struct Attribute {
  std::string name;
  ImportRole role = ImportRole::Unknown;
  /// The allowed values of a nominal attribute.
  std::unordered_set<std::string> values = {};
  /// The value of the attribute in a sparse row that omits it.
  Token sparseDefault{"0"};
};

Attribute parseAttribute(const std::vector<Token>& tokens, std::size_t line) {
  if (tokens.size() >= 3 && matchesKeyword(tokens[2].text, {"numeric", "real", "integer"}))
    return {tokens[1].text};
  if (tokens.size() >= 3 && matchesKeyword(tokens[2].text, {"string", "date"}))
    return {tokens[1].text, ImportRole::Ignored, {}, {"?"}};
  if (tokens.size() < 5 || !tokens[2].isSymbol("{") || !tokens.back().isSymbol("}")) {
    throw DataError(
        Message::tr("line %1: an attribute needs a name, and a numeric, nominal, string or date type")
            .arg(line));
  }
  Attribute nominal{tokens[1].text, ImportRole::Category, {}, tokens[3]};
  for (std::size_t k = 3; k + 1 < tokens.size(); ++k) nominal.values.insert(tokens[k].text);
  return nominal;
}

/// Expands a sparse row such as "{1 3, 2 yes}" to one value for each attribute.
std::vector<Token> expandSparseRow(const std::vector<Token>& tokens, const std::vector<Attribute>& attributes,
                                   std::size_t line) {
  std::vector<Token> values;
  const auto fillUpTo = [&](std::size_t index) {
    while (values.size() < index) values.push_back(attributes[values.size()].sparseDefault);
  };
  for (std::size_t k = 1; k + 1 != tokens.size() || !tokens[k].isSymbol("}"); k += 2) {
    const std::string& text = tokens[std::min(k, tokens.size() - 1)].text;
    std::size_t index = attributes.size();
    const char* end = std::from_chars(text.data(), text.data() + text.size(), index).ptr;
    if (k + 2 >= tokens.size() || end != text.data() + text.size() || index < values.size() ||
        index >= attributes.size()) {
      throw DataError(
          Message::tr("line %1: a sparse row must be “{index value, …}”, with ascending indices from 0 to %2")
              .arg(line)
              .arg(attributes.size() - 1));
    }
    fillUpTo(index);
    values.push_back(tokens[k + 1]);
  }
  fillUpTo(attributes.size());
  return values;
}

/// Removes a sample weight such as "{2}" from the end of `tokens`. Returns whether there was a weight other
/// than 1.
bool removeSampleWeight(std::vector<Token>& tokens) {
  const std::size_t size = tokens.size();
  if (size < 4 || !tokens[size - 3].isSymbol("{") || !tokens[size - 1].isSymbol("}")) return false;
  const bool hasWeight = parseNumber(tokens[size - 2].text) != 1;
  tokens.resize(size - 3);
  return hasWeight;
}

void addArffRow(TableBuilder& builder, const std::vector<Attribute>& attributes,
                const std::vector<Token>& values, std::size_t line) {
  if (values.size() != attributes.size()) throwCellCountError(line, attributes.size(), values.size());
  builder.registerRow(line);
  for (std::size_t j = 0; j < values.size(); ++j) {
    Column& column = builder.table.columns[j];
    const std::string& text = values[j].text;
    if (values[j].isSymbol("?")) {
      column.append(Cell());
    } else if (attributes[j].role != ImportRole::Category) {
      column.append(parseCell(text, '.'), text);
    } else if (attributes[j].values.contains(text)) {
      column.appendNominalValue(text);
    } else {
      throw DataError(Message::tr("line %1, column %2: “%3” is not among the declared values")
                          .arg(line)
                          .arg(builder.table.getColumnTitle(j))
                          .arg(createExcerpt(text)));
    }
  }
}

bool startsWithRelation(std::string_view text) {
  for (LineReader lines(text); lines.next();) {
    const std::string_view line = trimWhitespace(lines.text());
    if (!line.empty() && !startsWithCommentMarker(line)) return toLowerCase(line.substr(0, 9)) == "@relation";
  }
  return false;
}

}  // namespace

std::optional<Table> readArff(const ReaderInput& input) {
  if (!startsWithRelation(input.text)) return std::nullopt;
  LineReader lines(input.text);
  std::vector<Attribute> attributes;
  std::vector<std::string> names;
  while (lines.next() && toLowerCase(trimWhitespace(lines.text()).substr(0, 5)) != "@data") {
    if (toLowerCase(trimWhitespace(lines.text()).substr(0, 10)) != "@attribute") continue;
    attributes.push_back(parseAttribute(tokenizeLine(lines), lines.lineNumber()));
    names.push_back(attributes.back().name);
    requireColumnsWithinLimits(0, names.size());
  }
  if (attributes.empty()) return Table();

  TableBuilder builder(input, names, lines.lineNumber());
  for (std::size_t j = 0; j < attributes.size(); ++j) builder.table.columns[j].role = attributes[j].role;
  // ARFF declares no class attribute, but Weka uses the last attribute by default.
  if (attributes.back().role == ImportRole::Category && std::ranges::none_of(names, isLabelName))
    builder.table.columns.back().role = ImportRole::Label;

  LineCounter weightedRows;
  while (lines.next()) {
    std::vector<Token> tokens = tokenizeLine(lines);
    if (tokens.empty()) continue;
    if (removeSampleWeight(tokens)) weightedRows.add(lines.lineNumber());
    if (tokens.front().isSymbol("{")) tokens = expandSparseRow(tokens, attributes, lines.lineNumber());
    addArffRow(builder, attributes, tokens, lines.lineNumber());
    builder.reportProgress(lines.bytesRead());
  }
  weightedRows.addNote(Message::tr("Rows whose weight is not used: %1 (the first on line %2)."),
                       builder.table);
  return builder.finish();
}

}  // namespace perceptron
