#include "core/data/preprocessing.h"

#include "core/data/edits.h"
#include "core/data/generators.h"
#include "core/files/model_file.h"
#include "tests/core/examples.h"

namespace perceptron {

TEST(Rescaling, CentringKeepsShortDecimalsAndReducesUpdateCount) {
  const Dataset uncentred = Dataset::fromRows({{101, 0, -1}, {102, 0, 1}});
  EXPECT_EQ(train(uncentred, createSettings([](Settings& s) { s.maxUpdates = 50'000; }))->updates(), 41'213U);
  const Dataset centred = applyRescaling(uncentred, fitRescaling(uncentred, Scaling::Centre));
  EXPECT_EQ(centred, Dataset::fromRows({{-0.5, 0, -1}, {0.5, 0, 1}}));
  EXPECT_EQ(train(centred)->updates(), 2U);
}

TEST(Rescaling, StandardisingGivesUnitVariance) {
  const Dataset data = Dataset::fromRows({{10, 7, 1}, {4010, 7, -1}});
  EXPECT_EQ(applyRescaling(data, fitRescaling(data, Scaling::Standardise)),
            Dataset::fromRows({{-1, 0, 1}, {1, 0, -1}}));
}

TEST(Preprocessing, IsFittedToTrainingSetOnlyAndIsInvertible) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const Dataset data = generateDataset({Shape::Blobs, 10 + seed, seed, 0, {}});
    const Scaling scaling = seed % 2 == 0 ? Scaling::Centre : Scaling::Standardise;
    Preprocessing preprocessing;
    const TrainTestSplit split = fitPreprocessing({data, {}}, {scaling, 0.2, seed}, preprocessing);
    ASSERT_EQ(split.test->size(),
              static_cast<std::size_t>(std::round(0.2 * static_cast<double>(data.size()))));
    ASSERT_EQ(preprocessing.rescaling,
              fitRescaling(excludePoints(data, preprocessing.holdOut.testIndices), scaling));
    ASSERT_EQ(*split.test, selectPoints(data, preprocessing.holdOut.testIndices));
    ASSERT_EQ(mergeSplits(split.training, *split.test, preprocessing.holdOut.testIndices), data);
    ASSERT_EQ(invertRescaling(applyPreprocessing(data, preprocessing), preprocessing.rescaling), data);
  }
}

TEST(Rescaling, AnInverseOutsideTheLimitsIsRejectedOrClamped) {
  const Dataset rescaled = Dataset::fromRows({{-1e100, 0.5, 1}});
  const Rescaling rescaling{Scaling::Standardise, {0, 0}, {10, 1e-100}};
  EXPECT_THAT([&] { invertRescaling(rescaled, rescaling); }, throwsWithMessage<DataError>("1e100"));
  EXPECT_EQ(invertRescaling(rescaled, rescaling, OutOfRange::Clamp), Dataset::fromRows({{-1e100, 0, 1}}));
}

TEST(HoldOut, IsStratifiedAndDeterministic) {
  std::vector<std::int8_t> labels(50, -1);
  std::fill_n(labels.begin(), 10, 1);
  const Dataset data(1, std::vector<double>(50), labels);
  for (std::uint32_t seed = 0; seed < 20; ++seed)
    EXPECT_EQ(selectPoints(data, createHoldOut(data, 0.2, seed).testIndices).positiveCount(), 2U);
  // A seed must select the same indices on every platform.
  EXPECT_THAT(createHoldOut(data, 0.1, 1).testIndices, testing::ElementsAre(6, 11, 34, 45, 46));
  EXPECT_THAT([&] { createHoldOut(data, 0.001, 1); }, throwsWithMessage<UsageError>("would hold out 0"));
  EXPECT_THAT([&] { createHoldOut(data, 1, 1); }, throwsWithMessage<UsageError>("between 0 and 1"));
}

TEST(DerivedFeatures, UseExactDecimalArithmetic) {
  const DerivedFeatures allFeatures{DerivedFeature::Product, DerivedFeature::FirstSquared,
                                    DerivedFeature::SecondSquared, DerivedFeature::SumOfSquares};
  const Dataset points = Dataset::fromRows({{0.1, -0.7, 1}});
  EXPECT_THAT(appendDerivedFeatures(points, allFeatures).x(0),
              testing::ElementsAre(0.1, -0.7, -0.07, 0.01, 0.49, 0.5));
  EXPECT_THAT(
      appendDerivedFeatures(Dataset::fromRows({{1.1e-30, 3e20, 1}}), {DerivedFeature::Product}).x(0).back(),
      3.3e-10);
  EXPECT_THAT([&] { appendDerivedFeatures(Dataset::fromRows({{1, 2, 3, 1}}), allFeatures); },
              throwsWithMessage<UsageError>("require 2 input features, found 3"));
  EXPECT_THAT([&] { appendDerivedFeatures(Dataset::fromRows({{1e60, 2, 1}}), allFeatures); },
              throwsWithMessage<DataError>("1e100"));
}

TEST(DerivedFeatures, DecodedModelAppendsThemAfterRescaling) {
  Preprocessing preprocessing;
  const TrainTestSplit split = fitPreprocessing(
      {createXorDataset(), {}}, {Scaling::Centre, 0, 1, {DerivedFeature::Product}}, preprocessing);
  const Model model = decodeModel(
      encodeModel({train(applyPreprocessing(split.training, preprocessing))->result(), preprocessing}));
  EXPECT_THAT(model.predict(createXorDataset()), testing::ElementsAreArray(createXorDataset().labels()));
}

}  // namespace perceptron
