#pragma once

#include "core/model/weights.h"

// Exact sums of many points, computed in machine arithmetic instead of arbitrary precision.

namespace perceptron {

/// A term of a weighted sum of points: the index of a point and its integer coefficient.
struct WeightedPoint {
  PointIndex point = 0;
  std::int64_t coefficient = 0;
};

/// Returns (Σ tᵢxᵢ, Σ tᵢ) exactly, where tᵢ is the coefficient of each term.
Weights sumWeightedPoints(const Dataset& data, std::span<const WeightedPoint> terms);

/// Returns (Σ yᵢxᵢ, Σ yᵢ) over `points` exactly. A repeated index is added once per occurrence.
Weights sumSignedPoints(const Dataset& data, std::span<const PointIndex> points);

/// Returns (Σ nᵢyᵢxᵢ, Σ nᵢyᵢ) exactly.
/// @param counts The multiplicity nᵢ of each point of `data`.
Weights sumSignedPointsByCount(const Dataset& data, std::span<const std::uint32_t> counts);

/// Returns (yx, y) for the point with the index `point`.
inline Weights getSignedPoint(const Dataset& data, PointIndex point) {
  return sumSignedPoints(data, {&point, 1});
}

}  // namespace perceptron
