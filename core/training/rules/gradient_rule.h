#pragma once

#include "core/training/rules/rule.h"

namespace perceptron {

class SgdSolver;

/// Stochastic gradient descent on a loss, in floating point. A subclass of GradientRuleBase provides the loss
/// and its negative gradient g. Every sample applies w ← (1 − ηλ)w + ηgx and b ← b + ηg.
class GradientRule : public Rule {
 public:
  /// The arguments are the display formulas of g and of the loss, in terms of the label y and the score s.
  GradientRule(std::string_view gradientFormula, std::string_view lossFormula)
      : Rule({.trigger = Trigger::EverySample,
              .isExact = false,
              .gradientFormula = gradientFormula,
              .lossFormula = lossFormula}) {}

  /// Returns g = −∂loss/∂s for a point with label `y` and score s = `score`.
  virtual double computeNegativeGradient(double y, double score) const = 0;
  /// Updates `solver` on the points in [first, end) sequentially. Returns `end`, or the index of the point
  /// whose update would have overflowed.
  virtual std::size_t updateSequentially(SgdSolver& solver, std::size_t first, std::size_t end) const = 0;

  Evaluation evaluateClassifier(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                                const Progress& progress) const final;
  std::optional<SkipReason> findSkipReason(const Dataset& data, const Settings& settings,
                                           const Classifier& current, PointIndex point) const final;
  Update computeUpdate(const Dataset& data, const Settings& settings, const Classifier& before,
                       std::span<const PointIndex> points, std::size_t step) const final;

  TrainingLog train(const Dataset& data, const Settings& settings, const Progress& progress) const final;
  SolverVariant createSolver(const Dataset& data, const Settings& settings, Weights initialWeights,
                             std::size_t completedSteps, const Progress& progress) const final;
  Weights roundWeights(Weights weights, const Dataset& data) const final;
};

}  // namespace perceptron
