#include "core/trace/step_breakdown.h"

#include "core/support/message.h"
#include "core/training/run_capabilities.h"
#include "core/training/update_coefficients.h"

namespace perceptron {
namespace {

/// Returns the bias, score and margin of `point`, with an empty list of products.
ScoreBreakdown createScoreBreakdown(const Run& run, const Classifier& classifier, PointIndex point) {
  const Decimal score = classifier.computeDisplayScore(run.data().x(point));
  return {point, {}, false, classifier.exactBias(), score, run.data().y(point) * score};
}

}  // namespace

ScoreBreakdown computeDualScoreBreakdown(const Run& run, std::size_t step, const Classifier& classifier,
                                         PointIndex point) {
  if (!run.capabilities().supportsDualForm)
    throw UsageError(Message::tr("the dual form does not describe this run"));
  const Dataset& data = run.data();
  const Alphas alphas = run.alphasAt(step);
  ScoreBreakdown breakdown = createScoreBreakdown(run, classifier, point);
  breakdown.isTruncated = alphas.size() > ScoreBreakdown::maxProducts;
  for (const auto& [j, alpha] : alphas) {
    if (breakdown.products.size() == ScoreBreakdown::maxProducts) break;
    breakdown.products.push_back({alpha, Decimal::fromInteger(data.y(j)),
                                  run.settings().kernel.evaluateExactly(data.x(j), data.x(point))});
  }
  return breakdown;
}

ScoreBreakdown computeScoreBreakdown(const Run& run, std::size_t step, const Classifier& classifier,
                                     PointIndex point) {
  if (run.capabilities().usesDualForm) return computeDualScoreBreakdown(run, step, classifier, point);
  const Coordinates x = run.data().x(point);
  ScoreBreakdown breakdown = createScoreBreakdown(run, classifier, point);
  breakdown.isTruncated = x.size() > ScoreBreakdown::maxProducts;
  for (std::size_t j = 0; j < std::min(x.size(), ScoreBreakdown::maxProducts); ++j)
    breakdown.products.push_back({classifier.weights()->w[j], Decimal(x[j])});
  return breakdown;
}

bool isTie(const Decimal& margin, const Settings& settings) {
  return !getCapabilities(settings).isGradientRule && margin == Decimal(settings.minMargin);
}

Update getStepUpdate(const Run& run, std::size_t step, std::span<const PointIndex> points) {
  // Uses the unrounded weights: at the kink of the hinge loss, the last digit determines the gradient.
  const Classifier before =
      run.capabilities().isGradientRule ? Classifier(run.unroundedWeightsAt(step - 1)) : Classifier();
  return run.rule().computeUpdate(run.data(), run.settings(), before, points, step);
}

StepBreakdown computeStepBreakdown(const Run& run, const Step& step) {
  if (step.number == 0) throw UsageError(Message::tr("the run has no such step: %1").arg(step.number));
  requireBinaryLabels(run.data());
  const Classifier& before = step.before->classifier;
  StepBreakdown breakdown{{},
                          getStepUpdate(run, step.number, step.points),
                          {before.exactBias(), step.after->classifier.exactBias()},
                          {}};
  if (!run.capabilities().isSingleSample) return breakdown;
  breakdown.scoreBreakdown = computeScoreBreakdown(run, step.number - 1, before, step.points.front());
  breakdown.scoreBreakdown->negativeGradient = breakdown.update.negativeGradient;
  if (run.capabilities().usesDualForm) {
    const auto coefficients = getUpdateCoefficients(run.settings());
    const Decimal after =
        coefficients.computeAlpha(run.updateCountsAt(step.number)[breakdown.scoreBreakdown->point]);
    breakdown.alpha = {after - coefficients.stepSize, after};
  }
  return breakdown;
}

}  // namespace perceptron
