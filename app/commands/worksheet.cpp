#include "ui/render/export/worksheet.h"

#include "app/commands/commands.h"
#include "app/input/scene_loader.h"
#include "app/options/rejection.h"
#include "app/output/output_file.h"
#include "app/output/streams.h"
#include "core/textbooks/exercises.h"

namespace perceptron::app {

void runCommand(const WorksheetOptions& options) {
  using ui::Text;
  const QString& path = options.outputPath;
  const QString keyPath = options.keyPath.value_or(ui::getAnswerKeyPath(path));
  try {
    validateOutputPath(path, ui::worksheetFileKind, options.scene);
    validateOutputPath(keyPath, ui::answerKeyFileKind, options.scene);
  } catch (const ui::FileError& error) {
    if (keyPath.isEmpty()) throw;
    throw ui::FileError(Text::tr("neither %1 nor %2 was written").arg(path, keyPath),
                        ui::describeError(error));
  }
  const bool isGenerated = !options.scene.path;
  if (!isGenerated) {
    rejectOptions({{"--count", options.exerciseCount}, {"--seed", options.scene.training.seed}},
                  Text::tr("FILE is the only exercise, so none is generated"));
  }
  const ui::Scene scene =
      isGenerated ? createExerciseTemplate(options.scene) : loadScene(options.scene).scene;
  ui::Worksheet worksheet{
      {}, scene.textbook.value_or(options.scene.fallbackNotation()), scene.rowKind, isGenerated};
  if (isGenerated) {
    worksheet.exercises = createExercises(scene.settings, options.exerciseCount.value_or(4), scene.rowKind);
  } else {
    worksheet.exercises = {createExerciseFromPoints(scene.data, scene.settings, scene.rowKind)};
    requireOrderFollowed(options.scene, *worksheet.exercises.front());
  }
  ui::writeWorksheet(worksheet, path, keyPath);
  printNote(keyPath.isEmpty()
                ? Text::tr("The exercises are in %1. For their answers, name a file with --key.").arg(path)
                : Text::tr("The exercises are in %1, and their answers in %2.").arg(path, keyPath));
}

}  // namespace perceptron::app
