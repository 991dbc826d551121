#include "core/training/averager.h"

#include "core/training/update_coefficients.h"
#include "core/training/visits.h"

namespace perceptron {

Averager::Averager(const Run& run)
    : run_(run), weightedUpdateSum_(Weights::fromValues(run.data().dimension())) {}

MeanWeights Averager::computeMean(std::size_t step, std::size_t totalVisits) {
  if (totalVisits == 0) return {run_.weightsAt(0), 1};
  std::vector<WeightedPoint> terms;
  terms.reserve(step - step_);
  forEachUpdateVisit(run_, step_, step, [&](std::size_t k, std::size_t visit) {
    terms.push_back(
        {run_.pointIndexAt(k), run_.data().y(run_.pointIndexAt(k)) * static_cast<std::int64_t>(visit - 1)});
  });
  getUpdateCoefficients(run_.settings()).applySum(weightedUpdateSum_, sumWeightedPoints(run_.data(), terms));
  step_ = step;

  // The sum of the weights over all visits equals totalVisits times the current weights, minus each update
  // times the number of visits that preceded it.
  MeanWeights mean{Weights::fromValues(run_.data().dimension()), totalVisits};
  mean.total.add(Decimal::fromInteger(static_cast<std::int64_t>(totalVisits)), run_.weightsAt(step));
  mean.total.add(Decimal::fromInteger(-1), weightedUpdateSum_);
  return mean;
}

}  // namespace perceptron
