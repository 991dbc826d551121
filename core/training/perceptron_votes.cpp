#include "core/training/perceptron_votes.h"

#include "core/training/solvers/primal_solver.h"
#include "core/training/update_coefficients.h"

namespace perceptron {

std::vector<std::int64_t> PerceptronVotes::computeTotals(const Dataset& queries, const Progress& progress,
                                                         const Observer& observer) const {
  const Dataset combinedData = Dataset::concatenate(*trainingSet, queries);
  const TiePolicy tiePolicy = toPredictionPolicy(settings.tiePolicy);
  PrimalSolver voter(combinedData, initialWeights, settings);
  std::vector<std::int64_t> totals(queries.size());
  for (std::size_t k = 0; k < counts.size(); ++k) {
    progress.reportEvery(64, k, counts.size());
    if (k > 0) voter.update(updatedPoints[k - 1]);
    const auto count = static_cast<std::int64_t>(counts[k]);
    for (std::size_t i = 0; i < totals.size(); ++i)
      totals[i] += (misclassifies(voter, trainingSet->size() + i, tiePolicy) ? -count : count) * queries.y(i);
    if (observer) observer(k, totals);
  }
  return totals;
}

void PerceptronVotes::forEachVoter(const std::function<void(const Weights&, std::uint64_t)>& callback) const {
  const UpdateCoefficients<Decimal> coefficients = getUpdateCoefficients(settings);
  Weights voter = initialWeights;
  for (std::size_t k = 0; k < counts.size(); ++k) {
    if (k > 0) coefficients.applyUpdates(voter, *trainingSet, {&updatedPoints[k - 1], 1});
    if (counts[k] > 0) callback(voter, counts[k]);
  }
}

}  // namespace perceptron
