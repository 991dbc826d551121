#include "core/training/rules/rule.h"

#include "core/training/replay.h"

namespace perceptron {

Weights Update::applyTo(const Weights& before) const {
  Weights after = before;
  for (Decimal& w : after.w) w = decayFactor * w;
  after.add(learningRate, direction);
  return after;
}

Weights Rule::applyUpdate(const Dataset& data, const Settings& settings, Weights before, PointIndex point,
                          std::size_t step) const {
  const Progress noProgress;
  Weights after;
  createSolver(data, settings, std::move(before), step - 1, noProgress)
      .visitLinearSolver([&](auto& linearSolver) {
        linearSolver.update(point);
        after = linearSolver.weights();
      });
  return roundWeights(std::move(after), data);
}

Weights Rule::replayUpdates(const Run& run, Weights weights, std::size_t from, std::size_t to) const {
  const Progress noProgress;
  SolverVariant solver = createSolver(run.data(), run.settings(), std::move(weights), from, noProgress);
  Weights after;
  solver.visitLinearSolver([&](auto& linearSolver) {
    for (std::size_t step = from; step < to; ++step) replayStep(linearSolver, run, step + 1);
    after = linearSolver.weights();
  });
  return after;
}

}  // namespace perceptron
