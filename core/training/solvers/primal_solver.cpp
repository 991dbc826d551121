#include "core/training/solvers/primal_solver.h"

#include "core/numeric/bounded_value.h"
#include "core/training/simd/update_batch.h"
#include "core/training/update_coefficients.h"

namespace perceptron {

std::size_t PrimalSolver::updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                             std::vector<PointIndex>& updatedPoints) {
  std::array<PointIndex, UpdateBatch::capacity> batchPoints;
  while (maxUpdateCount > 0) {
    const std::size_t batchLimit = std::min(maxUpdateCount, UpdateBatch::capacity);
    const double errorBound =
        tracker_.computeToleranceForUpdates(batchLimit, w_, b_) + 2 * roundoff * minMargin_;
    UpdateBatch batch{.pointIndex = first,
                      .maxUpdates = batchLimit,
                      .updateThreshold = minMargin_ - errorBound,
                      .skipThreshold = minMargin_ + errorBound,
                      .lossTolerance = errorBound,
                      .updatedPoints = batchPoints.data()};
    // On a coarse grid no exact margin lies between 0 and one grid unit, so one threshold also decides ties.
    if (triggersAtZeroMargin_ && tracker_.marginGrid().canResolve(errorBound))
      batch.updateThreshold = batch.skipThreshold = 2 * errorBound;
    runUpdateBatch(batch, *data_, coefficients_, w_, b_);
    const auto appliedPoints = std::span(batchPoints).first(batch.updateCount);
    tracker_.recordUpdates(appliedPoints, w_, b_);
    updatedPoints.insert(updatedPoints.end(), appliedPoints.begin(), appliedPoints.end());
    sequentialLoss_ += batch.loss;
    first = batch.pointIndex;
    maxUpdateCount = batch.updateCount < batchLimit ? 0 : maxUpdateCount - batchLimit;
  }
  return first;
}

PrimalSolver::PrimalSolver(const Dataset& data, Weights initialWeights, const Settings& settings)
    : data_(&data),
      coefficients_(getUpdateCoefficients<double>(settings)),
      minMargin_(settings.minMargin),
      triggersAtZeroMargin_(treatsZeroAsMistake(settings.tiePolicy) && settings.minMargin == 0),
      tracker_(data, std::move(initialWeights), getUpdateCoefficients(settings)) {
  roundFromExactWeights();
}

void PrimalSolver::roundFromExactWeights() {
  w_ = tracker_.exactWeights().values();
  b_ = w_.back();
  w_.pop_back();
  tracker_.resetErrorBound(w_, b_);
}

void PrimalSolver::applyBatchStep(std::span<const PointIndex> points) {
  for (const PointIndex i : points) update(i);
  // weights() flushes the tracker, whose pending updates would otherwise grow by points.size() per step.
  weights();
}

const Weights& PrimalSolver::weights() {
  if (!tracker_.isUpToDate()) roundFromExactWeights();
  return tracker_.exactWeights();
}

Decimal PrimalSolver::exactMargin(std::size_t i) {
  if (tracker_.marginGrid().canResolve(tolerance())) return tracker_.marginGrid().roundToGrid(margin(i));
  return data_->y(i) * weights().computeScore(data_->x(i));
}

int PrimalSolver::computeExactSign(std::size_t i) {
  if (tracker_.marginGrid().canResolve(tolerance())) {
    return static_cast<int>(std::clamp<std::int64_t>(tracker_.marginGrid().toGridUnits(margin(i)), -1, 1));
  }
  // tolerance() is sized for the largest point, so when b is 0, a much smaller point is always within it. Use
  // the error bound of this point instead.
  if (tracker_.isBiasZero(b_)) {
    const double score = dot(w_, data_->x(i));
    if (std::abs(score) > tracker_.computeToleranceForPoint(data_->x(i)))
      return score > 0 ? data_->y(i) : -data_->y(i);
  }
  weights();
  const auto [score, error] = estimateScore(w_, b_, data_->x(i));
  if (std::abs(score) > error) return score > 0 ? data_->y(i) : -data_->y(i);
  return exactMargin(i).sign();
}

double PrimalSolver::computeWeightNorm() {
  double maxAbsProduct = 0;
  for (std::size_t j = 0; j < w_.size(); ++j) maxAbsProduct += std::abs(w_[j]) * data_->range(j).maxAbs();
  if (maxAbsProduct <= 1e6 * tolerance()) weights();  // w_ may be mostly rounding error.
  return norm(w_);
}

}  // namespace perceptron
