#include "core/files/model_file.h"
#include "core/model/point_sums.h"
#include "core/trace/curves.h"
#include "core/training/result.h"
#include "core/training/trainer.h"
#include "core/training/visits.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

Settings createFixedEpochSettings(Algorithm algorithm, std::size_t epochCount) {
  return createSettings([=](Settings& s) {
    s.algorithm = algorithm;
    s.maxEpochs = epochCount;
  });
}

std::shared_ptr<const Run> trainRandomFixedEpochRun(Random& random, Algorithm algorithm) {
  const Dataset data = generateEdgeCaseDataset(random, 7);
  Settings settings = createFixedEpochSettings(algorithm, 1 + random.nextInt(6));
  settings.sampleOrder =
      std::array{SampleOrder::Cyclic, SampleOrder::Shuffled, SampleOrder::Reshuffled}[random.nextInt(3)];
  if (random.nextInt(2) == 0) settings.initialWeights = generateInitialWeights(random, 2);
  if (random.nextInt(4) == 0) settings.maxUpdates = 5;
  return train(data, applyRandomConventions(settings, random, data.size()));
}

Classifier roundTripModel(const Run& run) {
  return decodeModel(encodeModel({run.result(), {}, run.settings().tiePolicy})).classifier;
}

}  // namespace

TEST(Averaged, MatchesTheMitExercise) {
  const Dataset data = Dataset::fromRows({{-1, 0, 1}, {1, 2, 1}});
  const auto computeMeanWeights = [&](std::size_t epochCount) {
    return train(data, createFixedEpochSettings(Algorithm::Averaged, epochCount))
        ->result()
        .weights()
        ->values();
  };
  EXPECT_THAT(computeMeanWeights(1), testing::ElementsAre(-0.5, 1, 1.5));
  EXPECT_THAT(computeMeanWeights(2), testing::ElementsAre(-0.25, 1.5, 1.75));
}

TEST(Averaged, EqualsTheMeanOfTheWeightsAfterEachVisit) {
  Random random(1);
  for (int k = 0; k < 100; ++k) {
    const auto run = trainRandomFixedEpochRun(random, Algorithm::Averaged);
    Weights total = Weights::fromValues(2);
    for (std::size_t number = 1; number <= countVisits(*run); ++number) {
      const std::size_t step = getVisit(*run, number).step;
      total.add(Decimal::fromInteger(1), run->weightsAt(step));
      ASSERT_EQ(computeResult(*run, step, number).mean()->total, total) << k;
    }
    ASSERT_EQ(roundTripModel(*run).mean()->total, total);
    ASSERT_EQ(roundTripModel(*run).mean()->count, countVisits(*run));
    ASSERT_DOUBLE_EQ(computeTestErrorRates(*run, run->data()).back() * 7,
                     countErrors(run->result(), run->data(), run->settings().tiePolicy));
  }
}

TEST(Averaged, ZeroScoreIsExactForANonTerminatingMean) {
  const Classifier mean(MeanWeights{Weights::fromValues(2, std::array{1.0, 1.0, -2.0}), 3});
  EXPECT_EQ(mean.computeSign(std::array{1.0, 1.0}), 0);
  EXPECT_EQ(countErrors(mean, Dataset::fromRows({{1, 1, 1}}), TiePolicy::Positive), 0);
}

TEST(Averaged, EpochsAfterConvergenceAreNotExecuted) {
  const auto run = train(createLiHangExample(), createFixedEpochSettings(Algorithm::Averaged, 10'000'000));
  EXPECT_EQ(countVisits(*run), 30'000'000);
  EXPECT_EQ(getVisit(*run, 29'999'999).step, 7);
  EXPECT_THAT(run->result().weights()->values(), testing::Pointwise(testing::DoubleNear(1e-5), {1, 1, -3}));
  // The log holds the 7 updates and their 5 epochs, and nothing for the epochs without a mistake.
  EXPECT_LT(run->trainingLog().updatedPoints.capacity(), 100U);
  EXPECT_EQ(run->trainingLog().epochStartSteps.size(), 4U);
  EXPECT_EQ(run->trainingLog().recordedEpochLosses.size(), 5U);

  const auto countTestedVisits = [&](std::size_t epochCount) {
    const Settings settings = createFixedEpochSettings(Algorithm::Averaged, epochCount);
    const Progress progress;
    PrimalSolver solver(run->data(), Weights::fromValues(2), settings);
    std::size_t testedCount = 0;
    Trainer trainer(solver, settings, progress);
    trainer.setStepObserver([] {});  // Disables the fast path, so that every test is counted.
    trainer.run([&](PointIndex i) {
      ++testedCount;
      return solver.needsUpdate(i, settings.tiePolicy);
    });
    return testedCount;
  };
  // The last update is at visit 15, and one more test of each point shows convergence.
  EXPECT_EQ(countTestedVisits(10'000'000), 18U);
}

TEST(Averaged, LargeMultiplesAreSummedExactly) {
  for (const double x : {0.25, 1.0 / 3}) {
    const Dataset data(1, {x, 7}, {1, 1});
    const std::array<WeightedPoint, 2> terms{{{0, 900'000'000'000'000'001}, {1, -5'000'000'000}}};
    EXPECT_EQ(sumWeightedPoints(data, terms).w.front(),
              Decimal(x) * Decimal::fromInteger(terms[0].coefficient) - Decimal::fromInteger(35, 9));
  }
}

TEST(Voted, EachVisitCastsOneVote) {
  Random random(2);
  for (int k = 0; k < 100; ++k) {
    const auto run = trainRandomFixedEpochRun(random, Algorithm::Voted);
    const Dataset testSet = generateEdgeCaseDataset(random, 5);
    const Classifier decoded = roundTripModel(*run);
    for (std::size_t i = 0; i < testSet.size(); ++i) {
      std::int64_t total = 0;
      for (std::size_t number = 1; number <= countVisits(*run); ++number)
        total +=
            run->classifierAt(getVisit(*run, number).step).predict(testSet.x(i), run->settings().tiePolicy);
      ASSERT_EQ(run->result().computeScore(testSet.x(i)), Decimal::fromInteger(total)) << k;
      ASSERT_EQ(decoded.computeScore(testSet.x(i)), Decimal::fromInteger(total)) << k;
    }
    ASSERT_DOUBLE_EQ(computeTestErrorRates(*run, testSet).back() * 5,
                     countErrors(decoded, testSet, run->settings().tiePolicy));
  }
}

}  // namespace perceptron
