#pragma once

#include "core/training/solvers/sgd_solver.h"

namespace perceptron {

/// The CRTP base of a final GradientRule. It lets the compiler inline Derived::computeNegativeGradient() into
/// the loop over the points.
template <class Derived>
class GradientRuleBase : public GradientRule {
 public:
  std::size_t updateSequentially(SgdSolver& solver, std::size_t first, std::size_t end) const final {
    return solver.updateWithRule(static_cast<const Derived&>(*this), first, end);
  }

 private:
  friend Derived;
  GradientRuleBase(std::string_view gradientFormula, std::string_view lossFormula)
      : GradientRule(gradientFormula, lossFormula) {}
};

}  // namespace perceptron
