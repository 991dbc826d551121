#include "ui/application/grading/uncertain_columns.h"

#include <QRegularExpression>

#include "core/grading/rounding.h"
#include "ui/application/grading/column_fit.h"
#include "ui/application/grading/key_column_candidates.h"

namespace perceptron::ui {
namespace {

/// Returns the number of wrong cells in each column that has any.
std::map<std::size_t, std::size_t> countWrongCellsByColumn(const WrittenTable& writtenTable,
                                                           const GradingResult& grading) {
  std::map<std::size_t, std::size_t> countByColumn;
  for (std::size_t row = 0; row < writtenTable.rows.size(); ++row) {
    std::optional<std::size_t> countedColumn;
    for (std::size_t k = 0; k < writtenTable.rows[row].size(); ++k) {
      const std::size_t column = writtenTable.rows[row][k].column;
      if (grading.rows[row].grades[k] == Grade::Wrong && std::exchange(countedColumn, column) != column)
        ++countByColumn[column];
    }
  }
  return countByColumn;
}

/// Returns whether a column of text contains formulas, which may be work, and not remarks.
bool containsFormulas(const ParsedTable& table, std::size_t column) {
  static const QRegularExpression word(R"(\p{L}{3}|\p{Han})");
  static const QRegularExpression number(R"((?<![A-Za-z\d])\d)");
  return std::ranges::any_of(table.rows, [&](const ParsedTable::Row& row) {
    return row[column].text.contains(number) && !row[column].text.contains(word);
  });
}

/// Decides whether an error or a missing value may result from a wrongly inferred column role.
class UncertaintyDetector {
 public:
  UncertaintyDetector(const TableColumns& columns, const TableSchema& schema,
                      const WrittenTable& writtenTable, const GradingResult& grading)
      : columns_(columns),
        schema_(schema),
        grading_(grading),
        evaluator_(*columns.assignment().data, columns.assignment().settings, writtenTable.hasZeroOneLabels),
        wrongCountByColumn_(countWrongCellsByColumn(writtenTable, grading)) {}

  bool isUncertain(std::size_t column) const {
    const ColumnRole& role = schema_.roles[column];
    const bool lacksColumns =
        grading_.missingWork && grading_.missingWork->kind == MissingWork::Kind::Columns;
    if (role.empty()) {
      return columns_.shapes()[column].kind == ColumnShape::Kind::Text &&
             (lacksColumns || containsFormulas(columns_.table(), column));
    }
    if (maySummariseSamples() &&
        (role.front().quantity == Quantity::UpdateCount || wrongCountByColumn_.contains(column)))
      return true;
    if (columns_.headingRoles(column).empty() && !role.front().isParameter()) {
      // A column that happens to match the labels or the scores may be the one that seems to be missing.
      if (lacksColumns && !isKeyRole(role)) return true;
      // A 0 under the heading "point" means no point, but without a heading it suggests another role.
      if (grading_.missingWork && grading_.missingWork->column == column &&
          !columns_.table().rows[grading_.missingWork->row][column].isBlank())
        return true;
    }
    if (!wrongCountByColumn_.contains(column)) return false;
    // Outside the notations with a threshold, θ may be the bias itself and not its negation.
    if (role.front().biasForm == BiasForm::Threshold &&
        columns_.assignment().symbols.biasForm() != BiasForm::Threshold)
      return wrongCountByColumn_.size() == 1 && grading_.firstError->category == ErrorCategory::WrongBiasSign;
    if (role.front().isParameter()) return false;
    // An error in the weights is certain. If they are all correct, the one wrong column may be misread.
    const auto isStateColumn = [this](const auto& columnAndCount) {
      return schema_.roles[columnAndCount.first].front().isParameter();
    };
    return std::ranges::none_of(wrongCountByColumn_, isStateColumn) && mayBeMisread(column);
  }

 private:
  /// Returns whether the table may have a row for each sample and not for each step, as a list of the final α
  /// or of update counts has. Such a table has no columns for the whole state.
  bool maySummariseSamples() const {
    const auto isFullStateRole = [](const ColumnRole& role) {
      return !role.empty() && role.front().isParameter() && role.front().quantity != Quantity::PointAlpha;
    };
    return schema_.rowKind != RowKind::Epochs && grading_.rows.size() == evaluator_.data().size() &&
           std::ranges::none_of(schema_.roles, isFullStateRole);
  }

  /// Returns whether the mismatches in `column` are plausibly caused by a wrong role.
  bool mayBeMisread(std::size_t column) const {
    const QString& heading = columns_.table().heading(column);
    const Quantity quantity = schema_.roles[column].front().quantity;
    // A yes/no column is almost certainly the update flag.
    const bool isFlag = columns_.shapes()[column].kind == ColumnShape::Kind::YesOrNo;
    if (!heading.isEmpty() && columns_.headingRoles(column).empty() && !(isFlag && grading_.rows.size() > 5))
      return true;
    if (quantity == Quantity::UpdateCount && schema_.rowKind != RowKind::Epochs) return true;
    if (wrongCountByColumn_.at(column) < 2) return false;
    // Several errors with no effect on the weights suggest another definition, wherever courses have several.
    switch (quantity) {
      case Quantity::RowNumber:
      case Quantity::Epoch:
      case Quantity::Point: return false;
      case Quantity::NetInput:
      case Quantity::Score:
      case Quantity::Margin:
        return isNegated(column) || grading_.firstError->category == ErrorCategory::ScoreFromNewWeights;
      case Quantity::Output:
        return evaluator_.capabilities().isGradientRule || isNegated(column) ||
               (normalizeHeading(heading) == "a" && containsAlpha(column));
      case Quantity::Updated:
      case Quantity::Correct: return !isFlag;
      default: return true;
    }
  }

  /// Returns whether the column contains the negation of each value, as under the convention error = output −
  /// target.
  bool isNegated(std::size_t column) const {
    for (std::size_t row = 0; row < grading_.rows.size(); ++row) {
      for (WrittenValue written : columns_.extractValues(row, column, schema_.roles[column])) {
        written.value = -written.value;
        if (grading_.rows[row].role == GradedRow::Role::Step &&
            !matchesExpectedValue(evaluator_, grading_.rows[row].expectedRow, written))
          return false;
      }
    }
    return true;
  }

  /// Returns whether the column is correct as α, which is often typed as "a": the learning rate, or a dual
  /// weight.
  bool containsAlpha(std::size_t column) const {
    return std::ranges::any_of(
        std::array{Quantity::LearningRate, Quantity::PointAlpha}, [&](Quantity quantity) {
          return countMismatches(columns_, column, {{quantity}}, evaluator_, grading_, schema_.rowKind)
                     .mismatches == 0;
        });
  }

  const TableColumns& columns_;
  const TableSchema& schema_;
  const GradingResult& grading_;
  TraceRowEvaluator evaluator_;
  std::map<std::size_t, std::size_t> wrongCountByColumn_;
};

}  // namespace

std::vector<std::size_t> findUncertainColumns(const TableColumns& columns, const TableSchema& schema,
                                              const WrittenTable& writtenTable,
                                              const GradingResult& grading) {
  const UncertaintyDetector detector(columns, schema, writtenTable, grading);
  std::vector<std::size_t> uncertainColumns;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (detector.isUncertain(column)) uncertainColumns.push_back(column);
  }
  return uncertainColumns;
}

}  // namespace perceptron::ui
