#pragma once

#include <ranges>

#include "core/training/multiclass_decision.h"
#include "core/training/run_capabilities.h"
#include "core/training/training_state.h"

namespace perceptron {

/// The factors of an update that depend on the scores of its point. The binary perceptron has none.
struct UpdateFactors {
  /// The negative gradient g, for a gradient rule.
  Decimal negativeGradient;
  /// The sign of the update for each class, for a multiclass rule.
  UpdateSigns updateSigns;
};

/// Continues training from any TrainingState, such as the one that a student wrote, one update at a time.
/// It uses the same rules and the same Pocket as Trainer, which runs only from the initial weights.
class Stepper {
 public:
  /// `data` and `settings` must outlive the stepper.
  Stepper(const Dataset& data, const Settings& settings)
      : data_(data),
        settings_(settings),
        rule_(getRule(settings)),
        capabilities_(getCapabilities(settings)) {}

  /// Returns the reason why `point` triggers no update in `state`, or std::nullopt if it triggers one.
  std::optional<SkipReason> findSkipReason(const TrainingState& state, PointIndex point) const {
    return rule_.findSkipReason(data_, settings_, state.classifier, point);
  }

  /// Returns `state` after an update on `point`, whether or not that point triggers one.
  TrainingState applyUpdate(const TrainingState& state, PointIndex point) const {
    return applyUpdate(state, point, computeUpdateFactors(state, point));
  }
  /// Like the overload above, with given `factors`. They may follow from a student's incorrect scores.
  TrainingState applyUpdate(TrainingState state, PointIndex point, const UpdateFactors& factors) const;
  /// Returns `state` after one step of batch gradient descent on `points`.
  TrainingState applyBatchUpdate(const TrainingState& state, std::span<const PointIndex> points) const;
  /// Returns `state` after a step that results in `classifier`. Counts the step and updates the pocket.
  TrainingState completeStep(TrainingState state, Classifier classifier) const;

  /// Visits `points` in order, and updates on each that triggers an update, up to step `maxUpdates`.
  template <std::ranges::input_range Points>
  TrainingState runEpoch(TrainingState state, Points points, std::size_t maxUpdates,
                         const Progress& progress) const {
    for (const PointIndex point : points) {
      if (state.step >= maxUpdates) break;
      progress.poll();
      if (!findSkipReason(state, point)) state = applyUpdate(state, point);
    }
    return state;
  }

  /// Returns the negative gradient of the loss at `point`, given its `score`.
  Decimal computeNegativeGradient(PointIndex point, const Decimal& score) const;
  /// Returns the classifier with `weights`, or for a nonlinear kernel the one with `alphas` and `weights.b`.
  Classifier createBinaryClassifier(Weights weights, const Alphas& alphas) const;

 private:
  UpdateFactors computeUpdateFactors(const TrainingState& state, PointIndex point) const;
  /// Returns the weights after a gradient step on `point` with the given `negativeGradient`.
  Weights applyGradientStep(const TrainingState& state, PointIndex point,
                            const Decimal& negativeGradient) const;

  const Dataset& data_;
  const Settings& settings_;
  const Rule& rule_;
  RunCapabilities capabilities_;
};

}  // namespace perceptron
