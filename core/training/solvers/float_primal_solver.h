#pragma once

#include "core/training/solvers/float_solver_base.h"

namespace perceptron {

/// The primal form in floating point. It stores w and b.
class FloatPrimalSolver : public FloatSolverBase<FloatPrimalSolver> {
 public:
  FloatPrimalSolver(const Dataset& data, const Weights& initialWeights, const Settings& settings);

  double computeScore(std::size_t i) const { return computeFloatScore(w_, b_, data().x(i)); }
  void update(std::size_t i) {
    if (tryReserveUpdates(1)) applyPerceptronUpdate(w_, b_, data().x(i).data(), data().y(i), coefficients());
  }
  void applyBatchStep(std::span<const PointIndex> points);

  Coordinates w() const { return w_; }
  double b() const { return b_; }
  double computeWeightNorm() const { return norm(w_); }
  /// Returns the weights at full precision.
  Weights weights() const;

 private:
  std::vector<double> w_;
  double b_;
};

}  // namespace perceptron
