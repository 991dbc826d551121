#include "core/analysis/logistic.h"
#include "core/data/generators.h"
#include "core/trace/step_breakdown.h"
#include "tests/core/examples.h"

namespace perceptron {

TEST(Losses, NegativeGradientMatchesFiniteDifferences) {
  for (const Algorithm algorithm : {Algorithm::Adaline, Algorithm::Logistic, Algorithm::Hinge}) {
    const Settings settings = createSettings([=](Settings& s) { s.algorithm = algorithm; });
    const Rule& rule = getRule(settings);
    for (const double score : {-800.0, -2.5, -0.3, 0.0, 0.7, 3.0, 800.0}) {
      const Classifier constant(Weights::fromValues(2, std::array{0.0, 0.0, score}));
      const PointIndex negativePoint = 2;
      const double slope = (rule.computeLoss(-score - 1e-5) - rule.computeLoss(-score + 1e-5)) / 2e-5;
      EXPECT_NEAR(rule.computeUpdate(createLiHangExample(), settings, constant, {&negativePoint, 1}, 1)
                      .negativeGradient.toDouble(),
                  -slope, 1e-4);
    }
  }
}

TEST(Losses, LogisticDescentApproachesTheFit) {
  const Dataset data = generateDataset({.shape = Shape::Blobs, .pointCount = 60, .noise = 0.1});
  const LogisticFit fit = fitLogisticRegression(data).value();
  const auto run = train(data, createSettings([](Settings& s) {
                           s.algorithm = Algorithm::Logistic;
                           s.learningRate = 0.2;
                           s.rateSchedule = LearningRateSchedule::Sqrt;
                           s.maxEpochs = 3000;
                         }));
  EXPECT_THAT(getFinalWeights(*run),
              testing::Pointwise(testing::DoubleNear(0.02), {fit.w[0], fit.w[1], fit.b}));
}

TEST(Losses, StepBreakdownMatchesTheRunAtTheHingeKink) {
  Random random(1);
  for (int k = 0; k < 60; ++k) {
    const auto run = train(generateEdgeCaseDataset(random, 6), createSettings([](Settings& s) {
                             s.algorithm = Algorithm::Hinge;
                             s.learningRate = 0.1;
                           }));
    for (std::size_t number = 1; number <= run->updates(); ++number) {
      ASSERT_THAT(computeStepBreakdown(*run, computeStep(*run, number))
                      .update.applyTo(run->weightsAt(number - 1))
                      .values(),
                  testing::Pointwise(testing::DoubleNear(1e-10), run->weightsAt(number).values()));
    }
  }
}

}  // namespace perceptron
