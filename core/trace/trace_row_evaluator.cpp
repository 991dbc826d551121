#include "core/trace/trace_row_evaluator.h"

#include "core/model/class_scores.h"
#include "core/model/point_sums.h"
#include "core/model/ties.h"
#include "core/trace/step_breakdown.h"

namespace perceptron {
namespace {

/// Returns the α of `point`, or 0 if it has no entry.
Decimal getAlpha(const Alphas& alphas, std::size_t point) {
  const auto entry = alphas.find(static_cast<PointIndex>(point));
  return entry == alphas.end() ? Decimal() : entry->second;
}

/// Returns the weights of `state`, or of class `classIndex` in a multiclass model. For a kernel model, only b
/// is set.
Weights getWeights(const TrainingState& state, std::size_t classIndex = 0) {
  if (const ClassWeights* classWeights = state.classifier.classWeights()) return classWeights->at(classIndex);
  const Weights* weights = state.classifier.weights();
  return weights != nullptr ? *weights : Weights{{}, state.classifier.exactBias()};
}

}  // namespace

int computeOutput(const Decimal& score, const Settings& settings) {
  if (settings.minMargin > 0) return score.sign() * score <= Decimal(settings.minMargin) ? 0 : score.sign();
  if (score.sign() != 0 || treatsZeroAsMistake(settings.tiePolicy)) return score.sign();
  return settings.tiePolicy == TiePolicy::Positive ? 1 : -1;
}

TraceRowEvaluator::TraceRowEvaluator(const Dataset& data, const Settings& settings, bool hasZeroOneLabels)
    : data_(data),
      settings_(settings),
      stepper_(data, settings),
      capabilities_(getCapabilities(settings)),
      hasZeroOneLabels_(hasZeroOneLabels) {}

void TraceRowEvaluator::scorePoint(TraceRow& traceRow) const {
  const Classifier& before = traceRow.before->classifier;
  const Coordinates x = data_.x(traceRow.points.front());
  if (capabilities_.isMulticlass)
    return setScores(traceRow, computeScores(*before.classWeights(), x, settings_.arithmetic));
  setScore(traceRow, before.computeDisplayScore(x));
}

void TraceRowEvaluator::setScores(TraceRow& traceRow, std::vector<Decimal> scores) const {
  const int y = data_.y(traceRow.points.front());
  traceRow.decision = computeDecision(std::move(scores), y, settings_);
  traceRow.score = computeMulticlassMargin<Decimal>(traceRow.decision.scores, y);
  traceRow.output = traceRow.decision.predictedClass;
}

bool TraceRowEvaluator::hasTie(const TraceRow& traceRow) const {
  if (traceRow.points.size() != 1 || !capabilities_.isSingleSample) return false;
  return capabilities_.isMulticlass ? traceRow.decision.isTie
                                    : isTie(data_.y(traceRow.points.front()) * traceRow.score, settings_);
}

void TraceRowEvaluator::setScore(TraceRow& traceRow, Decimal score) const {
  traceRow.output = computeOutput(score, settings_);
  if (capabilities_.isGradientRule)
    traceRow.negativeGradient = stepper_.computeNegativeGradient(traceRow.points.front(), score);
  traceRow.score = std::move(score);
}

TrainingState TraceRowEvaluator::replaceParameter(TrainingState state, const Field& field,
                                                  const Decimal& value) const {
  Weights weights = getWeights(state, field.classIndex);
  if (field.quantity == Quantity::Bias) {
    weights.b = convertBiasFromForm(value, field.biasForm, settings_.x0);
  } else if (field.quantity == Quantity::Weight) {
    weights.w.at(field.index) = value;
  } else {
    const auto point = static_cast<PointIndex>(field.index);
    if (capabilities_.isBinaryLinear)
      weights.add(value - state.alphas[point], {getSignedPoint(data_, point).w, {}});
    state.alphas[point] = value;
  }
  if (!capabilities_.isMulticlass) {
    state.classifier = stepper_.createBinaryClassifier(std::move(weights), state.alphas);
    return state;
  }
  ClassWeights classWeights = *state.classifier.classWeights();
  classWeights[field.classIndex] = std::move(weights);
  state.classifier = createClassifier(std::move(classWeights), settings_);
  return state;
}

std::optional<Decimal> TraceRowEvaluator::getStateValue(const TrainingState& state,
                                                        const Field& field) const {
  const Weights* weights = capabilities_.isMulticlass ? &state.classifier.classWeights()->at(field.classIndex)
                                                      : state.classifier.weights();
  if (field.isBias())
    return convertBiasToForm(weights != nullptr ? weights->b : state.classifier.exactBias(), field.biasForm,
                             settings_.x0);
  if (field.quantity == Quantity::Alpha) {
    const bool exists = capabilities_.supportsDualForm && field.index < data_.size();
    return exists ? std::optional(getAlpha(state.alphas, field.index)) : std::nullopt;
  }
  const bool exists = weights != nullptr && field.index < data_.dimension();
  return exists ? std::optional(weights->w[field.index]) : std::nullopt;
}

std::optional<Decimal> TraceRowEvaluator::getPointValue(const TraceRow& traceRow, const Field& field) const {
  if (traceRow.points.empty()) return std::nullopt;
  if (!capabilities_.isSingleSample)
    return field.quantity == Quantity::Margin ? std::optional(traceRow.score) : std::nullopt;
  const PointIndex point = traceRow.points.front();
  const int y = data_.y(point);
  if (capabilities_.isMulticlass) {
    if (field.quantity == Quantity::Score) return traceRow.decision.scores.at(field.classIndex);
    if (field.quantity == Quantity::Margin) return traceRow.score;
    if (field.quantity == Quantity::NetInput || field.quantity == Quantity::Error) return std::nullopt;
  }
  switch (field.quantity) {
    case Quantity::Point: return Decimal::fromInteger(std::int64_t{point} + (field.index == 0 ? 1 : 0));
    case Quantity::Input:
      return field.index < data_.dimension() ? std::optional(Decimal(data_.x(point)[field.index]))
                                             : std::nullopt;
    case Quantity::BiasInput: return Decimal(settings_.x0);
    case Quantity::LearningRate: return Decimal(settings_.learningRateAt(traceRow.before->step + 1));
    case Quantity::Label: return convertLabel(y);
    case Quantity::NetInput: return traceRow.score - traceRow.before->classifier.exactBias();
    case Quantity::Score: return traceRow.score;
    case Quantity::Margin: return y * traceRow.score;
    case Quantity::Output: return convertLabel(traceRow.output);
    case Quantity::Error: return convertLabel(y) - convertLabel(traceRow.output);
    case Quantity::NegativeGradient:
      return capabilities_.isGradientRule ? std::optional(traceRow.negativeGradient) : std::nullopt;
    case Quantity::Updated: return Decimal::fromInteger(traceRow.hasUpdate ? 1 : 0);
    case Quantity::Correct: return Decimal::fromInteger(traceRow.hasUpdate ? 0 : 1);
    case Quantity::PointAlpha:
      return getStateValue(field.isBeforeUpdate ? *traceRow.before : *traceRow.after,
                           {Quantity::Alpha, point});
    default: return std::nullopt;
  }
}

std::optional<Decimal> TraceRowEvaluator::getValue(const TraceRow& traceRow, const Field& field) const {
  const auto toDecimal = [](std::size_t value) {
    return Decimal::fromInteger(static_cast<std::int64_t>(value));
  };
  const auto getEvaluation = [&]() -> const Evaluation& {
    if (!traceRow.evaluation)
      traceRow.evaluation =
          getRule(settings_).evaluateClassifier(traceRow.after->classifier, data_, settings_.tiePolicy, {});
    return *traceRow.evaluation;
  };
  switch (field.quantity) {
    case Quantity::RowNumber: return toDecimal(traceRow.number);
    case Quantity::Epoch: return toDecimal(traceRow.epoch);
    case Quantity::Alpha:
    case Quantity::Weight:
    case Quantity::Bias:
      return getStateValue(field.isBeforeUpdate ? *traceRow.before : *traceRow.after, field);
    case Quantity::WeightChange:
    case Quantity::BiasChange: {
      const std::optional<Decimal> after = getStateValue(*traceRow.after, field);
      if (!after || traceRow.number == 0) return std::nullopt;
      return *after - *getStateValue(*traceRow.before, field);
    }
    case Quantity::UpdateCount:
      return traceRow.number == 0 ? std::nullopt
                                  : std::optional(toDecimal(traceRow.after->step - traceRow.before->step));
    case Quantity::MistakeCount: return toDecimal(getEvaluation().mistakes.size());
    case Quantity::Loss: return getEvaluation().loss;
    case Quantity::PocketStep:
      return capabilities_.hasPocket ? std::optional(toDecimal(traceRow.after->pocket.step)) : std::nullopt;
    default: return getPointValue(traceRow, field);
  }
}

}  // namespace perceptron
