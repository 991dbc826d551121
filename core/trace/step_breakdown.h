#pragma once

#include "core/trace/step.h"
#include "core/training/rules/rule.h"

// The terms and values of a step, from which its calculation is formatted in any notation or language.

namespace perceptron {

/// The breakdown of one point's score into a sum of products plus the bias.
struct ScoreBreakdown {
  /// The maximum size of `products`.
  static constexpr std::size_t maxProducts = 5;

  PointIndex point = 0;
  /// The factors of each product: wⱼ and xⱼ, or in the dual form αⱼ, yⱼ and the kernel value.
  std::vector<std::vector<Decimal>> products;
  /// Whether the sum has more terms than `products` holds.
  bool isTruncated = false;
  Decimal bias;
  Decimal score;
  /// y·score
  Decimal margin;
  /// The negative gradient of the update. Set only within a `StepBreakdown`.
  Decimal negativeGradient = {};
};

/// A value before and after a step.
struct ValueChange {
  Decimal before;
  Decimal after;
};

/// The calculation of one step: the score of its point, the update, and the parameters that change.
struct StepBreakdown {
  /// The score, in the run's form (primal or dual). Not set for batch descent.
  std::optional<ScoreBreakdown> scoreBreakdown;
  Update update;
  ValueChange bias;
  /// The α of the step's point. Set only if the run is in the dual form.
  std::optional<ValueChange> alpha;
};

/// Returns the update that `run` makes in `step`.
/// @param step The step number, from 1.
/// @param points The points of that step.
Update getStepUpdate(const Run& run, std::size_t step, std::span<const PointIndex> points);

/// Breaks `step` down into its terms.
/// @throws UsageError For step 0, which has no update, and for a multiclass run, whose steps are described by
///   training/multiclass_decision.h.
StepBreakdown computeStepBreakdown(const Run& run, const Step& step);

/// Breaks down the score of any `point` in the run's form (primal or dual).
/// @param classifier The classifier of `run` after `step` updates.
ScoreBreakdown computeScoreBreakdown(const Run& run, std::size_t step, const Classifier& classifier,
                                     PointIndex point);
/// Like `computeScoreBreakdown()`, but always in the dual form.
/// @throws UsageError If `run` has no update counts for each point.
ScoreBreakdown computeDualScoreBreakdown(const Run& run, std::size_t step, const Classifier& classifier,
                                         PointIndex point);

/// Returns whether `margin`, y·f(x), is exactly at the threshold that triggers an update.
bool isTie(const Decimal& margin, const Settings& settings);

}  // namespace perceptron
