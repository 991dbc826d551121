#include "core/training/solvers/exact_weight_tracker.h"

namespace perceptron {

ExactWeightTracker::ExactWeightTracker(const Dataset& data, Weights initialWeights,
                                       UpdateCoefficients<Decimal> exactCoefficients)
    : data_(&data),
      exactCoefficients_(std::move(exactCoefficients)),
      exactWeights_(std::move(initialWeights)),
      maxAbsCoordinates_(computeMaxAbsCoordinates(data)),
      scoreRoundoff_(roundoff * static_cast<double>(data.dimension() + 3)) {
  maxScoreChange_ = exactCoefficients_.stepSize.toDouble() *
                    (dot(maxAbsCoordinates_, maxAbsCoordinates_) + exactCoefficients_.biasGain.toDouble());
  biasGrid_ =
      DecimalGrid(std::min(exactCoefficients_.stepSize.exponent() + exactCoefficients_.biasGain.exponent(),
                           exactWeights_.b.exponent()));
  if (const auto decimalPlaces = data.decimalPlaces()) {
    int exponent = exactCoefficients_.stepSize.exponent() +
                   std::min(-*decimalPlaces, exactCoefficients_.biasGain.exponent());
    exponent = std::min(exponent, exactWeights_.b.exponent());
    for (const Decimal& w : exactWeights_.w) exponent = std::min(exponent, w.exponent());
    marginGrid_ = DecimalGrid(exponent - *decimalPlaces);
    weightGrid_ = DecimalGrid(exponent);
  }
}

void ExactWeightTracker::recordUpdates(std::span<const PointIndex> points, Coordinates w, double b) {
  pendingPoints_.insert(pendingPoints_.end(), points.begin(), points.end());
  if (pendingPoints_.size() > 4096 + (pendingCounts_.empty() ? data_->size() / 8 : 0)) compactPendingPoints();
  const auto count = static_cast<double>(points.size());
  const double scoreBound = computeScoreBound(w, b);
  // One update changes the score bound by at most maxScoreChange_, which bounds the intermediate ones.
  accumulatedError_ += count * computeUpdateError(scoreBound + count / 2 * maxScoreChange_);
  tolerance_ = accumulatedError_ + scoreRoundoff_ * scoreBound;
}

void ExactWeightTracker::compactPendingPoints() {
  pendingCounts_.resize(data_->size());
  for (const PointIndex i : pendingPoints_) ++pendingCounts_[i];
  pendingPoints_.clear();
}

double ExactWeightTracker::computeToleranceForUpdates(std::size_t updateCount, Coordinates w,
                                                      double b) const {
  const auto count = static_cast<double>(updateCount);
  const double scoreBound = computeScoreBound(w, b) + count * maxScoreChange_;
  return accumulatedError_ + count * computeUpdateError(scoreBound) + scoreRoundoff_ * scoreBound;
}

void ExactWeightTracker::resetErrorBound(Coordinates w, double b) {
  accumulatedError_ = underflow;
  tolerance_ = accumulatedError_ + scoreRoundoff_ * computeScoreBound(w, b);
}

const Weights& ExactWeightTracker::recoverExactWeights(Coordinates w, double b) {
  if (isUpToDate() || !marginGrid_.canResolve(tolerance_)) return exactWeights();
  // A feature that is not 0 everywhere has a maximum absolute value of at least one grid unit, so the error
  // bound of the margins also bounds the error of its weight.
  for (std::size_t j = 0; j < w.size(); ++j) {
    if (maxAbsCoordinates_[j] > 0) exactWeights_.w[j] = weightGrid_.roundToGrid(w[j]);
  }
  exactWeights_.b = weightGrid_.roundToGrid(b);
  pendingCounts_.clear();
  pendingPoints_.clear();
  pendingSignedUpdates_.clear();
  return exactWeights_;
}

const Weights& ExactWeightTracker::exactWeights() {
  if (!pendingCounts_.empty()) {
    compactPendingPoints();
    exactCoefficients_.applySum(exactWeights_, sumSignedPointsByCount(*data_, pendingCounts_));
    pendingCounts_.clear();
  }
  if (!pendingPoints_.empty()) exactCoefficients_.applyUpdates(exactWeights_, *data_, pendingPoints_);
  std::vector<WeightedPoint> terms;
  terms.reserve(pendingSignedUpdates_.size());
  for (const std::uint32_t encoded : pendingSignedUpdates_)
    terms.push_back({encoded / 2, 1 - 2 * std::int64_t{encoded % 2}});
  if (!terms.empty()) exactCoefficients_.applySum(exactWeights_, sumWeightedPoints(*data_, terms));
  pendingPoints_.clear();
  pendingSignedUpdates_.clear();
  return exactWeights_;
}

}  // namespace perceptron
