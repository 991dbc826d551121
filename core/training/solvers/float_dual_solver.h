#pragma once

#include <map>

#include "core/training/solvers/float_solver_base.h"

namespace perceptron {

/// The dual form in floating point, for a nonlinear kernel. It sums a score's terms in index order.
class FloatDualSolver : public FloatSolverBase<FloatDualSolver> {
 public:
  FloatDualSolver(const Dataset& data, const Settings& settings);

  double computeScore(std::size_t i) const;
  void update(std::size_t i);
  /// Returns the current classifier as a kernel expansion.
  KernelExpansion expansion() const;

 private:
  /// The term of one support point j in the score Σⱼ αⱼyⱼK(xⱼ, x) + b.
  struct Term {
    double alpha = 0;
    /// Caches K(xⱼ, xᵢ) for each point i, with NaN until first use. Empty if the dataset has more than
    /// DualSolver::maxGramMatrixPoints points.
    mutable std::vector<double> gramRow;
  };

  /// Returns K(xⱼ, xᵢ), from the cache of `term` if it has one.
  double getKernelValue(PointIndex j, const Term& term, std::size_t i) const;

  Kernel kernel_;
  std::map<PointIndex, Term> terms_;
  double b_;
};

}  // namespace perceptron
