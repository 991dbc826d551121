#include "core/grading/row_structure.h"

#include "core/grading/rounding.h"

namespace perceptron {
namespace {

/// Returns whether every input in `row` matches the corresponding feature of `point`, allowing for rounding.
bool matchesPointInputs(const WrittenRow& row, const Dataset& data, PointIndex point) {
  return std::ranges::all_of(row, [&](const WrittenValue& written) {
    const std::size_t feature = written.field.index;
    if (written.field.quantity != Quantity::Input || feature >= data.dimension()) return true;
    const double x = data.x(point)[feature];
    return std::abs(written.value.toDouble() - x) <= 0.5 && matchesRoundedValue(written.value, Decimal(x));
  });
}

/// Returns whether the first row names no sample, and has zeros in the cells that only a step can fill.
bool isPaddedInitialRow(const WrittenTable& table) {
  const auto namesSample = [](const WrittenRow& row) {
    return findValue(row, Quantity::Point) != nullptr || findValue(row, Quantity::Input) != nullptr;
  };
  const auto isPadding = [](const WrittenValue& written) {
    return !written.field.isBeforeUpdate && (written.value.sign() == 0 || !describesStep({written}));
  };
  const WrittenRow& row = table.rows.front();
  // If a table by visit identifies no samples, such a row can be a visit without an update.
  return table.rows.size() > 1 && !namesSample(row) && std::ranges::all_of(row, isPadding) &&
         (table.rowKind != RowKind::Visits || namesSample(table.rows[1])) &&
         std::ranges::any_of(row, &Field::isParameter, &WrittenValue::field);
}

/// Returns the offset of the `counter` column from one-based numbering, by a majority vote of the rows.
int detectNumberingOffset(const WrittenTable& table, Quantity counter, bool hasInitialRow) {
  const int alternativeOffset = hasInitialRow ? 1 : -1;
  int netVotes = 0;
  for (std::size_t k = 0; k < table.rows.size(); ++k) {
    const WrittenValue* written = findValue(table.rows[k], counter);
    if (written == nullptr) continue;
    const auto number = static_cast<std::int64_t>(hasInitialRow ? k : k + 1);
    if (written->value == Decimal::fromInteger(number + alternativeOffset)) ++netVotes;
    if (written->value == Decimal::fromInteger(number)) --netVotes;
  }
  return netVotes > 0 ? alternativeOffset : 0;
}

/// Returns the offset of the epoch numbers from one-based numbering. If several rows share an epoch, only the
/// first step determines it.
int detectEpochOffset(const WrittenTable& table, bool hasInitialRow) {
  const std::size_t firstStepRow = hasInitialRow ? 1 : 0;
  const WrittenValue* written =
      firstStepRow < table.rows.size() ? findValue(table.rows[firstStepRow], Quantity::Epoch) : nullptr;
  return written != nullptr && written->value.sign() == 0 ? -1 : 0;
}

}  // namespace

const WrittenValue* findValue(const WrittenRow& row, Quantity quantity) {
  const auto found =
      std::ranges::find(row, quantity, [](const WrittenValue& written) { return written.field.quantity; });
  return found == row.end() ? nullptr : &*found;
}

bool describesStep(const WrittenRow& row) {
  return std::ranges::any_of(row, [](const WrittenValue& written) {
    const Quantity quantity = written.field.quantity;
    return (quantity >= Quantity::Point && quantity <= Quantity::Correct) ||
           quantity == Quantity::UpdateCount;
  });
}

std::vector<PointIndex> findReferencedPoints(const WrittenRow& row, const Dataset& data) {
  constexpr std::size_t maxMatchCount = 8;
  std::vector<PointIndex> points;
  if (const WrittenValue* pointNumber = findValue(row, Quantity::Point)) {
    const double pointIndex = pointNumber->value.toDouble() - (pointNumber->field.index == 0 ? 1 : 0);
    if (pointIndex >= 0 && pointIndex < static_cast<double>(data.size()) &&
        pointIndex == std::floor(pointIndex))
      points.push_back(static_cast<PointIndex>(pointIndex));
  }
  if (findValue(row, Quantity::Input) == nullptr) return points;
  for (PointIndex i = 0; i < data.size() && points.size() < maxMatchCount; ++i) {
    if (matchesPointInputs(row, data, i)) points.push_back(i);
  }
  return points;
}

bool beginsWithInitialRow(const WrittenTable& table, bool matchesInitialState) {
  if (table.rows.empty() || table.beginsWithStep) return false;
  if (describesStep(table.rows.front())) return matchesInitialState && isPaddedInitialRow(table);
  if (std::ranges::any_of(table.rows, describesStep)) return true;
  const WrittenValue* number =
      findValue(table.rows.front(), table.rowKind == RowKind::Epochs ? Quantity::Epoch : Quantity::RowNumber);
  if (number != nullptr && number->value.sign() == 0) return true;
  // In a table that lists the weights before each update, the initial weights are part of the first step.
  if (std::ranges::any_of(table.rows.front(), &Field::isBeforeUpdate, &WrittenValue::field)) return false;
  return matchesInitialState &&
         (number == nullptr || table.rowKind == RowKind::Updates || number->value != Decimal::fromInteger(1));
}

WrittenTable renumberFromOne(WrittenTable table, bool hasInitialRow) {
  const int rowOffset = detectNumberingOffset(table, Quantity::RowNumber, hasInitialRow);
  const int epochOffset = table.rowKind == RowKind::Epochs
                              ? detectNumberingOffset(table, Quantity::Epoch, hasInitialRow)
                              : detectEpochOffset(table, hasInitialRow);
  for (WrittenRow& row : table.rows) {
    for (WrittenValue& written : row) {
      if (written.field.quantity == Quantity::RowNumber) written.value += Decimal::fromInteger(-rowOffset);
      if (written.field.quantity == Quantity::Epoch) written.value += Decimal::fromInteger(-epochOffset);
    }
  }
  // The initial row belongs to no epoch, so both 0 and 1 are accepted as its epoch number.
  if (hasInitialRow && table.rowKind != RowKind::Epochs) {
    for (WrittenValue& written : table.rows.front()) {
      if (written.field.quantity == Quantity::Epoch && written.value == Decimal::fromInteger(1))
        written.value = {};
    }
  }
  return table;
}

}  // namespace perceptron
