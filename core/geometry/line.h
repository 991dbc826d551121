#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/numeric/interval.h"

namespace perceptron {

using Vec2 = std::array<double, 2>;

/// An axis-aligned rectangle.
struct Box {
  Interval x;
  Interval y;

  Vec2 centre() const { return {x.midpoint(), y.midpoint()}; }
  bool contains(Vec2 p) const { return p[0] >= x.low && p[0] <= x.high && p[1] >= y.low && p[1] <= y.high; }
  /// Returns whether the segment from `p` to `q` lies on an edge of the box.
  bool isOnEdge(Vec2 p, Vec2 q) const {
    return (p[0] == q[0] && (p[0] == x.low || p[0] == x.high)) ||
           (p[1] == q[1] && (p[1] == y.low || p[1] == y.high));
  }
  bool operator==(const Box&) const = default;
};

/// The oriented line w·x + b = 0 in the plane. At w = 0 it is degenerate: every point has the score b.
struct Line {
  Vec2 w{};
  double b = 0;

  /// Returns the line whose unit normal has the direction `angle`, in radians, and which passes through
  /// centre + offset · normal.
  static Line fromAngleAndOffset(double angle, double offset, Vec2 centre);

  /// Returns false if the line is degenerate (w = 0).
  bool isValid() const { return w[0] != 0 || w[1] != 0; }
  double computeScore(Vec2 p) const { return w[0] * p[0] + w[1] * p[1] + b; }
  /// Returns the direction of w, in radians.
  double angle() const { return std::atan2(w[1], w[0]); }
  /// Returns the signed distance to `p`, which is positive on the side that w points to.
  double signedDistance(Vec2 p) const { return computeScore(p) / std::hypot(w[0], w[1]); }
  /// Returns the unit normal w / ‖w‖.
  Vec2 normal() const;
  /// Returns the orthogonal projection of `p` onto the line.
  Vec2 projectPoint(Vec2 p) const;
  /// Returns the same line with the opposite orientation.
  Line flipped() const { return {{-w[0], -w[1]}, -b}; }
};

/// Returns the endpoints of the segment of `line` inside `box`, or std::nullopt if it does not cross the box.
std::optional<std::array<Vec2, 2>> clipToBox(const Line& line, const Box& box);

/// Clips a convex `polygon` to the half-plane where line.computeScore() ≥ 0.
std::vector<Vec2> clipToPositiveSide(const std::vector<Vec2>& polygon, const Line& line);
/// Returns the corners counterclockwise, starting at (x.low, y.low).
std::vector<Vec2> listCorners(const Box& box);

/// Interpolates from `from` (t = 0) to `to` (t = 1) for display in `box`. The angle and the offset are
/// interpolated linearly, because interpolating the weights would move the line to infinity as w passes
/// through zero. A degenerate line is treated as lying just outside the box.
Line interpolateLines(const Line& from, const Line& to, double t, const Box& box);

}  // namespace perceptron
