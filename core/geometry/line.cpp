#include "core/geometry/line.h"

#include <numbers>

#include "core/numeric/vector_operations.h"

namespace perceptron {
namespace {

/// Returns the intersection of `line` with the segment from `p` to `q`, which lie on opposite sides of it.
Vec2 intersectSegment(Vec2 p, Vec2 q, const Line& line) {
  const double t = line.computeScore(p) / (line.computeScore(p) - line.computeScore(q));
  return {p[0] + t * (q[0] - p[0]), p[1] + t * (q[1] - p[1])};
}

}  // namespace

Line Line::fromAngleAndOffset(double angle, double offset, Vec2 centre) {
  const Vec2 w{std::cos(angle), std::sin(angle)};
  return {w, -dot(w, centre) - offset};
}

Vec2 Line::normal() const {
  const double length = std::hypot(w[0], w[1]);
  return {w[0] / length, w[1] / length};
}

Vec2 Line::projectPoint(Vec2 p) const {
  const double d = signedDistance(p);
  const Vec2 n = normal();
  return {p[0] - d * n[0], p[1] - d * n[1]};
}

std::vector<Vec2> listCorners(const Box& box) {
  return {{box.x.low, box.y.low}, {box.x.high, box.y.low}, {box.x.high, box.y.high}, {box.x.low, box.y.high}};
}

std::optional<std::array<Vec2, 2>> clipToBox(const Line& line, const Box& box) {
  const std::vector<Vec2> corners = listCorners(box);
  std::vector<Vec2> endpoints;
  for (std::size_t k = 0; k < corners.size(); ++k) {
    const Vec2 p = corners[k];
    const Vec2 q = corners[(k + 1) % corners.size()];
    if ((line.computeScore(p) >= 0) != (line.computeScore(q) >= 0))
      endpoints.push_back(intersectSegment(p, q, line));
  }
  if (endpoints.size() != 2) return std::nullopt;
  return std::array{endpoints[0], endpoints[1]};
}

std::vector<Vec2> clipToPositiveSide(const std::vector<Vec2>& polygon, const Line& line) {
  std::vector<Vec2> clipped;
  for (std::size_t k = 0; k < polygon.size(); ++k) {
    const Vec2 p = polygon[k];
    const Vec2 q = polygon[(k + 1) % polygon.size()];
    if (line.computeScore(p) >= 0) clipped.push_back(p);
    if ((line.computeScore(p) >= 0) != (line.computeScore(q) >= 0))
      clipped.push_back(intersectSegment(p, q, line));
  }
  return clipped;
}

Line interpolateLines(const Line& from, const Line& to, double t, const Box& box) {
  if (t <= 0) return from;
  if (t >= 1 || (!from.isValid() && !to.isValid())) return to;
  const Vec2 centre = box.centre();
  const double radius = std::hypot(box.x.width(), box.y.width()) / 2;
  const auto computeOffset = [&](const Line& line, const Line& other) {
    // At w = 0, b = 0 neither side is positive, so the offset of the other line is used and stays constant.
    const Line& reference = line.isValid() || line.b != 0 ? line : other;
    return std::clamp(
        reference.isValid() ? -reference.signedDistance(centre) : -std::copysign(radius, reference.b),
        -radius, radius);
  };
  const double startAngle = (from.isValid() ? from : to).angle();
  const double rotation =
      std::remainder((to.isValid() ? to : from).angle() - startAngle, 2 * std::numbers::pi);
  return Line::fromAngleAndOffset(startAngle + t * rotation,
                                  std::lerp(computeOffset(from, to), computeOffset(to, from), t), centre);
}

}  // namespace perceptron
