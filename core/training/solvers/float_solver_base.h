#pragma once

#include "core/training/rules/perceptron.h"
#include "core/training/solvers/solver.h"

// The perceptron in plain floating point, as a student's program computes it: rounding errors are not
// corrected. Each subclass satisfies Solver (see solver.h), and `data` must outlive it.

namespace perceptron {

/// The CRTP base of the two floating-point solvers. `Derived` provides computeScore() and update().
template <class Derived>
class FloatSolverBase {
 public:
  double margin(std::size_t i) const {
    return data_->y(i) * static_cast<const Derived*>(this)->computeScore(i);
  }
  bool needsUpdate(std::size_t i, TiePolicy tiePolicy) {
    return triggersPerceptronUpdate(*this, i, tiePolicy, minMargin_);
  }
  static double computeLoss(double margin) { return computePerceptronLoss(margin); }
  double computePointLoss(std::size_t i) const { return computeLoss(margin(i)); }
  /// Returns whether an update was rejected because a score might have overflowed.
  bool hasDiverged() const { return !(scoreBound_ < 1e300); }

  const Dataset& data() const { return *data_; }
  static double tolerance() { return 0; }
  Decimal exactMargin(std::size_t i) const { return Decimal(margin(i)); }
  int computeExactSign(std::size_t i) const { return exactMargin(i).sign(); }

 protected:
  const UpdateCoefficients<double>& coefficients() const { return coefficients_; }
  /// Raises the score bound for `updateCount` more updates. Returns false if they might overflow a score.
  bool tryReserveUpdates(std::size_t updateCount) {
    scoreBound_ += static_cast<double>(updateCount) * maxScoreChange_;
    return !hasDiverged();
  }

 private:
  friend Derived;

  FloatSolverBase(const Dataset& data, const Settings& settings)
      : data_(&data), coefficients_(getUpdateCoefficients<double>(settings)), minMargin_(settings.minMargin) {
    const std::vector<double> maxAbsCoordinates = computeMaxAbsCoordinates(data);
    maxScoreChange_ = coefficients_.stepSize *
                      (settings.kernel(maxAbsCoordinates, maxAbsCoordinates) + coefficients_.biasGain);
  }

  const Dataset* data_;
  UpdateCoefficients<double> coefficients_;
  double minMargin_;
  double maxScoreChange_ = 0;
  double scoreBound_ = 0;
};

}  // namespace perceptron
