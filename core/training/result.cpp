#include "core/training/result.h"

#include <utility>

#include "core/training/averager.h"
#include "core/training/perceptron_votes.h"
#include "core/training/run_capabilities.h"
#include "core/training/visits.h"

namespace perceptron {
namespace {

/// Returns the voters 0 to `step`, whose vote counts sum to `totalVisits`.
std::shared_ptr<const Votes> createVotes(const Run& run, std::size_t step, std::size_t totalVisits) {
  auto votes = std::make_shared<PerceptronVotes>();
  votes->trainingSet = run.sharedData();
  votes->initialWeights = run.weightsAt(0);
  votes->settings = run.settings();
  const auto updatedPoints = std::span(run.trainingLog().updatedPoints).first(step);
  votes->updatedPoints.assign(updatedPoints.begin(), updatedPoints.end());
  votes->counts.reserve(step + 1);
  std::size_t countedVisits = 0;
  forEachUpdateVisit(run, 0, step, [&](std::size_t /*step*/, std::size_t visit) {
    votes->counts.push_back(visit - 1 - std::exchange(countedVisits, visit - 1));
  });
  votes->counts.push_back(totalVisits - countedVisits);
  return votes;
}

}  // namespace

std::size_t countVisitsThrough(const Run& run, std::size_t step) {
  return getVisitOfStep(run, step) + countIdleVisitsAfter(run, step);
}

Classifier computeResult(const Run& run, std::size_t step, std::optional<std::size_t> totalVisits) {
  if (!run.capabilities().isAveragedOrVoted()) return run.classifierAt(run.pocketStepAt(step));
  if (step > run.updates()) return run.classifierAt(step);  // Throws UsageError.
  const std::size_t includedVisits = totalVisits ? *totalVisits : countVisitsThrough(run, step);
  if (run.capabilities().aggregation == WeightAggregation::Votes)
    return Classifier(createVotes(run, step, includedVisits));
  return Classifier(Averager(run).computeMean(step, includedVisits));
}

}  // namespace perceptron
