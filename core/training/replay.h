#pragma once

#include "core/training/initial_weights.h"
#include "core/training/run_capabilities.h"
#include "core/training/solvers/solver_variant.h"

namespace perceptron {

/// Applies update number `step` of `run`, counted from 1, to `solver`.
template <Solver SolverType>
void replayStep(SolverType& solver, const Run& run, std::size_t step) {
  if (run.capabilities().isSingleSample) {
    solver.update(run.pointIndexAt(step));
  } else {
    runBatchStep(solver, run.data().size(), run.settings().tiePolicy);
  }
}

/// Replays all updates of `run` on `solver`, calling `visitor(step, solver)` at step 0 and after each update.
template <Solver SolverType, class Visitor>
void replayOnSolver(SolverType& solver, const Run& run, const Progress& progress, Visitor& visitor) {
  const bool isSmallDataset = solver.data().coordinates().size() < 100'000;
  for (std::size_t step = 0; step < run.updates(); ++step) {
    visitor(step, solver);
    if (step % 8 == 0 || !isSmallDataset) progress.report(step, run.updates());
    replayStep(solver, run, step + 1);
  }
  visitor(run.updates(), solver);
}

/// Returns the solver of `run` at step 0. `data` begins with the training points; any further points can be
/// scored but are not trained on.
inline SolverVariant createInitialSolver(const Run& run, const Dataset& data, const Progress& progress) {
  return run.rule().createSolver(data, run.settings(), createInitialWeights(data, run.settings()).front(), 0,
                                 progress);
}

/// Replays any run on a new solver. `visitor` must accept every solver type.
template <class Visitor>
void replay(const Run& run, const Dataset& data, const Progress& progress, Visitor visitor) {
  createInitialSolver(run, data, progress).visit([&](auto& solver) {
    replayOnSolver(solver, run, progress, visitor);
  });
}

/// Replays a run that has a single weight vector. `visitor` must accept every solver that has w() and b().
template <class Visitor>
void replayLinearRun(const Run& run, const Progress& progress, Visitor visitor) {
  createInitialSolver(run, run.data(), progress).visitLinearSolver([&](auto& solver) {
    replayOnSolver(solver, run, progress, visitor);
  });
}

}  // namespace perceptron
