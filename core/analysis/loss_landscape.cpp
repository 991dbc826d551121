#include "core/analysis/loss_landscape.h"

#include <numbers>

#include "core/analysis/convex_hull.h"

namespace perceptron {
namespace {

constexpr double oneDegree = std::numbers::pi / 180;

/// Fills the column of one angle in O(points + offsets) time. Each point is added to the bin of its
/// projection, and prefix sums over the bins give the loss at every offset.
void fillColumn(const Dataset& data, LossLandscape& landscape, std::size_t column) {
  const std::size_t rowCount = landscape.distanceSums.rowCount;
  const Interval offsets = landscape.distanceSums.box.y;
  const Line centreLine = landscape.lineAt({landscape.distanceSums.node(column, 0)[0], 0});
  const double binsPerUnit = static_cast<double>(rowCount - 1) / offsets.width();
  /// The number of points in a range of offsets, and the sum of their projections.
  struct Bin {
    double count = 0;
    double sum = 0;
  };
  // The bins of the −1 points and of the +1 points. Bin k is between offsets k and k + 1.
  std::array bins{std::vector<Bin>(rowCount), std::vector<Bin>(rowCount)};
  for (std::size_t i = 0; i < data.size(); ++i) {
    const double projection = centreLine.computeScore({data.x(i)[0], data.x(i)[1]});
    const double k =
        std::clamp((projection - offsets.low) * binsPerUnit, 0.0, static_cast<double>(rowCount - 1));
    Bin& bin = bins[data.y(i) > 0 ? 1 : 0][static_cast<std::size_t>(static_cast<std::int64_t>(k))];
    bin = {bin.count + 1, bin.sum + projection};
  }
  const auto accumulateLoss = [&](std::size_t row, Bin misclassified) {
    const double offset = landscape.distanceSums.node(column, row)[1];
    landscape.distanceSums.values[row * landscape.distanceSums.columnCount + column] +=
        std::abs(misclassified.count * offset - misclassified.sum);
    landscape.mistakeCounts.values[row * landscape.distanceSums.columnCount + column] += misclassified.count;
  };
  Bin below;  // +1 points below the line
  Bin above;  // −1 points above the line
  for (std::size_t k = 0; k < rowCount; ++k) {
    accumulateLoss(k, below);
    below = {below.count + bins[1][k].count, below.sum + bins[1][k].sum};
    const std::size_t mirroredRow = rowCount - 1 - k;
    above = {above.count + bins[0][mirroredRow].count, above.sum + bins[0][mirroredRow].sum};
    accumulateLoss(mirroredRow, above);
  }
}

/// Returns the polygons that bound the separating lines in (angle, offset) space. Their range of angles is
/// found by bisection from the angle of `separator`.
std::vector<std::vector<Vec2>> traceSeparatorRegions(const Dataset& data, const LossLandscape& landscape,
                                                     const Line& separator) {
  const std::vector<Vec2> positiveHull = computeConvexHull(data, 1);
  const std::vector<Vec2> negativeHull = computeConvexHull(data, -1);
  const auto findSeparatingOffsets = [&](double angle) {
    const Line centreLine = landscape.lineAt({angle, 0});
    Interval offsets = landscape.distanceSums.box.y;
    for (const Vec2 p : negativeHull) offsets.low = std::max(offsets.low, centreLine.computeScore(p));
    for (const Vec2 p : positiveHull) offsets.high = std::min(offsets.high, centreLine.computeScore(p));
    return offsets;
  };
  // The separating angles form one arc, which is shorter than 180° unless a class has no points.
  const double separatorAngle = separator.angle() / oneDegree;
  const auto findBoundaryAngle = [&](double outside) {
    double inside = separatorAngle;
    for (int iteration = 0; iteration < 50; ++iteration) {
      const double angle = (inside + outside) / 2;
      (findSeparatingOffsets(angle).width() > 0 ? inside : outside) = angle;
    }
    return inside;
  };
  const Interval arc{findBoundaryAngle(separatorAngle - 180), findBoundaryAngle(separatorAngle + 180)};

  std::vector<std::vector<Vec2>> polygons;
  for (const double shift : {-360.0, 0.0, 360.0}) {
    const Interval clippedArc{std::max(arc.low + shift, -180.0), std::min(arc.high + shift, 180.0)};
    if (clippedArc.width() <= 0) continue;
    constexpr std::size_t sampleCount = 120;
    std::vector<Vec2>& polygon = polygons.emplace_back(2 * (sampleCount + 1));
    for (std::size_t k = 0; k <= sampleCount; ++k) {
      const double angle = std::lerp(clippedArc.low, clippedArc.high, static_cast<double>(k) / sampleCount);
      const Interval offsets = findSeparatingOffsets(angle);
      polygon[k] = {angle, offsets.low};
      polygon[polygon.size() - 1 - k] = {angle, offsets.high};
    }
  }
  return polygons;
}

}  // namespace

Line LossLandscape::lineAt(Vec2 position) const {
  return Line::fromAngleAndOffset(position[0] * oneDegree, position[1], centre);
}

Vec2 LossLandscape::toPosition(const Line& line) const {
  return {line.angle() / oneDegree, -line.signedDistance(centre)};
}

LossLandscape computeLandscape(const Dataset& data, const std::optional<Line>& separator,
                               const Progress& progress) {
  requireBinaryLabels(data);
  constexpr std::size_t columnCount = 241;
  constexpr std::size_t rowCount = 160;
  const Vec2 centre{data.range(0).midpoint(), data.range(1).midpoint()};
  const double radius = std::hypot(data.range(0).width(), data.range(1).width()) / 2;
  const double maxOffset = 1.3 * (radius > 0 ? radius : 1);
  const SampledGrid zeroGrid{{{-180, 180}, {-maxOffset, maxOffset}},
                             columnCount,
                             rowCount,
                             std::vector<double>(columnCount * rowCount)};
  LossLandscape landscape{centre, zeroGrid, zeroGrid, {}};
  for (std::size_t column = 0; column < columnCount; ++column) {
    progress.report(column, columnCount);
    fillColumn(data, landscape, column);
  }
  if (separator && separator->isValid())
    landscape.separatorRegions = traceSeparatorRegions(data, landscape, *separator);
  return landscape;
}

}  // namespace perceptron
