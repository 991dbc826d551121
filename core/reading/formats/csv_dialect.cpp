#include "core/reading/formats/csv_dialect.h"

#include <map>
#include <utility>

namespace perceptron {
namespace {

constexpr std::size_t maxSampleRowCount = 100;

/// Returns the value with the highest count, or the largest such value in a tie.
std::size_t findMode(const std::map<std::size_t, std::size_t>& counts) {
  std::pair<std::size_t, std::size_t> best{0, 1};
  for (const auto& [value, count] : counts) {
    if (count >= best.second) best = {value, count};
  }
  return best.first;
}

bool hasNumbers(const SampleRow& row) { return row.numberCount > 0; }

/// Splits the first rows of `text` at `separator`.
CsvDialect sampleRows(std::string_view text, std::string_view separator) {
  CsvDialect dialect;
  dialect.separator = separator;
  std::vector<SampleRow> hashPrefixedRows;
  std::string_view comment;
  try {
    for (RecordReader records(LineReader(text), separator);
         dialect.rows.size() < maxSampleRowCount && hashPrefixedRows.size() < 10 * maxSampleRowCount &&
         records.next();) {
      if (!startsWithCommentMarker(records.text())) {
        dialect.rows.push_back(createSampleRow(records));
        dialect.rows.back().comment = std::exchange(comment, {});
        continue;
      }
      comment = trimWhitespace(records.text());
      if (comment.starts_with('#') && !comment.starts_with("# ") && hasNumbers(createSampleRow(records)))
        hashPrefixedRows.push_back(createSampleRow(records));
    }
  } catch (const DataError&) {
    // Quotes that are invalid with this separator end the sample. If the separator is still chosen, the
    // reader reports the error.
    if (dialect.rows.empty() && separator == "\t" && text.find('"') == text.rfind('"')) throw;
  }
  dialect.isHashPrefixData = !hashPrefixedRows.empty() && std::ranges::none_of(dialect.rows, hasNumbers);
  if (dialect.isHashPrefixData) {
    dialect.rows.insert(dialect.rows.end(), hashPrefixedRows.begin(), hashPrefixedRows.end());
    std::ranges::sort(dialect.rows, {}, &SampleRow::line);
  }
  return dialect;
}

/// Counts the numbers in the sampled rows that have more than one cell.
std::size_t countNumericCells(const CsvDialect& dialect) {
  std::size_t numberCount = 0;
  for (const SampleRow& row : dialect.rows) numberCount += row.cells.size() > 1 ? row.numberCount : 0;
  return numberCount;
}

/// Computes `width`, `filledWidth` and `numericColumns` from the sampled rows.
void analyzeColumns(CsvDialect& dialect) {
  std::map<std::size_t, std::size_t> rowCountByWidth;
  for (const SampleRow& row : dialect.rows) rowCountByWidth[row.width] += hasNumbers(row) ? 1 : 0;
  dialect.width = findMode(rowCountByWidth);

  std::map<std::size_t, std::size_t> rowCountByFilledWidth;
  std::vector<int> numberSurplus(dialect.width);  // numeric cells minus text cells
  std::vector<bool> hasNumber(dialect.width);
  for (const SampleRow& row : dialect.rows) {
    if (!hasNumbers(row) || row.width != dialect.width) continue;
    ++rowCountByFilledWidth[row.cells.size()];
    for (std::size_t j = 0; j < row.cells.size(); ++j) {
      const Cell::Kind kind = parseCell(row.cells[j]).kind;
      numberSurplus[j] +=
          static_cast<int>(kind == Cell::Kind::Number) - static_cast<int>(kind == Cell::Kind::Text);
      hasNumber[j] = hasNumber[j] || kind == Cell::Kind::Number;
    }
  }
  dialect.filledWidth = findMode(rowCountByFilledWidth);
  for (std::size_t j = 0; j < dialect.filledWidth; ++j)
    dialect.numericColumns.push_back(hasNumber[j] && numberSurplus[j] >= 0);
}

}  // namespace

SampleRow createSampleRow(const RecordReader& records) {
  SampleRow row{
      {records.cells().begin(), records.cells().end()}, records.cells().size(), records.lineNumber(), 0, {}};
  while (row.cells.back().empty()) row.cells.pop_back();
  for (const std::string& cell : row.cells) row.numberCount += parseNumber(cell) ? 1 : 0;
  return row;
}

CsvDialect detectDialect(const ReaderInput& input) {
  std::optional<CsvDialect> best;
  for (const std::string_view separator : {"\t", ";", ",", " ", "|", "，", "；"}) {
    if (input.options.separator && separator.front() != input.options.separator) continue;
    CsvDialect dialect = sampleRows(input.text, separator);
    if (!best || countNumericCells(dialect) > countNumericCells(*best)) best = std::move(dialect);
  }
  if (!best) throw UsageError(Message::tr("the separator must be a tab, semicolon, comma, space or “|”"));
  analyzeColumns(*best);
  return std::move(*best);
}

}  // namespace perceptron
