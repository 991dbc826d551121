#pragma once

#include <string_view>

#include "core/data/dataset.h"
#include "core/support/progress.h"

namespace perceptron {

/// A feature derived from the two coordinates of a point in the plane.
enum class DerivedFeature { Product, FirstSquared, SecondSquared, SumOfSquares };

/// @param feature An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(DerivedFeature feature) {
  switch (feature) {
    case DerivedFeature::Product: return "x1*x2";
    case DerivedFeature::FirstSquared: return "x1^2";
    case DerivedFeature::SecondSquared: return "x2^2";
    case DerivedFeature::SumOfSquares: return "x1^2+x2^2";
  }
  return {};
}

using DerivedFeatures = std::vector<DerivedFeature>;

/// @param feature The feature to evaluate.
/// @param x1, x2 The coordinates of a point, as doubles or as Decimal values.
/// @return The value of `feature` at that point.
template <class Number>
Number evaluateFeature(DerivedFeature feature, const Number& x1, const Number& x2) {
  switch (feature) {
    case DerivedFeature::Product: return x1 * x2;
    case DerivedFeature::FirstSquared: return x1 * x1;
    case DerivedFeature::SecondSquared: return x2 * x2;
    case DerivedFeature::SumOfSquares: break;
  }
  return x1 * x1 + x2 * x2;
}

/// Computes derived features in decimal arithmetic, so the square of 0.1 is 0.01. A result with more than 15
/// digits is rounded to the nearest double.
/// @param points Points in the plane.
/// @param derivedFeatures The features to append to each point.
/// @param progress Observes and can cancel the computation.
/// @return The extended points.
/// @throws UsageError if `derivedFeatures` is not empty and the points do not have exactly two features.
/// @throws DataError if a result is outside the limits.
Dataset appendDerivedFeatures(Dataset points, const DerivedFeatures& derivedFeatures,
                              const Progress& progress = {});

}  // namespace perceptron
