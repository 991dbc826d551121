#include "core/data/generators.h"
#include "core/trace/curves.h"
#include "core/trace/cycle.h"
#include "core/trace/step.h"
#include "tests/core/examples.h"

namespace perceptron {

using testing::ElementsAre;

TEST(LiHangExample, AgreesWithTheBookAtEveryStep) {
  const auto run = train(createLiHangExample());
  const std::vector<std::vector<double>> expectedWeights{{3, 3, 1},  {2, 2, 0},  {1, 1, -1}, {0, 0, -2},
                                                         {3, 3, -1}, {2, 2, -2}, {1, 1, -3}};
  ASSERT_THAT(run->trainingLog().updatedPoints, ElementsAre(0, 2, 2, 2, 0, 2, 2));
  for (std::size_t k = 1; k <= 7; ++k) EXPECT_EQ(run->weightsAt(k).values(), expectedWeights[k - 1]);
  EXPECT_EQ(run->stopReason(), StopReason::Converged);
  const Curves curves = computeCurves(*run);
  EXPECT_THAT(curves.loss, ElementsAre(0, 7, 4, 1, 4, 5, 2, 0));
  EXPECT_THAT(curves.mistakeCount, ElementsAre(3, 1, 1, 1, 2, 1, 1, 0));
  EXPECT_TRUE(std::isnan(curves.totalDistance[4]));
  EXPECT_DOUBLE_EQ(curves.totalDistance[3], 1 / std::sqrt(2.0));
  EXPECT_THAT(computeEpochLosses(*run), ElementsAre(7, 4, 1, 7, 2, 0));
  EXPECT_EQ(computePartialEpochLoss(*run, 5), 2);
}

TEST(LiHangExample, ListsSkippedPointsAndNewMistakes) {
  const auto run = train(createLiHangExample());
  EXPECT_THAT(listSkippedPoints(*run, 3), ElementsAre(0, 1));
  EXPECT_THAT(computeStep(*run, 4).findNewMistakes(), ElementsAre(0, 1));
  EXPECT_EQ(computeStep(*run, 2).margin, Decimal(-7.0));
}

TEST(LiHangExample, MatchesTheBookInItsAlternativeOrder) {
  const auto run =
      train(createLiHangExample(),
            createSettings([](Settings& s) { s.manualPicks = {0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2}; }));
  EXPECT_THAT(getFinalWeights(*run), ElementsAre(2, 1, -5));
  EXPECT_EQ(run->updates(), 11U);
}

TEST(LiHangExample, MatchesTheBookInTheDualForm) {
  const auto run =
      train(createLiHangExample(), createSettings([](Settings& s) { s.algorithm = Algorithm::Dual; }));
  EXPECT_THAT(run->updateCountsAt(7), ElementsAre(2, 0, 5));
  EXPECT_THAT(getFinalWeights(*run), ElementsAre(1, 1, -3));
}

TEST(LiHangExample, StopsTheGreedyVariant) {
  const auto run =
      train(createLiHangExample(), createSettings([](Settings& s) { s.algorithm = Algorithm::Greedy; }));
  EXPECT_EQ(run->stopReason(), StopReason::Stuck);
  EXPECT_THAT(getFinalWeights(*run), ElementsAre(3, 3, 1));
  EXPECT_EQ(countMistakesAfterUpdate(*run, 1, 2), 1U);
}

TEST(LiHangExample, ConvergesWithBatchDescent) {
  const auto run =
      train(createLiHangExample(), createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Batch; }));
  EXPECT_THAT(computeStep(*run, 1).points, ElementsAre(0, 1, 2));
  EXPECT_THAT(run->weightsAt(1).values(), ElementsAre(6, 5, 1));
  EXPECT_THAT(run->weightsAt(2).values(), ElementsAre(5, 4, 0));
  EXPECT_EQ(run->stopReason(), StopReason::Converged);
}

TEST(Training, LogicGatesGiveExactWeights) {
  for (const Algorithm algorithm : {Algorithm::Primal, Algorithm::Dual}) {
    const auto run =
        train(generateDataset({Shape::AndTable, 4, 1, 0, {}}),
              createSettings([&](Settings& s) { s.learningRate = 0.1, s.algorithm = algorithm; }));
    EXPECT_EQ(run->updates(), 18U);
    EXPECT_THAT(getFinalWeights(*run), ElementsAre(0.3, 0.2, -0.4));
  }
  EXPECT_THAT(getFinalWeights(*train(generateDataset({Shape::NandTable, 4, 1, 0, {}}))),
              ElementsAre(-3, -2, 4));
}

TEST(Training, DetectsTheCycleOnXor) {
  const Cycle cycle =
      findCycle(*train(createXorDataset(),
                       createSettings([](Settings& s) { s.maxUpdates = 1001, s.learningRate = 0.1; })))
          .value_or(Cycle());
  EXPECT_EQ(cycle.firstStep, 0U);
  EXPECT_EQ(cycle.period, 4U);
  EXPECT_EQ(findCycle(*train(createXorDataset(),
                             createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Batch; })))
                .value_or(Cycle())
                .period,
            1U);
  EXPECT_FALSE(findCycle(
      *train(createXorDataset(), createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Random; }))));
}

TEST(Training, HandlesDegenerateDatasets) {
  const auto vertical = train(Dataset::fromRows({{3, 0, 1}, {1, 0, -1}}));
  EXPECT_EQ(vertical->updates(), 10U);
  EXPECT_THAT(getFinalWeights(*vertical), ElementsAre(2, 0, -4));
  const auto atOrigin = train(Dataset::fromRows({{0, 0, -1}, {2, 1, 1}}));
  EXPECT_FALSE(atOrigin->weightsAt(1).hasHyperplane());
  EXPECT_THAT(getFinalWeights(*atOrigin), ElementsAre(2, 1, -1));
  EXPECT_EQ(train(Dataset::fromRows({{1, 2, 1}, {2, 1, 1}}))->updates(), 1U);
  EXPECT_EQ(train(Dataset())->stopReason(), StopReason::Converged);
}

TEST(Training, ALimitIsNotConvergence) {
  const Dataset narrowMarginData = Dataset::fromRows({{11, 0, -1}, {12, 0, 1}});
  const auto stopped = train(narrowMarginData, createSettings([](Settings& s) { s.maxUpdates = 100; }));
  EXPECT_EQ(stopped->stopReason(), StopReason::Limit);
  EXPECT_FALSE(findCycle(*stopped));
  EXPECT_EQ(train(narrowMarginData)->updates(), 533U);
  EXPECT_EQ(train(narrowMarginData, createSettings([](Settings& s) { s.maxUpdates = 533; }))->stopReason(),
            StopReason::Converged);
  const auto twoEpochRun = train(createLiHangExample(), createSettings([](Settings& s) { s.maxEpochs = 2; }));
  EXPECT_THAT(computeEpochLosses(*twoEpochRun), ElementsAre(7, 4));
}

TEST(Training, PocketRetainsTheWeightsWithTheFewestMistakes) {
  const Dataset data = Dataset::fromRows({{1, 3, 1}, {0, 1, -1}, {1, 0, 1}, {2, 1, -1}, {2, 3, 1}});
  const auto run =
      train(data, createSettings([](Settings& s) { s.algorithm = Algorithm::Pocket, s.maxUpdates = 10; }));
  EXPECT_EQ(run->pocketStepAt(10), 8U);
  EXPECT_THAT(run->result().weights()->values(), ElementsAre(0, 1, -2));
  EXPECT_EQ(computeStep(*run, 10).after->mistakes.size(), 3U);
  EXPECT_EQ(computeTestErrorRates(*run, data).back(),
            static_cast<double>(countErrors(run->result(), data, TiePolicy::Mistake)) / 5);
}

TEST(Training, ZeroScoreFollowsTheTiePolicy) {
  const auto getFirstUpdatedPoint = [](TiePolicy tiePolicy) {
    return train(createXorDataset(), createSettings([&](Settings& s) { s.tiePolicy = tiePolicy; }))
        ->pointIndexAt(1);
  };
  EXPECT_EQ(getFirstUpdatedPoint(TiePolicy::Negative), 1U);
  EXPECT_EQ(getFirstUpdatedPoint(TiePolicy::Positive), 0U);
  const std::array origin{0.0, 0.0};
  EXPECT_EQ(Classifier().predict(origin, TiePolicy::Mistake), 1);
  EXPECT_EQ(Classifier().predict(origin, TiePolicy::Negative), -1);
}

TEST(Training, ManualPicksEndAtTheFirstCorrectlyClassifiedPoint) {
  const auto run =
      train(createLiHangExample(), createSettings([](Settings& s) { s.manualPicks = {1, 0, 2}; }));
  EXPECT_EQ(run->trainingLog().manualPickCount, 1U);
  EXPECT_THAT([&] { requireManualPicksApplied(*run); },
              throwsWithMessage<UsageError>("update 2: point 1 is already"));
}

TEST(Training, RejectsInvalidSettings) {
  const auto bindTrain = [](auto change) {
    return [change] { train(createLiHangExample(), createSettings(change)); };
  };
  EXPECT_THAT(bindTrain([](Settings& s) { s.learningRate = std::nan(""); }),
              throwsWithMessage<UsageError>("rate"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.initialWeights = {1, 2}; }),
              throwsWithMessage<UsageError>("3 numbers"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.initialWeights = {1, 2, 3}, s.algorithm = Algorithm::Dual; }),
              throwsWithMessage<UsageError>("dual"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.maxUpdates = 10'000'001; }),
              throwsWithMessage<UsageError>("10,000,000"));
}

TEST(Training, CanBeCancelled) {
  const auto data = std::make_shared<const Dataset>(createXorDataset());
  EXPECT_THROW(train(data, createSettings([](Settings& s) { s.maxUpdates = 10'000'000; }),
                     Progress([](double) { return false; })),
               Cancelled);
}

}  // namespace perceptron
