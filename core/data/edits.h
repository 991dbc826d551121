#pragma once

#include "core/data/dataset.h"

namespace perceptron {

/// Returns `data` with `count` points starting at the index `first` replaced by the points of `replacement`.
/// The result has the class count of `replacement`.
Dataset splicePoints(const Dataset& data, std::size_t first, std::size_t count, const Dataset& replacement);

/// Returns the points of `a` followed by those of `b`. Unlike Dataset::concatenate(), it enforces the
/// size limits.
inline Dataset joinDatasets(const Dataset& a, const Dataset& b) { return splicePoints(a, a.size(), 0, b); }

/// Creates a dataset with the single point `x`, labelled `y`.
Dataset createSinglePointDataset(Coordinates x, int y, std::size_t classCount = 0);
/// Returns the points of `data` with the indices `points`, in that order.
Dataset selectPoints(const Dataset& data, std::span<const PointIndex> points);

}  // namespace perceptron
