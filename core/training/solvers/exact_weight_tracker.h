#pragma once

#include "core/model/weights.h"
#include "core/numeric/bounded_value.h"
#include "core/numeric/decimal_grid.h"
#include "core/training/update_coefficients.h"

namespace perceptron {

/// Tracks the exact weights that a solver's floating-point weights approximate. It records each update and
/// maintains a bound on the rounding error. Arbitrary-precision arithmetic is deferred until the exact
/// weights are requested. `data` must outlive it.
class ExactWeightTracker {
 public:
  ExactWeightTracker(const Dataset& data, Weights initialWeights,
                     UpdateCoefficients<Decimal> exactCoefficients);

  /// Records an update on `point`, after which the floating-point weights are `w` and `b`.
  void recordUpdate(std::size_t point, Coordinates w, double b) {
    pendingPoints_.push_back(static_cast<PointIndex>(point));
    accumulateError(computeScoreBound(w, b));
  }
  /// Records an update whose sign is the weight of `update`, ±1, instead of the point's label. The score
  /// bound is recomputed from `w` and `b` only periodically.
  void recordUpdate(WeightedPoint update, Coordinates w, double b) {
    constexpr std::size_t updatesPerRecompute = 64;
    scoreBound_ = pendingSignedUpdates_.size() % updatesPerRecompute == 0 ? computeScoreBound(w, b)
                                                                          : scoreBound_ + maxScoreChange_;
    pendingSignedUpdates_.push_back(update.coefficient > 0 ? 2 * update.point : 2 * update.point + 1);
    accumulateError(scoreBound_);
  }

  /// Records one update on each of `points`. `w` and `b` are the weights after the last one; the intermediate
  /// weights are not needed.
  void recordUpdates(std::span<const PointIndex> points, Coordinates w, double b);
  /// Returns a tolerance that is valid throughout the next `updateCount` updates from `w` and `b`.
  double computeToleranceForUpdates(std::size_t updateCount, Coordinates w, double b) const;

  /// Resets the error bound. `w` and `b` must just have been rounded from exactWeights().
  void resetErrorBound(Coordinates w, double b);

  /// An upper bound on |floating-point margin − exact margin| over all points.
  double tolerance() const { return tolerance_; }
  /// Returns the error bound of w·x, without b, at the single point `x`.
  double computeToleranceForPoint(Coordinates x) const {
    double maxRatio = 0;
    for (std::size_t j = 0; j < x.size(); ++j)
      maxRatio = std::max(maxRatio, maxAbsCoordinates_[j] > 0 ? std::abs(x[j]) / maxAbsCoordinates_[j] : 0);
    return tolerance_ * maxRatio + underflow;
  }
  /// Returns true if the floating-point bias `b` proves that the exact bias is 0.
  bool isBiasZero(double b) const { return biasGrid_.isZero(b, tolerance_); }
  /// The grid that contains every exact margin.
  const DecimalGrid& marginGrid() const { return marginGrid_; }
  /// Returns whether every recorded update has been applied to the exact weights.
  bool isUpToDate() const {
    return pendingPoints_.empty() && pendingCounts_.empty() && pendingSignedUpdates_.empty();
  }
  /// Applies the pending updates and returns the exact weights.
  const Weights& exactWeights();
  /// Returns the same as exactWeights(). If the error bound is small relative to the grid unit, it rounds `w`
  /// and `b` to the grid instead of applying the pending updates.
  const Weights& recoverExactWeights(Coordinates w, double b);

 private:
  /// Returns Σ |wⱼ| max|xⱼ| + |b|, which bounds every partial sum of w·x + b.
  double computeScoreBound(Coordinates w, double b) const {
    double scoreBound = std::abs(b);
    for (std::size_t j = 0; j < w.size(); ++j) scoreBound += std::abs(w[j]) * maxAbsCoordinates_[j];
    return scoreBound;
  }

  /// Returns the rounding error bound of one update, given the `scoreBound` after it.
  double computeUpdateError(double scoreBound) const { return roundoff * (scoreBound + 3 * maxScoreChange_); }

  void accumulateError(double scoreBound) {
    accumulatedError_ += computeUpdateError(scoreBound);
    tolerance_ = accumulatedError_ + scoreRoundoff_ * scoreBound;
  }

  /// Moves pendingPoints_ into pendingCounts_, which needs less memory than a long list of updates.
  void compactPendingPoints();

  const Dataset* data_;
  UpdateCoefficients<Decimal> exactCoefficients_;
  Weights exactWeights_;
  std::vector<PointIndex> pendingPoints_;
  std::vector<std::uint32_t> pendingCounts_;
  std::vector<std::uint32_t> pendingSignedUpdates_;  // 2·(point index), plus 1 for a subtraction
  std::vector<double> maxAbsCoordinates_;
  DecimalGrid marginGrid_;
  DecimalGrid weightGrid_;
  DecimalGrid biasGrid_;
  double scoreRoundoff_;       // relative rounding error of evaluating w·x + b
  double maxScoreChange_ = 0;  // bounds the change of any score in one update
  double scoreBound_ = 0;
  double accumulatedError_ = 0;
  double tolerance_ = 0;
};

}  // namespace perceptron
