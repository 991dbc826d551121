#include "core/reading/formats/table_builder.h"

#include "core/data/limits.h"

namespace perceptron {

namespace {

/// Whether the column has an integer such as 950, which suggests that "1.200" in the same column means 1200.
bool hasThreeDigitIntegers(const Column& column) {
  for (std::size_t row = 0; row < column.size(); ++row) {
    const double magnitude = std::abs(column.number(row));
    if (magnitude >= 100 && magnitude < 1000 && magnitude == std::floor(magnitude)) return true;
  }
  return false;
}

/// The evidence about the decimal mark from all numbers of a file.
struct DecimalMarkEvidence {
  bool hasAnyPoint = false;
  bool hasDecimalPoint = false;
  bool hasDecimalComma = false;
  std::string_view separator;

  /// Returns a number of `column` whose comma is ambiguous. "1,200" is 1.2 only if the file shows that its
  /// commas are decimal marks.
  std::optional<Column::CellExcerpt> findAmbiguousComma(const Column& column) const {
    const Column::MarkUsage& comma = column.commaUsage();
    if (!comma.firstOccurrence) return std::nullopt;
    const bool isProven =
        hasAnyPoint ? comma.isDecimal && !column.pointUsage().firstOccurrence : hasDecimalComma;
    const bool isImplied = !hasAnyPoint && separator == ";" && !hasThreeDigitIntegers(column);
    return isProven || isImplied ? std::nullopt : comma.firstOccurrence;
  }

  /// Returns a number of `column` whose point is ambiguous. "1.200" is 1.2 unless the file suggests a locale
  /// that uses the point as its thousands separator.
  std::optional<Column::CellExcerpt> findAmbiguousPoint(const Column& column) const {
    const Column::MarkUsage& point = column.pointUsage();
    if (!point.firstAmbiguous || point.isDecimal) return std::nullopt;
    const bool suggestsGrouping = separator == ";" || (separator != "," && hasThreeDigitIntegers(column));
    return hasDecimalComma || (suggestsGrouping && !hasDecimalPoint) ? point.firstAmbiguous : std::nullopt;
  }
};

}  // namespace

void throwCellCountError(std::size_t line, std::size_t expectedCount, std::size_t actualCount) {
  throw DataError(
      Message::tr("line %1: expected %2 cells, found %3").arg(line).arg(expectedCount).arg(actualCount));
}

TableBuilder::TableBuilder(const ReaderInput& input, std::vector<std::string> names, std::size_t headerLine)
    : input_(input) {
  requireColumnsWithinLimits(0, names.size());
  for (const std::string& name : names) table.columns.emplace_back().name = removeFormulaGuard(name);
  table.naming = headerLine > 0 ? ColumnNaming::Header : ColumnNaming::Position;
  table.headerLine = static_cast<std::uint32_t>(headerLine);
}

void TableBuilder::addRow(std::span<const std::string_view> cells, std::size_t line,
                          std::size_t minCellCount) {
  const std::size_t columnCount = table.columns.size();
  while (cells.size() > columnCount && cells.back().empty()) cells = cells.first(cells.size() - 1);
  if (cells.size() > columnCount) throwCellCountError(line, columnCount, cells.size());
  if (cells.size() < minCellCount) throwCellCountError(line, minCellCount, cells.size());
  registerRow(line);
  const std::optional<DecimalMark> mark = input_.options.decimalMark;
  for (std::size_t j = 0; j < columnCount; ++j) {
    const std::string_view text = j < cells.size() ? cells[j] : std::string_view();
    if (mark) {
      table.columns[j].append(parseCell(text, mark == DecimalMark::Point ? '.' : ','), text);
    } else {
      table.columns[j].append(text, line);
    }
  }
}

void TableBuilder::registerRow(std::size_t line) {
  requireColumnsWithinLimits(table.rowCount() + 1, table.columns.size());
  table.lineNumbers.push_back(static_cast<std::uint32_t>(line));
}

void TableBuilder::reportProgress(std::size_t bytesRead) {
  if (table.rowCount() < nextReportRowCount_) return;
  input_.progress.report(bytesRead, input_.text.size());
  if (nextReportRowCount_ == rowsPerReport) {
    // Extrapolates the row count from the bytes read, with 5% to spare, to avoid reallocating every column.
    const std::size_t estimatedRowCount = std::min(
        {input_.text.size() * 4300 / bytesRead, limits::maxPoints, limits::maxCells / table.columns.size()});
    for (Column& column : table.columns) column.reserve(estimatedRowCount);
    table.lineNumbers.reserve(estimatedRowCount);
  }
  nextReportRowCount_ += rowsPerReport;
}

Table TableBuilder::finish(std::string_view separator) {
  DecimalMarkEvidence evidence{.separator = separator};
  for (const Column& column : table.columns) {
    evidence.hasAnyPoint |= column.pointUsage().firstOccurrence || column.pointUsage().isDecimal;
    evidence.hasDecimalPoint |= column.pointUsage().isDecimal;
    evidence.hasDecimalComma |= column.commaUsage().isDecimal;
  }
  for (Column& column : table.columns) {
    column.ambiguousNumber = evidence.findAmbiguousPoint(column);
    if (!column.ambiguousNumber) column.ambiguousNumber = evidence.findAmbiguousComma(column);
  }
  while (!table.columns.empty() && table.columns.back().isEmpty() && table.columns.back().name.empty())
    table.columns.pop_back();
  return std::move(table);
}

}  // namespace perceptron
