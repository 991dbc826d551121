#pragma once

#include "core/data/derived_feature.h"
#include "core/geometry/line.h"
#include "core/model/classifier.h"

namespace perceptron {

/// A function sampled on a grid whose outer nodes lie on the edges of a box.
struct SampledGrid {
  Box box;
  std::size_t columnCount = 0;
  std::size_t rowCount = 0;
  /// In row-major order, from the bottom row.
  std::vector<double> values;

  double at(std::size_t column, std::size_t row) const { return values[row * columnCount + column]; }
  /// Returns the coordinates of a grid node.
  Vec2 node(std::size_t column, std::size_t row) const;
};

/// Samples f(x) of a kernel classifier with two features. `columnCount` and `rowCount` are at least 2.
SampledGrid sampleScores(const Classifier& classifier, const Box& box, std::size_t columnCount,
                         std::size_t rowCount);

/// Samples w·x + b, where x consists of the two coordinates followed by `derivedFeatures`.
SampledGrid sampleScores(const Weights& weights, const DerivedFeatures& derivedFeatures, const Box& box,
                         std::size_t columnCount, std::size_t rowCount);

/// Returns the closed contours of the region where `grid` is positive. Where that region reaches the edge of
/// the box, they follow the edge. Fill them with the odd–even rule.
std::vector<std::vector<Vec2>> traceContours(const SampledGrid& grid);
/// Returns the parts of `contours`, a result of `traceContours()`, that do not follow the edge of `box`.
std::vector<std::vector<Vec2>> clipContours(const std::vector<std::vector<Vec2>>& contours, const Box& box);

}  // namespace perceptron
