#include "ui/window/files/point_file_controller.h"

#include <QFileInfo>

#include "core/data/limits.h"
#include "core/reading/column.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/file_io.h"
#include "ui/application/io/scene_file.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {
namespace {

/// Awaits `importer`, and converts a DataError as runWithFileContext() does.
Async<std::optional<ImportResult>> importWithFileContext(const QString& sourceName,
                                                         Async<std::optional<ImportResult>> importer) {
  try {
    co_return co_await importer;
  } catch (const DataError& error) {
    throw FileError(sourceName, describeError(error));
  }
}

}  // namespace

Scene applyImportToScene(Scene scene, const ImportResult& imported) {
  return replaceScenePoints(std::move(scene), imported.selection.data,
                            recipeOf(*imported.table, imported.choice), imported.table);
}

Async<QByteArray> PointFileController::readBytes(const QString& path, std::size_t maxBytes) {
  QByteArray bytes;
  co_await runTask(window_, Text::tr("Reading…"), [&](const Progress&) { bytes = readFile(path, maxBytes); });
  co_return bytes;
}

Async<std::optional<ImportResult>> PointFileController::parsePoints(const QString& sourceName,
                                                                    const QByteArray& bytes,
                                                                    const ReadingOptions& options) {
  co_return co_await importWithFileContext(
      sourceName, importPoints(window_, bytes, options, session_.renderState().appearance));
}

Async<std::optional<ImportResult>> PointFileController::readPoints(const QString& path,
                                                                   const ReadingOptions& options) {
  const QByteArray bytes = co_await readBytes(path, limits::maxFileBytes);
  co_return co_await parsePoints(path, bytes, options);
}

void PointFileController::notifyImportSummary(const ImportResult& imported) {
  Notification notification{describeSelection(imported.selection).join(' ')};
  if (const std::optional<std::size_t> feature = findConstantFeature(session_.scene())) {
    notification.text += ' ' + describeConstantFeature(session_.scene(), *feature);
    const auto useAsBiasInput = [this, feature] {
      startAction(window_, [this, feature] {
        Editor(session_).replacePoints(Text::tr("take a column as the bias input"),
                                       convertFeatureToBiasInput(session_.scene(), *feature));
      });
    };
    notification.actions.push_back({Text::tr("Use it as x₀"), useAsBiasInput});
  }
  if (imported.table->columns.size() > 3) {
    const auto chooseColumns = [this] {
      startAction(window_, [this] { return askForColumns(window_, session_); });
    };
    notification.actions.push_back({Text::tr("Columns…"), chooseColumns});
  }
  session_.notify(notification);
}

Async<> PointFileController::askForTestSet() {
  const QString path = co_await askForOpenPath(window_, Text::tr("Load a test set"), {});
  if (!path.isEmpty()) co_await loadTestSet(path);
}

Async<bool> PointFileController::setTestSet(const QString& undoText, std::optional<Dataset> testSet,
                                            std::shared_ptr<const Table> table) {
  Scene scene = session_.scene();
  const bool restoresHeldOutPoints = scene.preprocessing.holdOut.testFraction > 0;
  const auto change = [&](const Progress& progress) {
    scene = replaceSceneTestSet(scene, std::move(testSet), std::move(table), progress);
  };
  if (!co_await runTask(window_, Text::tr("Working…"), change)) co_return false;
  if (restoresHeldOutPoints) co_return Editor(session_).transformPoints(undoText, std::move(scene));
  Editor(session_).changeScene(undoText, [&](Scene& edited) { edited = std::move(scene); });
  co_return true;
}

Async<std::optional<ImportResult>> PointFileController::readTestSet(const QString& path) {
  const Preprocessing preprocessing = session_.scene().preprocessing;
  const Appearance& appearance = session_.renderState().appearance;
  const QByteArray bytes = co_await readBytes(path, isSceneFile(path) ? maxJsonBytes : limits::maxFileBytes);
  if (!isSceneFile(path)) co_return co_await importTestSet(window_, bytes, preprocessing, appearance);
  Scene testScene;
  const auto decode = [&](const Progress& progress) {
    testScene = decodeSceneFile(path, bytes).scene;
    progress.report(1, 1);
  };
  if (!co_await runTask(window_, Text::tr("Reading…"), decode)) co_return std::nullopt;
  co_return co_await importTestSet(window_, testScene, preprocessing, appearance);
}

Async<> PointFileController::loadTestSet(QString path) {
  const std::optional<ImportResult> imported = co_await importWithFileContext(path, readTestSet(path));
  if (!imported) co_return;
  if (!co_await setTestSet(Text::tr("load a test set"), imported->selection.data, imported->table)) co_return;
  session_.adjustViewState([](ViewState& viewState) { viewState.curveFigure = Figure::TestError; });
  session_.notify({describeSelection(imported->selection).join(' ')});
}

Async<> PointFileController::removeTestSet() {
  co_await setTestSet(Text::tr("remove the test set"), std::nullopt, nullptr);
}

void PointFileController::replacePoints(const QString& undoText,
                                        const std::optional<ImportResult>& imported) {
  if (imported && Editor(session_).replacePoints(undoText, applyImportToScene(session_.scene(), *imported)))
    notifyImportSummary(*imported);
}

Async<> PointFileController::pastePoints(QString text) {
  if (!Editor(session_).checkPointsEditable()) co_return;
  const ReadingOptions defaultOptions;
  replacePoints(Text::tr("paste points"),
                co_await parsePoints(Text::tr("The pasted cells"), text.toUtf8(), defaultOptions));
}

Async<> PointFileController::replacePointsFromFile(QString path) {
  if (path.isEmpty() || !Editor(session_).checkPointsEditable()) co_return;
  const ReadingOptions defaultOptions;
  replacePoints(Text::tr("take points from a file"), co_await readPoints(path, defaultOptions));
}

Async<> PointFileController::exportPoints() {
  const QString path = co_await askForSavePath(window_, Text::tr("Export"), "points", "csv");
  const Scene scene = session_.scene();
  if (path.isEmpty()) co_return;
  co_await runTask(window_, Text::tr("Exporting…"), [&](const Progress&) {
    writeFile(path, formatPointsAsCsv(*scene.data, scene.preprocessing));
  });
  session_.notify({Text::tr("Written: %1").arg(QFileInfo(path).fileName())});
}

}  // namespace perceptron::ui
