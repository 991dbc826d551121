#pragma once

#include "core/model/weights.h"
#include "core/support/progress.h"

namespace perceptron {

/// A convex set built from the signed points zᵢ = yᵢ(xᵢ, x₀), with all λᵢ ≥ 0.
enum class ConvexSet {
  /// Σ λᵢzᵢ with Σ λᵢ = 1. It excludes the origin if and only if the data is separable, and its distance from
  /// the origin is then γ.
  Hull,
  /// Σ λᵢzᵢ with Σ λᵢ = 1 in each class: the Minkowski difference of the convex hulls of the +1 and the −1
  /// points. Requires both classes.
  HullDifference,
  /// Σ (1 + λᵢ)zᵢ. It contains the origin if and only if logistic regression has a finite fit.
  Cone,
};

/// The point of a `ConvexSet` that is nearest to the origin. Its exact value is `point` / `denominator`.
struct NearestPoint {
  Weights point;
  Decimal denominator;
  /// The points with λᵢ > 0, and their λᵢ.
  std::vector<PointIndex> support;
  std::vector<double> lambda;

  bool isOrigin() const { return !point.hasHyperplane() && point.b.sign() == 0; }
};

/// Finds the point of `convexSet` with the minimum norm. The time is linear in the number of points, but
/// grows steeply with the number of features.
/// @param data Must not be empty.
/// @param biasInput x₀. Only `ConvexSet::Hull` supports a value other than 1.
NearestPoint findNearestToOrigin(const Dataset& data, ConvexSet convexSet, const Progress& progress = {},
                                 double biasInput = 1);

}  // namespace perceptron
