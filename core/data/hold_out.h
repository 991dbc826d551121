#pragma once

#include "core/data/dataset.h"

namespace perceptron {

/// Records which points were held out as the test set.
struct HoldOut {
  /// The fraction of the points held out, or 0 for none.
  double testFraction = 0;
  std::uint32_t seed = 1;
  /// The indices of the held-out points in the original dataset, in ascending order.
  std::vector<PointIndex> testIndices;

  bool operator==(const HoldOut&) const = default;
};

/// Draws a stratified test set.
/// @param data The points to split.
/// @param testFraction The fraction of each class to hold out.
/// @param seed The seed of the random selection.
/// @return The indices of the test points.
/// @throws UsageError unless `testFraction` is in (0, 1) and both the training set and the test set are
///   non-empty.
HoldOut createHoldOut(const Dataset& data, double testFraction, std::uint32_t seed);

/// @param data Any dataset.
/// @param testIndices Point indices in ascending order.
/// @return The points of `data` whose indices are not in `testIndices`.
Dataset excludePoints(const Dataset& data, std::span<const PointIndex> testIndices);

/// Reverses a split.
/// @param training, test The two parts.
/// @param testIndices The original index of each test point. If `training` has been edited since the split,
/// the
///   nearest possible index is used.
/// @return All points in their original order.
Dataset mergeSplits(const Dataset& training, const Dataset& test, std::span<const PointIndex> testIndices);

}  // namespace perceptron
