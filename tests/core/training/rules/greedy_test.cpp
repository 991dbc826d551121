#include "core/model/point_sums.h"
#include "core/trace/step.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

/// Returns the points whose update at `step` would reduce the number of mistakes, in exact arithmetic.
std::vector<PointIndex> findImprovingPoints(const Run& run, std::size_t step) {
  const auto listMistakes = [&](const Weights& weights) {
    return findMistakesExactly(Classifier(weights), run.data(), run.settings().tiePolicy);
  };
  const Weights before = run.weightsAt(step);
  std::vector<PointIndex> improvingPoints;
  for (const PointIndex i : listMistakes(before)) {
    Weights after = before;
    after.add(Decimal(run.settings().learningRate), getSignedPoint(run.data(), i));
    if (listMistakes(after).size() < listMistakes(before).size()) improvingPoints.push_back(i);
  }
  return improvingPoints;
}

}  // namespace

TEST(Greedy, MakesOnlyImprovingUpdatesAndStopsWhenNoneRemains) {
  Random random(1);
  std::map<StopReason, int> stopReasonCounts;
  for (int k = 0; k < 200; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 9, 1 + random.nextInt(3));
    Settings settings = generateRandomSettings(random);
    settings.algorithm = Algorithm::Greedy;
    if (k % 2 == 0) settings.initialWeights = generateInitialWeights(random, data.dimension());
    const auto run = train(data, settings);
    for (std::size_t step = 1; step <= run->updates(); ++step) {
      const std::vector<PointIndex> improvingPoints = findImprovingPoints(*run, step - 1);
      ASSERT_THAT(improvingPoints, testing::Contains(run->pointIndexAt(step)));
      ASSERT_TRUE(settings.sampleOrder != SampleOrder::First ||
                  run->pointIndexAt(step) == improvingPoints.front());
    }
    ASSERT_THAT(findImprovingPoints(*run, run->updates()), testing::IsEmpty());
    const bool isSeparated = findMistakesExactly(run->result(), data, settings.tiePolicy).empty();
    ASSERT_EQ(run->stopReason(), isSeparated ? StopReason::Converged : StopReason::Stuck);
    ++stopReasonCounts[run->stopReason()];
  }
  EXPECT_GT(stopReasonCounts[StopReason::Converged], 10);
  EXPECT_GT(stopReasonCounts[StopReason::Stuck], 10);
}

}  // namespace perceptron
