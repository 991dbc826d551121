#include "core/analysis/separability.h"
#include "core/data/generators.h"
#include "core/trace/curves.h"
#include "core/trace/step.h"
#include "core/training/solvers/point_scanner.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

void expectEveryStepExact(const Run& run) {
  const Curves curves = computeCurves(run);
  for (std::size_t k = 0; k <= run.updates(); ++k) {
    const Step step = computeStep(run, k);
    const std::vector<PointIndex> expectedMistakes =
        findMistakesExactly(step.after->classifier, run.data(), run.settings().tiePolicy);
    ASSERT_EQ(step.after->mistakes, expectedMistakes);
    ASSERT_EQ(curves.mistakeCount[k], expectedMistakes.size());
    ASSERT_NEAR(curves.loss[k], step.after->loss.toDouble(), 1e-9 * (1 + curves.loss[k]));
    for (const PointIndex i : step.points) ASSERT_TRUE(step.before->misclassifies(i));
    if (k == run.updates()) {
      ASSERT_EQ(expectedMistakes.empty(), run.stopReason() == StopReason::Converged);
    }
  }
}

}  // namespace

TEST(Property, EveryDecisionIsExact) {
  Random random(1);
  for (int k = 0; k < 60; ++k) {
    Settings settings = generateRandomSettings(random);
    if (k % 6 == 0) settings.sampleOrder = SampleOrder::Batch;
    if (k % 6 == 1) settings.kernel = {KernelKind::Poly, 2, 1};
    if (k % 6 == 2) settings.kernel = {KernelKind::Rbf, 2, 0.7};
    if (!settings.kernel.isLinear()) settings.algorithm = Algorithm::Dual;
    expectEveryStepExact(*train(generateEdgeCaseDataset(random, 9, 1 + random.nextInt(4)), settings));
  }
}

TEST(Property, EveryDecisionIsExactFromAnyInitialWeights) {
  Random random(9);
  for (int k = 0; k < 90; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, k % 30 == 1 ? 400 : 9, 1 + random.nextInt(3));
    Settings settings = generateRandomSettings(random);
    settings.initialWeights = generateInitialWeights(random, data.dimension());
    if (k % 6 == 0) settings.sampleOrder = SampleOrder::Batch;
    if (k % 4 == 0) settings.algorithm = Algorithm::Pocket;
    const auto run = train(data, settings);
    ASSERT_EQ(run->weightsAt(0).values(), settings.initialWeights);
    expectEveryStepExact(*run);
  }
}

TEST(Property, KdTreeAgreesWithALinearScan) {
  Random random(2);
  for (int k = 0; k < 6; ++k) {
    Settings settings = generateRandomSettings(random);
    settings.sampleOrder = SampleOrder::Worst;
    const auto run = train(generateEdgeCaseDataset(random, 400), settings);
    expectEveryStepExact(*run);
    for (std::size_t step = 45; step <= run->updates(); step += 9) {
      const Classifier before = run->classifierAt(step - 1);
      const auto margin = [&](PointIndex i) { return computeMargin(before, run->data(), i); };
      EXPECT_EQ(run->pointIndexAt(step),
                std::ranges::min(findMistakesExactly(before, run->data(), settings.tiePolicy), {}, margin));
    }
  }
}

TEST(Property, PrimalEqualsDual) {
  Random random(3);
  for (int k = 0; k < 300; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, k % 100 == 0 ? 2100 : 8, 2 + random.nextInt(2));
    Settings settings = generateRandomSettings(random);
    const auto primal = train(data, settings);
    settings.algorithm = Algorithm::Dual;
    const auto dual = train(data, settings);
    ASSERT_EQ(primal->trainingLog().updatedPoints, dual->trainingLog().updatedPoints);
    ASSERT_EQ(primal->trainingLog().finalWeights, dual->trainingLog().finalWeights);
  }
}

TEST(Property, LearningRateOnlyScalesARunFromZeroWeights) {
  Random random(4);
  for (int k = 0; k < 300; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 8);
    Settings settings = generateRandomSettings(random);
    const auto run = train(data, settings);
    const double rate = std::exchange(settings.learningRate, 1);
    const auto unitRateRun = train(data, settings);
    Weights scaled = Weights::fromValues(2);
    scaled.add(Decimal(rate), unitRateRun->trainingLog().finalWeights);
    ASSERT_EQ(run->trainingLog().updatedPoints, unitRateRun->trainingLog().updatedPoints);
    ASSERT_EQ(run->trainingLog().finalWeights, scaled);
  }
}

TEST(Property, RunsFromZeroWeightsRespectTheMistakeBound) {
  Random random(5);
  int separableCount = 0;
  for (int k = 0; k < 150; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 8, 2 + random.nextInt(2));
    Settings settings = generateRandomSettings(random);
    settings.maxUpdates = 3000;
    const auto run = train(data, settings);
    const Separability separability = analyzeSeparability(data);
    if (separability.status != SeparabilityStatus::Separable) continue;
    ++separableCount;
    ASSERT_LE(run->updates(), separability.mistakeBound);
    const ProofCurves proof = computeProofCurves(*run, separability);
    const auto updates = static_cast<double>(run->updates());
    ASSERT_GE(proof.alignment.back() + 1e-9, updates * settings.learningRate * separability.gamma);
    ASSERT_LE(proof.squaredNorm.back() - 1e-9,
              updates * std::pow(settings.learningRate * separability.radius, 2));
  }
  EXPECT_GT(separableCount, 50);
}

TEST(Property, AnyStepOfALongRunIsReachedExactly) {
  Random random(6);
  const auto run = train(generateDataset({Shape::Noisy, 50, 1, 0.5, {}}), createSettings([](Settings& s) {
                           s.learningRate = 0.1, s.initialWeights = {0.3, -1, 0.25}, s.maxUpdates = 3000;
                         }));
  Weights weights = run->weightsAt(0);
  for (std::size_t k = 1; k <= run->updates(); ++k) {
    weights.add(Decimal(0.1), getSignedPoint(run->data(), run->pointIndexAt(k)));
    if (k % 512 <= 1 || random.nextInt(20) == 0 || k == run->updates()) {
      ASSERT_EQ(run->weightsAt(k), weights);
    }
  }
}

TEST(Property, ExtremeMagnitudesStayExact) {
  const Dataset data = Dataset::fromRows({{1e100, 1e-100, 1}, {1e100, -1e-100, -1}, {-1e-100, 1e100, 1}});
  for (const double rate : {1e100, 1e-100}) {
    for (const Algorithm algorithm : {Algorithm::Primal, Algorithm::Dual}) {
      const auto run = train(data, createSettings([&](Settings& s) {
                               s.learningRate = rate, s.algorithm = algorithm, s.maxUpdates = 20;
                             }));
      for (std::size_t k = 1; k <= run->updates(); ++k) EXPECT_LE(computeStep(*run, k).margin.sign(), 0);
    }
  }
}

TEST(Property, MixedMagnitudesStayExact) {
  Random random(7);
  for (int k = 0; k < 30; ++k) {
    const Dataset original = generateEdgeCaseDataset(random, 12);
    std::vector<double> coordinates = original.coordinates();
    for (double& x : coordinates) x *= std::pow(10.0, -10.0 * static_cast<double>(random.nextInt(4)));
    expectEveryStepExact(*train(Dataset(2, coordinates, original.labels()), generateRandomSettings(random)));
  }
}

TEST(Property, FastPathSelectsTheSamePointsAsSingleSteps) {
  Random random(8);
  for (int k = 0; k < 40; ++k) {
    const Dataset data = generateEdgeCaseDataset(random, 700, 1 + random.nextInt(6));
    Settings settings = generateRandomSettings(random);
    settings.sampleOrder = SampleOrder::Cyclic;
    settings.maxUpdates = random.nextInt(600);
    if (k % 2 == 0) settings.initialWeights = generateInitialWeights(random, data.dimension());
    const auto fastPathRun = train(data, settings);
    settings.algorithm = Algorithm::Pocket;  // The pocket disables the fast path.
    const auto singleStepRun = train(data, settings);
    ASSERT_EQ(fastPathRun->trainingLog().updatedPoints, singleStepRun->trainingLog().updatedPoints);
    ASSERT_EQ(fastPathRun->trainingLog().epochStartSteps, singleStepRun->trainingLog().epochStartSteps);
    ASSERT_EQ(fastPathRun->trainingLog().finalWeights, singleStepRun->trainingLog().finalWeights);
  }
}

TEST(Property, RandomOrderIsUniformOverMisclassifiedPoints) {
  // Only the +1 points are initially misclassified, so rejection sampling and its fallback are both used.
  const auto data = std::make_shared<const Dataset>(
      Dataset::fromRows({{0, 1}, {1, -1}, {2, -1}, {3, 1}, {4, -1}, {5, -1}, {6, -1}, {7, 1}, {8, -1}}));
  std::array<int, 9> firstPointCounts{};
  Settings settings = createSettings([](Settings& s) {
    s.sampleOrder = SampleOrder::Random, s.tiePolicy = TiePolicy::Negative, s.maxUpdates = 1;
  });
  for (settings.seed = 0; settings.seed < 3000; ++settings.seed)
    ++firstPointCounts[train(data, settings)->pointIndexAt(1)];
  for (const std::size_t i : {0U, 3U, 7U}) EXPECT_NEAR(firstPointCounts[i], 1000, 90);
}

TEST(Kernel, XorWithDegreeTwoMatchesAnIntegerReference) {
  const Dataset data = createXorDataset();
  std::array<long, 4> alpha{};
  std::vector<PointIndex> expectedPoints;
  for (std::size_t i = 0, correctStreak = 0; correctStreak < 4; i = (i + 1) % 4) {
    long score = 0;
    for (std::size_t j = 0; j < 4; ++j) {
      const long base = std::lround(dot(data.x(i), data.x(j))) + 1;
      score += alpha[j] * data.y(j) * (base * base + 1);
    }
    correctStreak = data.y(i) * score > 0 ? correctStreak + 1 : 0;
    if (correctStreak > 0) continue;
    ++alpha[i];
    expectedPoints.push_back(static_cast<PointIndex>(i));
  }
  const auto run = train(data, createSettings([](Settings& s) {
                           s.algorithm = Algorithm::Dual, s.kernel.kind = KernelKind::Poly;
                         }));
  EXPECT_EQ(run->stopReason(), StopReason::Converged);
  EXPECT_EQ(run->trainingLog().updatedPoints, expectedPoints);
  const std::vector<double> losses = computeEpochLosses(*run);
  EXPECT_NEAR(computePartialEpochLoss(*run, run->trainingLog().epochStartSteps[1]), losses[1], 1e-9);
}

TEST(Kernel, RbfSeparatesCircles) {
  const Dataset data = generateDataset({Shape::Circles, 200, 1, 0, {}});
  const auto run = train(data, createSettings([](Settings& s) {
                           s.algorithm = Algorithm::Dual, s.kernel.kind = KernelKind::Rbf;
                         }));
  EXPECT_EQ(run->stopReason(), StopReason::Converged);
  EXPECT_EQ(countErrors(run->result(), generateDataset({Shape::Circles, 50, 2, 0, {}}), TiePolicy::Mistake),
            0U);
}

}  // namespace perceptron
