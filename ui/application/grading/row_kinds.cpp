#include "ui/application/grading/row_kinds.h"

#include <set>

#include "core/support/keywords.h"
#include "ui/application/grading/table_layout.h"

namespace perceptron::ui {
namespace {

bool describesOneSample(const ColumnRole& role) {
  const Quantity quantity = role.front().quantity;
  return quantity >= Quantity::Point && quantity < Quantity::Updated && quantity != Quantity::LearningRate;
}

/// Returns whether `column` can only be the epoch, and each row has a distinct epoch.
bool hasDistinctEpochs(const TableColumns& columns, std::size_t column) {
  if (columns.headingRoles(column) != std::vector(1, ColumnRole{{Quantity::Epoch}})) return false;
  std::set<Decimal> epochs;
  const std::vector<ParsedTable::Row>& rows = columns.table().rows;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const ParsedCell& entry = rows[row][column].content;
    // The initial weights may have no epoch.
    if (entry.isScalar() ? !epochs.insert(entry.numbers.front()).second : row > 0) return false;
  }
  return true;
}

/// Returns whether the table has several rows, each preceded by its own caption, such as "Epoch 2".
bool hasCaptionPerRow(const ParsedTable& table) {
  std::set<std::size_t> captionedRows;
  for (const ProseLine& line : table.proseLines) {
    if (isEpochCaption(line.text) && line.precedingRowCount < table.rows.size())
      captionedRows.insert(line.precedingRowCount);
  }
  return captionedRows.size() > 1 && captionedRows.size() == table.rows.size();
}

}  // namespace

std::vector<RowKind> listRowKinds(const TableColumns& columns, const std::vector<ColumnRole>& roles) {
  const Assignment& assignment = columns.assignment();
  if (!getCapabilities(assignment.settings).isSingleSample) return {RowKind::Updates};
  bool hasSampleColumn = false;
  bool hasStepColumn = false;
  bool hasRowPerEpoch = hasCaptionPerRow(columns.table());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::vector<ColumnRole> candidates =
        roles[column].empty() ? columns.headingRoles(column) : std::vector(1, roles[column]);
    hasSampleColumn |= !candidates.empty() && std::ranges::all_of(candidates, describesOneSample);
    hasStepColumn |= roles[column] == ColumnRole{{Quantity::RowNumber}};
    hasRowPerEpoch |= hasDistinctEpochs(columns, column) && candidates == columns.headingRoles(column);
  }
  if (hasRowPerEpoch && !hasSampleColumn && !hasStepColumn) return {RowKind::Epochs};
  std::vector kinds{assignment.rowKind};
  std::ranges::remove_copy(listEnumValues<RowKind>(), std::back_inserter(kinds), assignment.rowKind);
  if (hasSampleColumn) std::erase(kinds, RowKind::Epochs);
  return kinds;
}

}  // namespace perceptron::ui
