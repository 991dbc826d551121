#include "core/training/rules/perceptron_rule.h"
#include "core/training/rules/rules.h"
#include "core/training/solvers/float_primal_solver.h"
#include "core/training/trainer.h"

namespace perceptron {
namespace {

/// The perceptron's update, applied only if it reduces the number of misclassified points.
class GreedyRule final : public PerceptronRule {
 public:
  GreedyRule() : PerceptronRule({.trigger = Trigger::ImprovingMistake, .supportsBatch = false}) {}

  std::optional<SkipReason> findSkipReason(const Dataset& data, const Settings& settings,
                                           const Classifier& current, PointIndex point) const override {
    if (const auto reason = PerceptronRule::findSkipReason(data, settings, current, point)) return reason;
    const Classifier after =
        createClassifier(applyUpdate(data, settings, *current.weights(), point, 1), settings);
    const auto countMistakes = [&](const Classifier& classifier) {
      return findMistakes(classifier, data, settings.tiePolicy).size();
    };
    if (countMistakes(after) < countMistakes(current)) return std::nullopt;
    return SkipReason::NoImprovement;
  }

  TrainingLog train(const Dataset& data, const Settings& settings, const Progress& progress) const override {
    const Weights initialWeights = Weights::fromValues(data.dimension(), settings.initialWeights);
    if (settings.arithmetic == Arithmetic::Double)
      return trainWithSolver(FloatPrimalSolver(data, initialWeights, settings), settings, progress);
    return trainWithSolver(PrimalSolver(data, initialWeights, settings), settings, progress);
  }

 private:
  template <Solver SolverType>
  static TrainingLog trainWithSolver(SolverType solver, const Settings& settings, const Progress& progress) {
    PointScanner scanner(0, solver.data().size(), settings.tiePolicy);
    std::size_t mistakeCount = scanner.summarizeLoss(solver).mistakeCount;
    const auto reducesMistakes = [&](PointIndex i) {
      if (!solver.needsUpdate(i, settings.tiePolicy)) return false;
      progress.poll();
      SolverType trialSolver = solver;
      trialSolver.update(i);
      return scanner.summarizeLoss(trialSolver).mistakeCount < mistakeCount;
    };
    Trainer trainer(solver, settings, progress);
    trainer.setStepObserver([&] { mistakeCount = scanner.summarizeLoss(solver).mistakeCount; });
    TrainingLog trainingLog = trainer.run(reducesMistakes);
    trainingLog.finalWeights = solver.weights();
    return trainingLog;
  }
};

}  // namespace

const Rule& getGreedyRule() {
  static const GreedyRule rule;
  return rule;
}

}  // namespace perceptron
