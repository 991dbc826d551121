#include "core/training/rules/gradient_rule.h"

#include "core/numeric/bounded_value.h"
#include "core/training/replay.h"
#include "core/training/trainer.h"
#include "core/training/update_coefficients.h"

namespace perceptron {
namespace {

/// A double has almost 16 significant digits, and the rounding errors of a long run corrupt the last few.
constexpr int reliableDigits = 13;

/// Rounds `value` to reliableDigits significant digits. Infinities are clamped, and NaN becomes the largest
/// finite double.
Decimal roundToReliableDigits(double value) {
  constexpr double maxFinite = std::numeric_limits<double>::max();
  return Decimal(std::isnan(value) ? maxFinite : std::clamp(value, -maxFinite, maxFinite))
      .roundToDigits(reliableDigits);
}

}  // namespace

Evaluation GradientRule::evaluateClassifier(const Classifier& classifier, const Dataset& data,
                                            TiePolicy tiePolicy, const Progress& progress) const {
  std::vector<PointIndex> mistakes = findMistakes(classifier, data, tiePolicy, progress);
  double loss = 0;
  for (std::size_t i = 0; i < data.size(); ++i)
    loss += computeLoss(data.y(i) * classifier.estimateScore(data.x(i)).value);
  return {std::move(mistakes), roundToReliableDigits(loss)};
}

std::optional<SkipReason> GradientRule::findSkipReason(const Dataset& /*data*/, const Settings& /*settings*/,
                                                       const Classifier& /*current*/,
                                                       PointIndex /*point*/) const {
  return std::nullopt;
}

Update GradientRule::computeUpdate(const Dataset& data, const Settings& settings, const Classifier& before,
                                   std::span<const PointIndex> points, std::size_t step) const {
  const SgdSolver::GradientTerms terms =
      SgdSolver(data, settings, *this, *before.weights(), step - 1).computeGradientTerms(points);
  const double rate = settings.learningRateAt(step);
  Update update{roundToReliableDigits(rate),
                roundToReliableDigits(1 - rate * settings.weightDecay),
                roundToReliableDigits(terms.negativeGradientSum),
                {{},
                 roundToReliableDigits(terms.negativeGradientSum *
                                       getUpdateCoefficients(settings).biasGain.toDouble())}};
  std::ranges::transform(terms.weightedPointSum, std::back_inserter(update.direction.w),
                         roundToReliableDigits);
  return update;
}

TrainingLog GradientRule::train(const Dataset& data, const Settings& settings,
                                const Progress& progress) const {
  SgdSolver solver(data, settings, *this, Weights::fromValues(data.dimension(), settings.initialWeights), 0);
  TrainingLog trainingLog = Trainer(solver, settings, progress).run();
  trainingLog.finalWeights = roundWeights(solver.weights(), data);
  return trainingLog;
}

SolverVariant GradientRule::createSolver(const Dataset& data, const Settings& settings,
                                         Weights initialWeights, std::size_t completedSteps,
                                         const Progress& /*progress*/) const {
  return {SgdSolver(data, settings, *this, initialWeights, completedSteps)};
}

Weights GradientRule::roundWeights(Weights weights, const Dataset& data) const {
  std::vector<double> scoreContributions = weights.values();
  for (std::size_t j = 0; j < data.dimension(); ++j) scoreContributions[j] *= data.range(j).maxAbs();
  // The residue of a cancellation, such as 0.3 − 0.1 − 0.2, is reported as 0.
  const double cancellationError = 4 * roundoff * norm(scoreContributions);
  const auto roundWeight = [cancellationError](Decimal& weight, double contribution) {
    const bool isNegligible = (contribution != 0 && std::abs(contribution) < cancellationError) ||
                              std::abs(weight.toDouble()) < 1e-280;
    weight = isNegligible ? Decimal() : weight.roundToDigits(reliableDigits);
  };
  for (std::size_t j = 0; j < data.dimension(); ++j) roundWeight(weights.w[j], scoreContributions[j]);
  roundWeight(weights.b, scoreContributions.back());
  return weights;
}

}  // namespace perceptron
