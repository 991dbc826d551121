#include "core/analysis/experiment.h"
#include "core/analysis/logistic.h"
#include "core/analysis/separability.h"
#include "core/data/edits.h"
#include "core/data/generators.h"
#include "tests/core/examples.h"

namespace perceptron {

using testing::ElementsAre;

TEST(Separability, MatchesLiHangExample21) {
  const Separability result = analyzeSeparability(createLiHangExample());
  EXPECT_EQ(result.status, SeparabilityStatus::Separable);
  EXPECT_DOUBLE_EQ(result.radius, std::sqrt(26.0));
  EXPECT_DOUBLE_EQ(result.gamma, std::sqrt(2.0 / 9));
  EXPECT_EQ(result.mistakeBound, 117);
  const MaximumMargin svm = findMaximumMargin(createLiHangExample()).value_or(MaximumMargin());
  EXPECT_THAT(svm.w, ElementsAre(0.5, 0.5));
  EXPECT_EQ(svm.b, -2);
  EXPECT_THAT(svm.support, ElementsAre(0, 2));
}

TEST(Separability, UsesExactDecimalArithmetic) {
  EXPECT_EQ(analyzeSeparability(Dataset::fromRows({{0.1, 0.3, 1}, {0.3, 0.1, 1}, {0.2, 0.2, -1}})).status,
            SeparabilityStatus::NotSeparable);
  EXPECT_EQ(
      analyzeSeparability(Dataset::fromRows({{0.1, 0.3, 1}, {0.3, 0.1, 1}, {0.2, 0.200000000000001, -1}}))
          .status,
      SeparabilityStatus::Separable);
  EXPECT_EQ(analyzeSeparability(Dataset::fromRows({{1e100, 1e-100, 1}, {1e100, 0, -1}})).status,
            SeparabilityStatus::Separable);
}

TEST(Separability, ReturnsMinimalWitnessSet) {
  EXPECT_THAT(analyzeSeparability(createXorDataset()).witnesses, ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(
      analyzeSeparability(Dataset::fromRows({{1, 1, 1}, {1, 1, -1}, {3, 3, 1}, {-1, -1, -1}})).witnesses,
      ElementsAre(0, 1));
}

TEST(Separability, ReturnsValidSeparatorOrWitnesses) {
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const Dataset data = generateEdgeCaseDataset(random, 2 + random.nextInt(40), 2 + random.nextInt(2));
    const Separability result = analyzeSeparability(data);
    if (result.status == SeparabilityStatus::NotSeparable) {
      ASSERT_LE(result.witnesses.size(), data.dimension() + 2);
      ASSERT_EQ(train(selectPoints(data, result.witnesses),
                      createSettings([](Settings& settings) { settings.maxUpdates = 300; }))
                    ->stopReason(),
                StopReason::Limit);
      ASSERT_FALSE(findMaximumMargin(data));
      continue;
    }
    const auto svm = findMaximumMargin(data);
    for (std::size_t i = 0; i < data.size(); ++i) {
      ASSERT_GE(data.y(i) * (dot(data.x(i), result.optimalWeights) + result.optimalWeights.back()),
                result.gamma - 1e-12);
      if (svm && svm->margin > 1e-6) {
        ASSERT_GE(data.y(i) * (dot(data.x(i), svm->w) + svm->b), 1 - 1e-8);
      }
    }
  }
}

TEST(Separability, IsNotComputedAboveTwentyFeatures) {
  Random random(1);
  EXPECT_EQ(analyzeSeparability(generateEdgeCaseDataset(random, 5, 21)).status,
            SeparabilityStatus::NotComputed);
  EXPECT_EQ(analyzeSeparability(generateEdgeCaseDataset(random, 5, 20)).status,
            SeparabilityStatus::Separable);
}

TEST(Logistic, MatchesTheObservedOdds) {
  // P(y = +1) is 1/3 at x = 0 and 3/4 at x = 1, so the odds are 0.5 and 3.
  const Dataset data = Dataset::fromRows({{0, 1}, {0, -1}, {0, -1}, {1, 1}, {1, 1}, {1, 1}, {1, -1}});
  const LogisticFit fit = fitLogisticRegression(data).value_or(LogisticFit{{0}, 0});
  EXPECT_NEAR(fit.b, std::log(0.5), 1e-11);
  EXPECT_NEAR(fit.w[0], std::log(6.0), 1e-11);
}

TEST(Logistic, HasNoFitUnderCompleteOrQuasiCompleteSeparation) {
  EXPECT_FALSE(fitLogisticRegression(createLiHangExample()));
  EXPECT_FALSE(fitLogisticRegression(Dataset::fromRows({{1, 1, 1}, {1, 1, -1}, {3, 3, 1}, {-1, -1, -1}})));
  EXPECT_TRUE(fitLogisticRegression(createXorDataset()));
  EXPECT_TRUE(fitLogisticRegression(Dataset::fromRows({{0, 0, 1}, {1, 1, -1}, {2, 2, 1}})));
}

TEST(Experiment, UsesConsecutiveSeeds) {
  const auto data = std::make_shared<const Dataset>(generateDataset({}));
  Settings settings = createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Shuffled, s.seed = 7; });
  const Experiment experiment = runExperiment(data, settings, 20, data.get());
  settings.seed += 19;
  EXPECT_EQ(experiment.updateCounts.back(), train(data, settings)->updates());
  EXPECT_EQ(experiment.convergedCount, 20U);
  EXPECT_THAT(experiment.testErrors, testing::Each(0));
}

TEST(Experiment, ComputesSummaryAndHistogram) {
  const SummaryStatistics summary = computeSummary({4, 1, 3, 8});
  EXPECT_EQ(summary.mean, 4);
  EXPECT_EQ(summary.median, 3.5);
  EXPECT_DOUBLE_EQ(summary.standardDeviation, std::sqrt(26.0 / 3));
  EXPECT_THAT(computeHistogram({0.3, 0.1, 0.3}, 0.1).counts, ElementsAre(1, 0, 2));
}

}  // namespace perceptron
