#include "ui/application/grading/parsed_table.h"

#include <QRegularExpression>

#include "core/data/limits.h"
#include "core/reading/cell.h"
#include "ui/application/grading/headings.h"
#include "ui/application/grading/table_layout.h"

namespace perceptron::ui {
namespace {

[[noreturn]] void rejectAsTooLarge() {
  throw DataError(
      Message::tr("the answer exceeds a size limit: at most 5,000 rows, 100 columns, 20,000 numbers per line "
                  "and 1,000,000 characters"));
}

/// Rejects a line that has more numbers than a transposed table of vectors can have, before it is split.
void checkLineLengths(const QString& text) {
  constexpr std::size_t maxNumbersPerLine = 4 * limits::maxGradedRows;
  std::size_t numberCount = 0;
  bool isInNumber = false;
  for (const QChar character : text) {
    const bool wasInNumber = std::exchange(isInNumber, character.isDigit() || character == '.');
    if (character == '\n' || character == '\r') numberCount = 0;
    if (isInNumber && !wasInNumber && ++numberCount > maxNumbersPerLine) rejectAsTooLarge();
  }
}

std::vector<ParsedLine> parseCells(const std::vector<CellLine>& lines) {
  std::vector<ParsedLine> parsedLines;
  for (const CellLine& line : lines) {
    ParsedLine parsed{line.number, {}, line.endOffsets, line.text, line.isComment};
    for (const QString& text : line.cells) parsed.cells.push_back({text, parseAnswerCell(text), line.number});
    // A row of dashes has no content, and would be parsed as a second line of the header.
    if (line.isComment || !std::ranges::all_of(parsed.cells, &ParsedTable::Cell::isBlank))
      parsedLines.push_back(std::move(parsed));
  }
  return parsedLines;
}

/// Returns the lines under the delimiter that gives the most regular table.
std::vector<ParsedLine> splitIntoCells(const QString& text) {
  std::vector<ParsedLine> bestLines;
  std::pair<std::size_t, bool> bestScore{0, false};
  for (const std::vector<CellLine>& lines : listSplittings(text)) {
    std::vector<ParsedLine> candidate = parseCells(lines);
    uncommentHeaders(candidate);
    const std::size_t regularity = scoreRegularity(candidate);
    // If no delimiter gives a regular table, spaces give the most useful error message.
    const std::pair score{regularity,
                          regularity == 0 && !candidate.empty() && candidate.front().isSpaceDelimited()};
    if (!bestLines.empty() && score <= bestScore) continue;
    bestScore = score;
    bestLines = std::move(candidate);
  }
  return bestLines;
}

/// Removes the trailing rows that contain only a row number, as in a partly completed worksheet.
void removeUnusedRows(ParsedTable& table) {
  while (table.columnCount() > 2 && !table.rows.empty() && table.rows.back().front().content.isScalar() &&
         std::ranges::all_of(std::span(table.rows.back()).subspan(1), &ParsedTable::Cell::isBlank))
    table.rows.pop_back();
}

void addProseLines(ParsedTable& table, const TableLayout& layout) {
  const std::vector<ParsedLine>& rows = layout.blocks.front().rows;
  for (std::size_t row = 0; row < std::min(rows.size(), table.rows.size()) && !layout.isTransposed; ++row) {
    if (const QString comment = findTrailingComment(rows[row].text); !comment.isEmpty())
      table.rowComments.push_back({rows[row].number, comment, row + 1});
  }
  for (const ParsedLine& line : layout.proseLines) {
    auto rowCount = static_cast<std::size_t>(
        std::ranges::upper_bound(rows, line.number, {}, &ParsedLine::number) - rows.begin());
    if (layout.isTransposed) rowCount = rowCount == rows.size() ? table.rows.size() : 0;
    table.proseLines.push_back({line.number, removeMarkup(line.text), std::min(rowCount, table.rows.size())});
  }
}

/// Appends the columns of the continuation `block` to `table`, except for the repeated first column.
void appendBlockColumns(ParsedTable& table, const TableBlock& block) {
  const ParsedTable blockTable = buildRowMajorTable(block.header, block.rows);
  if (blockTable.rows.size() != table.rows.size() || blockTable.headings.value(0) != table.headings.value(0))
    throw UnreadableLine::createInvalidRowError(block.header->number, joinCellTexts(*block.header));
  table.headings << blockTable.headings.mid(1);
  for (std::size_t k = 0; k < table.rows.size(); ++k)
    table.rows[k].insert(table.rows[k].end(), blockTable.rows[k].begin() + 1, blockTable.rows[k].end());
}

/// Parses cells such as "0,5" as decimals if a column with such a cell also has scalars or a scalar heading.
void parseDecimalCommas(ParsedTable& table) {
  static const QRegularExpression withComma(R"(^[-+]?\d+,\d+$)");
  static const QRegularExpression scalarHeading("[\\db]$");
  const auto hasComma = [](const ParsedTable::Cell& cell) { return cell.text.contains(withComma); };
  bool usesDecimalCommas = false;
  for (std::size_t j = 0; j < table.columnCount(); ++j) {
    const auto hasMatchingCell = [&](auto predicate) {
      return std::ranges::any_of(table.rows, [&](const ParsedTable::Row& row) { return predicate(row[j]); });
    };
    const auto isNonzeroScalar = [](const ParsedTable::Cell& cell) {
      return cell.content.isScalar() && !cell.content.isZero();
    };
    usesDecimalCommas =
        usesDecimalCommas || (hasMatchingCell(hasComma) &&
                              (hasMatchingCell(isNonzeroScalar) || table.heading(j).contains(scalarHeading)));
  }
  for (ParsedTable::Row& row : table.rows) {
    for (ParsedTable::Cell& cell : row) {
      if (usesDecimalCommas && hasComma(cell))
        cell.content = parseAnswerCell(QString(cell.text).replace(',', '.'));
    }
  }
}

bool canBeCounterHeading(const QString& heading) {
  const std::vector<ColumnRole> roles = listRolesForHeading(heading, 1, {});
  return roles.empty() || std::ranges::any_of(roles, [](const ColumnRole& role) {
           return role.front().quantity <= Quantity::Epoch;
         });
}

/// Uses the name inside a cell as the column heading: always for a row label such as "Epoch 2", and for "b =
/// 1" only if the column has no heading.
void inferHeadingsFromCells(ParsedTable& table) {
  for (const ParsedTable::Row& row : table.rows) {
    for (std::size_t j = 0; j < row.size(); ++j) {
      const QString& name = row[j].content.name;
      const bool isRowLabel = !name.isEmpty() && !row[j].text.contains('=');
      if (isRowLabel && !canBeCounterHeading(table.heading(j)))
        throw UnreadableLine::createInvalidRowError(row[j].line, row[j].text);
      if ((table.heading(j).isEmpty() || isRowLabel) && isKnownHeading(name))
        table.headings[static_cast<qsizetype>(j)] = name;
    }
  }
}

}  // namespace

UnreadableLine UnreadableLine::createInvalidRowError(std::size_t line, const QString& text) {
  return {line, Message::tr("line %1 cannot be parsed as a table row: “%2”")
                    .arg(line)
                    .arg(createExcerpt(text.toStdString()))};
}

ParsedTable parseAnswerTable(const QString& text) {
  if (static_cast<std::size_t>(text.size()) > limits::maxGradedCharacters) rejectAsTooLarge();
  checkLineLengths(text);
  std::vector<ParsedLine> lines = splitIntoCells(text);
  std::size_t maxWidth = 0;
  for (const ParsedLine& line : lines) maxWidth = std::max(maxWidth, line.cells.size());
  if (maxWidth * lines.size() > 2 * limits::maxGradedRows * limits::maxGradedColumns) rejectAsTooLarge();

  const TableLayout layout = findTableLayout(std::move(lines));
  const TableBlock& first = layout.blocks.front();
  ParsedTable table =
      layout.isTransposed ? buildTransposedTable(first.rows) : buildRowMajorTable(first.header, first.rows);
  for (const TableBlock& block : std::span(layout.blocks).subspan(1)) appendBlockColumns(table, block);
  if (table.rows.size() > limits::maxGradedRows || table.columnCount() > limits::maxGradedColumns)
    rejectAsTooLarge();
  removeUnusedRows(table);
  addProseLines(table, layout);
  inferHeadingsFromCells(table);
  parseDecimalCommas(table);
  return table;
}

}  // namespace perceptron::ui
