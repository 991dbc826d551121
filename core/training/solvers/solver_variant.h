#pragma once

#include <variant>

#include "core/support/message.h"
#include "core/training/solvers/dual_solver.h"
#include "core/training/solvers/float_dual_solver.h"
#include "core/training/solvers/float_primal_solver.h"
#include "core/training/solvers/multiclass_solver.h"
#include "core/training/solvers/primal_solver.h"
#include "core/training/solvers/sgd_solver.h"

namespace perceptron {

/// Holds any of the solvers on which a learning rule can apply its updates.
struct SolverVariant {
  std::variant<PrimalSolver, DualSolver, SgdSolver, FloatPrimalSolver, FloatDualSolver, MulticlassSolver>
      solver;

  /// Calls `visitor(solver)` with the concrete solver type.
  template <class Visitor>
  void visit(Visitor visitor) {
    std::visit(visitor, solver);
  }
  /// Like visit(), for a solver that has a single weight vector w. Throws UsageError for any other solver.
  template <class Visitor>
  void visitLinearSolver(Visitor visitor) {
    visit([&](auto& alternative) {
      if constexpr (requires { alternative.w(); }) {
        visitor(alternative);
      } else {
        throw UsageError(Message::tr("a kernel or multiclass model has no single weight vector w"));
      }
    });
  }
};

}  // namespace perceptron
