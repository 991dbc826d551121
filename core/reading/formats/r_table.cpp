#include "core/data/limits.h"
#include "core/reading/formats/formats.h"
#include "core/reading/row_identifiers.h"

// R's write.table quotes every name and text value, escapes a quote with a backslash, and starts each row
// with a row name for which the header has no cell.

namespace perceptron {
namespace {

struct RCell {
  std::string text;
  bool isQuoted = false;
};

/// Splits `line` into cells. Returns nullopt if a quote is unclosed, or a closing quote is followed by
/// anything other than `separator`.
std::optional<std::vector<RCell>> splitRLine(std::string_view line, char separator) {
  std::vector<RCell> cells(1);
  bool isInQuotes = false;
  line = trimWhitespace(line);
  for (std::size_t k = 0; k < line.size(); ++k) {
    const bool escapesQuote =
        isInQuotes && (line[k] == '\\' || line[k] == '"') && line.substr(k + 1, 1) == "\"";
    if (escapesQuote) {
      cells.back().text += line[++k];
    } else if (line[k] == '"') {
      isInQuotes = !isInQuotes;
      cells.back().isQuoted = true;
    } else if (line[k] == separator && !isInQuotes) {
      cells.emplace_back();
      requireColumnsWithinLimits(0, cells.size());
    } else if (cells.back().isQuoted && !isInQuotes) {
      return std::nullopt;
    } else {
      cells.back().text += line[k];
    }
  }
  return isInQuotes ? std::nullopt : std::optional(cells);
}

/// Whether the row has a quoted row name and an unquoted number. Other programs quote every cell, but R does
/// not quote numbers.
bool isRowWithName(const std::vector<RCell>& cells) {
  const auto isUnquotedNumber = [](const RCell& cell) { return !cell.isQuoted && parseNumber(cell.text); };
  return cells.front().isQuoted && std::ranges::any_of(cells, isUnquotedNumber);
}

/// Whether the first lines start with quoted row numbers. Other programs quote a label in the first column
/// too, but labels repeat.
bool startsWithRowNumbers(LineReader lines, char separator) {
  constexpr std::size_t maxSampledRowCount = 100;
  Column firstCells;
  while (firstCells.size() < maxSampledRowCount && lines.next()) {
    if (trimWhitespace(lines.text()).empty()) continue;
    const auto cells = splitRLine(lines.text(), separator);
    if (!cells || cells->size() < 3 || !cells->front().isQuoted) return false;
    firstCells.append(parseCell(cells->front().text, '.'));
  }
  return firstCells.size() >= 3 && hasRRowNames(firstCells);
}

std::optional<Table> readRTableWithSeparator(const ReaderInput& input, char separator) {
  LineReader lines(input.text);
  LineReader lookAhead = lines;
  const auto firstRow = lookAhead.next() ? splitRLine(lookAhead.text(), separator) : std::nullopt;
  if (!firstRow) return std::nullopt;
  std::vector<std::string> names(firstRow->size());
  const bool hasHeader = std::ranges::all_of(*firstRow, &RCell::isQuoted);
  if (hasHeader) {
    lines = lookAhead;
    const auto secondRow = lookAhead.next() ? splitRLine(lookAhead.text(), separator) : std::nullopt;
    if (!secondRow || secondRow->size() != firstRow->size() + 1 || !isRowWithName(*secondRow))
      return std::nullopt;
    std::ranges::transform(*firstRow, names.begin(), &RCell::text);
    names.insert(names.begin(), "");
  } else {
    const bool hasRDefaults = separator == ' ' && firstRow->size() > 3 && parseNumber(firstRow->front().text);
    if (!isRowWithName(*firstRow) || !(hasRDefaults || startsWithRowNumbers(lines, separator)))
      return std::nullopt;
  }

  TableBuilder builder(input, names, hasHeader ? 1 : 0);
  builder.table.columns.front().role = ImportRole::Ignored;
  LineCounter commentedOutRows;
  while (lines.next()) {
    if (startsWithCommentMarker(lines.text())) commentedOutRows.add(lines.lineNumber());
    if (trimWhitespace(lines.text()).empty() || startsWithCommentMarker(lines.text())) continue;
    const auto cells = splitRLine(lines.text(), separator);
    if (!cells)
      throw DataError(Message::tr("line %1: a quote is opened and never closed").arg(lines.lineNumber()));
    std::vector<std::string_view> texts;
    for (const RCell& cell : *cells) texts.push_back(trimWhitespace(cell.text));
    builder.addRow(texts, lines.lineNumber());
    builder.reportProgress(lines.bytesRead());
  }
  commentedOutRows.addNote(Message::tr("Rows commented out: %1 (the first on line %2)."), builder.table);
  return builder.finish(",");  // R never writes thousands separators.
}

}  // namespace

std::optional<Table> readRTable(const ReaderInput& input) {
  if (!input.text.starts_with('"')) return std::nullopt;
  for (const char separator : {' ', '\t', ',', ';'}) {
    if (std::optional<Table> table = readRTableWithSeparator(input, separator)) return table;
  }
  return std::nullopt;
}

}  // namespace perceptron
