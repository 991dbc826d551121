#include "core/analysis/loss_landscape.h"
#include "core/analysis/normal_projection.h"
#include "core/analysis/separability.h"
#include "core/data/generators.h"
#include "core/numeric/bounded_value.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

constexpr Box square{{-5, 5}, {-5, 5}};

Evaluation evaluateLine(const Line& line, const Dataset& data) {
  return evaluateClassifier(Classifier(Weights::fromValues(2, std::array{line.w[0], line.w[1], line.b})),
                            data, TiePolicy::Mistake);
}

LossLandscape computeLandscapeWithSeparator(const Dataset& data) {
  const Separability result = analyzeSeparability(data);
  return computeLandscape(data, result.optimalWeights.empty()
                                    ? std::nullopt
                                    : std::optional(Line{{result.optimalWeights[0], result.optimalWeights[1]},
                                                         result.optimalWeights[2]}));
}

}  // namespace

TEST(Line, ClipsVerticalDegenerateAndOutsideLines) {
  EXPECT_THAT(clipToBox({{2, 0}, -4}, square).value_or(std::array<Vec2, 2>()),
              testing::UnorderedElementsAre(Vec2{2, -5}, Vec2{2, 5}));
  EXPECT_FALSE(clipToBox({{0, 0}, 0}, square));
  EXPECT_FALSE(clipToBox({{1, 0}, 9}, square));
}

TEST(Line, InterpolationIsContinuousThroughZeroWeights) {
  for (const auto& [from, to] : {std::pair<Line, Line>{{{1, 1}, -1}, {{-1, -1}, -2}},
                                 {{{1, 1}, -1}, {{0, 0}, -2}},
                                 {{{0, 0}, -2}, {{3, 3}, -1}}}) {
    Line previous = interpolateLines(from, to, 0.01, square);
    for (int k = 2; k < 100; ++k) {
      const Line current = interpolateLines(from, to, k / 100.0, square);
      ASSERT_NEAR(current.signedDistance({0, 0}), previous.signedDistance({0, 0}), 0.1);
      ASSERT_GT(dot(current.normal(), previous.normal()), 0.999);
      previous = current;
    }
  }
}

TEST(NormalProjection, SecondCoordinateIsSignedDistance) {
  const Dataset data = Dataset::fromRows({{1, 2, 3, 1}, {0, 0, -3, -1}});
  const std::vector<double> projected =
      projectOntoNormal(data, Classifier(Weights::fromValues(3, std::array{1.0, 2.0, 2.0, 1.0})), data);
  EXPECT_DOUBLE_EQ(projected[1], 4);
  EXPECT_DOUBLE_EQ(projected[3], -5.0 / 3);
}

TEST(Landscape, MatchesDirectEvaluation) {
  const Dataset data = generateDataset({Shape::Noisy, 60, 3, 0.5, {}});
  const LossLandscape landscape = computeLandscape(data, {});
  Random random(1);
  for (int k = 0; k < 300; ++k) {
    const std::size_t column = random.nextInt(landscape.distanceSums.columnCount);
    const std::size_t row = random.nextInt(landscape.distanceSums.rowCount);
    const Vec2 position = landscape.distanceSums.node(column, row);
    const Evaluation expected = evaluateLine(landscape.lineAt(position), data);
    ASSERT_NEAR(landscape.distanceSums.at(column, row), expected.loss.toDouble(), 1e-9);
    ASSERT_EQ(landscape.mistakeCounts.at(column, row), expected.mistakes.size());
    ASSERT_NEAR(landscape.toPosition(landscape.lineAt(position))[1], position[1], 1e-12);
  }
}

TEST(Landscape, SeparatorRegionShrinksWithTheMargin) {
  double previousWidth = 360;
  for (const double x : {1.0, 2.5, 2.999}) {
    const Dataset data = Dataset::fromRows({{3, 1, 1}, {3, 5, 1}, {x, 3, -1}});
    const LossLandscape landscape = computeLandscapeWithSeparator(data);
    ASSERT_EQ(landscape.separatorRegions.size(), 1U);
    const std::vector<Vec2>& polygon = landscape.separatorRegions[0];
    const Vec2 low = polygon[40];
    const Vec2 high = polygon[polygon.size() - 41];
    EXPECT_TRUE(evaluateLine(landscape.lineAt({low[0], (low[1] + high[1]) / 2}), data).mistakes.empty());
    const double width = polygon[polygon.size() / 2][0] - polygon[0][0];
    EXPECT_LT(width, std::exchange(previousWidth, width));
  }
  EXPECT_TRUE(computeLandscapeWithSeparator(Dataset::fromRows({{3, 1, 1}, {3, 5, 1}, {3, 3, -1}}))
                  .separatorRegions.empty());
}

TEST(SampledGrid, ContoursMatchKernelDecisionBoundary) {
  for (const KernelKind kind : {KernelKind::Poly, KernelKind::Rbf}) {
    const Classifier classifier =
        train(generateDataset({Shape::Circles, 60, 1, 0, {}}),
              createSettings([&](Settings& s) { s.algorithm = Algorithm::Dual, s.kernel = {kind, 3, 1.5}; }))
            ->result();
    const SampledGrid grid = sampleScores(classifier, square, 100, 80);
    EXPECT_NEAR(grid.at(31, 47), classifier.estimateScore(grid.node(31, 47)).value, 1e-7);
    const auto contours = traceContours(grid);
    ASSERT_FALSE(contours.empty());
    for (const Vec2 p : contours.front()) {
      if (std::abs(p[0]) == 5 || std::abs(p[1]) == 5) continue;
      std::set<int> signs;
      for (const Vec2 neighbour : listCorners({{p[0] - 0.13, p[0] + 0.13}, {p[1] - 0.13, p[1] + 0.13}}))
        signs.insert(classifier.computeSign(neighbour));
      ASSERT_EQ(signs.size(), 2U);
    }
  }
}

}  // namespace perceptron
