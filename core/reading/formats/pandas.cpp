#include "core/reading/classes.h"
#include "core/reading/formats/formats.h"
#include "core/reading/roles.h"
#include "core/reading/row_identifiers.h"

// Handles what pandas adds to a table: an index in the first columns, and numbers as the names of unnamed
// columns.

namespace perceptron {
namespace {

/// The end offset of a space-separated word in a line, in characters and in bytes.
struct WordEnd {
  std::size_t characterOffset = 0;
  std::size_t byteOffset = 0;
};

std::vector<WordEnd> findWordEnds(std::string_view line) {
  std::vector<WordEnd> ends;
  std::size_t characterCount = 0;
  for (std::size_t k = 0; k < line.size(); ++k) {
    if ((line[k] & 0xC0) != 0x80) ++characterCount;
    if (line[k] != ' ' && (k + 1 == line.size() || line[k + 1] == ' '))
      ends.push_back({characterCount, k + 1});
  }
  return ends;
}

/// Splits `line` at `edges`, which are character offsets. Returns nullopt unless a word ends at each edge and
/// the line ends at the last one.
std::optional<std::vector<std::string_view>> splitAtEdges(std::string_view line,
                                                          const std::vector<std::size_t>& edges) {
  std::vector<std::string_view> cells;
  std::size_t cellStart = 0;
  for (const WordEnd end : findWordEnds(line)) {
    if (cells.size() == edges.size()) return std::nullopt;
    if (end.characterOffset != edges[cells.size()]) continue;
    cells.push_back(trimWhitespace(line.substr(cellStart, end.byteOffset - cellStart)));
    cellStart = end.byteOffset;
  }
  return cells.size() == edges.size() ? std::optional(cells) : std::nullopt;
}

/// Whether `line` is empty, the name of the index, or a footer such as "[150 rows x 5 columns]".
bool isNonDataLine(std::string_view line) {
  return findWordEnds(line).size() <= 1 ||
         (line.starts_with('[') && trimWhitespace(line).ends_with("columns]"));
}

/// Returns the right edges of the columns: the offsets at which a word ends in the header and in every
/// sampled row. Returns none unless every row starts with an index that ends before the header starts.
std::vector<std::size_t> findColumnEdges(std::string_view header, LineReader lines) {
  constexpr std::size_t maxSampledLineCount = 100;
  std::vector<std::size_t> edges;
  for (const WordEnd end : findWordEnds(header)) edges.push_back(end.characterOffset);
  std::size_t rowCount = 0;
  for (std::size_t lineCount = 0; lineCount < maxSampledLineCount && lines.next(); ++lineCount) {
    if (isNonDataLine(lines.text())) continue;
    const std::vector<WordEnd> ends = findWordEnds(lines.text());
    if (lines.text().starts_with(' ') || ends.front().characterOffset >= header.find_first_not_of(' '))
      return {};
    std::erase_if(edges, [&](std::size_t edge) {
      return !std::ranges::binary_search(ends, edge, {}, &WordEnd::characterOffset);
    });
    ++rowCount;
  }
  return rowCount > 0 && edges.size() > 1 && splitAtEdges(header, edges) ? edges : std::vector<std::size_t>();
}

/// Counts the numbers in the first row if they are `start`, `start` + 1, and so on. Returns 0 otherwise.
std::size_t countConsecutiveNumbers(const Table& table, double start) {
  std::size_t count = 0;
  for (const Column& column : table.columns) {
    if (std::isnan(column.number(0))) continue;
    if (column.number(0) != start + static_cast<double>(count++)) return 0;
  }
  return count;
}

/// Whether the column is a saved index that R has read again and named "X". With a "Y" column it is a
/// coordinate.
bool isReimportedRIndex(const Table& table, std::size_t column) {
  const std::string& name = table.columns[column].name;
  return (name == "X" || name.starts_with("X.")) && table.columns.size() > column + 3 &&
         !std::ranges::contains(table.columns, "Y", &Column::name);
}

/// Whether the column is one of the two that reset_index() makes of an unnamed MultiIndex. Indicator columns
/// can have the same names, but only two values.
bool isResetIndexLevel(const Table& table, std::size_t columnIndex) {
  return columnIndex <= 1 && table.columns[0].name == "level_0" && table.columns[1].name == "level_1" &&
         listClasses(table.columns[1], 2).size() > 2;
}

enum class FirstRowKind { Data, Header, Ambiguous };

/// Classifies a first row that contains numbers, which may be column names.
FirstRowKind classifyFirstRow(const Table& table) {
  std::size_t numericColumnNameCount = 0;
  bool hasLabelName = false;
  bool hasUniqueText = false;
  std::optional<double> firstNumber;
  for (const Column& column : table.columns) {
    const std::string_view firstCell = column.textValue(0);
    if (!firstNumber && !std::isnan(column.number(0))) firstNumber = column.number(0);
    if (!couldBeColumnName(firstCell)) continue;
    const bool isAboveNumbers = column.textCount() == 1 && column.numberCount() > 0;
    const bool isRepeated = countRowsOfClass(column, firstCell) > 1;
    numericColumnNameCount += isAboveNumbers ? 1 : 0;
    hasLabelName = hasLabelName || (isLabelName(firstCell) && !isRepeated) ||
                   (isAboveNumbers && toLowerCase(firstCell) == "y");
    hasUniqueText = hasUniqueText || !isRepeated;
  }
  const std::size_t consecutiveCount = countConsecutiveNumbers(table, firstNumber.value_or(0));
  const bool startsAtZero = consecutiveCount >= 2 && firstNumber == 0;
  const bool hasIndexColumn = table.columns.front().isMissing(0);
  if (hasLabelName || (consecutiveCount >= 2 && numericColumnNameCount > 0)) return FirstRowKind::Header;
  if (startsAtZero && hasIndexColumn)
    return consecutiveCount >= 3 || hasUniqueText ? FirstRowKind::Header : FirstRowKind::Ambiguous;
  const Column& lastColumn = table.columns.back();
  const std::vector<LabelClass> classes = listClasses(lastColumn, 3);
  const bool wouldBeThirdClass =
      classes.size() == 3 && classes[0].firstRow == 0 && countRowsOfClass(lastColumn, classes[0].name) == 1;
  if (startsAtZero && consecutiveCount == table.columns.size() && !areNumericSigns(classes)) {
    const bool isAboveSigns = wouldBeThirdClass && areNumericSigns({classes[1], classes[2]});
    return isAboveSigns ? FirstRowKind::Header : FirstRowKind::Ambiguous;
  }
  const bool isAboveClasses = (startsAtZero && hasUniqueText && classes.size() > 2) ||
                              (wouldBeThirdClass && table.rowCount() > 4 &&
                               (consecutiveCount >= 2 || hasUniqueText) && !lastColumn.hasFractions());
  return numericColumnNameCount >= 2 || isAboveClasses ? FirstRowKind::Ambiguous : FirstRowKind::Data;
}

}  // namespace

std::optional<Table> readPrintedDataFrame(const ReaderInput& input) {
  LineReader lines(input.text);
  while (lines.next() && (trimWhitespace(lines.text()).empty() || lines.text().starts_with("```"))) continue;
  const std::string_view header = lines.text();
  if (!header.starts_with(' ')) return std::nullopt;
  const std::vector<std::size_t> edges = findColumnEdges(header, lines);
  if (edges.empty()) return std::nullopt;

  const std::vector<std::string_view> headerCells = splitAtEdges(header, edges).value();
  std::vector<std::string> names{""};
  names.insert(names.end(), headerCells.begin(), headerCells.end());
  TableBuilder builder(input, names, lines.lineNumber());
  builder.table.columns.front().role = ImportRole::Ignored;
  while (lines.next()) {
    if (isNonDataLine(lines.text())) continue;
    std::optional<std::vector<std::string_view>> cells = splitAtEdges(lines.text(), edges);
    const std::size_t spaceIndex = cells ? cells->front().rfind(' ') : std::string_view::npos;
    if (spaceIndex == std::string_view::npos)
      throw DataError(
          Message::tr("line %1: the cells do not line up with the header").arg(lines.lineNumber()));
    if (std::ranges::contains(*cells, "...")) {
      throw DataError(Message::tr("line %1: pandas truncated this table. Save the whole table with to_csv")
                          .arg(lines.lineNumber()));
    }
    const std::string_view indexAndFirstCell = cells->front();
    cells->front() = indexAndFirstCell.substr(spaceIndex + 1);
    cells->insert(cells->begin(), trimWhitespace(indexAndFirstCell.substr(0, spaceIndex)));
    builder.addRow(*cells, lines.lineNumber());
    builder.reportProgress(lines.bytesRead());
  }
  return builder.finish(",");
}

Table applyPandasConventions(Table table) {
  if (table.naming == ColumnNaming::Position && table.rowCount() > 1 && !table.columns.empty()) {
    const FirstRowKind firstRowKind = classifyFirstRow(table);
    if (firstRowKind == FirstRowKind::Header) table = reinterpretFirstRow(std::move(table), true);
    table.isFirstRowAmbiguous = firstRowKind == FirstRowKind::Ambiguous;
  }
  // Each time a data frame is saved and read again, its index becomes another leading column. A MultiIndex
  // has one column for each level.
  for (std::size_t j = 0; table.naming == ColumnNaming::Header && j + 1 < table.columns.size(); ++j) {
    Column& column = table.columns[j];
    const bool isUnnamed = column.name.empty() || column.name.starts_with("Unnamed: ") ||
                           (j > 0 && isReimportedRIndex(table, j)) || isResetIndexLevel(table, j);
    const bool hasTwoValues = table.rowCount() > 2 && listClasses(column, 2).size() <= 2;
    if (!isUnnamed && (!matchesKeyword(column.name, {"index", "level_0"}) || hasTwoValues)) break;
    if (column.hasFractions() && !(isUnnamed && hasRRowNames(column))) break;
    // With two values it could be the label, but it is not a feature.
    column.role = hasTwoValues && !column.isEmpty() ? ImportRole::Category : ImportRole::Ignored;
  }
  return table;
}

}  // namespace perceptron
