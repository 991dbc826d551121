#pragma once

#include "core/training/settings.h"

// The interpretation of Settings::initialWeights. Under Bias::Fixed its last element is a threshold, not an
// initial weight, so it is preserved when the initial weights are reset.

namespace perceptron {

/// Returns the elements of `settings.initialWeights` that training changes: all but a fixed bias.
std::span<const double> getTrainedInitialWeights(const Settings& settings);

/// Returns whether every trained weight is initially 0.
bool startsAtZero(const Settings& settings);

/// Returns the b of a binary classifier if it is fixed, and otherwise 0.
double getFixedBias(const Settings& settings);

/// Returns a value for Settings::initialWeights that has zero weights for `dimension` features and keeps the
/// fixed bias of `settings`. It is empty if there is no bias to keep.
std::vector<double> createZeroInitialWeights(const Settings& settings, std::size_t dimension);

/// Returns `settings.initialWeights` as a single weight vector, or one per class of `data`.
/// @throws UsageError if `settings.initialWeights` is not empty and has the wrong length.
ClassWeights createInitialWeights(const Dataset& data, const Settings& settings);

}  // namespace perceptron
