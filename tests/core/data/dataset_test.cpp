#include "core/analysis/separability.h"
#include "core/data/dataset_change.h"
#include "core/data/edits.h"
#include "core/data/generators.h"
#include "core/data/limits.h"
#include "tests/core/examples.h"

namespace perceptron {

TEST(Dataset, RejectsValuesAndSizesOutsideLimits) {
  for (const double invalidValue : {1e101, 1e-101, std::nan(""), HUGE_VAL}) {
    EXPECT_THAT([&] { Dataset::fromRows({{invalidValue, 0, 1}}); },
                throwsWithMessage<DataError>("1e-100 to 1e100"));
  }
  EXPECT_THAT([] { requireWithinLimits(2'000'001, 2); }, throwsWithMessage<DataError>("2,000,000 points"));
  EXPECT_THAT([] { requireWithinLimits(1, 1001); }, throwsWithMessage<DataError>("1,000 features"));
  EXPECT_THAT([] { requireWithinLimits(50'001, 1000); }, throwsWithMessage<DataError>("50 million"));
}

TEST(Dataset, DetectsCommonDecimalPlaces) {
  EXPECT_EQ(createLiHangExample().decimalPlaces(), 0);
  EXPECT_EQ(Dataset::fromRows({{0.25, -1.5, 1}}).decimalPlaces(), 2);
  EXPECT_EQ(Dataset::fromRows({{1.0 / 3, 1, 1}}).decimalPlaces(), std::nullopt);
}

TEST(DatasetChange, AppliesAndReverts) {
  Random random(2);
  for (int k = 0; k < 200; ++k) {
    const Dataset before = generateEdgeCaseDataset(random, random.nextInt(8));
    const std::size_t first = random.nextInt(before.size() + 1);
    const Dataset after = k % 10 == 0 ? generateEdgeCaseDataset(random, random.nextInt(4), 3)
                                      : splicePoints(before, first, random.nextInt(before.size() - first + 1),
                                                     generateEdgeCaseDataset(random, random.nextInt(3)));
    const DatasetChange change(before, after);
    EXPECT_EQ(change.applyTo(before), after);
    EXPECT_EQ(change.revertFrom(after), before);
  }
}

TEST(Generators, RespectMarginAndAreDeterministic) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const GeneratorSettings settings{Shape::Separable, 60, seed, 1.25, {}};
    EXPECT_GE(findMaximumMargin(generateDataset(settings)).value_or(MaximumMargin()).margin, 1.25);
    EXPECT_EQ(generateDataset(settings), generateDataset(settings));
  }
  EXPECT_NE(generateDataset({Shape::Blobs, 10, 1, 0, {}}), generateDataset({Shape::Blobs, 10, 2, 0, {}}));
}

TEST(Generators, ProduceExpectedShapesAndRejectInvalidMargin) {
  for (const Shape shape :
       {Shape::Blobs, Shape::Noisy, Shape::Xor, Shape::Circles, Shape::Moons, Shape::XorTable}) {
    EXPECT_EQ(analyzeSeparability(generateDataset({shape, 300, 1, 0.5, {}})).status,
              SeparabilityStatus::NotSeparable)
        << getKeyword(shape);
  }
  EXPECT_THAT(generateDataset({Shape::OrTable, 4, 1, 0, {}}).labels(), testing::ElementsAre(-1, 1, 1, 1));
  EXPECT_THAT([] { generateDataset({Shape::Separable, 10, 1, 9, {}}); },
              throwsWithMessage<UsageError>("margin"));
}

}  // namespace perceptron
