#include "ui/application/document/exercise_set.h"

#include "core/support/keywords.h"
#include "tests/core/examples.h"
#include "tests/ui/application/temporary_directory.h"

namespace perceptron::ui {

TEST(ExerciseSet, TheIdentifierRestoresEverySettingOfTheExercises) {
  Random random(1);
  const auto choose = [&](const auto& values) { return values[random.nextInt(values.size())]; };
  for (int trial = 0; trial < 500; ++trial) {
    Settings settings;
    settings.algorithm = choose(std::array{Algorithm::Primal, Algorithm::Dual, Algorithm::Hinge});
    settings.sampleOrder = choose(std::array{SampleOrder::Cyclic, SampleOrder::First, SampleOrder::Worst});
    settings.seed = static_cast<std::uint32_t>(random.nextInt(1000));
    settings.learningRate = choose(std::array{1.0, 2.0, 0.015});
    settings.weightDecay = choose(std::array{0.0, 0.25});
    settings.rateSchedule = choose(listEnumValues<LearningRateSchedule>());
    if (random.nextInt(2) == 0) settings.initialWeights = generateInitialWeights(random, 2);
    const Textbook textbook = choose(listEnumValues<Textbook>());
    settings = applyTextbook(settings, textbook);
    if (random.nextInt(2) == 0) settings = applyRandomConventions(settings, random, 0);
    const RowKind rows =
        getCapabilities(settings).hasEpochs ? choose(listEnumValues<RowKind>()) : RowKind::Updates;

    const ExerciseSetId id = identifyExerciseSet(settings, rows, textbook);
    const Scene restored = createExerciseSetScene(id);
    if (getCapabilities(settings).isGradientRule) settings.arithmetic = restored.settings.arithmetic;
    ASSERT_TRUE(restored.settings == settings) << trial << ' ' << id.options.toStdString();
    ASSERT_EQ(restored.rowKind, rows) << trial;
  }
}

TEST(ExerciseSet, APresetNeedsNoOptionsAndInvalidOptionsAreRejected) {
  for (const Textbook textbook : listEnumValues<Textbook>())
    EXPECT_EQ(identifyExerciseSet(applyTextbook({}, textbook), getRowKind(textbook), textbook).options, "");
  EXPECT_EQ(createExerciseSetScene({.options = " －－pick=first "}).settings.sampleOrder, SampleOrder::First);
  for (const char* options :
       {"pick first", "--pick", "--pick best", "--kernel rbf", "--shrink 1", "--start 1,2"})
    EXPECT_THROW(createExerciseSetScene({.options = options}), UsageError) << options;
}

}  // namespace perceptron::ui
