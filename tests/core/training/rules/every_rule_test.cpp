#include "core/support/keywords.h"
#include "core/trace/curves.h"
#include "core/trace/step_breakdown.h"
#include "core/training/compatibility.h"
#include "tests/core/examples.h"

// The contract of every algorithm. The tests are instantiated for each enumerator of Algorithm.

namespace perceptron {

class EveryAlgorithm : public testing::TestWithParam<Algorithm> {
 protected:
  /// Returns `before` with the algorithm under test selected, and the resulting conflicts resolved.
  static Settings selectAlgorithm(const Settings& before) {
    Settings settings = before;
    settings.algorithm = GetParam();
    reconcileSettings(settings, before);
    return settings;
  }

  static std::shared_ptr<const perceptron::Run> trainRandomRun(Random& random) {
    const Dataset data = generateEdgeCaseDataset(random, 8, 1 + random.nextInt(3));
    Settings settings = generateRandomSettings(random);
    settings.sampleOrder = listEnumValues<SampleOrder>()[random.nextInt(countEnumValues<SampleOrder>())];
    settings.learningRate = 0.002;
    settings.maxUpdates = 20;
    if (random.nextInt(2) == 0) settings.initialWeights = generateInitialWeights(random, data.dimension());
    return train(data, selectAlgorithm(settings));
  }
};

INSTANTIATE_TEST_SUITE_P(Rules, EveryAlgorithm, testing::ValuesIn(listEnumValues<Algorithm>()),
                         [](const auto& test) { return std::string(getKeyword(test.param)); });

TEST_P(EveryAlgorithm, StepBreakdownReproducesEachUpdate) {
  Random random(1);
  for (int k = 0; k < 30; ++k) {
    const auto run = trainRandomRun(random);
    for (std::size_t number = 1; number <= run->updates(); ++number) {
      const Step step = computeStep(*run, number);
      const StepBreakdown breakdown = computeStepBreakdown(*run, step);
      ASSERT_THAT(breakdown.update.applyTo(run->weightsAt(number - 1)).values(),
                  testing::Pointwise(testing::DoubleNear(1e-10), run->weightsAt(number).values()));
      ASSERT_EQ(breakdown.bias.after, run->weightsAt(number).b);
      ASSERT_EQ(breakdown.scoreBreakdown.has_value(), run->capabilities().isSingleSample);
      ASSERT_TRUE(!breakdown.scoreBreakdown || breakdown.scoreBreakdown->margin == step.margin);
    }
  }
}

TEST_P(EveryAlgorithm, CurvesAgreeWithSteps) {
  Random random(2);
  for (int k = 0; k < 30; ++k) {
    const auto run = trainRandomRun(random);
    const Curves curves = computeCurves(*run);
    for (std::size_t number = 0; number <= run->updates(); ++number) {
      const Step step = computeStep(*run, number);
      ASSERT_NEAR(curves.loss[number], step.after->loss.toDouble(), 1e-9 * (1 + curves.loss[number]));
    }
    ASSERT_EQ(run->weightsAt(run->updates()), run->trainingLog().finalWeights);
  }
}

TEST_P(EveryAlgorithm, SelectingItResolvesEveryConflict) {
  Random random(3);
  for (int k = 0; k < 200; ++k) {
    Settings settings;
    for (int change = 0; change < 6; ++change) {
      const Settings before = settings;
      const auto isAllowed = [&](Setting setting) { return !findConflict(settings, setting); };
      switch (random.nextInt(6)) {
        case 0:
          settings.algorithm = listEnumValues<Algorithm>()[random.nextInt(countEnumValues<Algorithm>())];
          break;
        case 1:
          settings.sampleOrder =
              listEnumValues<SampleOrder>()[random.nextInt(countEnumValues<SampleOrder>())];
          break;
        case 2: settings.kernel.kind = KernelKind::Poly; break;
        case 3:
          settings.initialWeights =
              isAllowed(Setting::InitialWeights) ? generateInitialWeights(random, 2) : std::vector<double>();
          break;
        case 4: settings.weightDecay = isAllowed(Setting::WeightDecay) ? 0.1 : 0; break;
        default: settings.maxEpochs = isAllowed(Setting::MaxEpochs) ? std::optional(3U) : std::nullopt;
      }
      reconcileSettings(settings, before);
      ASSERT_NO_THROW(validateSettings(settings, 2));
    }
    ASSERT_EQ(selectAlgorithm(settings).algorithm, GetParam());
    ASSERT_NO_THROW(validateSettings(selectAlgorithm(settings), 2));
  }
}

TEST_P(EveryAlgorithm, CanBeCancelled) {
  Random random(4);
  const auto data = std::make_shared<const Dataset>(generateEdgeCaseDataset(random, 3000));
  Settings settings = selectAlgorithm({});
  settings.learningRate = 0.001;
  EXPECT_THROW(train(data, settings, Progress([](double) { return false; })), Cancelled);
}

}  // namespace perceptron
