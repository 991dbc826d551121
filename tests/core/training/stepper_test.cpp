#include "core/training/stepper.h"

#include "core/training/visits.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

void expectEqualStates(const TrainingState& actual, const TrainingState& expected, const Dataset& data) {
  EXPECT_EQ(actual.step, expected.step);
  EXPECT_EQ(actual.pocket.step, expected.pocket.step);
  EXPECT_EQ(actual.pocket.mistakeCount, expected.pocket.mistakeCount);
  for (PointIndex i = 0; i < data.size(); ++i)
    EXPECT_EQ(computeMargin(actual.classifier, data, i), computeMargin(expected.classifier, data, i));
}

}  // namespace

TEST(Stepper, ReproducesEveryUpdateAndEveryEpochOfTraining) {
  Random random(5);
  for (int trial = 0; trial < 60; ++trial) {
    SCOPED_TRACE(trial);
    Dataset data = generateEdgeCaseDataset(random, 5);
    Settings settings;
    settings.learningRate = 0.3;
    settings.maxEpochs = 3;
    settings.algorithm =
        std::array{Algorithm::Primal, Algorithm::Dual, Algorithm::Pocket, Algorithm::Greedy}[trial % 4];
    if (trial % 8 == 1) settings.kernel.kind = KernelKind::Poly;
    if (trial % 8 == 0) data = assignRandomClasses(data, 3, random);
    adaptSettingsToClasses(settings, data);
    settings = applyRandomConventions(settings, random, data.size());
    if (trial % 3 == 0) settings.arithmetic = Arithmetic::Double;
    const auto run = train(data, settings);
    const Stepper stepper(data, settings);

    TrainingState state = computeTrainingState(*run, 0);
    for (std::size_t step = 1; step <= run->updates(); ++step) {
      state = stepper.applyUpdate(state, run->pointIndexAt(step));
      expectEqualStates(state, computeTrainingState(*run, step), data);
    }

    std::vector<PointIndex> epochOrder;
    for (std::size_t visit = 1; visit <= data.size(); ++visit)
      epochOrder.push_back(getVisit(*run, visit).point);
    state = computeTrainingState(*run, 0);
    for (std::size_t epoch = 1; epoch <= countEpochs(*run); ++epoch) {
      state = stepper.runEpoch(state, epochOrder, settings.updateLimit(), {});
      expectEqualStates(state, computeTrainingState(*run, getStepAfterEpoch(*run, epoch)), data);
    }
  }
}

TEST(Stepper, TheFinalStatesHoldTheLastWeightsAndTheResult) {
  const auto data = std::make_shared<const Dataset>(Dataset::fromRows({{-1, 0, 1}, {1, 2, 1}}));
  Settings settings;
  settings.algorithm = Algorithm::Averaged;
  settings.maxEpochs = 1;
  const auto states = computeFinalStates(data, settings, {});
  EXPECT_THAT(states.front()->classifier.weights()->values(), testing::ElementsAre(0, 2, 2));
  EXPECT_THAT(states.back()->classifier.weights()->values(), testing::ElementsAre(-0.5, 1, 1.5));
}

}  // namespace perceptron
