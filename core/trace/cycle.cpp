#include "core/trace/cycle.h"

#include <ranges>

#include "core/numeric/bounded_value.h"
#include "core/support/random.h"
#include "core/training/replay.h"
#include "core/training/visit_schedule.h"

namespace perceptron {
namespace {

/// Returns the point after which the sample order resumes at `step`. Step 0 is equivalent to the end of an
/// epoch. Returns 0 if the sample order has no epochs.
std::size_t getEpochPosition(const Run& run, std::size_t step) {
  if (!iteratesInEpochs(run.settings().sampleOrder)) return 0;
  return step > 0 ? run.pointIndexAt(step)
                  : run.visitSchedule().getPoint(run.visitSchedule().getLastVisit(1));
}

/// Returns whether steps `a` and `b` have the same weights and the same position within an epoch.
bool hasSameState(const Run& run, std::size_t a, std::size_t b) {
  return getEpochPosition(run, a) == getEpochPosition(run, b) && run.weightsAt(a) == run.weightsAt(b);
}

/// Returns the latest earlier step whose state equals the final state. The updates between two such steps sum
/// to zero, and so do their projections on any vector. Filters the candidates by the sum of the projections
/// on a random vector, which is much cheaper, and then compares the weights exactly.
std::optional<std::size_t> findLastRepeat(const Run& run, const Progress& progress) {
  const Dataset& data = run.data();
  std::vector<double> direction = computeMaxAbsCoordinates(data);
  Random random(1);
  for (double& component : direction) component = component > 0 ? random.nextDouble(1, 2) / component : 0;
  const double biasComponent = run.settings().biasInput() != 0 ? random.nextDouble(1, 2) : 0;
  std::vector<double> projections(data.size());
  for (std::size_t i = 0; i < data.size(); ++i)
    projections[i] = data.y(i) * (dot(direction, data.x(i)) + biasComponent);

  const double projectionErrorBound = 2 * roundoff * std::pow(static_cast<double>(data.dimension() + 3), 2);
  const std::vector<PointIndex>& selectedPoints = run.trainingLog().updatedPoints;
  BoundedValue sum;
  for (std::size_t step = run.updates(); step-- > run.trainingLog().manualPickCount;) {
    sum.value += projections[selectedPoints[step]];
    sum.error += projectionErrorBound + roundoff * std::abs(sum.value);
    if (std::abs(sum.value) > sum.error) continue;
    progress.report(run.updates() - step, run.updates());
    if (hasSameState(run, step, run.updates())) return step;
  }
  return std::nullopt;
}

/// The equivalent of `findLastRepeat()` for batch descent, which records no selected points. Filters the
/// candidates by their floating-point weights.
std::optional<std::size_t> findLastBatchRepeat(const Run& run, const Progress& progress) {
  const std::vector<double> finalWeights = run.trainingLog().finalWeights.values();
  std::vector<std::size_t> candidateSteps;
  replayLinearRun(run, progress, [&](std::size_t step, const auto& solver) {
    double distance = std::abs(solver.b() - finalWeights.back());
    for (std::size_t j = 0; j < solver.w().size(); ++j)
      distance += std::abs(solver.w()[j] - finalWeights[j]) * run.data().range(j).maxAbs();
    if (step < run.updates() && distance <= 2 * solver.tolerance()) candidateSteps.push_back(step);
  });
  for (const std::size_t step : std::views::reverse(candidateSteps)) {
    progress.poll();
    if (hasSameState(run, step, run.updates())) return step;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Cycle> findCycle(const Run& run, const Progress& progress) {
  const bool hasRandomOrder = run.settings().sampleOrder == SampleOrder::Random ||
                              run.settings().sampleOrder == SampleOrder::Reshuffled;
  if (run.stopReason() != StopReason::Limit || !run.capabilities().isBinaryLinear ||
      !run.capabilities().isExact || hasRandomOrder)
    return std::nullopt;

  // In a cycle, the final state has occurred before. Its latest earlier occurrence gives the period.
  const auto repeatedStep =
      run.capabilities().isSingleSample ? findLastRepeat(run, progress) : findLastBatchRepeat(run, progress);
  if (!repeatedStep) return std::nullopt;

  const std::size_t period = run.updates() - *repeatedStep;
  const auto steps = std::views::iota(run.trainingLog().manualPickCount, *repeatedStep + 1);
  const auto isBeforeCycle = [&](std::size_t step) { return !hasSameState(run, step, step + period); };
  return Cycle{*std::ranges::partition_point(steps, isBeforeCycle), period};
}

}  // namespace perceptron
