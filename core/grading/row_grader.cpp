#include "core/grading/row_grader.h"

#include <numeric>
#include <set>

#include "core/data/limits.h"
#include "core/training/rules/perceptron.h"

namespace perceptron {

RowGrader::RowGrader(const TraceRowEvaluator& evaluator, const WrittenRow& row, TraceRow expectedRow)
    : evaluator_(&evaluator),
      row_(&row),
      expectedRow_(std::move(expectedRow)),
      studentRow_(expectedRow_),
      grades_(row.size(), Grade::Correct),
      computationOrder_(row.size()) {
  for (const WrittenValue& written : row)
    decimalPlaces_ = std::clamp(-written.value.exponent(), decimalPlaces_, 12);
  std::iota(computationOrder_.begin(), computationOrder_.end(), 0);
  std::ranges::sort(computationOrder_, {}, [&row](std::size_t valueIndex) {
    return std::tuple(!row[valueIndex].field.isBeforeUpdate, row[valueIndex].field.quantity, valueIndex);
  });
  for (const std::size_t valueIndex : computationOrder_) gradeValue(valueIndex);
  if (!evaluator.capabilities().isSingleSample) gradePoints();
  // If no value is wrong, any carried-forward difference comes from rounding, so every value is correct.
  if (countWrongCells() == 0) std::ranges::fill(grades_, Grade::Correct);
}

bool RowGrader::matchesValue(const WrittenValue& written, const TraceRow& traceRow) const {
  return matchesExpectedValue(*evaluator_, traceRow, written, decimalPlaces_);
}

void RowGrader::gradeValue(std::size_t valueIndex) {
  const WrittenValue& written = (*row_)[valueIndex];
  const std::optional<Decimal> expected = evaluator_->getValue(expectedRow_, written.field);
  if (!expected) {
    // A 0 may be a placeholder for a value that the row does not have, such as the initial row's score.
    const bool isBatchPoint =
        written.field.quantity == Quantity::Point && !evaluator_->capabilities().isSingleSample;
    if (written.value.sign() != 0 && !isBatchPoint) grades_[valueIndex] = Grade::Wrong;
    return;
  }
  if (!matchesValue(written, expectedRow_))
    grades_[valueIndex] = matchesValue(written, studentRow_) ? Grade::CarriedForward : Grade::Wrong;
  // A rounded score is not propagated, because rounding must not change an update decision.
  const bool carriesRounding = written.field.isParameter() || evaluator_->capabilities().isGradientRule;
  const bool shouldPropagate = grades_[valueIndex] == Grade::Wrong || carriesRounding;
  if (shouldPropagate && limits::isValidMagnitude(written.value.toDouble()) &&
      evaluator_->getValue(studentRow_, written.field) != written.value)
    propagateValue(written);
}

void RowGrader::gradePoints() {
  std::vector<Decimal> written;
  std::vector<Decimal> expected;
  std::size_t firstIndex = row_->size();
  for (std::size_t valueIndex = 0; valueIndex < row_->size(); ++valueIndex) {
    if ((*row_)[valueIndex].field.quantity != Quantity::Point) continue;
    written.push_back((*row_)[valueIndex].value);
    firstIndex = std::min(firstIndex, valueIndex);
  }
  if (written.empty()) return;
  const std::int64_t firstPointNumber = (*row_)[firstIndex].field.index == 0 ? 1 : 0;
  for (const PointIndex i : expectedRow_.points)
    expected.push_back(Decimal::fromInteger(firstPointNumber + i));
  std::ranges::sort(written);
  if (written != expected) grades_[firstIndex] = Grade::Wrong;
}

void RowGrader::setUpdateDecision(bool makesUpdate) {
  studentRow_.hasUpdate = makesUpdate;
  studentRow_.evaluation.reset();
  if (!makesUpdate) {
    studentRow_.after = studentRow_.before;
    return;
  }
  TrainingState after = evaluator_->applyUpdate(studentRow_);
  after.pocket = expectedRow_.after->pocket;
  studentRow_.after = std::make_shared<const TrainingState>(std::move(after));
}

void RowGrader::propagateScore(Decimal score) {
  const int y = evaluator_->data().y(studentRow_.points.front());
  const bool triggered = triggersUpdate(expectedRow_.score, y, evaluator_->settings());
  evaluator_->setScore(studentRow_, std::move(score));
  const bool changesDecision = !evaluator_->capabilities().isGradientRule &&
                               triggersUpdate(studentRow_.score, y, evaluator_->settings()) != triggered;
  setUpdateDecision(changesDecision ? !triggered : expectedRow_.hasUpdate);
}

void RowGrader::propagateMulticlassValue(const WrittenValue& written) {
  if (written.field.quantity == Quantity::Score) {
    std::vector<Decimal> scores = studentRow_.decision.scores;
    scores.at(written.field.classIndex) = written.value;
    evaluator_->setScores(studentRow_, std::move(scores));
    return setUpdateDecision(studentRow_.decision.needsUpdate);
  }
  const double writtenClass = written.value.toDouble();
  const bool isClass =
      writtenClass >= 0 && writtenClass < static_cast<double>(studentRow_.decision.scores.size());
  if (written.field.quantity != Quantity::Output || evaluator_->settings().multiclass != Multiclass::Winner ||
      !isClass)
    return;
  // Computes the update as if the written class had the highest score.
  std::vector<Decimal> scores(studentRow_.decision.scores.size());
  scores[static_cast<std::size_t>(writtenClass)] = Decimal::fromInteger(1);
  studentRow_.decision.updateSigns =
      computeDecision(scores, evaluator_->data().y(studentRow_.points.front()), evaluator_->settings())
          .updateSigns;
  setUpdateDecision(std::ranges::contains(studentRow_.decision.updateSigns, 1));
}

void RowGrader::propagateParameter(const WrittenValue& written) {
  Field field = written.field;
  Decimal value = written.value;
  if (field.quantity == Quantity::PointAlpha)
    field = {Quantity::Alpha, studentRow_.points.front(), field.isBeforeUpdate};
  if (!field.isParameter()) {
    field.quantity = field.quantity == Quantity::BiasChange ? Quantity::Bias : Quantity::Weight;
    value +=
        evaluator_
            ->getValue(studentRow_, {field.quantity, field.index, true, field.biasForm, field.classIndex})
            .value();
  }
  std::shared_ptr<const TrainingState>& state = field.isBeforeUpdate ? studentRow_.before : studentRow_.after;
  const bool hasNoUpdate = studentRow_.before == studentRow_.after;
  state = std::make_shared<const TrainingState>(evaluator_->replaceParameter(*state, field, value));
  studentRow_.evaluation.reset();
  if (!field.isBeforeUpdate) return;
  if (studentRow_.points.size() == 1 && evaluator_->capabilities().isMulticlass) {
    evaluator_->scorePoint(studentRow_);
    return setUpdateDecision(studentRow_.decision.needsUpdate);
  }
  if (studentRow_.points.size() == 1 && evaluator_->capabilities().isSingleSample)
    return propagateScore(
        studentRow_.before->classifier.computeScore(evaluator_->data().x(studentRow_.points.front())));
  if (hasNoUpdate) studentRow_.after = studentRow_.before;
}

void RowGrader::propagateValue(const WrittenValue& written) {
  if (written.field.isParameter() || written.field.isChange()) return propagateParameter(written);
  const Quantity quantity = written.field.quantity;
  if (studentRow_.points.empty() || !evaluator_->capabilities().isSingleSample) return;
  if (evaluator_->capabilities().isMulticlass && quantity < Quantity::Updated)
    return propagateMulticlassValue(written);
  const int y = evaluator_->data().y(studentRow_.points.front());
  const bool isZero = written.value.sign() == 0;
  const bool hasUpdateDecision = !evaluator_->capabilities().isGradientRule;
  switch (quantity) {
    case Quantity::NetInput:
      return propagateScore(written.value + studentRow_.before->classifier.exactBias());
    case Quantity::Score: return propagateScore(written.value);
    case Quantity::Margin: return propagateScore(y * written.value);
    case Quantity::Output:
      studentRow_.output = written.value.sign();
      return setUpdateDecision(!hasUpdateDecision ||
                               evaluator_->getValue(studentRow_, {Quantity::Error})->sign() != 0);
    case Quantity::NegativeGradient:
      studentRow_.negativeGradient = written.value;
      return setUpdateDecision(true);
    case Quantity::Error:
    case Quantity::Updated: return setUpdateDecision(!hasUpdateDecision || !isZero);
    case Quantity::Correct: return setUpdateDecision(!hasUpdateDecision || isZero);
    default: return;
  }
}

void RowGrader::rejectPoint(ErrorCategory category) {
  if (row_->empty()) return;
  // The error is attributed to the first value that identifies the point.
  const auto identifyingValue = std::ranges::find_if(computationOrder_, [this](std::size_t valueIndex) {
    const Field& field = (*row_)[valueIndex].field;
    return !field.isBeforeUpdate && field.quantity >= Quantity::Point;
  });
  const std::size_t valueIndex =
      identifyingValue == computationOrder_.end() ? computationOrder_.back() : *identifyingValue;
  grades_[valueIndex] = Grade::Wrong;
  if (findFirstError() == valueIndex) rejectionReason_ = category;
}

std::size_t RowGrader::countWrongCells() const {
  std::set<std::size_t> columns;
  for (std::size_t valueIndex = 0; valueIndex < grades_.size(); ++valueIndex) {
    if (grades_[valueIndex] == Grade::Wrong) columns.insert((*row_)[valueIndex].column);
  }
  return columns.size();
}

std::optional<std::size_t> RowGrader::findFirstError() const {
  const auto wrong = std::ranges::find(computationOrder_, Grade::Wrong,
                                       [this](std::size_t valueIndex) { return grades_[valueIndex]; });
  return wrong == computationOrder_.end() ? std::nullopt : std::optional(*wrong);
}

}  // namespace perceptron
