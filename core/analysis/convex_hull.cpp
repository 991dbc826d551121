#include "core/analysis/convex_hull.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/convex_hull_2.h>

namespace perceptron {

std::vector<std::array<double, 2>> computeConvexHull(const Dataset& data, int y, const Progress& progress) {
  // CGAL cannot be cancelled, so the points are processed in chunks. The hull so far replaces all earlier
  // points.
  constexpr std::size_t chunkSize = 1 << 15;
  std::vector<CGAL::Epick::Point_2> hull;
  for (std::size_t chunkStart = 0; chunkStart < data.size(); chunkStart += chunkSize) {
    progress.report(chunkStart, data.size());
    std::vector<CGAL::Epick::Point_2> points = std::exchange(hull, {});
    for (std::size_t i = chunkStart; i < std::min(chunkStart + chunkSize, data.size()); ++i) {
      if (data.y(i) == y) points.emplace_back(data.x(i)[0], data.x(i)[1]);
    }
    CGAL::convex_hull_2(points.begin(), points.end(), std::back_inserter(hull));
  }
  std::vector<std::array<double, 2>> vertices;
  vertices.reserve(hull.size());
  for (const auto& vertex : hull) vertices.push_back({vertex.x(), vertex.y()});
  return vertices;
}

}  // namespace perceptron
