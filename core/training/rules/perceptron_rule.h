#pragma once

#include "core/training/rules/rule.h"

namespace perceptron {

/// The Rule of the perceptron. It selects the solver that runs the update of perceptron.h.
class PerceptronRule : public Rule {
 public:
  explicit PerceptronRule(Description description = {}) : Rule(description) {}

  double computeLoss(double margin) const override;
  Evaluation evaluateClassifier(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                                const Progress& progress) const override;
  std::optional<SkipReason> findSkipReason(const Dataset& data, const Settings& settings,
                                           const Classifier& current, PointIndex point) const override;
  Update computeUpdate(const Dataset& data, const Settings& settings, const Classifier& before,
                       std::span<const PointIndex> points, std::size_t step) const override;

  TrainingLog train(const Dataset& data, const Settings& settings, const Progress& progress) const override;
  SolverVariant createSolver(const Dataset& data, const Settings& settings, Weights initialWeights,
                             std::size_t completedSteps, const Progress& progress) const override;
  Weights replayUpdates(const Run& run, Weights weights, std::size_t from, std::size_t to) const override;
};

/// Returns the indices of the points that trigger a binary or multiclass perceptron update, in ascending
/// order.
std::vector<PointIndex> findTriggeringPoints(const Classifier& classifier, const Dataset& data,
                                             const Settings& settings);

}  // namespace perceptron
