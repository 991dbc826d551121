#pragma once

#include "core/analysis/sampled_grid.h"
#include "core/support/progress.h"

namespace perceptron {

/// The loss over all lines in the plane. A line is at the position (x, y), where x is the angle of w in
/// degrees from −180 to 180, and y is the line's offset from `centre` along w.
struct LossLandscape {
  /// The centre of the bounding box of the data.
  Vec2 centre{};
  /// The sum of the distances from the misclassified points to the line, and the number of those points.
  SampledGrid distanceSums;
  SampledGrid mistakeCounts;
  /// The region of the lines that separate the data: one polygon, or two if the angle wraps around at ±180°.
  std::vector<std::vector<Vec2>> separatorRegions;

  /// Returns the line at `position`, which is (angle, offset).
  Line lineAt(Vec2 position) const;
  /// Returns the position (angle, offset) of `line`. Requires `line.isValid()`.
  Vec2 toPosition(const Line& line) const;
};

/// Computes the loss landscape of `data`, which has two features and two classes.
/// @param separator Any line that separates `data`, if there is one. The region around it is found even if it
///   is narrower than a grid cell.
LossLandscape computeLandscape(const Dataset& data, const std::optional<Line>& separator,
                               const Progress& progress = {});

}  // namespace perceptron
