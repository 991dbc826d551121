#include <QFileInfo>

#include "core/textbooks/exercises.h"
#include "core/training/train.h"
#include "ui/application/document/exercise_set.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/io/file_kind.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/export/worksheet.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/form_dialog.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {
namespace {

QComboBox* addAlgorithmField(FormDialog& dialog, const Scene& scene) {
  QComboBox* algorithm = dialog.addField(Text::tr("Algorithm"), new QComboBox);
  for (const Algorithm candidate : listEnumValues<Algorithm>()) {
    if (supportsWorksheets(candidate))
      algorithm->addItem(getDisplayName(candidate), QVariant::fromValue(candidate));
  }
  algorithm->setCurrentText(getDisplayName(scene.settings.algorithm));
  return algorithm;
}

/// Generates the exercises that the fields specify, with the conventions of `scene`.
std::vector<std::shared_ptr<const Run>> generateExercises(const Scene& scene, const QComboBox* algorithm,
                                                          const QLineEdit* seed,
                                                          const QLineEdit* countField) {
  Settings baseSettings = scene.settings;
  baseSettings.algorithm = getSelectedValue<Algorithm>(*algorithm);
  const Settings settings = createExerciseSettings(baseSettings, parseSeedField(seed));
  return createExercises(settings, parseIntegerField(countField, 1, maxExercises), scene.rowKind);
}

}  // namespace

Async<> askForWorksheet(QWidget* parent, Session& session) {
  const Scene scene = session.scene();
  FormDialog dialog(parent, Text::tr("Worksheet"));
  QComboBox* source = dialog.addField(Text::tr("Points"), new QComboBox);
  source->addItems({Text::tr("New small exercises"), Text::tr("The current points and settings")});
  dialog.setRowVisible(source, !scene.settings.multiclass);
  QComboBox* algorithm = addAlgorithmField(dialog, scene);
  QLineEdit* countField = dialog.addTextField(Text::tr("Exercises"), "4");
  QLineEdit* seed = dialog.addTextField(Text::tr("Seed"), "1");
  QObject::connect(source, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
    for (QLineEdit* field : {countField, seed}) field->setEnabled(index == 0);
  });

  Worksheet worksheet{{}, session.renderState().symbols().textbook(), scene.rowKind};
  const bool isAccepted = co_await dialog.run([&] {
    worksheet.isFromSeed = source->currentIndex() == 0;
    if (worksheet.isFromSeed) {
      worksheet.exercises = generateExercises(scene, algorithm, seed, countField);
      return;
    }
    Settings settings = scene.settings;
    settings.algorithm = getSelectedValue<Algorithm>(*algorithm);
    // One update beyond the worksheet limit is enough to reject the run.
    settings.maxUpdates = std::min(settings.updateLimit(), maxCustomExerciseVisits + 1);
    worksheet.rowKind = session.renderState().rowKind();
    worksheet.exercises = {train(scene.data, settings)};
    requireManuallySolvable(*worksheet.exercises.front(), worksheet.rowKind);
  });
  if (!isAccepted) co_return;
  const QString path = co_await askForSavePath(parent, Text::tr("Worksheet"), "worksheet", "pdf");
  if (path.isEmpty()) co_return;
  const QString keyPath = getAnswerKeyPath(path);
  // writeWorksheet() rejects a file of another kind, so only an earlier key needs confirmation.
  if (isReplaceable(keyPath, answerKeyFileKind) && !co_await confirmOverwrite(parent, QStringList(keyPath)))
    co_return;
  const auto write = [&](const Progress& progress) { writeWorksheet(worksheet, path, keyPath, progress); };
  if (!co_await runTask(parent, Text::tr("Exporting…"), write)) co_return;
  session.notify({Text::tr("The exercises are in %1, and their answers in %2.")
                      .arg(QFileInfo(path).fileName(), QFileInfo(keyPath).fileName())});
}

Async<std::optional<SavedScene>> askForExercise(QWidget* parent, Session& session) {
  FormDialog dialog(parent, Text::tr("Open a worksheet's exercise"));
  const QComboBox* textbook = dialog.addField(
      Text::tr("Textbook"),
      createEnumComboBox(session.renderState().symbols().textbook(), qOverload<Textbook>(getDisplayName)));
  const QComboBox* algorithm = addAlgorithmField(dialog, session.scene());
  const QLineEdit* seed = dialog.addTextField(Text::tr("Seed"), "1");
  QLineEdit* options = dialog.addTextField(Text::tr("Options"), {});
  options->setPlaceholderText(Text::tr("As printed on the worksheet, if any"));
  options->setMinimumWidth(options->fontMetrics().averageCharWidth() * 40);
  const QLineEdit* numberField = dialog.addTextField(Text::tr("Exercise"), "1");
  Scene scene;
  const bool isAccepted = co_await dialog.run([&] {
    scene = createExerciseSetScene({getSelectedValue<Textbook>(*textbook),
                                    getSelectedValue<Algorithm>(*algorithm), parseSeedField(seed),
                                    options->text()});
    scene = applyExerciseToScene(
        scene,
        *createExercises(scene.settings, parseIntegerField(numberField, 1, maxExercises), scene.rowKind)
             .back());
  });
  if (!isAccepted) co_return std::nullopt;
  SavedScene saved = createFittedScene(std::move(scene));
  saved.viewState.tab = Tab::Check;
  co_return saved;
}

}  // namespace perceptron::ui
