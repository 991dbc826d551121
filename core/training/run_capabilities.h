#pragma once

#include "core/training/rules/method.h"

namespace perceptron {

/// The properties of a run that follow from its settings. Views query these instead of the algorithm.
struct RunCapabilities {
  Trigger trigger = Trigger::Mistake;
  /// The model is a single w and b. False with a nonlinear kernel and in a multiclass run.
  bool isBinaryLinear = true;
  /// The kernel is nonlinear.
  bool usesKernel = false;
  bool isMulticlass = false;
  bool usesDualForm = false;
  /// Each step uses one point. False in batch gradient descent.
  bool isSingleSample = true;
  bool hasEpochs = true;
  /// The run has a fixed number of epochs, including those with no mistakes.
  bool hasFixedEpochCount = false;
  WeightAggregation aggregation = WeightAggregation::Last;
  /// The result is the weights with the fewest mistakes.
  bool hasPocket = false;
  /// The weights are η·Σ nᵢyᵢx̂ᵢ, where nᵢ is the update count of point i, so the dual form describes the
  /// run.
  bool supportsDualForm = true;
  /// The run uses exact decimal arithmetic, so a manual calculation matches it to the last digit.
  bool isExact = true;
  /// The rule is gradient descent on a loss (Adaline, logistic or hinge), and is defined in floating point.
  bool isGradientRule = false;
  /// The loss is the one that fitLogisticRegression() minimises.
  bool hasLogisticLoss = false;
  /// The loss is the squared error of the score, with no activation function.
  bool hasSquaredLoss = false;

  /// Returns whether the updates stop once the points are separated.
  bool isMistakeDriven() const { return trigger != Trigger::EverySample; }
  /// Returns whether the weights after every sample contribute to the result.
  bool isAveragedOrVoted() const {
    return aggregation == WeightAggregation::Mean || aggregation == WeightAggregation::Votes;
  }
};

/// Returns the properties of a run with `settings`.
/// @throws UsageError if `settings.algorithm` is not an enumerator of Algorithm.
RunCapabilities getCapabilities(const Settings& settings);

/// Creates a Classifier that scores points in the arithmetic of `settings`. The rounded weights of a
/// gradient rule are always scored exactly.
/// @param function The decision function: weights or a kernel expansion.
template <class Function>
Classifier createClassifier(Function function, const Settings& settings) {
  return Classifier(std::move(function),
                    getCapabilities(settings).isGradientRule ? Arithmetic::Exact : settings.arithmetic);
}

}  // namespace perceptron
