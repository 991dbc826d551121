#include "core/trace/arithmetic_divergence.h"

#include "core/data/limits.h"
#include "core/trace/step.h"
#include "core/training/compatibility.h"
#include "core/training/rules/perceptron_rule.h"
#include "core/training/run_capabilities.h"
#include "core/training/train.h"
#include "core/training/visits.h"

namespace perceptron {
namespace {

/// Returns a key that identifies `step` within `run`: its visit number, or its point if the run has no
/// epochs. Returns the maximum value if the run ends before `step`.
std::size_t getStepKey(const Run& run, std::size_t step) {
  if (step > run.updates()) return std::numeric_limits<std::size_t>::max();
  return run.capabilities().hasEpochs ? getVisitOfStep(run, step) : run.pointIndexAt(step);
}

/// Returns the first point that triggers an update in only one of the two runs after `step` updates, or
/// `fallback` if there is none. Such a point is the reason why the runs select different points.
PointIndex findDivergentPoint(const Run& exactRun, const Run& floatRun, std::size_t step,
                              PointIndex fallback) {
  const auto findTriggers = [step](const Run& run) {
    return findTriggeringPoints(run.classifierAt(step), run.data(), run.settings());
  };
  std::vector<PointIndex> difference;
  std::ranges::set_symmetric_difference(findTriggers(exactRun), findTriggers(floatRun),
                                        std::back_inserter(difference));
  return difference.empty() ? fallback : difference.front();
}

}  // namespace

Settings toggleArithmetic(Settings settings) {
  settings.arithmetic = settings.arithmetic == Arithmetic::Exact ? Arithmetic::Double : Arithmetic::Exact;
  return settings;
}

std::optional<ArithmeticDivergence> findArithmeticDivergence(const Run& run, const Progress& progress) {
  if (run.capabilities().isGradientRule || findConflict(run.settings(), Setting::Arithmetic) ||
      !run.capabilities().isSingleSample || run.data().size() > limits::maxComparedPoints)
    return std::nullopt;
  Settings settings = toggleArithmetic(run.settings());
  settings.maxUpdates = std::min(settings.updateLimit(), run.updates() + 1);
  const auto otherRun = train(run.sharedData(), settings, progress);
  const Run& exactRun = run.capabilities().isExact ? run : *otherRun;
  const Run& floatRun = run.capabilities().isExact ? *otherRun : run;
  if (floatRun.stopReason() == StopReason::Diverged) return std::nullopt;

  for (std::size_t step = 1; step <= std::max(exactRun.updates(), floatRun.updates()); ++step) {
    if (getStepKey(exactRun, step) == getStepKey(floatRun, step)) continue;
    const Run& earlierRun = getStepKey(exactRun, step) < getStepKey(floatRun, step) ? exactRun : floatRun;
    ArithmeticDivergence divergence{step - 1, earlierRun.pointIndexAt(step), 0, 0, {}, {}};
    if (run.capabilities().hasEpochs) {
      divergence.visit = getVisitOfStep(earlierRun, step);
      divergence.epoch = earlierRun.getEpoch(step);
    } else {
      divergence.point = findDivergentPoint(exactRun, floatRun, divergence.step, divergence.point);
    }
    divergence.exactMargin = computeMargin(exactRun.classifierAt(step - 1), run.data(), divergence.point);
    divergence.floatMargin = computeMargin(floatRun.classifierAt(step - 1), run.data(), divergence.point);
    return divergence;
  }
  return std::nullopt;
}

}  // namespace perceptron
