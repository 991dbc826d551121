#include "core/support/keywords.h"
#include "core/trace/curves.h"
#include "core/trace/step_breakdown.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

Settings createAdalineSettings(double rate) {
  Settings settings;
  settings.algorithm = Algorithm::Adaline;
  settings.learningRate = rate;
  return settings;
}

/// Applies the Adaline update as the manual defines it. The last element of `weights` is b.
void applyReferenceUpdate(std::vector<double>& weights, const Dataset& data, PointIndex i, double rate,
                          double weightDecay) {
  const double negativeGradient =
      data.y(i) - dot(std::span(weights).first(data.dimension()), data.x(i)) - weights.back();
  for (std::size_t j = 0; j < data.dimension(); ++j)
    weights[j] = (1 - rate * weightDecay) * weights[j] + rate * negativeGradient * data.x(i)[j];
  weights.back() += rate * negativeGradient;
}

}  // namespace

TEST(Adaline, MatchesKnownValuesOnLiHangExample) {
  const auto run = train(createLiHangExample(), createAdalineSettings(0.05));
  EXPECT_THAT(run->weightsAt(1).values(), testing::ElementsAre(0.15, 0.15, 0.05));
  EXPECT_THAT(run->weightsAt(2).values(), testing::ElementsAre(0.13, 0.135, 0.045));
  EXPECT_THAT(run->weightsAt(3).values(), testing::ElementsAre(0.0645, 0.0695, -0.0205));
  EXPECT_EQ(computeStep(*run, 0).after->loss, Decimal(1.5));
  EXPECT_EQ(computeStep(*run, 1).after->loss, Decimal(0.9175));
  EXPECT_EQ(computeStepBreakdown(*run, computeStep(*run, 3)).update.negativeGradient, Decimal(-1.31));
}

TEST(Adaline, RunsTenEpochsUnlessALimitIsSet) {
  Settings settings = createAdalineSettings(0.05);
  EXPECT_EQ(train(createLiHangExample(), settings)->updates(), 30U);
  settings.maxEpochs = 5000;
  EXPECT_EQ(train(createLiHangExample(), settings)->updates(), 15'000U);
  settings.maxUpdates = 4;
  EXPECT_EQ(train(createLiHangExample(), settings)->updates(), 4U);
}

TEST(Adaline, WeightDecayAndScheduleMatchAReferenceImplementation) {
  Random random(1);
  for (int k = 0; k < 40; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 7, 1 + random.nextInt(3));
    Settings settings = createAdalineSettings(0.01);
    settings.sampleOrder =
        std::array{SampleOrder::Cyclic, SampleOrder::Shuffled, SampleOrder::Random}[random.nextInt(3)];
    settings.rateSchedule = listEnumValues<LearningRateSchedule>()[random.nextInt(3)];
    settings.weightDecay = 0.5 * static_cast<double>(random.nextInt(3));
    settings.initialWeights = generateInitialWeights(random, data.dimension());
    settings.maxEpochs = 100;
    const auto run = train(data, settings);
    ASSERT_EQ(run->updates(), 700U);
    std::vector<double> weights = settings.initialWeights;
    for (std::size_t step = 1; step <= run->updates(); ++step) {
      applyReferenceUpdate(weights, data, run->pointIndexAt(step), settings.learningRateAt(step),
                           settings.weightDecay);
      if (step % 70 != 0) continue;
      ASSERT_THAT(run->weightsAt(step).values(), testing::Pointwise(testing::DoubleNear(1e-9), weights));
    }
  }
}

TEST(Adaline, LearningRateFollowsTheSchedule) {
  Settings settings = createAdalineSettings(0.2);
  settings.rateSchedule = LearningRateSchedule::Sqrt;
  EXPECT_EQ(settings.learningRateAt(4), 0.1);
  settings.rateSchedule = LearningRateSchedule::Linear;
  EXPECT_EQ(settings.learningRateAt(4), 0.05);
}

TEST(Adaline, BatchDescentReachesTheLeastSquaresLine) {
  Settings settings = createAdalineSettings(0.04);
  settings.sampleOrder = SampleOrder::Batch;
  settings.maxEpochs = 5000;
  const auto run = train(createLiHangExample(), settings);
  EXPECT_THAT(run->weightsAt(1).values(), testing::ElementsAre(0.24, 0.2, 0.04));
  // Three points in the plane are fitted without error.
  EXPECT_THAT(getFinalWeights(*run), testing::Pointwise(testing::DoubleNear(1e-6), {0.0, 1.0, -2.0}));
}

TEST(Adaline, StopsBeforeItOverflows) {
  Settings settings = createAdalineSettings(1);
  settings.maxEpochs = 1000;
  const auto run = train(createLiHangExample(), settings);
  EXPECT_EQ(run->stopReason(), StopReason::Diverged);
  EXPECT_TRUE(std::isfinite(computeCurves(*run).loss.back()));
}

}  // namespace perceptron
