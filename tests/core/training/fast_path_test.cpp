#include <hwy/targets.h>

#include "core/analysis/experiment.h"
#include "core/data/generators.h"
#include "core/data/limits.h"
#include "core/support/parallel.h"
#include "core/textbooks/exercises.h"
#include "core/trace/curves.h"
#include "core/trace/step.h"
#include "core/training/solvers/dual_solver.h"
#include "core/training/solvers/float_dual_solver.h"
#include "tests/core/examples.h"

// Each optimised path must give the same result as the direct, exact computation.

namespace perceptron {
namespace {

/// Runs `check` once for each SIMD target that this processor supports.
void forEachSimdTarget(const std::function<void()>& check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

/// Returns the points that the sequential order updates on, with each condition tested in exact arithmetic.
std::vector<PointIndex> computeReferenceUpdatedPoints(const Run& run) {
  std::vector<PointIndex> updatedPoints;
  Classifier current = run.classifierAt(0);
  for (std::size_t visit = 0, correctStreak = 0;
       updatedPoints.size() < run.updates() && correctStreak < run.data().size(); ++visit, ++correctStreak) {
    const auto i = static_cast<PointIndex>(visit % run.data().size());
    if (!triggersUpdate(current.computeScore(run.data().x(i)), run.data().y(i), run.settings())) continue;
    updatedPoints.push_back(i);
    current = run.classifierAt(updatedPoints.size());
    correctStreak = 0;
  }
  return updatedPoints;
}

Dataset sampleRandomlyLabelledPoints(std::size_t pointCount, std::size_t dimension, Random& random,
                                     const std::function<double()>& drawCoordinate) {
  std::vector<double> coordinates(pointCount * dimension);
  std::ranges::generate(coordinates, drawCoordinate);
  std::vector<std::int8_t> labels(pointCount);
  for (std::int8_t& y : labels) y = random.nextInt(2) == 0 ? 1 : -1;
  return {dimension, std::move(coordinates), std::move(labels)};
}

Settings createRbfSettings(double sigma, std::size_t maxUpdates) {
  return createSettings([=](Settings& s) {
    s.algorithm = Algorithm::Dual;
    s.kernel = {KernelKind::Rbf, 2, sigma};
    s.maxUpdates = maxUpdates;
  });
}

}  // namespace

TEST(FastPath, SequentialUpdatesAreExactForEachDimensionAndSimdTarget) {
  forEachSimdTarget([] {
    Random random(1);
    const auto drawMixedMagnitude = [&] {
      return random.nextDouble(-5, 5) * std::pow(10.0, -static_cast<double>(random.nextInt(30)));
    };
    for (const std::size_t dimension : {1U, 2U, 2U, 2U, 3U, 4U, 5U, 9U, 24U, 25U, 53U}) {
      for (const Dataset& data : {generateEdgeCaseDataset(random, 50, dimension),
                                  sampleRandomlyLabelledPoints(50, dimension, random, drawMixedMagnitude)}) {
        Settings settings = generateRandomSettings(random);
        settings.sampleOrder = SampleOrder::Cyclic;
        settings.maxUpdates = 120;
        const auto run = train(data, settings);
        ASSERT_EQ(run->trainingLog().updatedPoints, computeReferenceUpdatedPoints(*run));
        const std::size_t last = run->updates();
        ASSERT_EQ(computeCurves(*run).mistakeCount[last],
                  findMistakesExactly(run->result(), data, settings.tiePolicy).size());
      }
    }
  });
}

TEST(FastPath, RbfTiesAreResolvedExactlyForAnySigma) {
  forEachSimdTarget([] {
    Random random(2);
    for (const double sigma : {0.01, 0.03, 1.0, 1e4, 3e8, 1e9}) {
      const Dataset data = sampleRandomlyLabelledPoints(
          14, 2, random, [&] { return static_cast<double>(random.nextInt(12)) / 2; });
      Settings settings = createRbfSettings(sigma, 50);
      settings.learningRate = sigma < 1 ? 0.1 : 1;
      const auto run = train(data, settings);
      ASSERT_EQ(run->trainingLog().updatedPoints, computeReferenceUpdatedPoints(*run)) << sigma;
      for (std::size_t k = 0; k <= run->updates(); k += 7)
        ASSERT_EQ(computeStep(*run, k).after->mistakes,
                  findMistakesExactly(run->classifierAt(k), data, settings.tiePolicy));
    }
  });
}

TEST(FastPath, CachedKernelSumsEqualRecomputedSums) {
  Random random(3);
  const Progress progress;
  for (const std::size_t pointCount : {std::size_t{12}, DualSolver::maxGramMatrixPoints + 1}) {
    const Dataset data =
        sampleRandomlyLabelledPoints(pointCount, 3, random, [&] { return random.nextDouble(-2, 2); });
    const Settings settings = createRbfSettings(1, 200);
    DualSolver exact(data, settings, progress);
    FloatDualSolver floatSolver(data, settings);
    std::vector<std::uint32_t> counts(pointCount);
    for (int step = 0; step < 200; ++step) {
      const std::size_t updatedPoint = random.nextInt(12);
      exact.update(updatedPoint);
      floatSolver.update(updatedPoint);
      ++counts[updatedPoint];

      const auto i = static_cast<PointIndex>(random.nextInt(12));
      ASSERT_EQ(exact.exactMargin(i),
                computeMargin(Classifier(createExpansion(data, counts, settings)), data, i));
      double sum = 0;
      double b = 0;
      for (std::size_t j = 0; j < 12; ++j) {
        const double factor = static_cast<double>(counts[j]) * data.y(j);
        sum += factor * settings.kernel(data.x(j), data.x(i));
        b += factor;
      }
      ASSERT_EQ(floatSolver.computeScore(i), sum + b);
    }
  }
}

TEST(FastPath, DisplayScoreOfALongKernelSumIsAccurate) {
  const auto run = train(generateDataset({Shape::Noisy, 2100, 1, 0.5, {}}), createRbfSettings(0.1, 1500));
  const Step step = computeStep(*run, run->updates());
  const Classifier& last = step.after->classifier;
  ASSERT_GT(last.coefficients().size(), 1000);
  double loss = 0;
  for (const PointIndex i : step.after->mistakes)
    loss -= run->data().y(i) * last.computeScore(run->data().x(i)).toDouble();
  EXPECT_NEAR(step.after->loss.toDouble(), loss, 1e-6 * loss);
  const double exact = last.computeScore(run->data().x(0)).toDouble();
  EXPECT_NEAR(last.computeDisplayScore(run->data().x(0)).toDouble(), exact, 1e-6 * std::abs(exact));
}

TEST(FastPath, FloatingPointEpochLossesAgreeWithExactLosses) {
  Random random(3);
  for (int k = 0; k < 12; ++k) {
    Settings settings = generateRandomSettings(random);
    settings.sampleOrder = k % 2 == 0 ? SampleOrder::Cyclic : SampleOrder::Reshuffled;
    settings.algorithm = k % 3 == 0 ? Algorithm::Dual : Algorithm::Primal;
    settings.maxUpdates = 600;
    const auto run =
        train(generateDataset({Shape::Noisy, 90, static_cast<std::uint32_t>(k), 0.5, {}}), settings);
    EXPECT_THAT(computeEpochLosses(*run, {}, 0),
                testing::Pointwise(testing::DoubleNear(1e-8), computeEpochLosses(*run)));
  }
}

TEST(FastPath, TheLastWeightsOfALongRunAreTheSumOfItsUpdates) {
  Random random(4);
  const Dataset data =
      sampleRandomlyLabelledPoints(30'000, 2, random, [&] { return random.nextDouble(-1, 1); });
  const auto run = train(data, createSettings([](Settings& s) { s.maxUpdates = 40'000; }));
  Weights sum = Weights::fromValues(2);
  for (const PointIndex i : run->trainingLog().updatedPoints)
    sum.add(Decimal::fromInteger(data.y(i)),
            Weights::fromValues(2, std::array{data.x(i)[0], data.x(i)[1], 1.0}));
  EXPECT_EQ(run->trainingLog().finalWeights, sum);
}

TEST(FastPath, AnExperimentKeepsItsRunsInTheOrderOfTheirSeeds) {
  const auto data = std::make_shared<const Dataset>(generateDataset({Shape::Separable, 30, 1, 0.1, {}}));
  Settings settings = createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Random; });
  const Experiment experiment = runExperiment(data, settings, 40, nullptr);
  for (std::size_t k = 0; k < 40; ++k, ++settings.seed)
    EXPECT_EQ(experiment.updateCounts[k], train(data, settings)->updates());
}

TEST(FastPath, AWorksheetIsRejectedBeforeItsRunIsTrained) {
  // train() throws for both settings, so a call with them would replace the worksheet's error with its own.
  const auto data = std::make_shared<const Dataset>(createXorDataset());
  const Settings tooManyUpdates = createSettings([](Settings& s) { s.maxUpdates = limits::maxUpdates + 1; });
  EXPECT_THAT([&] { train(data, tooManyUpdates); }, throwsWithMessage<UsageError>("at most 10,000,000"));
  EXPECT_THAT([&] { createExerciseFromPoints(data, tooManyUpdates); },
              throwsWithMessage<UsageError>("at most 20 updates"));

  // An unsupported sample order is rejected even before the short trial run.
  const Settings batchWithZeroRate = createSettings([](Settings& s) {
    s.sampleOrder = SampleOrder::Batch;
    s.learningRate = 0;
  });
  EXPECT_THAT([&] { train(data, batchWithZeroRate); }, throwsWithMessage<UsageError>("must be from 1e-100"));
  EXPECT_THAT([&] { createExerciseFromPoints(data, batchWithZeroRate); },
              throwsWithMessage<UsageError>("a worksheet needs"));

  EXPECT_EQ(createExerciseFromPoints(std::make_shared<const Dataset>(createLiHangExample()), {})->updates(),
            7);
}

TEST(Parallel, PropagatesTheFirstExceptionAndCancellation) {
  const auto throwFromIndexFive = [](std::size_t k, const Progress&) {
    if (k >= 5) throw std::runtime_error(std::to_string(k));
  };
  EXPECT_THAT([&] { forEachInParallel(50, {}, throwFromIndexFive); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("5")));
  const auto pollForever = [](std::size_t, const Progress& progress) {
    for (;;) progress.poll();
  };
  EXPECT_THROW(forEachInParallel(4, Progress([](double) { return false; }), pollForever), Cancelled);
}

}  // namespace perceptron
