#include "core/geometry/regions.h"

namespace perceptron {
namespace {

/// Returns the line whose score is positive where `line` scores higher than `other`.
Line subtractLines(const Line& line, const Line& other) {
  return {{line.w[0] - other.w[0], line.w[1] - other.w[1]}, line.b - other.b};
}

/// Returns the polygon in which scores[k] is the highest, or an empty one.
std::vector<Vec2> computeClassRegion(std::size_t k, std::span<const Line> scores, const Box& box) {
  std::vector<Vec2> polygon = listCorners(box);
  for (std::size_t other = 0; other < scores.size(); ++other) {
    const Line difference = subtractLines(scores[k], scores[other]);
    if (other < k && !difference.isValid() && difference.b == 0) return {};
    polygon = clipToPositiveSide(polygon, difference);
  }
  return polygon.size() >= 3 ? polygon : std::vector<Vec2>();
}

}  // namespace

Regions computeRegions(std::span<const Line> scores, const Box& box) {
  Regions regions;
  for (std::size_t k = 0; k < scores.size(); ++k) {
    const std::vector<Vec2>& polygon = regions.polygons.emplace_back(computeClassRegion(k, scores, box));
    for (std::size_t vertex = 0; vertex < polygon.size(); ++vertex) {
      const Vec2 p = polygon[vertex];
      const Vec2 q = polygon[(vertex + 1) % polygon.size()];
      // Adjacent polygons traverse their shared edge in opposite directions, so keeping one direction lists
      // it once. The threshold slope is not a round number, so that a typical edge is not close to it.
      const bool isSteep =
          std::abs(q[1] - p[1]) / box.y.width() > 0.618 * std::abs(q[0] - p[0]) / box.x.width();
      const bool isForward = isSteep ? p[1] < q[1] : p[0] < q[0];
      if (isForward && !box.isOnEdge(p, q)) regions.borders.push_back({p, q});
    }
  }
  return regions;
}

}  // namespace perceptron
