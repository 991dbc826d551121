#include "ui/application/grading/alignment.h"

#include "core/reading/cell.h"
#include "ui/application/grading/headings.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

using ColumnIndices = std::vector<std::size_t>;

bool isVector(const ParsedTable::Cell& cell) {
  return cell.content.kind == ParsedCell::Kind::Numbers && cell.content.numbers.size() > 1;
}

std::size_t countValues(const ParsedTable::Row& cells) {
  std::size_t count = 0;
  for (const ParsedTable::Cell& cell : cells) count += isVector(cell) ? cell.content.numbers.size() : 1;
  return count;
}

/// Returns `cells` with each vector expanded to one cell per component.
ParsedTable::Row flattenVectors(const ParsedTable::Row& cells) {
  ParsedTable::Row scalars;
  for (const ParsedTable::Cell& cell : cells) {
    if (!isVector(cell)) {
      scalars.push_back(cell);
      continue;
    }
    for (const Decimal& number : cell.content.numbers)
      scalars.push_back({toQString(number.str()), {ParsedCell::Kind::Numbers, {number}}, cell.line});
  }
  return scalars;
}

/// Returns the values of `cells`, grouped into vectors where `reference` has vectors.
ParsedTable::Row regroupVectors(const ParsedTable::Row& cells, const ParsedTable::Row& reference) {
  const ParsedTable::Row scalars = flattenVectors(cells);
  ParsedTable::Row row;
  auto next = scalars.begin();
  for (const ParsedTable::Cell& referenceCell : reference) {
    row.push_back(*next++);
    for (std::size_t j = 1; isVector(referenceCell) && j < referenceCell.content.numbers.size();
         ++j, ++next) {
      row.back().text += ", " + next->text;
      row.back().content = parseAnswerCell(row.back().text);
    }
  }
  return row;
}

/// Merges the text cells at the end of a space-delimited line into one remark.
void joinTrailingText(ParsedLine& line) {
  const auto isText = [](const ParsedTable::Cell& cell) {
    return cell.content.kind == ParsedCell::Kind::Text;
  };
  while (line.cells.size() > 2 && line.isSpaceDelimited() && isText(line.cells.back()) &&
         isText(line.cells[line.cells.size() - 2])) {
    line.cells[line.cells.size() - 2].text += ' ' + line.cells.back().text;
    line.cells.pop_back();
    line.endOffsets.removeAt(line.endOffsets.size() - 2);
  }
}

/// Returns the column index of each cell if every cell ends at the same offset as a cell of `reference`.
std::optional<ColumnIndices> alignByOffsets(const ParsedLine& line, const ParsedLine& reference) {
  ColumnIndices indices;
  for (const qsizetype end : line.endOffsets) {
    if (!reference.endOffsets.contains(end)) return std::nullopt;
    indices.push_back(static_cast<std::size_t>(reference.endOffsets.indexOf(end)));
  }
  // A match with only the first cells is inconclusive: a short line also matches those of an unaligned
  // reference.
  const bool isConclusive =
      !indices.empty() && indices.back() + 1 != indices.size() && indices.size() == line.cells.size();
  return isConclusive && indices.back() < reference.cells.size() ? std::optional(indices) : std::nullopt;
}

bool isCompatibleCell(const ParsedTable::Cell& cell, const ParsedTable::Cell& reference) {
  if (cell.isBlank() || reference.isBlank() || cell.content.isZero()) return true;
  if (reference.content.kind == ParsedCell::Kind::Formula) return !isVector(cell);
  if (isVector(cell) || isVector(reference))
    return cell.content.numbers.size() == reference.content.numbers.size();
  return cell.content.kind == reference.content.kind || cell.content.kind == ParsedCell::Kind::Formula;
}

/// Keeps the first `fixedCount` cells in their columns and shifts the others right by `gap`. Returns nothing
/// if a cell is incompatible with its column.
std::optional<ColumnIndices> alignWithGap(const ParsedLine& line, const ParsedLine& reference,
                                          std::size_t fixedCount, std::size_t gap) {
  ColumnIndices indices;
  for (std::size_t j = 0; j < line.cells.size(); ++j) {
    indices.push_back(j < fixedCount ? j : j + gap);
    if (!isCompatibleCell(line.cells[j], reference.cells[indices.back()])) return std::nullopt;
  }
  return indices;
}

/// The reference line, and the position in the table of the line to align with it.
struct AlignmentContext {
  const ParsedLine& reference;
  bool isFirstLine = false;
  bool isLastLine = false;
  /// Whether the first column is the epoch, which is often written only once per epoch.
  bool startsWithEpoch = false;
};

/// Infers the column index of each cell of a space-delimited line that has missing cells.
std::optional<ColumnIndices> inferColumnIndices(const ParsedLine& line, const AlignmentContext& context) {
  const ParsedLine& reference = context.reference;
  const std::size_t missingCount = reference.cells.size() - line.cells.size();
  const bool hasVector = std::ranges::any_of(line.cells, isVector);
  const ParsedCell& firstCell = line.cells.front().content;
  const bool isInitialRow = context.isFirstLine && (firstCell.isBlank() || firstCell.isZero());
  const bool lacksOnlyRemark =
      missingCount == 1 && reference.cells.back().content.kind == ParsedCell::Kind::Text;
  if (const auto indices = alignByOffsets(line, reference)) return indices;
  if (lacksOnlyRemark) return alignWithGap(line, reference, 0, 0);
  if (context.startsWithEpoch && missingCount == 1 && !isInitialRow)
    return alignWithGap(line, reference, 0, 1);
  // The initial and the final row often have only their number and the weights, which are the rightmost
  // columns.
  const bool mayBeSparse = isInitialRow || ((context.isFirstLine || context.isLastLine) && hasVector);
  const std::size_t fixedCount = isVector(line.cells.front()) ? 0 : 1;
  for (std::size_t gap = missingCount + 1; mayBeSparse && gap-- > 0;) {
    if (const auto indices = alignWithGap(line, reference, fixedCount, gap)) return indices;
  }
  return std::nullopt;
}

[[noreturn]] void rejectCellCount(const ParsedLine& line, std::size_t expectedCount) {
  throw UnreadableLine(line.number, Message::tr("line %1: expected %2 cells, found %3: “%4”")
                                        .arg(line.number)
                                        .arg(expectedCount)
                                        .arg(line.cells.size())
                                        .arg(createExcerpt(joinCellTexts(line).toStdString())));
}

/// Returns the cells of `line` in the columns of the reference line. Throws UnreadableLine if no alignment is
/// found.
ParsedTable::Row alignRow(const ParsedLine& line, const AlignmentContext& context) {
  const std::size_t width = context.reference.cells.size();
  if (line.cells.size() == width) return line.cells;
  ParsedTable::Row row(width, {{}, {}, line.number});
  const bool hasMissingCells = line.cells.size() < width;
  if (!line.isSpaceDelimited() && hasMissingCells) {
    std::ranges::copy(line.cells, row.begin());
    return row;
  }
  if (countValues(line.cells) == countValues(context.reference.cells))
    return regroupVectors(line.cells, context.reference.cells);
  const std::optional<ColumnIndices> indices =
      hasMissingCells ? inferColumnIndices(line, context) : std::nullopt;
  if (!indices) rejectCellCount(line, width);
  for (std::size_t j = 0; j < line.cells.size(); ++j) row[(*indices)[j]] = line.cells[j];
  return row;
}

/// Selects the line that defines the columns: one as long as the header, or else one of the most common
/// length, unless a longer one differs only by its epoch or its remark.
const ParsedLine& selectReferenceLine(const std::vector<ParsedLine>& lines, std::size_t headerWidth) {
  std::map<std::size_t, std::size_t> lineCountByWidth;
  for (const ParsedLine& line : lines) ++lineCountByWidth[line.cells.size()];
  const auto computeRank = [&](const ParsedLine& line) {
    const std::size_t width = line.cells.size();
    const bool mayHaveExtraCell =
        &line == &lines.front() || line.cells.back().content.kind == ParsedCell::Kind::Text;
    const std::size_t shorterLineCount =
        mayHaveExtraCell && lineCountByWidth.contains(width - 1) && lines.size() > 2
            ? lineCountByWidth[width - 1]
            : 0;
    const auto filledCount = std::ranges::count(line.cells, false, &ParsedTable::Cell::isBlank);
    const auto formulaCount =
        std::ranges::count(line.cells, ParsedCell::Kind::Formula,
                           [](const ParsedTable::Cell& cell) { return cell.content.kind; });
    return std::tuple(width == headerWidth, lineCountByWidth[width] + shorterLineCount, width,
                      filledCount + formulaCount, countValues(line.cells));
  };
  return *std::ranges::max_element(lines, {}, computeRank);
}

QStringList listCellTexts(const ParsedTable::Row& cells) {
  QStringList texts;
  for (const ParsedTable::Cell& cell : cells) texts << cell.text;
  return texts;
}

/// In a space-delimited header, joins the words of a heading such as "old w" or "Target (t)" while the header
/// has more than `columnCount` cells.
void joinHeadingWords(ParsedLine& header, std::size_t columnCount) {
  for (std::size_t j = 0;
       header.isSpaceDelimited() && j + 1 < header.cells.size() && header.cells.size() > columnCount; ++j) {
    const QString& first = header.cells[j].text;
    const QString& second = header.cells[j + 1].text;
    const bool areSeparate = isKnownHeading(first) && isKnownHeading(second) && !second.startsWith('(');
    if (areSeparate || !isKnownHeading(first + ' ' + second)) continue;
    header.cells[j].text += ' ' + second;
    header.cells.erase(header.cells.begin() + static_cast<std::ptrdiff_t>(j) + 1);
    header.endOffsets.removeAt(static_cast<qsizetype>(j));
  }
}

/// Makes the heading count match the rows when one side has a vector and the other has its components.
void reconcileHeadings(ParsedTable& table, const ParsedLine& header, std::size_t width) {
  if (table.columnCount() == width) return;
  if (!header.isSpaceDelimited() && table.columnCount() < width)
    return table.headings.resize(static_cast<qsizetype>(width));
  if (std::ranges::all_of(
          table.rows, [&](const ParsedTable::Row& row) { return countValues(row) == table.columnCount(); })) {
    std::ranges::transform(table.rows, table.rows.begin(), flattenVectors);
    return;
  }
  const qsizetype vectorColumn =
      std::ranges::find_if(table.headings, isWeightVectorHeading) - table.headings.begin();
  if (table.columnCount() < width && vectorColumn < table.headings.size()) {
    const QString name = table.headings.takeAt(vectorColumn);
    for (qsizetype j = 0; table.columnCount() < width; ++j)
      table.headings.insert(vectorColumn + j, name + QString::number(j + 1));
    return;
  }
  // Multi-word headings cannot be separated, so the roles must be inferred from the values.
  table.headings = QStringList(static_cast<qsizetype>(width), QString());
}

}  // namespace

QString joinCellTexts(const ParsedLine& line) { return listCellTexts(line.cells).join(' ').trimmed(); }

ParsedTable buildRowMajorTable(std::optional<ParsedLine> header, std::vector<ParsedLine> lines) {
  ParsedTable table;
  std::ranges::for_each(lines, joinTrailingText);
  if (header && !lines.empty()) joinHeadingWords(*header, selectReferenceLine(lines, 0).cells.size());
  if (header) table.headings = listCellTexts(header->cells);
  if (lines.empty()) return table;
  const ParsedLine* reference = &selectReferenceLine(lines, table.columnCount());
  ParsedLine headerReference;
  if (header && reference->cells.size() < table.columnCount() &&
      (!header->isSpaceDelimited() || alignByOffsets(*reference, *header))) {
    headerReference = {header->number, ParsedTable::Row(table.columnCount()), header->endOffsets};
    reference = &headerReference;
  }
  const auto isShorter = [&](const ParsedLine& line) {
    return line.cells.size() + 1 == reference->cells.size();
  };
  const bool startsWithEpoch =
      header ? isEpochHeading(table.headings.front())
             : reference->cells.front().text == "1" &&
                   2 * std::ranges::count_if(lines, isShorter) >= std::ssize(lines) && lines.size() > 2;
  for (const ParsedLine& line : lines)
    table.rows.push_back(
        alignRow(line, {*reference, &line == &lines.front(), &line == &lines.back(), startsWithEpoch}));
  if (header) reconcileHeadings(table, *header, reference->cells.size());
  table.headings.resize(std::ssize(table.rows.front()));
  return table;
}

ParsedTable buildTransposedTable(const std::vector<ParsedLine>& lines) {
  ParsedTable table;
  std::vector<ParsedTable::Row> columns;
  std::size_t rowCount = 0;
  for (const ParsedLine& line : lines) {
    const ParsedTable::Cell& first = line.cells.front();
    const bool hasOnlyPointNames = std::ranges::all_of(line.cells, [](const ParsedTable::Cell& cell) {
      return cell.content.kind == ParsedCell::Kind::PointName;
    });
    const bool isNamed = first.content.kind != ParsedCell::Kind::Numbers && !hasOnlyPointNames;
    table.headings << (isNamed ? first.text : QString());
    columns.emplace_back(line.cells.begin() + (isNamed ? 1 : 0), line.cells.end());
    rowCount = std::max(rowCount, columns.back().size());
  }
  table.rows.resize(rowCount);
  for (std::size_t j = 0; j < columns.size(); ++j) {
    // In a space-delimited line, only the cell of the initial row may be missing.
    const std::size_t missingCount = rowCount - columns[j].size();
    const bool isSpaceDelimited = lines[j].isSpaceDelimited();
    const bool lacksInitialCell = isSpaceDelimited && missingCount == 1 && !isStateHeading(table.heading(j));
    if (isSpaceDelimited && missingCount > 0 && !lacksInitialCell) rejectCellCount(lines[j], rowCount + 1);
    columns[j].insert(lacksInitialCell ? columns[j].begin() : columns[j].end(), missingCount,
                      {{}, {}, lines[j].number});
    for (std::size_t k = 0; k < rowCount; ++k) table.rows[k].push_back(columns[j][k]);
  }
  return table;
}

}  // namespace perceptron::ui
