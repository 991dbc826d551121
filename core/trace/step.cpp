#include "core/trace/step.h"

#include <ranges>

#include "core/model/class_scores.h"
#include "core/model/point_sums.h"
#include "core/training/multiclass_decision.h"
#include "core/training/rules/perceptron_rule.h"
#include "core/training/run_capabilities.h"
#include "core/training/visits.h"

namespace perceptron {
namespace {

/// Returns the state after `step` updates. Reuses a state of `cachedStep`, which may be null, if possible.
std::shared_ptr<const EvaluatedClassifier> computeState(const Run& run, std::size_t step,
                                                        const Step* cachedStep, const Progress& progress) {
  if (cachedStep != nullptr && cachedStep->number == step) return cachedStep->after;
  if (cachedStep != nullptr && cachedStep->number == step + 1) return cachedStep->before;
  Classifier classifier = run.classifierAt(step);
  auto [mistakes, loss] =
      run.rule().evaluateClassifier(classifier, run.data(), run.settings().tiePolicy, progress);
  return std::make_shared<const EvaluatedClassifier>(
      EvaluatedClassifier{std::move(classifier), std::move(mistakes), std::move(loss)});
}

/// Returns the indices from 0 to `count` − 1.
std::vector<PointIndex> listFirstPoints(std::size_t count) {
  return std::ranges::to<std::vector>(std::views::iota(PointIndex{0}, static_cast<PointIndex>(count)));
}

}  // namespace

std::vector<PointIndex> Step::findNewMistakes() const {
  std::vector<PointIndex> newlyMisclassified;
  std::ranges::set_difference(after->mistakes, before->mistakes, std::back_inserter(newlyMisclassified));
  return newlyMisclassified;
}

Step computeStep(const Run& run, std::size_t number, const Step* cachedStep, const Progress& progress) {
  Step step;
  step.number = number;
  step.after = computeState(run, number, cachedStep, progress.createSubtask(0, 2));
  step.before =
      number == 0 ? step.after : computeState(run, number - 1, cachedStep, progress.createSubtask(1, 2));
  if (number > 0 && !run.capabilities().isSingleSample) {
    step.points = findGradientPoints(run, *step.before);
    // The perceptron loss is the negated sum of these margins, so it can be reused.
    step.margin = run.capabilities().isMistakeDriven() && run.settings().minMargin == 0
                      ? -step.before->loss
                      : step.before->classifier.weights()->dot(sumSignedPoints(run.data(), step.points));
  } else if (number > 0) {
    step.points = {run.pointIndexAt(number)};
    step.margin = computeMargin(step.before->classifier, run.data(), run.pointIndexAt(number));
  }
  return step;
}

std::vector<PointIndex> findGradientPoints(const Run& run, const EvaluatedClassifier& state) {
  if (run.settings().minMargin > 0 || run.capabilities().isMulticlass)
    return findTriggeringPoints(state.classifier, run.data(), run.settings());
  if (run.capabilities().trigger != Trigger::EverySample) return state.mistakes;
  return listFirstPoints(run.data().size());
}

Decimal computeMargin(const Classifier& classifier, const Dataset& data, std::size_t point) {
  if (const ClassWeights* classWeights = classifier.classWeights())
    return computeMulticlassMargin<Decimal>(
        computeScores(*classWeights, data.x(point), classifier.arithmetic()), data.y(point));
  return data.y(point) * classifier.computeDisplayScore(data.x(point));
}

std::vector<PointIndex> listSkippedPoints(const Run& run, std::size_t step) {
  const SampleOrder sampleOrder = run.settings().sampleOrder;
  if (step <= run.trainingLog().manualPickCount) return {};
  if (sampleOrder == SampleOrder::First) return listFirstPoints(run.pointIndexAt(step));
  if (!iteratesInEpochs(sampleOrder)) return {};
  std::vector<PointIndex> skippedPoints;
  const std::size_t updateVisit = getVisitOfStep(run, step);
  for (std::size_t visit = getVisitOfStep(run, step - 1) + 1; visit < updateVisit; ++visit)
    skippedPoints.push_back(run.visitSchedule().getPoint(visit));
  return skippedPoints;
}

}  // namespace perceptron
