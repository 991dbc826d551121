#include "core/textbooks/exercises.h"

#include "tests/core/examples.h"

namespace perceptron {

TEST(Exercises, AreDistinctIntegerValuedAndConvergeInFourToTenUpdates) {
  const auto runs = createExercises({}, 60);
  std::set<std::vector<double>> distinctDatasets;
  for (const auto& run : runs) {
    distinctDatasets.insert(run->data().coordinates());
    EXPECT_EQ(run->stopReason(), StopReason::Converged);
    EXPECT_THAT(run->updates(), testing::AllOf(testing::Ge(4U), testing::Le(10U)));
    EXPECT_EQ(run->data().decimalPlaces(), 0);
  }
  EXPECT_EQ(distinctDatasets.size(), 60U);
  EXPECT_THAT(
      [] { createExercises(createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Random; }), 1); },
      throwsWithMessage<UsageError>("deterministic sample order"));
}

}  // namespace perceptron
