#pragma once

namespace perceptron::ui {

/// A property that the algorithm must have for a figure or a tab to apply.
enum class AlgorithmRequirement {
  /// The algorithm has one decision boundary, between two classes.
  TwoClasses,
  /// The algorithm does not update on every sample.
  UpdatesOnMistakes,
  /// The algorithm has no nonlinear kernel.
  ExplicitWeights
};

}  // namespace perceptron::ui
