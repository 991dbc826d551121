#include "core/analysis/experiment.h"
#include "core/analysis/separability.h"
#include "core/files/model_file.h"
#include "core/trace/arithmetic_divergence.h"
#include "core/trace/run_table.h"
#include "core/training/rules/perceptron_rule.h"
#include "core/training/visits.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

using testing::ElementsAre;
using Vectors = std::vector<std::vector<double>>;

Vectors listWeightsByStep(const Run& run) {
  Vectors weightsByStep;
  for (std::size_t step = 1; step <= run.updates(); ++step)
    weightsByStep.push_back(run.weightsAt(step).values());
  return weightsByStep;
}

Dataset createMitDataset() { return Dataset::fromRows({{-1, -1, 1}, {1, 0, -1}, {-1, 1.5, 1}}); }
Dataset createFausettAndDataset() {
  return Dataset::fromRows({{1, 1, 1}, {1, 0, -1}, {0, 1, -1}, {0, 0, -1}});
}

/// A reference implementation of training, which follows the definitions in exact arithmetic.
std::vector<Visit> computeReferenceVisits(const Dataset& data, const Settings& settings) {
  const Decimal rate =
      (settings.correction == Correction::Difference ? 2 : 1) * Decimal(settings.learningRate);
  const Decimal biasInput(settings.biasInput());
  const Weights initialWeights = Weights::fromValues(data.dimension(), settings.initialWeights);
  std::vector<PointIndex> updatedPoints;
  std::vector<Visit> visits;
  for (std::size_t epoch = 1, previousUpdateCount = 1;
       epoch <= settings.maxEpochs.value() && previousUpdateCount != updatedPoints.size(); ++epoch) {
    previousUpdateCount = updatedPoints.size();
    const std::vector<PointIndex> order = getEpochOrder(settings, data.size(), epoch);
    for (PointIndex position = 0; position < data.size(); ++position) {
      const PointIndex i = order.empty() ? position : order[position];
      Decimal score = initialWeights.computeScore(data.x(i));
      for (const PointIndex j : updatedPoints)
        score += data.y(j) * rate *
                 (settings.kernel.evaluateExactly(data.x(j), data.x(i)) + biasInput * biasInput);
      const Decimal margin = data.y(i) * score;
      const bool hasUpdate = settings.minMargin > 0 ? margin <= Decimal(settings.minMargin)
                                                    : isMistake(margin.sign(), data.y(i), settings.tiePolicy);
      if (hasUpdate) updatedPoints.push_back(i);
      visits.push_back({visits.size() + 1, epoch, i, hasUpdate, updatedPoints.size()});
    }
  }
  return visits;
}

auto convertToTuple(const Visit& visit) {
  return std::tuple(visit.number, visit.epoch, visit.point, visit.hasUpdate, visit.step);
}

}  // namespace

TEST(Conventions, MitHasNoBias) {
  Settings settings = createTextbookSettings(Textbook::Mit);
  EXPECT_EQ(listWeightsByStep(*train(createMitDataset(), settings)), (Vectors{{-1, -1, 0}, {-2, 0.5, 0}}));
  settings.visitOrder = {1, 2, 0};
  EXPECT_EQ(listWeightsByStep(*train(createMitDataset(), settings)), (Vectors{{-1, 0, 0}}));
}

TEST(Conventions, MatchesHaganChapterFour) {
  Settings settings = createTextbookSettings(Textbook::Hagan);
  settings.bias = Bias::None;
  settings.initialWeights = {1, -0.8, 0};
  const auto run = train(Dataset::fromRows({{1, 2, 1}, {-1, 2, -1}, {0, -1, -1}}), settings);
  EXPECT_EQ(listWeightsByStep(*run), (Vectors{{2, 1.2, 0}, {3, -0.8, 0}, {3, 0.2, 0}}));
}

TEST(Conventions, AFixedThresholdIsNeverTrained) {
  Settings settings = createTextbookSettings(Textbook::Threshold);
  settings.initialWeights = {0.3, -0.1, -0.2};
  settings.learningRate = 0.1;
  const auto run = train(createAndDataset(), settings);
  EXPECT_EQ(run->updates(), 6U);
  EXPECT_EQ(countEpochs(*run), 5U);
  EXPECT_THAT(getFinalWeights(*run), ElementsAre(0.1, 0.1, -0.2));

  settings.tiePolicy = TiePolicy::Negative;
  settings.initialWeights = {1.2, 0.6, -1};
  settings.learningRate = 0.5;
  EXPECT_EQ(listWeightsByStep(*train(createAndDataset(), settings)), (Vectors{{0.7, 0.6, -1}}));
}

TEST(Conventions, CornellsThresholdIsAWeightOnMinusOne) {
  Settings settings = createTextbookSettings(Textbook::Cornell);
  settings.learningRate = 0.5;
  const auto run = train(Dataset::fromRows({{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, 1}}), settings);
  const Vectors weightsByStep = listWeightsByStep(*run);
  EXPECT_EQ(Vectors(weightsByStep.begin(), weightsByStep.begin() + 3),
            (Vectors{{0, 0, -0.5}, {0, 0.5, 0}, {0, 0.5, -0.5}}));
  EXPECT_THAT(weightsByStep.back(), ElementsAre(0.5, 0.5, -0.5));
}

TEST(Conventions, MatchesTheCs188ScoresOfOneEpoch) {
  Settings settings = createTextbookSettings(Textbook::Cs188);
  settings.initialWeights = {0, 0, -1};
  settings.maxEpochs = 1;
  const auto run =
      train(Dataset::fromRows({{1, 1, -1}, {3, 2, 1}, {2, 4, 1}, {3, 4, 1}, {2, 3, -1}}), settings);
  RunTable table(*run, RowKind::Visits);
  std::vector<double> scores;
  for (std::size_t row = 1; row <= table.lastRow(); ++row)
    scores.push_back(table.computeRow(row).score.toDouble());
  EXPECT_THAT(scores, ElementsAre(-1, -1, 14, 17, 12));
  EXPECT_THAT(getFinalWeights(*run), ElementsAre(1, -1, -1));
}

TEST(Conventions, FausettRequiresAMinimumMargin) {
  Settings settings = createTextbookSettings(Textbook::Fausett);
  const auto unitRateRun = train(createFausettAndDataset(), settings);
  EXPECT_EQ(std::pair(unitRateRun->updates(), countEpochs(*unitRateRun)),
            (std::pair<std::size_t, std::size_t>(22, 10)));
  EXPECT_THAT(getFinalWeights(*unitRateRun), ElementsAre(2, 3, -4));
  settings.learningRate = 0.1;
  const auto smallRateRun = train(createFausettAndDataset(), settings);
  EXPECT_EQ(std::pair(smallRateRun->updates(), countEpochs(*smallRateRun)),
            (std::pair<std::size_t, std::size_t>(54, 23)));
  EXPECT_THAT(getFinalWeights(*smallRateRun), ElementsAre(0.6, 0.7, -1));
}

TEST(Conventions, EveryVisitMatchesAReferenceImplementationInEachForm) {
  Random random(41);
  for (int k = 0; k < 400; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 2 + random.nextInt(7));
    Settings settings;
    settings.sampleOrder = std::array{SampleOrder::Cyclic, SampleOrder::Cyclic, SampleOrder::Shuffled,
                                      SampleOrder::Reshuffled}[random.nextInt(4)];
    settings.learningRate = std::array{1.0, 0.1, 0.3}[random.nextInt(3)];
    settings.maxEpochs = 1 + random.nextInt(6);
    if (k % 2 == 0) settings.initialWeights = generateInitialWeights(random, 2);
    if (k % 3 == 0) settings.algorithm = Algorithm::Dual;
    if (k % 6 == 0) settings.kernel.kind = KernelKind::Poly;
    settings = applyRandomConventions(settings, random, data.size());

    const auto run = train(data, settings);
    const std::vector<Visit> expected = computeReferenceVisits(data, settings);
    ASSERT_EQ(countVisits(*run), expected.size()) << k;
    for (const Visit& visit : expected)
      ASSERT_EQ(convertToTuple(getVisit(*run, visit.number)), convertToTuple(visit)) << k;
    ASSERT_EQ(run->stopReason() == StopReason::Converged,
              findTriggeringPoints(run->result(), data, settings).empty())
        << k;
  }
}

TEST(Conventions, ManualPicksAreTheFirstVisits) {
  const auto run = train(createLiHangExample(), createSettings([](Settings& s) { s.manualPicks = {1}; }));
  EXPECT_EQ(convertToTuple(getVisit(*run, 1)), convertToTuple({1, 1, 1, true, 1}));
  EXPECT_EQ(convertToTuple(getVisit(*run, 2)), convertToTuple({2, 1, 2, true, 2}));
  EXPECT_EQ(convertToTuple(getVisit(*run, 3)), convertToTuple({3, 2, 0, false, 2}));
}

TEST(Conventions, ALimitOnUpdatesEndsTheVisits) {
  EXPECT_EQ(countVisits(*train(createLiHangExample())), 18U);
  EXPECT_EQ(countVisits(*train(createLiHangExample(), createSettings([](Settings& s) { s.maxUpdates = 7; }))),
            15U);
  EXPECT_EQ(countVisits(*train(createLiHangExample(), createSettings([](Settings& s) { s.maxUpdates = 0; }))),
            0U);
}

TEST(Conventions, ReshufflingIsPortableAndUniformAcrossEpochs) {
  const Settings settings = createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Reshuffled; });
  EXPECT_THAT(getEpochOrder(settings, 6, 1), ElementsAre(3, 5, 4, 0, 2, 1));
  std::map<std::vector<PointIndex>, int> counts;
  for (std::size_t epoch = 1; epoch <= 6000; ++epoch) ++counts[getEpochOrder(settings, 3, epoch)];
  ASSERT_EQ(counts.size(), 6U);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(Conventions, FloatingPointDivergesFromTheExactRunAtATie) {
  const Settings exact = createSettings([](Settings& s) { s.learningRate = 0.1; });
  const auto run = train(createAndDataset(), exact);
  const auto floatRun = train(createAndDataset(), toggleArithmetic(exact));
  EXPECT_EQ(run->updates(), 18U);
  EXPECT_EQ(floatRun->updates(), 8U);
  EXPECT_TRUE(computeStep(*floatRun, 8).after->mistakes.empty());

  const ArithmeticDivergence divergence = findArithmeticDivergence(*run).value();
  EXPECT_EQ(divergence.exactMargin.sign(), 0);
  EXPECT_GT(divergence.floatMargin.sign(), 0);
  EXPECT_TRUE(getVisit(*run, divergence.visit).hasUpdate);
  EXPECT_FALSE(getVisit(*floatRun, divergence.visit).hasUpdate);
  EXPECT_EQ(findArithmeticDivergence(*floatRun).value().visit, divergence.visit);
  EXPECT_FALSE(findArithmeticDivergence(*train(createAndDataset())));

  const Model model = decodeModel(encodeModel({floatRun->result(), {}, TiePolicy::Mistake}));
  EXPECT_TRUE(findMistakes(model.classifier, createAndDataset(), TiePolicy::Mistake).empty());
}

TEST(Conventions, FloatingPointUpdatesFollowFloatingPointScores) {
  Random random(43);
  for (int k = 0; k < 150; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 3 + random.nextInt(6));
    Settings settings = generateRandomSettings(random);
    settings.algorithm = std::array{Algorithm::Primal, Algorithm::Dual, Algorithm::Pocket,
                                    Algorithm::Greedy}[random.nextInt(4)];
    if (settings.algorithm == Algorithm::Dual)
      settings.kernel.kind = static_cast<KernelKind>(random.nextInt(3));
    settings = toggleArithmetic(applyRandomConventions(settings, random, data.size()));
    const auto run = train(data, settings);
    for (std::size_t step = 1; step <= run->updates(); ++step)
      ASSERT_THAT(findTriggeringPoints(run->classifierAt(step - 1), data, settings),
                  testing::Contains(run->pointIndexAt(step)))
          << k;
  }
}

TEST(Conventions, SeparabilityFollowsTheBias) {
  const auto analyze = [](const Dataset& data, HyperplaneFamily lines) {
    return analyzeSeparability(data, {}, lines);
  };
  EXPECT_EQ(analyze(createLiHangExample(), {0, 0}).status, SeparabilityStatus::NotSeparable);
  EXPECT_THAT(analyze(createLiHangExample(), {0, 0}).witnesses, ElementsAre(0, 2));
  EXPECT_EQ(analyze(createAndDataset(), {0, -1}).status, SeparabilityStatus::Separable);
  EXPECT_EQ(analyze(createAndDataset(), {0, 1}).status, SeparabilityStatus::NotSeparable);

  const Dataset pair = Dataset::fromRows({{3, 4, 1}, {-3, 4, -1}});
  EXPECT_DOUBLE_EQ(analyze(pair, {0, 0}).radius, 5);
  EXPECT_DOUBLE_EQ(analyze(pair, {0, 0}).gamma, 3);
  EXPECT_DOUBLE_EQ(analyze(pair, {-12, 0}).radius, 13);
}

TEST(Conventions, TheBoundHoldsForAnyBiasInput) {
  Random random(47);
  for (int k = 0; k < 100; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 6);
    Settings settings;
    settings.bias = k % 3 == 0 ? Bias::None : Bias::Learned;
    if (settings.bias == Bias::Learned) settings.x0 = std::array{-1.0, 2.0, 0.5}[random.nextInt(3)];
    const Separability separability = analyzeSeparability(data, {}, HyperplaneFamily::fromSettings(settings));
    const auto run = train(data, settings);
    if (separability.status == SeparabilityStatus::NotSeparable) {
      ASSERT_NE(run->stopReason(), StopReason::Converged) << k;
      continue;
    }
    ASSERT_LE(static_cast<double>(run->updates()), separability.mistakeBound * (1 + 1e-9)) << k;
    ASSERT_GE(computeProofCurves(*run, separability).alignment.back(),
              static_cast<double>(run->updates()) * separability.gamma * (1 - 1e-6))
        << k;
  }
}

TEST(Conventions, MatchesTheCaltechExperiment) {
  const Settings settings = createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Random; });
  const Experiment smallExperiment = runRandomTargetExperiment(10, settings, 2000);
  EXPECT_NEAR(computeSummary(smallExperiment.updateCounts).mean, 10, 2);
  EXPECT_NEAR(computeSummary(smallExperiment.disagreements).mean, 0.11, 0.01);
  const Experiment largeExperiment = runRandomTargetExperiment(100, settings, 300);
  EXPECT_NEAR(computeSummary(largeExperiment.updateCounts).mean, 105, 35);
  EXPECT_NEAR(computeSummary(largeExperiment.disagreements).mean, 0.014, 0.002);
}

TEST(Conventions, RejectsConflictingConventions) {
  const auto bindTrain = [](auto change) {
    return [change] { train(createLiHangExample(), createSettings(change)); };
  };
  EXPECT_THAT(bindTrain([](Settings& s) { s.bias = Bias::None, s.initialWeights = {0, 0, 1}; }),
              throwsWithMessage<UsageError>("b must be 0"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.bias = Bias::Fixed, s.x0 = 2; }),
              throwsWithMessage<UsageError>("learned bias"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.x0 = 0; }), throwsWithMessage<UsageError>("x₀"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.visitOrder = {0, 1, 1}; }),
              throwsWithMessage<UsageError>("each of the points"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.visitOrder = {0, 1}; }),
              throwsWithMessage<UsageError>("each of the points"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.algorithm = Algorithm::Adaline, s.minMargin = 1; }),
              throwsWithMessage<UsageError>("minimum margin"));
}

}  // namespace perceptron
