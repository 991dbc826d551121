#include "app/input/scene_loader.h"

#include "app/input/input_file.h"
#include "app/options/rejection.h"
#include "app/output/streams.h"
#include "core/training/train.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/io/scene_file.h"
#include "ui/application/slides/course.h"
#include "ui/application/text/display_names.h"

namespace perceptron::app {
namespace {

using ui::Text;

const char* getOptionName(Setting setting) {
  switch (setting) {
    case Setting::SampleOrder: return "--pick";
    case Setting::InitialWeights:
    case Setting::InitialBias: return "--start";
    case Setting::ManualPicks: return "--order";
    case Setting::MaxEpochs: return "--max-epochs";
    case Setting::Kernel: return "--kernel";
    case Setting::WeightDecay: return "--shrink";
    case Setting::RateSchedule: return "--decay";
    case Setting::X0: return "--x0";
    case Setting::Correction: return "--update";
    case Setting::MinMargin: return "--min-margin";
    case Setting::VisitOrder: return "--visit-order";
    case Setting::Algorithm: return "--algorithm";
    case Setting::TiePolicy: return "--on-line";
    case Setting::Arithmetic: return "--arithmetic";
  }
  return "";
}

ui::Scene attachTestFile(ui::Scene scene, const SceneOptions& options) {
  const InputFile file = InputFile::createTest(options);
  const Table table = file.readTable();
  return file.callWithErrorContext([&] {
    Selection selection = ui::selectMatchingTestSet(table, scene.preprocessing, file.request()).selection;
    file.reportSelection(selection);
    return ui::replaceSceneTestSet(std::move(scene), std::move(selection.data));
  });
}

/// Returns `preprocessing` with --rescale and --test-share applied.
PreprocessingSettings applyPreprocessingOptions(PreprocessingSettings preprocessingSettings,
                                                const SceneOptions& options) {
  preprocessingSettings.scaling = options.preprocessing.scaling.value_or(preprocessingSettings.scaling);
  if (!options.testSet.fraction) return preprocessingSettings;
  preprocessingSettings.testFraction = *options.testSet.fraction;
  preprocessingSettings.seed =
      options.testSet.seed.value_or(options.training.seed.value_or(preprocessingSettings.seed));
  return preprocessingSettings;
}

void reportConstantFeature(const ui::Scene& scene) {
  const std::optional<std::size_t> feature = ui::findConstantFeature(scene);
  if (!feature || scene.settings.bias != Bias::Learned) return;
  deferNote(ui::describeConstantFeature(scene, *feature) + ' ' +
            Text::tr("To use it as one, leave it out with --columns, and give --x0=%1")
                .arg(ui::formatEditable(scene.data->range(*feature).low)));
}

void reportSceneProperties(const ui::Scene& scene, const SceneOptions& options) {
  if (const std::size_t heldOutCount = scene.preprocessing.holdOut.testIndices.size(); heldOutCount > 0) {
    deferNote(Text::tr("Held out as the test set: %1 of %2 points.")
                  .arg(heldOutCount)
                  .arg(heldOutCount + scene.data->size()));
  }
  if (!scene.data->empty() && !scene.data->hasMultipleClasses())
    deferNote(Text::tr("There is only one class."));
  // Scripts pass one seed to runs with every sample order, so this is a note and not an error.
  const bool seedsTestSet = options.testSet.fraction && !options.testSet.seed;
  if (options.training.seed && !usesSeed(scene.settings.sampleOrder) && !seedsTestSet) {
    deferNote(Text::tr("The result is the same for every --seed, because --pick %1 is deterministic.")
                  .arg(ui::toQString(getKeyword(scene.settings.sampleOrder))));
  }
}

}  // namespace

ui::SavedScene readSourceScene(const SceneOptions& options) {
  if (options.path.has_value() == options.lesson.has_value())
    throw UsageError(Message::tr("give either a FILE or --lesson"));
  if (options.testSet.path && options.testSet.fraction)
    throw UsageError(Message::tr("give either --test or --test-share"));
  if (options.testSet.seed && options.testSet.fraction.value_or(0) == 0)
    throw UsageError(Message::tr("%1 needs %2").arg("--test-seed").arg("--test-share"));
  rejectUnusedReadingOptions(options);
  if (options.lesson) return ui::loadLessonScene(*options.lesson);

  const InputFile file = InputFile::createPrimary(options);
  if (file.isScene()) return ui::readScene(file.path());
  const Table table = file.readTable();
  return file.callWithErrorContext([&] {
    const Choice choice = choose(table, file.request());
    Selection selection = select(table, choice);
    file.reportSelection(selection);
    return ui::createFittedScene(
        ui::replaceScenePoints({}, std::move(selection.data), recipeOf(table, choice)));
  });
}

ui::Scene applyTrainingOptions(ui::Scene scene, const SceneOptions& options) {
  for (const auto& [setting, reason] :
       applyOverrides(scene.settings, scene.rowKind, options.training, *scene.data)) {
    deferNote(Text::tr("The value of %1 in the scene or the textbook preset is not used: %2.")
                  .arg(getOptionName(setting), ui::translateMessage(reason)));
  }
  if (options.training.textbook) scene.textbook = options.training.textbook;
  if (scene.textbook && options.notation) scene.textbook = options.notation;
  return scene;
}

ui::SavedScene applySceneOptions(ui::SavedScene saved, const SceneOptions& options) {
  ui::Scene& scene = saved.scene;
  // Derived features come first, because --start has a weight for each of them.
  if (options.preprocessing.derivedFeatures) {
    PreprocessingSettings preprocessingSettings =
        PreprocessingSettings::fromPreprocessing(scene.preprocessing);
    preprocessingSettings.derivedFeatures = *options.preprocessing.derivedFeatures;
    scene = ui::preprocessScene(std::move(scene), preprocessingSettings);
  }
  scene = applyTrainingOptions(std::move(scene), options);
  const PreprocessingSettings preprocessingSettings =
      applyPreprocessingOptions(PreprocessingSettings::fromPreprocessing(scene.preprocessing), options);
  const bool changesPreprocessing =
      preprocessingSettings != PreprocessingSettings::fromPreprocessing(scene.preprocessing);
  if (changesPreprocessing) scene = ui::preprocessScene(std::move(scene), preprocessingSettings);
  reportConstantFeature(scene);
  if (options.testSet.path) scene = attachTestFile(std::move(scene), options);
  // Changing the hold-out set clears both orders. Those on the command line index the final training set.
  if (options.training.manualPicks) scene.settings.manualPicks = *options.training.manualPicks;
  if (options.training.visitOrder) scene.settings.visitOrder = *options.training.visitOrder;
  validateSettings(scene.settings, *scene.data);
  if (changesPreprocessing || (options.path && !ui::isSceneFile(*options.path)))
    saved.viewState.visibleRegion = ui::computeFittedRegion(scene);
  reportSceneProperties(scene, options);
  return saved;
}

ui::Scene createExerciseTemplate(const SceneOptions& options) {
  const TrainingOptions& training = options.training;
  rejectDataOptions(options, Text::tr("the exercises are generated, not read from a file"));
  rejectOptions({{"--order", training.manualPicks},
                 {"--visit-order", training.visitOrder},
                 {"--max-updates", training.maxUpdates},
                 {"--max-epochs", training.maxEpochs}},
                Text::tr("each generated exercise has its own points and length"));
  return applyTrainingOptions({}, options);
}

void requireOrderFollowed(const SceneOptions& options, const Run& run) {
  if (options.training.manualPicks) {
    requireManualPicksApplied(run);
  } else if (const auto rejectedPick = run.rejectedManualPickIndex()) {
    printNote(ui::describeRejectedManualPick(*rejectedPick));
  }
}

}  // namespace perceptron::app
