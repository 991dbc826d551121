#include <set>

#include "core/reading/formats/csv_dialect.h"
#include "core/reading/roles.h"

namespace perceptron {
namespace {

using SampleRows = std::span<const SampleRow>;

/// Whether `row` has a cell in a numeric column that satisfies `predicate`.
bool hasMatchInNumericColumn(const CsvDialect& dialect, const SampleRow& row,
                             bool (*predicate)(std::string_view)) {
  for (std::size_t j = 0; j < row.cells.size(); ++j) {
    if (dialect.isNumericColumn(j) && predicate(row.cells[j])) return true;
  }
  return false;
}

bool isTextCell(std::string_view cell) { return parseCell(cell).kind == Cell::Kind::Text; }

/// Whether `row` contains numbers, has enough cells, and has no text in a numeric column.
bool isValidDataRow(const CsvDialect& dialect, const SampleRow& row) {
  return row.numberCount > 0 && row.width >= dialect.filledWidth &&
         !hasMatchInNumericColumn(dialect, row, isTextCell);
}

/// Whether a text cell of `row`, such as its class, also occurs in the same column of a row that contains
/// numbers.
bool sharesTextWithData(const CsvDialect& dialect, const SampleRow& row) {
  return std::ranges::any_of(dialect.rows, [&](const SampleRow& other) {
    if (other.numberCount == 0 || other.cells.size() != row.cells.size() || &other == &row) return false;
    for (std::size_t j = 0; j < row.cells.size(); ++j) {
      if (row.cells[j] == other.cells[j] && isTextCell(row.cells[j])) return true;
    }
    return false;
  });
}

std::size_t countColumnNames(const SampleRow& row) {
  return static_cast<std::size_t>(std::ranges::count_if(row.cells, couldBeColumnName));
}

bool couldBeHeader(const CsvDialect& dialect, const SampleRow& row) {
  const std::size_t nameCount = countColumnNames(row);
  // pandas writes a single column as ",name", after its index.
  const bool isIndexAndName = row.cells.size() == 2 && row.cells.front().empty() && dialect.filledWidth == 2;
  if (nameCount == 1 && isIndexAndName) return !sharesTextWithData(dialect, row);
  if (row.numberCount > 0 || nameCount < std::min<std::size_t>(2, dialect.filledWidth)) return false;
  // In a space-separated table, names that contain spaces cannot be matched to the columns.
  if (dialect.separator == " " && row.width > dialect.width) return false;
  return row.width + 1 >= dialect.filledWidth && 2 * (row.cells.size() + 1) > dialect.filledWidth &&
         hasMatchInNumericColumn(dialect, row, couldBeColumnName);
}

/// Returns the last of the highest-ranked header candidates, or null. A label name ranks first, then the
/// number of names. Titles precede the header, and units follow it.
const SampleRow* findHeaderRow(const CsvDialect& dialect, SampleRows leadingRows) {
  const SampleRow* header = nullptr;
  const auto getHeaderRank = [&](const SampleRow& row) {
    return std::pair(std::ranges::any_of(row.cells, isLabelName),
                     std::min(countColumnNames(row), dialect.filledWidth));
  };
  for (const SampleRow& row : leadingRows) {
    const bool areCellsDistinct = std::set(row.cells.begin(), row.cells.end()).size() == row.cells.size();
    const bool isData = sharesTextWithData(dialect, row) && (header != nullptr || !areCellsDistinct);
    if (header != nullptr && (isData || row.numberCount > 0)) break;
    if (!isData && couldBeHeader(dialect, row) &&
        (header == nullptr || getHeaderRank(row) >= getHeaderRank(*header)))
      header = &row;
  }
  return header;
}

/// Whether a row that is neither the header nor valid data is a title or similar text, rather than malformed
/// data.
bool isTitle(const CsvDialect& dialect, const SampleRow& row, const SampleRow* header) {
  if (header != nullptr && row.line < header->line) return true;
  const auto isNonTextValue = [](const std::string& cell) { return !cell.empty() && !isTextCell(cell); };
  if (row.numberCount == 0)
    return std::ranges::none_of(row.cells, isNonTextValue) && !sharesTextWithData(dialect, row);
  return header == nullptr && row.cells.size() != dialect.filledWidth && isTextCell(row.cells.front()) &&
         dialect.isNumericColumn(0) == hasMatchInNumericColumn(dialect, row, isTextCell);
}

/// Returns the column names in `comment`, or none if it is not a header. NumPy writes its header as a
/// comment, and a column of row numbers may be named "#".
std::vector<std::string> parseCommentHeader(const CsvDialect& dialect, std::string_view comment) {
  if (dialect.separator == " " || !comment.starts_with('#') || std::ranges::count(comment, '"') % 2 != 0)
    return {};
  RecordReader records(LineReader(comment.substr(1)), dialect.separator);
  if (!records.next()) return {};
  const SampleRow row = createSampleRow(records);
  const bool matchesColumns =
      row.numberCount == 0 && row.cells.size() == dialect.filledWidth && !sharesTextWithData(dialect, row);
  return matchesColumns && !isSpreadsheetError(comment.substr(0, comment.find(dialect.separator)))
             ? row.cells
             : std::vector<std::string>();
}

/// For a header with one name too few, returns true if it omits the column of row names, as R does, and false
/// if it omits the label. Throws DataError if that is ambiguous.
bool lacksFirstName(const SampleRow& header, SampleRows data) {
  std::set<std::string_view> distinctFirstCells;
  bool areAllIntegers = true;
  double maximum = 0;
  for (const SampleRow& row : data) {
    distinctFirstCells.insert(row.cells.front());
    const double number = parseNumber(row.cells.front()).value_or(0);
    areAllIntegers = areAllIntegers && number >= 0 && number == std::floor(number);
    maximum = std::max(maximum, number);
  }
  if (distinctFirstCells.size() < data.size() || !areAllIntegers) return false;
  if (isLabelName(header.cells.back())) return true;
  if (header.cells.size() < 3) return isTextCell(data.front().cells.front());
  if (maximum <= static_cast<double>(data.size()) || toLowerCase(header.cells.back()) == "y") return true;
  throw DataError(Message::tr("line %1: the header has %2 names for %3 columns. Add the missing column name")
                      .arg(header.line)
                      .arg(header.cells.size())
                      .arg(header.cells.size() + 1));
}

/// Throws DataError if `candidate` is a row of names, and some row of `data` has a different number of cells.
void requireHeaderWidth(const SampleRow& candidate, SampleRows data) {
  if (candidate.numberCount > 0 || countColumnNames(candidate) < 3) return;
  const std::size_t nameCount = candidate.cells.size();
  const auto mismatch =
      std::ranges::find_if(data, [nameCount](const SampleRow& row) { return row.cells.size() != nameCount; });
  if (mismatch != data.end()) throwCellCountError(mismatch->line, nameCount, mismatch->cells.size());
}

}  // namespace

Preamble parsePreamble(const CsvDialect& dialect) {
  const SampleRows rows = dialect.rows;
  const auto firstValidRow =
      std::ranges::find_if(rows, [&](const SampleRow& row) { return isValidDataRow(dialect, row); });
  const SampleRow* header = findHeaderRow(dialect, {rows.begin(), firstValidRow});
  Preamble preamble;
  auto firstDataRow = rows.begin();
  for (; firstDataRow != firstValidRow; ++firstDataRow) {
    if (&*firstDataRow == header) continue;
    if (!isTitle(dialect, *firstDataRow, header)) break;
    preamble.titleLines.push_back(firstDataRow->line);
  }
  if (firstDataRow == rows.end() || dialect.filledWidth == 0) return preamble;
  preamble.firstDataLine = firstDataRow->line;

  if (header != nullptr) {
    preamble.names = header->cells;
    preamble.headerLine = header->line;
    preamble.hasRowNames =
        header->width + 1 == dialect.filledWidth && lacksFirstName(*header, {firstDataRow, rows.end()});
    if (preamble.hasRowNames) preamble.names.insert(preamble.names.begin(), "");
  } else {
    if (firstDataRow != rows.begin() && dialect.separator != " ")
      requireHeaderWidth(*(firstDataRow - 1), {firstDataRow, rows.end()});
    preamble.names = parseCommentHeader(dialect, firstDataRow->comment);
    preamble.headerLine = preamble.names.empty() ? 0 : firstDataRow->line - 1;
  }
  preamble.names.resize(std::max(preamble.names.size(), dialect.width));
  return preamble;
}

}  // namespace perceptron
