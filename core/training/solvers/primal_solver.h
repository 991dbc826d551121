#pragma once

#include <utility>

#include "core/training/rules/perceptron.h"
#include "core/training/solvers/exact_weight_tracker.h"

namespace perceptron {

/// The Solver (see solver.h) of the primal form. It updates w and b in floating point, and uses an
/// ExactWeightTracker for the decisions that rounding could change. `data` must outlive it.
class PrimalSolver {
 public:
  PrimalSolver(const Dataset& data, Weights initialWeights, const Settings& settings);

  double margin(std::size_t i) const { return computeMargin(w_, b_, data_->x(i), data_->y(i)); }
  bool needsUpdate(std::size_t i, TiePolicy tiePolicy) {
    return triggersPerceptronUpdate(*this, i, tiePolicy, minMargin_);
  }
  static double computeLoss(double margin) { return computePerceptronLoss(margin); }
  Decimal computePointLoss(std::size_t i) { return computePerceptronLoss(exactMargin(i)); }
  static bool hasDiverged() { return false; }

  void update(std::size_t i) {
    applyPerceptronUpdate(w_, b_, data_->x(i).data(), data_->y(i), coefficients_);
    tracker_.recordUpdate(i, w_, b_);
  }

  /// Applies one update on each of `points`.
  void applyBatchStep(std::span<const PointIndex> points);

  /// Tests the points sequentially from `first`, updates on each that certainly triggers an update, and
  /// appends it to `updatedPoints`. Stops after `maxUpdateCount` updates, near the last point, or before a
  /// point whose margin needs an exact test. Returns the index of the next point to test.
  std::size_t updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                 std::vector<PointIndex>& updatedPoints);

  /// Returns the total loss of the updates of updateSequentially() since the last call, and resets it.
  double takeSequentialLoss() { return std::exchange(sequentialLoss_, 0); }

  const Dataset& data() const { return *data_; }
  double tolerance() const { return tracker_.tolerance(); }
  Decimal exactMargin(std::size_t i);
  int computeExactSign(std::size_t i);

  Coordinates w() const { return w_; }
  double b() const { return b_; }
  /// Returns ‖w‖. The result is 0 if and only if the exact w is 0.
  double computeWeightNorm();
  /// Returns the exact weights. Also rounds `w_` and `b_` from them and resets the error bound.
  const Weights& weights();

 private:
  /// Rounds `w_` and `b_` from the exact weights and resets the error bound.
  void roundFromExactWeights();

  const Dataset* data_;
  UpdateCoefficients<double> coefficients_;
  double minMargin_;
  /// Whether a point triggers an update if and only if its margin is at most 0.
  bool triggersAtZeroMargin_;
  std::vector<double> w_;
  double b_ = 0;
  double sequentialLoss_ = 0;
  ExactWeightTracker tracker_;
};

}  // namespace perceptron
