#include "core/training/solvers/float_primal_solver.h"

namespace perceptron {

FloatPrimalSolver::FloatPrimalSolver(const Dataset& data, const Weights& initialWeights,
                                     const Settings& settings)
    : FloatSolverBase(data, settings), w_(initialWeights.values()), b_(w_.back()) {
  w_.pop_back();
}

void FloatPrimalSolver::applyBatchStep(std::span<const PointIndex> points) {
  if (!tryReserveUpdates(points.size())) return;
  for (const PointIndex i : points)
    applyPerceptronUpdate(w_, b_, data().x(i).data(), data().y(i), coefficients());
}

Weights FloatPrimalSolver::weights() const { return {{w_.begin(), w_.end()}, Decimal(b_)}; }

}  // namespace perceptron
