#include "core/analysis/geometry_3d.h"

#include <Eigen/Geometry>

namespace perceptron {
namespace {

/// Returns the part of `face` on the positive side of `plane`. Appends its vertices on the plane to
/// `crossSection`.
Face clipFace(const Face& face, const Plane& plane, Face& crossSection) {
  Face clipped;
  for (std::size_t k = 0; k < face.size(); ++k) {
    const Vec3& from = face[k];
    const Vec3& to = face[(k + 1) % face.size()];
    const double fromScore = plane.computeScore(from);
    const double toScore = plane.computeScore(to);
    if (fromScore >= 0) clipped.push_back(from);
    if (fromScore == 0) crossSection.push_back(from);
    if ((fromScore < 0 && toScore > 0) || (fromScore > 0 && toScore < 0)) {
      // Interpolates from the positive end, so that both faces of an edge get a bit-identical vertex.
      crossSection.push_back(fromScore > 0 ? lerp(from, to, fromScore / (fromScore - toScore))
                                           : lerp(to, from, toScore / (toScore - fromScore)));
      clipped.push_back(crossSection.back());
    }
  }
  return clipped;
}

/// Returns the vertices of a convex polygon in `plane`, without duplicates and sorted by angle.
Face sortVerticesByAngle(Face vertices, const Plane& plane) {
  std::ranges::sort(vertices);
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
  if (vertices.size() < 3) return {};
  const auto toEigenVector = [](const Vec3& p) { return Eigen::Vector3d(p[0], p[1], p[2]); };
  Eigen::Vector3d centroid = Eigen::Vector3d::Zero();
  for (const Vec3& vertex : vertices)
    centroid += toEigenVector(vertex) / static_cast<double>(vertices.size());
  const Eigen::Vector3d normal = toEigenVector(plane.w).stableNormalized();
  const Eigen::Vector3d tangent = normal.unitOrthogonal();
  const Eigen::Vector3d bitangent = normal.cross(tangent);
  std::ranges::sort(vertices, {}, [&](const Vec3& vertex) {
    const Eigen::Vector3d offset = toEigenVector(vertex) - centroid;
    return std::atan2(offset.dot(bitangent), offset.dot(tangent));
  });
  return vertices;
}

bool hasVertex(const Polyhedron& polyhedron, auto predicate) {
  return std::ranges::any_of(polyhedron,
                             [&](const Face& face) { return std::ranges::any_of(face, predicate); });
}

}  // namespace

Vec3 lerp(const Vec3& from, const Vec3& to, double t) {
  return {std::lerp(from[0], to[0], t), std::lerp(from[1], to[1], t), std::lerp(from[2], to[2], t)};
}

Polyhedron createPolyhedron(const Box3& box) {
  Polyhedron polyhedron;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::size_t firstAxis = (axis + 1) % 3;
    const std::size_t secondAxis = (axis + 2) % 3;
    for (const double coordinate : {box[axis].low, box[axis].high}) {
      Face& face = polyhedron.emplace_back();
      for (const Vec2 vertex : listCorners({box[firstAxis], box[secondAxis]})) {
        Vec3& p = face.emplace_back();
        p[axis] = coordinate;
        p[firstAxis] = vertex[0];
        p[secondAxis] = vertex[1];
      }
    }
  }
  return polyhedron;
}

Face computeCrossSection(const Plane& plane, const Box3& box) {
  if (!plane.isValid()) return {};
  Face crossSection;
  for (const Face& face : createPolyhedron(box)) clipFace(face, plane, crossSection);
  return sortVerticesByAngle(std::move(crossSection), plane);
}

Polyhedron clipToPositiveSide(const Polyhedron& polyhedron, const Plane& plane) {
  if (!hasVertex(polyhedron, [&](const Vec3& p) { return plane.computeScore(p) > 0; })) return {};
  if (!hasVertex(polyhedron, [&](const Vec3& p) { return plane.computeScore(p) < 0; })) return polyhedron;
  Polyhedron clipped;
  Face crossSection;
  for (const Face& face : polyhedron) clipped.push_back(clipFace(face, plane, crossSection));
  clipped.push_back(sortVerticesByAngle(std::move(crossSection), plane));
  std::erase_if(clipped, [](const Face& face) { return face.size() < 3; });
  return clipped;
}

std::size_t countTrainedWeights(const Dataset& data, const Settings& settings) {
  return data.dimension() + (settings.bias == Bias::Learned ? 1 : 0);
}

Plane computeMarginPlane(const Dataset& data, std::size_t point, const Settings& settings) {
  const double y = data.y(point);
  Plane plane;
  for (std::size_t j = 0; j < data.dimension(); ++j) plane.w.at(j) = y * data.x(point)[j];
  if (settings.bias == Bias::Learned) {
    plane.w.at(data.dimension()) = y;
  } else {
    plane.b = y * settings.initialBias();
  }
  return plane;
}

Polyhedron computeSeparatorRegion(const Box3& box, const Dataset& data, const Settings& settings) {
  Polyhedron region = createPolyhedron(box);
  for (std::size_t i = 0; i < data.size() && !region.empty(); ++i) {
    const Plane plane = computeMarginPlane(data, i, settings);
    if (hasVertex(region, [&](const Vec3& p) { return plane.computeScore(p) < 0; }))
      region = clipToPositiveSide(region, plane);
  }
  return region;
}

}  // namespace perceptron
