#pragma once

#include "core/training/run.h"

namespace perceptron {

/// The data recorded during training. Every other property of a run is derived from it.
struct TrainingLog {
  StopReason stopReason = StopReason::Limit;
  std::size_t updateCount = 0;
  /// The point index of each step. Empty for batch descent, whose steps use every point that triggers an
  /// update.
  std::vector<PointIndex> updatedPoints;
  /// The number of manually chosen points (Settings::manualPicks) that were used, up to the first ineligible
  /// one.
  std::size_t manualPickCount = 0;
  /// For each epoch after the first, the number of updates that preceded it.
  std::vector<std::uint32_t> epochStartSteps;
  /// The steps whose weights were stored in the pocket, beginning with step 0. Empty if there is no pocket.
  std::vector<std::uint32_t> pocketSteps;
  /// The weights after the last step. Unused in kernel and multiclass runs.
  Weights finalWeights;
  /// The weights of each class after the last step of a multiclass run.
  ClassWeights finalClassWeights = {};
  /// For each epoch of the exact perceptron, the floating-point sum of the losses of its updates. See
  /// computeEpochLosses().
  std::vector<double> recordedEpochLosses = {};
};

}  // namespace perceptron
