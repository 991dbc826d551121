#pragma once

#include "core/training/rules/perceptron.h"

namespace perceptron {

/// The parameters and results of a sequence of primal updates that share one precomputed error bound.
struct UpdateBatch {
  /// The upper limit of `maxUpdates`.
  static constexpr std::size_t capacity = 256;

  /// On input, the first point to test. On output, the next point to test.
  std::size_t pointIndex = 0;
  std::size_t maxUpdates = 0;
  /// A margin below `updateThreshold` certainly triggers an update, and one above `skipThreshold` certainly
  /// does not. A margin between them needs an exact test.
  double updateThreshold = 0;
  double skipThreshold = 0;
  /// A loss up to this value may be only rounding error, and is not counted.
  double lossTolerance = 0;

  std::size_t updateCount = 0;
  /// The total loss of the updated points, each measured just before its update.
  double loss = 0;
  /// Receives the point of each update. It must have capacity for `maxUpdates` elements.
  PointIndex* updatedPoints = nullptr;
};

/// Tests the points sequentially with the widest SIMD instructions available, and updates `w` and `b` on each
/// that certainly triggers an update. Stops before a point that needs an exact test or would exceed
/// `batch.maxUpdates`, or a few points before the last.
void runUpdateBatch(UpdateBatch& batch, const Dataset& data, const UpdateCoefficients<double>& coefficients,
                    std::span<double> w, double& b);

}  // namespace perceptron
