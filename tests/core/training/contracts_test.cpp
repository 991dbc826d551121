#include "core/analysis/experiment.h"
#include "core/analysis/separability.h"
#include "core/trace/curves.h"
#include "core/training/compatibility.h"
#include "tests/core/examples.h"

// Misuse of the library must throw an exception or fail to compile.

namespace perceptron {

template <class Number>
concept MultipliesDecimal = requires(Number number, Decimal decimal) { number * decimal; };
template <class Number>
concept IsAcceptedByFromInteger = requires(Number number) { Decimal::fromInteger(number); };

static_assert(MultipliesDecimal<int> && !MultipliesDecimal<double> && !MultipliesDecimal<std::int64_t>);
static_assert(IsAcceptedByFromInteger<int> && !IsAcceptedByFromInteger<double> &&
              !std::constructible_from<Decimal, double, int>);

TEST(Contracts, APointMustBeFiniteAndMatchTheDimension) {
  const auto rbf =
      createSettings([](Settings& s) { s.algorithm = Algorithm::Dual, s.kernel.kind = KernelKind::Rbf; });
  for (const Classifier& classifier :
       {train(createLiHangExample())->result(), train(createLiHangExample(), rbf)->result()}) {
    for (const double nonFinite : {std::nan(""), HUGE_VAL})
      EXPECT_THAT([&] { classifier.predict(std::array{nonFinite, 1.0}, TiePolicy::Mistake); },
                  throwsWithMessage<DataError>("finite"));
    EXPECT_THAT([&] { classifier.predict(std::array{1.0}, TiePolicy::Mistake); },
                throwsWithMessage<UsageError>("expected 2"));
    EXPECT_THROW(countErrors(classifier, Dataset::fromRows({{1, 2, 3, 1}}), TiePolicy::Mistake), UsageError);
  }
  EXPECT_THROW(Decimal(std::nan("")), DataError);
  EXPECT_THROW(Weights::fromValues(2, std::array{1.0}), UsageError);
}

TEST(Contracts, RowsMustHaveEqualLengthsAndBinaryLabels) {
  EXPECT_THROW(Dataset::fromRows({{1, 2, 1}, {1, 1}, {1, 2, 3, 1}}), DataError);
  EXPECT_THROW(Dataset::fromRows({{1, 2, -1.9}}), DataError);
  EXPECT_THROW(Dataset::fromRows({{1, 2, 257}}), DataError);
  EXPECT_THROW(Dataset::fromRows({{}}), DataError);
}

TEST(Contracts, RunRejectsUnavailableWeightsAndSteps) {
  const auto poly =
      createSettings([](Settings& s) { s.algorithm = Algorithm::Dual, s.kernel.kind = KernelKind::Poly; });
  EXPECT_THAT([&] { train(createLiHangExample(), poly)->weightsAt(1); },
              throwsWithMessage<UsageError>("no single weight vector"));
  const auto run = train(createLiHangExample());
  EXPECT_THROW(run->weightsAt(8), UsageError);
  EXPECT_THROW(run->updateCountsAt(8), UsageError);
  EXPECT_THROW(run->pointIndexAt(0), UsageError);
}

TEST(Contracts, AnalysesHandleInseparableAndEmptyInput) {
  EXPECT_THROW(computeProofCurves(*train(createXorDataset()), analyzeSeparability(createXorDataset())),
               UsageError);
  EXPECT_THAT(computeHistogram({}, 1).counts, testing::IsEmpty());
}

TEST(Contracts, EpochLimitIsPreservedWhenTheSampleOrderIsReset) {
  Settings before;
  before.algorithm = Algorithm::Adaline;
  before.sampleOrder = SampleOrder::Batch;
  before.maxEpochs = 3;
  Settings settings = before;
  settings.algorithm = Algorithm::Dual;
  reconcileSettings(settings, before);
  EXPECT_EQ(settings.sampleOrder, SampleOrder::Cyclic);
  EXPECT_EQ(settings.maxEpochs, 3U);
}

TEST(Contracts, SizeLimitsApplySeparatelyToTheTestSet) {
  const auto createRepeatedPoint = [](std::size_t count, double x) {
    return Dataset(1, std::vector<double>(count, x), std::vector<std::int8_t>(count, 1));
  };
  EXPECT_THAT(
      computeTestErrorRates(*train(createRepeatedPoint(1'200'000, 1)), createRepeatedPoint(900'000, -2)),
      testing::ElementsAre(0, 1));
  const Dataset wide(784, std::vector<double>(784 * 32'000), std::vector<std::int8_t>(32'000, 1));
  EXPECT_EQ(Dataset::concatenate(wide, wide).size(), 64'000U);
}

TEST(MaximumMargin, TheSupportPointsAreTheNearestOnesTiesIncluded) {
  Random random(3);
  int tieCount = 0;
  for (int k = 0; k < 300; ++k) {
    const Dataset unrounded = generateEdgeCaseDataset(random, 12);
    std::vector<double> coordinates = unrounded.coordinates();
    for (double& x : coordinates) x = std::round(x);
    const Dataset data(2, coordinates, unrounded.labels());
    const auto maxMargin = findMaximumMargin(data);
    if (!maxMargin) continue;
    std::vector<PointIndex> nearest;
    for (PointIndex i = 0; i < data.size(); ++i) {
      const double margin = data.y(i) * (dot(maxMargin->w, data.x(i)) + maxMargin->b);
      ASSERT_GT(margin, 1 - 1e-9);
      if (margin < 1 + 1e-9) nearest.push_back(i);
    }
    ASSERT_EQ(maxMargin->support, nearest);
    tieCount += nearest.size() > 3 ? 1 : 0;
  }
  EXPECT_GT(tieCount, 10);
}

TEST(MaximumMargin, FindsEverySupportPointFarFromTheOrigin) {
  EXPECT_THAT(
      findMaximumMargin(Dataset::fromRows({{3000001694, -5000002812, 1}, {3000001684, -5000002818, -1}}))
          ->support,
      testing::ElementsAre(0, 1));
  Random random(4);
  for (int k = 0; k < 200; ++k) {
    // The offset is parallel to the boundary, so b is small although each of its terms is large.
    const auto drawInteger = [&](double maximum) { return std::round(random.nextDouble(1, maximum)); };
    const double p = drawInteger(9), q = drawInteger(9), offset = drawInteger(1e12);
    const auto maxMargin = findMaximumMargin(
        Dataset::fromRows({{offset * q + p, q - offset * p, 1}, {offset * q - p, -q - offset * p, -1}}));
    ASSERT_THAT(maxMargin->support, testing::ElementsAre(0, 1));
  }
}

}  // namespace perceptron
