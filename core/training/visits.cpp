#include "core/training/visits.h"

#include <ranges>

#include "core/support/message.h"
#include "core/training/run_capabilities.h"

namespace perceptron {
namespace {

bool updatesOnEveryVisit(const Run& run) { return run.capabilities().trigger == Trigger::EverySample; }

}  // namespace

std::size_t countVisits(const Run& run) {
  if (!run.capabilities().hasEpochs || run.data().empty()) return 0;
  const bool stoppedEarly =
      run.stopReason() == StopReason::Diverged || run.updates() == run.settings().updateLimit();
  if (stoppedEarly || updatesOnEveryVisit(run)) return getVisitOfStep(run, run.updates());
  if (run.capabilities().hasFixedEpochCount)
    return run.visitSchedule().getLastVisit(run.settings().epochLimit().value());
  const std::size_t lastUpdateEpoch = run.updates() == 0 ? 0 : run.getEpoch(run.updates());
  return run.visitSchedule().getLastVisit(
      lastUpdateEpoch == run.settings().epochLimit() ? lastUpdateEpoch : lastUpdateEpoch + 1);
}

std::size_t getVisitOfStep(const Run& run, std::size_t step) {
  if (step <= run.trainingLog().manualPickCount || updatesOnEveryVisit(run)) return step;
  return run.visitSchedule().getVisitNumber(run.pointIndexAt(step), run.getEpoch(step));
}

Visit getVisit(const Run& run, std::size_t number) {
  if (number == 0 || number > countVisits(run))
    throw UsageError(Message::tr("the run has no such visit: %1").arg(number));
  if (updatesOnEveryVisit(run)) return {number, run.getEpoch(number), run.pointIndexAt(number), true, number};
  const std::size_t epoch = run.visitSchedule().getEpoch(number);
  const std::size_t previousEpochEndStep = getStepAfterEpoch(run, epoch - 1);
  const auto steps = std::views::iota(previousEpochEndStep + 1, getStepAfterEpoch(run, epoch) + 1);
  const auto firstLaterStep =
      std::ranges::partition_point(steps, [&](std::size_t k) { return getVisitOfStep(run, k) <= number; });
  const std::size_t step = previousEpochEndStep + static_cast<std::size_t>(firstLaterStep - steps.begin());
  return {number, epoch, run.visitSchedule().getPoint(number),
          step > previousEpochEndStep && getVisitOfStep(run, step) == number, step};
}

std::size_t countIdleVisitsAfter(const Run& run, std::size_t step) {
  if (!run.capabilities().hasEpochs || step > run.updates()) return 0;
  const std::size_t lastVisit = step == run.updates() ? countVisits(run) : getVisitOfStep(run, step + 1) - 1;
  return lastVisit - getVisitOfStep(run, step);
}

std::size_t countEpochs(const Run& run) {
  const std::size_t totalVisits = countVisits(run);
  return totalVisits == 0 ? 0 : getVisit(run, totalVisits).epoch;
}

std::size_t getStepAfterEpoch(const Run& run, std::size_t epoch) {
  const auto& updatesBeforeEpoch = run.trainingLog().epochStartSteps;
  if (epoch == 0) return 0;
  return epoch <= updatesBeforeEpoch.size() ? updatesBeforeEpoch[epoch - 1] : run.updates();
}

}  // namespace perceptron
