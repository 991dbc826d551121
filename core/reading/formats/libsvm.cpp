#include <charconv>

#include "core/data/limits.h"
#include "core/reading/formats/formats.h"

// The LIBSVM format: each line is a label followed by index:value pairs. An omitted index has the value 0,
// and "#" starts a comment.

namespace perceptron {
namespace {

/// One index:value pair.
struct Feature {
  std::size_t index = 0;
  std::string_view value;
};

/// Parses a pair such as "3:0.5". Returns nullopt if `cell` is not one.
std::optional<Feature> parseFeature(std::string_view cell) {
  Feature feature;
  const auto [colon, error] = std::from_chars(cell.data(), cell.data() + cell.size(), feature.index);
  const std::string_view rest = cell.substr(static_cast<std::size_t>(colon - cell.data()));
  if (error == std::errc::invalid_argument || !rest.starts_with(':')) return std::nullopt;
  if (error != std::errc()) feature.index = std::numeric_limits<std::size_t>::max();
  feature.value = rest.substr(1);
  return feature;
}

/// Removes the next token from the front of `line` and returns it, skipping the query ID of a ranking file.
/// Returns an empty view at the end of the line.
std::string_view consumeToken(std::string_view& line) {
  std::string_view token;
  do {
    line = trimWhitespace(line);
    token = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(token.size());
  } while (token.starts_with("qid:"));
  return token;
}

std::string_view stripComment(std::string_view line) {
  return startsWithCommentMarker(line) ? std::string_view() : line.substr(0, line.find('#'));
}

/// Whether `text` starts with numeric labels, and the first token that follows one is an index:value pair.
bool isLibsvm(std::string_view text) {
  for (LineReader lines(text.substr(0, 1 << 16)); lines.next();) {
    std::string_view line = stripComment(lines.text());
    const std::string_view label = consumeToken(line);
    if (!label.empty() && !parseNumber(label)) return false;
    if (const std::string_view firstPair = consumeToken(line); !firstPair.empty())
      return parseFeature(firstPair).has_value();
  }
  return false;
}

}  // namespace

std::optional<Table> readLibsvm(const ReaderInput& input) {
  if (!isLibsvm(input.text)) return std::nullopt;
  Table table;
  table.naming = ColumnNaming::Index;
  Column labels;
  labels.role = ImportRole::Label;
  std::vector<Column> columnsByIndex(1);  // Some programs write 0-based indices.
  LineCounter commentedOutRows;
  for (LineReader lines(input.text); lines.next();) {
    std::string_view line = stripComment(lines.text());
    const std::string_view label = consumeToken(line);
    if (label.empty() &&
        isLibsvm(trimWhitespace(lines.text()).substr(startsWithCommentMarker(lines.text()) ? 1 : 0)))
      commentedOutRows.add(lines.lineNumber());
    if (label.empty()) continue;
    const std::size_t row = table.rowCount();
    requireWithinLimits(row + 1, columnsByIndex.size() - 1);
    labels.append(parseCell(label, '.'), label);
    for (std::string_view cell = consumeToken(line); !cell.empty(); cell = consumeToken(line)) {
      const std::optional<Feature> feature = parseFeature(cell);
      if (feature) requireWithinLimits(row + 1, feature->index);
      if (feature && feature->index >= columnsByIndex.size()) columnsByIndex.resize(feature->index + 1);
      if (!feature || feature->value.empty() || columnsByIndex[feature->index].size() > row) {
        throw DataError(Message::tr("line %1: “%2” is not an index:value pair, or repeats an index")
                            .arg(lines.lineNumber())
                            .arg(createExcerpt(cell)));
      }
      columnsByIndex[feature->index].padWithZeros(row);
      columnsByIndex[feature->index].append(parseCell(feature->value, '.'), feature->value);
    }
    table.lineNumbers.push_back(static_cast<std::uint32_t>(lines.lineNumber()));
    if (row % 4096 == 0) input.progress.report(lines.bytesRead(), input.text.size());
  }
  for (std::size_t index = columnsByIndex.front().size() == 0 ? 1 : 0; index < columnsByIndex.size();
       ++index) {
    columnsByIndex[index].name = 'x' + std::to_string(index);
    columnsByIndex[index].padWithZeros(table.rowCount());
    table.columns.push_back(std::move(columnsByIndex[index]));
  }
  table.columns.push_back(std::move(labels));
  commentedOutRows.addNote(Message::tr("Rows commented out: %1 (the first on line %2)."), table);
  return table;
}

}  // namespace perceptron
