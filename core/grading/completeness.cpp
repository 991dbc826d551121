#include "core/grading/completeness.h"

#include <functional>

#include "core/data/limits.h"

namespace perceptron {
namespace {

/// Returns whether `field` is the weight, bias or α that `required` names, before or after the update.
bool isSameParameter(const Field& field, const Field& required) {
  if (field.quantity == Quantity::PointAlpha) return required.quantity == Quantity::Alpha;
  return field.quantity == required.quantity && field.index == required.index &&
         field.classIndex == required.classIndex;
}

/// Finds the rows, columns or cells that a graded table lacks.
class CompletenessChecker {
 public:
  CompletenessChecker(const TraceRowEvaluator& evaluator, const WrittenTable& table,
                      const GradingResult& result)
      : evaluator_(evaluator), table_(table), result_(result), providedFields_(table.rows.size()) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      if (result.rows[row].role == GradedRow::Role::Step) stepRows_.push_back(row);
      for (const WrittenValue& written : table.rows[row]) providedFields_[row].push_back(written.field);
    }
    requiredFields_ = listRequiredFields(
        evaluator, !evaluator.capabilities().isBinaryLinear && !evaluator.capabilities().isMulticlass);
    if (evaluator.capabilities().supportsDualForm && evaluator.capabilities().isBinaryLinear) {
      // Either form is a complete answer. If neither is complete, the one that is partly present is reported.
      const std::vector<Field> alphaFields = listRequiredFields(evaluator, true);
      const std::size_t absentAlphaCount = listAbsentFields(alphaFields).size();
      const bool prefersAlphas =
          absentAlphaCount < alphaFields.size() || evaluator.capabilities().usesDualForm;
      if (!listAbsentFields(requiredFields_).empty() && prefersAlphas) requiredFields_ = alphaFields;
    }
    absentFields_ = listAbsentFields(requiredFields_);
    acceptBlankCells();
  }

  std::optional<MissingWork> findMissingWork() const {
    // A run whose initial weights already separate the points has no steps to show.
    if (stepRows_.empty() && (table_.rows.empty() || !result_.isFinished))
      return MissingWork{MissingWork::Kind::Steps};
    if (!absentFields_.empty()) return MissingWork{MissingWork::Kind::Columns, 0, absentFields_};
    for (const std::size_t row : stepRows_) {
      if (firstBlank_ != nullptr && firstBlank_->row == row)
        return MissingWork{MissingWork::Kind::Cell, row, firstBlank_->fields, firstBlank_->column};
      std::vector<Field> omitted = listOmittedFields(row);
      if (!omitted.empty() && !(omitsLastUpdate() && row == stepRows_.back() && stepRows_.size() > 1))
        return MissingWork{MissingWork::Kind::Cell, row, std::move(omitted)};
    }
    return std::nullopt;
  }

  /// Returns whether the last row updates the weights, and gives only those from before the update.
  bool omitsLastUpdate() const {
    if (stepRows_.empty() || stepRows_.back() + 1 != table_.rows.size()) return false;
    const std::vector<Field> omitted = listOmittedFields(stepRows_.back());
    return !omitted.empty() && std::ranges::all_of(omitted, [this](const Field& required) {
      return hasParameterValue(stepRows_.back(), required, true);
    });
  }

 private:
  using RowPredicate = std::function<bool(std::size_t row)>;

  /// Returns whether `row` gives a value for `required`: from before its update if `isBefore`, and otherwise
  /// from after it.
  bool hasParameterValue(std::size_t row, const Field& required, bool isBefore) const {
    if (row >= providedFields_.size()) return false;
    return std::ranges::any_of(providedFields_[row], [&](const Field& field) {
      return field.isBeforeUpdate == isBefore && isSameParameter(field, required);
    });
  }

  /// Returns those of `fields` that no row after the initial one has.
  std::vector<Field> listAbsentFields(std::vector<Field> fields) const {
    std::erase_if(fields, [this](const Field& required) {
      for (std::size_t row = stepRows_.empty() ? 0 : stepRows_.front(); row < table_.rows.size(); ++row) {
        if (hasParameterValue(row, required, false) || hasParameterValue(row, required, true)) return true;
      }
      return false;
    });
    return fields;
  }

  /// Returns the required fields whose values after `row` cannot be read from the table.
  std::vector<Field> listOmittedFields(std::size_t row) const {
    std::vector<Field> omitted = requiredFields_;
    std::erase_if(omitted, [&](const Field& required) {
      if (hasParameterValue(row, required, false) || hasParameterValue(row + 1, required, true)) return true;
      Field change = required;
      change.quantity = required.quantity == Quantity::Bias ? Quantity::BiasChange : Quantity::WeightChange;
      const bool hasChangeValue =
          required.quantity != Quantity::Alpha && hasParameterValue(row, change, false);
      return hasParameterValue(row, required, true) &&
             (hasChangeValue || !result_.rows[row].expectedRow.hasUpdate);
    });
    return omitted;
  }

  /// Returns whether a cell with these fields would only repeat the row above, or hold a change of zero.
  bool isUnchanged(std::size_t row, const std::vector<Field>& fields) const {
    const TraceRow& traceRow = result_.rows[row].expectedRow;
    return std::ranges::all_of(fields, [&](Field field) {
      const std::optional<Decimal> value = evaluator_.getValue(traceRow, field);
      if (field.isChange()) return value == Decimal();
      if (field.isParameter() && !field.isBeforeUpdate) {
        field.isBeforeUpdate = true;
        return value == evaluator_.getValue(traceRow, field);
      }
      const bool persists = field.isBeforeUpdate || field.quantity == Quantity::Epoch ||
                            field.quantity == Quantity::LearningRate ||
                            field.quantity == Quantity::BiasInput || field.quantity == Quantity::PocketStep;
      return persists && row > stepRows_.front() &&
             value == evaluator_.getValue(result_.rows[row - 1].expectedRow, field);
    });
  }

  /// Returns whether a column is blank by convention: in exactly the rows where its value is redundant.
  bool isBlankByConvention(const std::vector<const BlankCell*>& cells) const {
    const std::vector<Field>& fields = cells.front()->fields;
    const Quantity quantity = fields.front().quantity;
    const auto isUpdate = [this](std::size_t row) { return result_.rows[row].expectedRow.hasUpdate; };
    std::vector<RowPredicate> conventions{[&](std::size_t row) { return isUnchanged(row, fields); }};
    if (quantity == Quantity::Point || quantity >= Quantity::Error)
      conventions.emplace_back(std::not_fn(isUpdate));
    if (quantity == Quantity::Correct) conventions.emplace_back(isUpdate);
    return std::ranges::any_of(conventions, [&](const RowPredicate& isRedundant) {
      return std::ranges::all_of(cells, isRedundant, &BlankCell::row) &&
             std::ranges::count_if(stepRows_, isRedundant) == std::ssize(cells);
    });
  }

  /// Adds the blank cells that omit nothing to `providedFields_`, and stores the first other one in
  /// `firstBlank_`.
  void acceptBlankCells() {
    std::map<std::size_t, std::vector<const BlankCell*>> cellsByColumn;
    std::size_t blankCount = 0;
    for (const BlankCell& cell : table_.blankCells) {
      const GradedRow& row = result_.rows[cell.row];
      if (row.role != GradedRow::Role::Step || !evaluator_.getValue(row.expectedRow, cell.fields.front()))
        continue;
      cellsByColumn[cell.column].push_back(&cell);
      ++blankCount;
    }
    for (const auto& [column, cells] : cellsByColumn) {
      // A single blank cell is an omission, not a convention, except for an epoch that is written once.
      const bool isConvention =
          (blankCount > 1 || cells.front()->fields.front().quantity == Quantity::Epoch) &&
          isBlankByConvention(cells);
      for (const BlankCell* cell : cells) {
        if (isConvention || (cell->isMarkedUnchanged && isUnchanged(cell->row, cell->fields))) {
          std::ranges::copy(cell->fields, std::back_inserter(providedFields_[cell->row]));
        } else if (firstBlank_ == nullptr || cell->row < firstBlank_->row) {
          firstBlank_ = cell;
        }
      }
    }
  }

  const TraceRowEvaluator& evaluator_;
  const WrittenTable& table_;
  const GradingResult& result_;
  /// For each row, the fields for which it gives a value.
  std::vector<std::vector<Field>> providedFields_;
  std::vector<std::size_t> stepRows_;
  std::vector<Field> requiredFields_;
  std::vector<Field> absentFields_;
  const BlankCell* firstBlank_ = nullptr;
};

}  // namespace

std::vector<Field> listRequiredFields(const TraceRowEvaluator& evaluator, bool isDualForm) {
  std::vector<Field> fields;
  const Dataset& data = evaluator.data();
  if (isDualForm) {
    // With more points, the table has one column for the α of each row's point, which matches any index.
    for (std::size_t i = 0; i < std::min(data.size(), limits::maxGradedColumns); ++i)
      fields.push_back({Quantity::Alpha, i});
    return fields;
  }
  for (std::size_t classIndex = 0; classIndex < std::max<std::size_t>(data.classCount(), 1); ++classIndex) {
    for (std::size_t j = 0; j < data.dimension(); ++j)
      fields.push_back({.quantity = Quantity::Weight, .index = j, .classIndex = classIndex});
    if (evaluator.settings().bias == Bias::Learned)
      fields.push_back({.quantity = Quantity::Bias, .classIndex = classIndex});
  }
  return fields;
}

void checkCompleteness(const TraceRowEvaluator& evaluator, const WrittenTable& table, GradingResult& result) {
  const CompletenessChecker checker(evaluator, table, result);
  result.missingWork = checker.findMissingWork();
  result.omitsLastUpdate = checker.omitsLastUpdate();
}

}  // namespace perceptron
