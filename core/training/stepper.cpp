#include "core/training/stepper.h"

#include "core/model/class_scores.h"
#include "core/training/rules/perceptron.h"

namespace perceptron {

namespace {

/// Calls applyDualUpdate() in the arithmetic of `settings`.
void applyDualUpdateInArithmetic(Decimal& alpha, Decimal& b, int y, const Settings& settings) {
  if (settings.arithmetic == Arithmetic::Exact)
    return applyDualUpdate(alpha, b, y, getUpdateCoefficients(settings));
  double floatAlpha = alpha.toDouble();
  double floatBias = b.toDouble();
  applyDualUpdate(floatAlpha, floatBias, y, getUpdateCoefficients<double>(settings));
  alpha = Decimal(floatAlpha);
  b = Decimal(floatBias);
}

}  // namespace

TrainingState Stepper::applyUpdate(TrainingState state, PointIndex point,
                                   const UpdateFactors& factors) const {
  const Classifier& before = state.classifier;
  if (capabilities_.isMulticlass) {
    ClassWeights weights =
        applyMulticlassUpdate(*before.classWeights(), factors.updateSigns, data_, point, settings_);
    return completeStep(std::move(state), createClassifier(std::move(weights), settings_));
  }
  // A kernel model has only α and b. A linear model has w too, and α if the dual form describes it.
  Weights weights{{}, before.exactBias()};
  if (capabilities_.supportsDualForm)
    applyDualUpdateInArithmetic(state.alphas[point], weights.b, data_.y(point), settings_);
  if (capabilities_.isGradientRule) {
    weights = applyGradientStep(state, point, factors.negativeGradient);
  } else if (capabilities_.isBinaryLinear) {
    weights = rule_.applyUpdate(data_, settings_, *before.weights(), point, state.step + 1);
  }
  Classifier after = createBinaryClassifier(std::move(weights), state.alphas);
  return completeStep(std::move(state), std::move(after));
}

TrainingState Stepper::applyBatchUpdate(const TrainingState& state,
                                        std::span<const PointIndex> points) const {
  const Update update = rule_.computeUpdate(data_, settings_, state.classifier, points, state.step + 1);
  return completeStep(state, createClassifier(update.applyTo(*state.classifier.weights()), settings_));
}

TrainingState Stepper::completeStep(TrainingState state, Classifier classifier) const {
  state.classifier = std::move(classifier);
  ++state.step;
  if (capabilities_.hasPocket)
    state.pocket.storeIfBetter(state.step, findMistakes(state.classifier, data_, settings_.tiePolicy).size());
  return state;
}

Decimal Stepper::computeNegativeGradient(PointIndex point, const Decimal& score) const {
  const Classifier constantClassifier(Weights{std::vector<Decimal>(data_.dimension()), score});
  return rule_.computeUpdate(data_, settings_, constantClassifier, {&point, 1}, 1).negativeGradient;
}

Classifier Stepper::createBinaryClassifier(Weights weights, const Alphas& alphas) const {
  if (capabilities_.isBinaryLinear) return createClassifier(std::move(weights), settings_);
  return createClassifier(KernelExpansion::fromAlphas(data_, settings_.kernel, alphas, weights.b), settings_);
}

UpdateFactors Stepper::computeUpdateFactors(const TrainingState& state, PointIndex point) const {
  const Coordinates x = data_.x(point);
  if (capabilities_.isGradientRule)
    return {computeNegativeGradient(point, state.classifier.computeScore(x)), {}};
  if (!capabilities_.isMulticlass) return {};
  std::vector<Decimal> scores = computeScores(*state.classifier.classWeights(), x, settings_.arithmetic);
  return {{}, computeDecision(std::move(scores), data_.y(point), settings_).updateSigns};
}

Weights Stepper::applyGradientStep(const TrainingState& state, PointIndex point,
                                   const Decimal& negativeGradient) const {
  const Weights& before = *state.classifier.weights();
  Update update = rule_.computeUpdate(data_, settings_, state.classifier, {&point, 1}, state.step + 1);
  update.direction = Weights::fromValues(data_.dimension());
  UpdateCoefficients<Decimal>{data_.y(point) * negativeGradient, getUpdateCoefficients(settings_).biasGain}
      .applyUpdates(update.direction, data_, {&point, 1});
  Weights after = update.applyTo(before);
  // Keeps the previous weights on overflow, because training would reject this step too.
  const bool overflows = !(norm(after.values()) < 1e140);
  return overflows ? before : rule_.roundWeights(std::move(after), data_);
}

}  // namespace perceptron
