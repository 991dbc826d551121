#include "core/grading/error_classification.h"

namespace perceptron {
namespace {

/// Classifies a wrong update of w, b or α by comparing the written values with the results of common errors.
class UpdateErrorClassifier {
 public:
  UpdateErrorClassifier(const TraceRowEvaluator& evaluator, const WrittenRow& row, const Field& wrongField,
                        const TraceRow& expectedRow)
      : evaluator_(evaluator), wrongField_(wrongField), expectedRow_(expectedRow) {
    for (WrittenValue written : row) {
      const Field& field = written.field;
      if (field.isBeforeUpdate != wrongField.isBeforeUpdate ||
          (wrongField.isParameter() ? !field.isParameter() : !field.isChange()))
        continue;
      written.field.isBeforeUpdate = false;
      parameterValues_.push_back(written);
      if (field.isBias() == wrongField.isBias() && field.isAlpha() == wrongField.isAlpha() &&
          field.classIndex == wrongField.classIndex)
        sameKindValues_.push_back(written);
    }
  }

  ErrorCategory classify() const {
    if (wrongField_.isBias() && evaluator_.settings().bias != Bias::Learned)
      return ErrorCategory::FixedBiasChanged;
    if (!expectedRow_.hasUpdate)
      return evaluator_.hasTie(expectedRow_) ? ErrorCategory::Tie : ErrorCategory::UnnecessaryUpdate;
    if (matchesScaledUpdate(parameterValues_, 0))
      return evaluator_.hasTie(expectedRow_) ? ErrorCategory::Tie : ErrorCategory::MissedUpdate;
    if (evaluator_.capabilities().isMulticlass && updatesWrongClass())
      return evaluator_.hasTie(expectedRow_) ? ErrorCategory::Tie : ErrorCategory::WrongClass;
    if (wrongField_.isAlpha())
      return matchesScaledUpdate(sameKindValues_, 1 / evaluator_.settings().learningRate)
                 ? ErrorCategory::MissingLearningRate
                 : ErrorCategory::WrongAlpha;
    if (matchesScaledUpdate(sameKindValues_, -1))
      return wrongField_.isBias() && !matchesScaledUpdate(parameterValues_, -1) ? ErrorCategory::WrongBiasSign
                                                                                : ErrorCategory::WrongSign;
    if (matchesScaledUpdate(sameKindValues_, 1 / evaluator_.settings().learningRate))
      return ErrorCategory::MissingLearningRate;
    if (!wrongField_.isBias()) return ErrorCategory::WrongWeights;
    return matchesScaledUpdate(sameKindValues_, 0) ? ErrorCategory::MissingBiasUpdate
                                                   : ErrorCategory::WrongBias;
  }

 private:
  /// Returns whether the class of the wrong value was updated and should not have been, or the reverse.
  bool updatesWrongClass() const {
    WrittenRow classValues = parameterValues_;
    std::erase_if(classValues, [&](const WrittenValue& written) {
      return written.field.classIndex != wrongField_.classIndex;
    });
    return expectedRow_.decision.updateSigns.at(wrongField_.classIndex) == 0 ||
           matchesScaledUpdate(classValues, 0);
  }

  /// Returns whether every element of `values` has changed by `factor` times the expected update.
  bool matchesScaledUpdate(const WrittenRow& values, double factor) const {
    TraceRow rowWithoutUpdate = expectedRow_;
    rowWithoutUpdate.after = expectedRow_.before;
    return std::ranges::all_of(values, [&](const WrittenValue& written) {
      const std::optional<Decimal> oldValue = evaluator_.getValue(rowWithoutUpdate, written.field);
      const std::optional<Decimal> newValue = evaluator_.getValue(expectedRow_, written.field);
      return oldValue && newValue &&
             matchesRoundedValue(written.value, *oldValue + Decimal(factor) * (*newValue - *oldValue));
    });
  }

  const TraceRowEvaluator& evaluator_;
  Field wrongField_;
  const TraceRow& expectedRow_;
  /// The written parameters, or their changes, on the same side of the update as `wrongField_`.
  WrittenRow parameterValues_;
  /// Those of `parameterValues_` that have the same kind (w, b or α) and class as `wrongField_`.
  WrittenRow sameKindValues_;
};

/// Classifies a wrong net input, score or margin.
ErrorCategory classifyScoreError(const TraceRowEvaluator& evaluator, const WrittenValue& written,
                                 const RowGrader& rowGrader) {
  TraceRow hypothesis = rowGrader.expectedRow();
  if (hypothesis.points.size() != 1 || !evaluator.capabilities().isSingleSample ||
      evaluator.capabilities().isMulticlass)
    return ErrorCategory::WrongScore;
  hypothesis.score = hypothesis.score - hypothesis.before->classifier.exactBias();
  if (written.field.quantity != Quantity::NetInput && rowGrader.matchesValue(written, hypothesis))
    return ErrorCategory::ScoreLacksBias;
  hypothesis.before = hypothesis.after;
  hypothesis.score = hypothesis.after->classifier.computeScore(evaluator.data().x(hypothesis.points.front()));
  return rowGrader.matchesValue(written, hypothesis) ? ErrorCategory::ScoreFromNewWeights
                                                     : ErrorCategory::WrongScore;
}

/// Classifies a wrong output, error, negative gradient or update decision.
ErrorCategory classifyDecisionError(const TraceRowEvaluator& evaluator, const Field& field,
                                    const TraceRow& expectedRow) {
  if (expectedRow.points.empty()) return ErrorCategory::WrongTotal;
  if (field.quantity == Quantity::NegativeGradient) return ErrorCategory::WrongErrorTerm;
  if (evaluator.hasTie(expectedRow)) return ErrorCategory::Tie;
  if (field.quantity == Quantity::Output) return ErrorCategory::WrongOutput;
  if (field.quantity == Quantity::Error) return ErrorCategory::WrongErrorTerm;
  return expectedRow.hasUpdate ? ErrorCategory::MissedUpdate : ErrorCategory::UnnecessaryUpdate;
}

}  // namespace

ErrorCategory classifyError(const TraceRowEvaluator& evaluator, const WrittenRow& row,
                            const RowGrader& rowGrader, const TraceRow* previousRow) {
  if (rowGrader.rejectionReason()) return *rowGrader.rejectionReason();
  const WrittenValue& written = row[rowGrader.findFirstError().value()];
  const Field& field = written.field;
  const TraceRow& expectedRow = rowGrader.expectedRow();
  if (field.quantity <= Quantity::Epoch) return ErrorCategory::WrongCounter;
  if (field.quantity >= Quantity::MistakeCount) return ErrorCategory::WrongTotal;
  const TraceRow* sourceRow = field.isBeforeUpdate ? previousRow : &expectedRow;
  if (sourceRow == nullptr || sourceRow->number == 0) return ErrorCategory::WrongInitialWeights;
  if (field.quantity == Quantity::Point)
    return evaluator.capabilities().isSingleSample ? ErrorCategory::PointMismatch
                                                   : ErrorCategory::WrongBatchPoints;
  if (field.quantity <= Quantity::Label) return ErrorCategory::DatasetMismatch;
  if (field.quantity <= Quantity::Margin) return classifyScoreError(evaluator, written, rowGrader);
  if (field.quantity <= Quantity::Correct) return classifyDecisionError(evaluator, field, expectedRow);
  if (sourceRow->points.empty() && (sourceRow->hasUpdate || field.quantity == Quantity::UpdateCount))
    return ErrorCategory::WrongEpochResult;
  if (field.quantity == Quantity::UpdateCount) return ErrorCategory::WrongTotal;
  return UpdateErrorClassifier(evaluator, row, field, *sourceRow).classify();
}

}  // namespace perceptron
