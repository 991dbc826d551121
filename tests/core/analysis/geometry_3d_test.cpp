#include "core/analysis/geometry_3d.h"

#include "core/data/generators.h"
#include "core/support/keywords.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

const Box3 testCube{Interval{-5, 5}, Interval{-5, 5}, Interval{-5, 5}};

Vec3 samplePointInCube(Random& random) {
  const auto sampleCoordinate = [&] { return static_cast<double>(random.nextDouble(-4999, 4999)) / 1000; };
  return {sampleCoordinate(), sampleCoordinate(), sampleCoordinate()};
}

/// Returns whether `p` is on the same side of every face as the centroid of the vertices.
bool containsPoint(const Polyhedron& polyhedron, const Vec3& p) {
  Vec3 centroid{};
  double vertexCount = 0;
  for (const Face& face : polyhedron) {
    for (const Vec3& vertex : face) centroid = lerp(centroid, vertex, 1 / ++vertexCount);
  }
  return !polyhedron.empty() && std::ranges::all_of(polyhedron, [&](const Face& face) {
    Plane plane;  // The normal is computed by Newell's method.
    for (std::size_t k = 0; k < face.size(); ++k) {
      const Vec3& a = face[k];
      const Vec3& b = face[(k + 1) % face.size()];
      for (std::size_t j = 0; j < 3; ++j)
        plane.w[j] += a[(j + 1) % 3] * b[(j + 2) % 3] - a[(j + 2) % 3] * b[(j + 1) % 3];
    }
    plane.b = -plane.computeScore(face.front());
    return norm(plane.w) < 1e-9 || plane.computeScore(p) * plane.computeScore(centroid) > 0;
  });
}

}  // namespace

TEST(Geometry3D, CrossSectionIsTheIntersectionOfPlaneAndBox) {
  EXPECT_EQ(computeCrossSection({{1, 1, 1}, 0}, testCube).size(), 6);
  EXPECT_EQ(computeCrossSection({{0, 0, 1}, -5}, testCube).size(), 4);
  EXPECT_THAT(computeCrossSection({{0, 0, 1}, -6}, testCube), testing::IsEmpty());
  Random random(1);
  for (int k = 0; k < 300; ++k) {
    Plane plane{samplePointInCube(random), 0};
    const Vec3 interiorPoint = samplePointInCube(random);
    plane.b = -plane.computeScore(interiorPoint);
    const Face section = computeCrossSection(plane, testCube);
    for (const Vec3& vertex : section) ASSERT_NEAR(plane.computeScore(vertex), 0, 1e-9);
    // The edges of a convex polygon subtend a total angle of 2π at an interior point.
    double angleSum = 0;
    for (std::size_t j = 0; j < section.size(); ++j) {
      const auto getOffset = [&](const Vec3& p) {
        return Vec3{p[0] - interiorPoint[0], p[1] - interiorPoint[1], p[2] - interiorPoint[2]};
      };
      const Vec3 a = getOffset(section[j]);
      const Vec3 b = getOffset(section[(j + 1) % section.size()]);
      angleSum += std::acos(dot(a, b) / norm(a) / norm(b));
    }
    ASSERT_NEAR(angleSum, 2 * std::acos(-1), 1e-6);
  }
}

TEST(Geometry3D, SeparatorRegionContainsExactlyTheSeparators) {
  Random random(2);
  std::size_t separatorCount = 0;
  for (std::uint32_t seed = 1; seed <= 60; ++seed) {
    const Dataset data = generateDataset({Shape::Separable, 2 + seed % 5, seed, 0.5, {}});
    Settings settings;
    settings.bias = listEnumValues<Bias>()[seed % 3];
    if (settings.bias == Bias::Fixed) settings.initialWeights = {0, 0, -1.5};
    const Polyhedron region = computeSeparatorRegion(testCube, data, settings);
    for (int k = 0; k < 200; ++k) {
      const Vec3 weights = samplePointInCube(random);
      const double b = settings.bias == Bias::Learned ? weights[2] : settings.initialBias();
      const Classifier classifier(Weights::fromValues(2, std::array{weights[0], weights[1], b}));
      const bool isSeparator = findMistakes(classifier, data, TiePolicy::Mistake).empty();
      ASSERT_EQ(containsPoint(region, weights), isSeparator) << "seed " << seed;
      separatorCount += isSeparator ? 1 : 0;
    }
  }
  EXPECT_GT(separatorCount, 500);
  EXPECT_THAT(computeSeparatorRegion(testCube, createXorDataset(), {}), testing::IsEmpty());
}

}  // namespace perceptron
