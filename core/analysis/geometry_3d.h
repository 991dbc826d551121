#pragma once

#include "core/geometry/line.h"
#include "core/training/settings.h"

// Planes and convex polyhedra in three dimensions, for plotting.

namespace perceptron {

using Vec3 = std::array<double, 3>;
using Box3 = std::array<Interval, 3>;
/// A planar convex polygon, with its vertices in order.
using Face = std::vector<Vec3>;
/// A convex polyhedron. With no faces, it is the empty set.
using Polyhedron = std::vector<Face>;

/// The oriented plane w·x + b = 0. Its positive side is where w·x + b > 0.
struct Plane {
  Vec3 w{};
  double b = 0;

  /// Returns false if the plane is degenerate (w = 0).
  bool isValid() const { return w != Vec3{}; }
  double computeScore(const Vec3& p) const { return w[0] * p[0] + w[1] * p[1] + w[2] * p[2] + b; }
};

/// Interpolates linearly between `from` (t = 0) and `to` (t = 1).
Vec3 lerp(const Vec3& from, const Vec3& to, double t);
/// Returns the six faces of `box`.
Polyhedron createPolyhedron(const Box3& box);
/// Returns the intersection of `plane` and `box`, which may be empty.
Face computeCrossSection(const Plane& plane, const Box3& box);
/// Returns the part of `polyhedron` where the score of `plane` is at least 0.
Polyhedron clipToPositiveSide(const Polyhedron& polyhedron, const Plane& plane);

/// Returns the number of trained parameters: one for each feature, plus the bias if it is learned.
std::size_t countTrainedWeights(const Dataset& data, const Settings& settings);
/// Returns the plane in weight space whose score is the margin y(w·x + b) of `point`. The space has two or
/// three trained parameters, with the bias last. With two, the third component of the normal is 0.
Plane computeMarginPlane(const Dataset& data, std::size_t point, const Settings& settings);
/// Returns the region of `box` in weight space where no point has a negative margin: the separators and their
/// boundary.
Polyhedron computeSeparatorRegion(const Box3& box, const Dataset& data, const Settings& settings);

}  // namespace perceptron
