#include "core/training/solvers/float_dual_solver.h"

#include "core/training/solvers/dual_solver.h"

namespace perceptron {

FloatDualSolver::FloatDualSolver(const Dataset& data, const Settings& settings)
    : FloatSolverBase(data, settings), kernel_(settings.kernel), b_(settings.initialBias()) {}

double FloatDualSolver::getKernelValue(PointIndex j, const Term& term, std::size_t i) const {
  if (term.gramRow.empty()) return kernel_(data().x(j), data().x(i));
  if (std::isnan(term.gramRow[i])) term.gramRow[i] = kernel_(data().x(j), data().x(i));
  return term.gramRow[i];
}

double FloatDualSolver::computeScore(std::size_t i) const {
  double sum = 0;
  for (const auto& [j, term] : terms_) sum += term.alpha * data().y(j) * getKernelValue(j, term, i);
  return sum + b_;
}

void FloatDualSolver::update(std::size_t i) {
  if (!tryReserveUpdates(1)) return;
  Term& term = terms_[static_cast<PointIndex>(i)];
  applyDualUpdate(term.alpha, b_, data().y(i), coefficients());
  if (data().size() <= DualSolver::maxGramMatrixPoints)
    term.gramRow.resize(data().size(), std::numeric_limits<double>::quiet_NaN());
}

KernelExpansion FloatDualSolver::expansion() const {
  Alphas alphas;
  for (const auto& [j, term] : terms_) alphas.emplace(j, term.alpha);
  return KernelExpansion::fromAlphas(data(), kernel_, alphas, Decimal(b_));
}

}  // namespace perceptron
