#pragma once

#include "core/model/evaluation.h"
#include "core/training/settings.h"
#include "core/training/training_log.h"

namespace perceptron {

struct SolverVariant;

/// Which points trigger an update.
enum class Trigger {
  /// The misclassified points. The run ends when there are none.
  Mistake,
  /// The misclassified points whose update would reduce the number of mistakes.
  ImprovingMistake,
  /// Every point, for a fixed number of epochs.
  EverySample,
};

/// Why a rule does not update on a point: the point does not meet the update condition, or the update would
/// not reduce the number of mistakes.
enum class SkipReason { AlreadyCorrect, NoImprovement };

/// The numeric terms of one update: w ← decayFactor·w + η·direction.w and b ← b + η·direction.b.
struct Update {
  /// η at this step.
  Decimal learningRate;
  /// The weight decay factor 1 − ηλ.
  Decimal decayFactor = Decimal::fromInteger(1);
  /// Σ gᵢ over the step's points, where gᵢ is the negative gradient of the loss with respect to the score of
  /// point i. For the perceptron, gᵢ is the label.
  Decimal negativeGradient;
  /// Σ gᵢx̂ᵢ, where x̂ᵢ is point i augmented with the bias input.
  Weights direction;

  /// Returns the weights that result from applying this update to `before`.
  Weights applyTo(const Weights& before) const;
};

/// A learning rule: its update condition, its update, the loss that it minimises, and how to replay a run.
/// Rules are stateless and thread-safe. The Form, the sample order and the WeightAggregation are independent
/// of the rule.
class Rule {
 public:
  /// The constant properties of a rule.
  struct Description {
    Trigger trigger = Trigger::Mistake;
    /// Whether the rule computes in exact decimals instead of floating point.
    bool isExact = true;
    /// Whether a step may sum the terms of several points (batch gradient descent).
    bool supportsBatch = true;
    /// The formula of the negative gradient in terms of the label y and the score s, such as "y − s". Empty
    /// if it is y.
    std::string_view gradientFormula = {};
    /// The formula of a point's loss in terms of y and s. Empty for the perceptron loss.
    std::string_view lossFormula = {};
  };

  explicit Rule(Description description) : description_(description) {}
  Rule(const Rule&) = delete;
  Rule& operator=(const Rule&) = delete;
  virtual ~Rule() = default;

  const Description& description() const { return description_; }

  /// Returns the loss of a point.
  /// @param margin The label times the score, y·s.
  virtual double computeLoss(double margin) const = 0;
  /// Evaluates `classifier` on `data`.
  /// @param tiePolicy How a score of 0 is classified.
  /// @return The misclassified points, and this rule's loss over all points.
  virtual Evaluation evaluateClassifier(const Classifier& classifier, const Dataset& data,
                                        TiePolicy tiePolicy, const Progress& progress) const = 0;

  /// Tests whether `point` triggers an update of the classifier `current`.
  /// @return The reason why it does not, or nullopt if it does.
  virtual std::optional<SkipReason> findSkipReason(const Dataset& data, const Settings& settings,
                                                   const Classifier& current, PointIndex point) const = 0;
  /// Computes the terms of one update, without applying it.
  /// @param before The classifier before the step.
  /// @param points The points of the step: one, or several in batch gradient descent.
  /// @param step The 1-based step number, which the learning rate schedule depends on.
  virtual Update computeUpdate(const Dataset& data, const Settings& settings, const Classifier& before,
                               std::span<const PointIndex> points, std::size_t step) const = 0;
  /// Applies one update on `point` to `before`, in the same arithmetic as a run.
  /// @param step The 1-based step number.
  /// @return The new weights, rounded by roundWeights().
  /// @throws UsageError if `settings` specifies a nonlinear kernel or a multiclass rule.
  Weights applyUpdate(const Dataset& data, const Settings& settings, Weights before, PointIndex point,
                      std::size_t step) const;

  // The remaining members implement the free function train() and Run; call those instead. They require valid
  // settings.

  /// Trains on `data` and returns the log of the run.
  virtual TrainingLog train(const Dataset& data, const Settings& settings,
                            const Progress& progress) const = 0;
  /// Creates a solver for replaying updates. With a nonlinear kernel or a multiclass rule, the solver always
  /// starts at step 0.
  /// @param initialWeights The weights after `completedSteps` steps.
  virtual SolverVariant createSolver(const Dataset& data, const Settings& settings, Weights initialWeights,
                                     std::size_t completedSteps, const Progress& progress) const = 0;
  /// Replays part of a run that has a single weight vector.
  /// @param weights The weights at step `from`.
  /// @return The weights at step `to`.
  virtual Weights replayUpdates(const Run& run, Weights weights, std::size_t from, std::size_t to) const;
  /// Returns `weights` without the digits that are only rounding error.
  virtual Weights roundWeights(Weights weights, const Dataset& /*data*/) const { return weights; }

 private:
  Description description_;
};

}  // namespace perceptron
