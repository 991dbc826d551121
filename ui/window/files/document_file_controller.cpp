#include "ui/window/files/document_file_controller.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <functional>

#include "ui/application/document/slide.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/file_io.h"
#include "ui/application/io/scene_file.h"
#include "ui/window/dialogs/save_options_dialog.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {
namespace {

void addRecentFile(const QString& path) {
  if (path.isEmpty()) return;
  QStringList paths = DocumentFileController::getRecentFiles();
  paths.removeAll(path);
  paths.prepend(path);
  QSettings().setValue("recent", paths.mid(0, 8));
  rememberDialogDirectory(path);
}

/// Returns the hash that detects changes to a file. Modification times are too coarse on network and USB
/// drives.
QByteArray computeFingerprint(const QByteArray& bytes) {
  return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

/// The button that the user clicked in askKeepOrDiscard().
enum class Reply { Keep, Discard, Cancel };

/// Shows `question` with the buttons `keepText` (the default), `discardText` and `cancelText`.
Async<Reply> askKeepOrDiscard(QWidget* parent, QMessageBox::Icon icon, const QString& question,
                              const QString& keepText, const QString& discardText,
                              const QString& cancelText = Text::tr("Cancel")) {
  QMessageBox messageBox(icon, "Perceptron Lab", question, {}, parent);
  messageBox.setTextFormat(Qt::PlainText);
  QPushButton* keepButton = messageBox.addButton(keepText, QMessageBox::AcceptRole);
  const QPushButton* discardButton = messageBox.addButton(discardText, QMessageBox::DestructiveRole);
  messageBox.addButton(cancelText, QMessageBox::RejectRole);
  messageBox.setDefaultButton(keepButton);
  co_await openDialog(messageBox);
  if (messageBox.clickedButton() == keepButton) co_return Reply::Keep;
  co_return messageBox.clickedButton() == discardButton ? Reply::Discard : Reply::Cancel;
}

}  // namespace

DocumentFileController::DocumentFileController(QWidget* window, Session& session)
    : window_(window),
      session_(session),
      pointFiles_(window, session),
      autosaveManager_(session, AutosaveManager::defaultDirectory()) {
  connect(&session, &Session::detachedFromFile, this, [this] {
    sourcePath_.clear();
    savePolicy_ = {};
    emit nameChanged();
  });
}

QString DocumentFileController::documentName() const {
  if (!sourcePath_.isEmpty()) return QFileInfo(sourcePath_).fileName();
  return session_.scene().title.isEmpty() ? Text::tr("Untitled") : session_.scene().title;
}

QString DocumentFileController::suggestedName() const {
  if (!sourcePath_.isEmpty()) return QFileInfo(sourcePath_).completeBaseName();
  const QString title =
      QString(session_.scene().title).replace(QRegularExpression(R"([\\/:*?"<>|])"), " ").simplified();
  return title.isEmpty() ? "lesson" : title;
}

QStringList DocumentFileController::getRecentFiles() { return QSettings().value("recent").toStringList(); }

void DocumentFileController::installScene(SceneOnDisk scene, const QString& sourcePath) {
  session_.openScene(std::move(scene.saved));
  savePolicy_ = isSceneFile(sourcePath) ? SavePolicy(session_.scene()) : SavePolicy();
  fingerprint_ = scene.fingerprint;
  sourcePath_ = sourcePath.isEmpty() ? sourcePath : QFileInfo(sourcePath).absoluteFilePath();
  addRecentFile(sourcePath_);
  emit nameChanged();
}

Scene DocumentFileController::createBlankScene() const {
  const std::optional<Textbook> textbook = session_.preferences().textbook;
  return textbook ? applyTextbookToScene({}, *textbook) : Scene();
}

Async<> DocumentFileController::openUntitled(SavedScene saved) {
  if (co_await confirmDiscard()) installScene({std::move(saved), {}}, {});
}

Async<> DocumentFileController::createNewScene() {
  // The edit is undoable, but it detaches the scene, so that a save cannot overwrite the previous file.
  if (!co_await confirmDiscard()) co_return;
  session_.document().applyEdit(Text::tr("start afresh"), createBlankScene(), {}, EditKind::ReplaceAll);
  session_.adjustViewState([](ViewState& viewState) { viewState = {}; });
  session_.document().undoStack().setClean();
  session_.detachFromFile();
}

Async<std::optional<DocumentFileController::SceneOnDisk>> DocumentFileController::readSceneFile(
    const QString& path) {
  std::optional<SceneOnDisk> scene;
  co_await runTask(window_, Text::tr("Reading…"), [&](const Progress& progress) {
    const QByteArray bytes = readFile(path, maxJsonBytes);
    SceneOnDisk loaded{decodeSceneFile(path, bytes), computeFingerprint(bytes)};
    progress.report(1, 1);
    scene = std::move(loaded);
  });
  co_return scene;
}

Async<> DocumentFileController::openScene(const QString& path) {
  const QByteArray previousFingerprint = fingerprint_;
  std::optional<SceneOnDisk> scene = co_await readSceneFile(path);
  if (!scene) co_return;
  if (!co_await confirmDiscard()) co_return;
  if (fingerprint_ != previousFingerprint)
    scene = co_await readSceneFile(path);  // confirmDiscard() saved, possibly to `path`.
  if (!scene) co_return;
  installScene(std::move(*scene), path);
  if (const std::size_t slideCount = getSlides(session_.scene()).size(); slideCount > 0) {
    const auto showSlidesTab = [this] {
      session_.adjustViewState([](ViewState& viewState) { viewState.tab = Tab::Slides; });
    };
    session_.notify({Text::tr("This is a lecture, and F5 gives it. Slides: %1.").arg(slideCount),
                     {{Text::tr("Show them"), showSlidesTab}}});
  }
}

Async<> DocumentFileController::openData(const QString& path, const ReadingOptions& options) {
  const std::optional<ImportResult> imported = co_await pointFiles_.readPoints(path, options);
  if (!imported) co_return;
  if (session_.scene().lecture) {
    const Reply reply = co_await askKeepOrDiscard(window_, QMessageBox::Question,
                                                  Text::tr("Are these points for the lecture that is open?"),
                                                  Text::tr("Keep the slides"), Text::tr("Open them alone"));
    if (reply == Reply::Keep) pointFiles_.replacePoints(Text::tr("take points from a file"), imported);
    if (reply != Reply::Discard) co_return;
  }
  if (!co_await confirmDiscard()) co_return;
  installScene({createFittedScene(applyImportToScene(createBlankScene(), *imported)), {}}, path);
  pointFiles_.notifyImportSummary(*imported);
}

Async<> DocumentFileController::openFile(QString path, ReadingOptions options) {
  if (isSceneFile(path)) co_return co_await openScene(path);
  co_await openData(path, options);
}

Async<> DocumentFileController::showOpenDialog() {
  const QString path =
      co_await askForOpenPath(window_, Text::tr("Open"), Text::tr("All files (*);;Scenes (*.perceptron)"));
  if (!path.isEmpty()) co_await openFile(path);
}

Async<bool> DocumentFileController::hasChangedOnDisk() {
  bool hasChanged = false;
  co_await runTask(window_, Text::tr("Saving…"), [&](const Progress&) {
    hasChanged = QFileInfo(sourcePath_).isFile() &&
                 computeFingerprint(readFile(sourcePath_, maxJsonBytes)) != fingerprint_;
  });
  co_return hasChanged;
}

Async<bool> DocumentFileController::saveTo(const QString& path) {
  session_.document().commitGesture(Text::tr("change a point"));
  SavedScene saved = session_.createSavedScene();
  OptionalContents contents;
  SaveOptions options;
  const bool isWritten = co_await runAndReportErrors(window_, [&] {
    return runTask(window_, Text::tr("Saving…"), [&](const Progress&) {
      const SceneFilter filter(saved.scene);
      contents = filter.contents();
      options = savePolicy_.resolveOptions(saved.scene, contents);
      saved.scene = filter.applyOptions(options);
      const QByteArray bytes = encodeScene(saved);
      writeFile(path, bytes);
      fingerprint_ = computeFingerprint(bytes);
    });
  });
  if (!isWritten) co_return false;
  session_.document().undoStack().setClean();
  sourcePath_ = path;
  addRecentFile(path);
  emit nameChanged();
  notifySavedContents(contents, options);
  co_return true;
}

void DocumentFileController::notifySavedContents(const OptionalContents& contents,
                                                 const SaveOptions& options) {
  const QStringList sentences = describeSavedContents(contents, options);
  if (sentences.isEmpty()) return;
  const auto createAction = [this](const QString& text, Async<> (DocumentFileController::*action)()) {
    return Notification::NotificationAction{
        text, [this, action] { startAction(window_, std::bind_front(action, this)); }};
  };
  const bool isShareable = std::ranges::none_of(
      listOptionalParts(contents), [&](const OptionalPart& part) { return options.*part.option; });
  session_.notify(
      {Text::tr("Saved. %1").arg(sentences.join(' ')),
       {isShareable ? createAction(Text::tr("Save with options…"), &DocumentFileController::saveWithOptions)
                    : createAction(Text::tr("Export a copy for students…"),
                                   &DocumentFileController::exportStudentCopy)}});
}

Async<> DocumentFileController::saveWithOptions() {
  const Scene scene = session_.createSavedScene().scene;
  OptionalContents contents;
  SaveOptions options;
  const bool isDone = co_await runTask(window_, Text::tr("Working…"), [&](const Progress&) {
    contents = SceneFilter(scene).contents();
    options = savePolicy_.resolveOptions(scene, contents);
  });
  if (!isDone) co_return;
  // The options also apply to later saves, so they must not include data that the dialog does not list.
  options.includesUnusedData &= !contents.unusedData.isEmpty();
  options.includesDeletedRows &= contents.deletedRowCount > 0;
  const std::optional<SaveOptions> chosen = co_await askForSaveOptions(window_, contents, options);
  if (!chosen) co_return;
  const SavePolicy previous = std::exchange(savePolicy_, SavePolicy(scene, *chosen));
  bool isSaved = false;
  co_await runAndReportErrors(window_, [&]() -> Async<> { isSaved = co_await save(); });
  if (!isSaved) savePolicy_ = previous;
}

Async<> DocumentFileController::exportStudentCopy() {
  const QString path = co_await askForSavePath(window_, Text::tr("Export a copy for students"),
                                               Text::tr("%1 (students)").arg(suggestedName()), "perceptron");
  if (path.isEmpty()) co_return;
  if (!sourcePath_.isEmpty() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(sourcePath_))
    throw FileError(path, Text::tr("the copy would replace the scene's own file. Choose another name"));
  SavedScene saved = session_.createSavedScene();
  QStringList lines{Text::tr("Written: %1").arg(QFileInfo(path).fileName())};
  co_await runTask(window_, Text::tr("Exporting…"), [&](const Progress&) {
    const SceneFilter filter(saved.scene);
    lines << describeSavedContents(filter.contents(), studentCopyOptions);
    saved.scene = filter.applyOptions(studentCopyOptions);
    writeFile(path, encodeScene(saved));
  });
  session_.notify({lines.join('\n')});
}

Async<bool> DocumentFileController::save() {
  if (!isSceneFile(sourcePath_)) co_return co_await saveAs();
  bool hasChanged = false;
  if (!co_await runAndReportErrors(window_, [&]() -> Async<> { hasChanged = co_await hasChangedOnDisk(); }))
    co_return false;
  if (!hasChanged) co_return co_await saveTo(sourcePath_);
  const Reply reply = co_await askKeepOrDiscard(
      window_, QMessageBox::Warning,
      Text::tr("“%1” has changed on disk since this window read it, perhaps in another window.")
          .arg(documentName()),
      Text::tr("Save as…"), Text::tr("Replace it"));
  if (reply == Reply::Keep) co_return co_await saveAs();
  if (reply == Reply::Cancel) co_return false;
  co_return co_await saveTo(sourcePath_);
}

Async<bool> DocumentFileController::saveAs() {
  const QString path =
      co_await askForSavePath(window_, Text::tr("Save the scene"), suggestedName(), "perceptron");
  if (path.isEmpty()) co_return false;
  co_return co_await saveTo(path);
}

Async<bool> DocumentFileController::confirmDiscard() {
  commitPendingInput(*window_);
  if (!session_.document().isModified()) co_return true;
  // The window may close before the save notification is read, so the question also lists the saved contents.
  const Scene scene = session_.createSavedScene().scene;
  QStringList paragraphs{Text::tr("Save your changes to “%1”?").arg(documentName())};
  const auto describeContents = [&](const Progress&) {
    const OptionalContents contents = SceneFilter(scene).contents();
    paragraphs << describeSavedContents(contents, savePolicy_.resolveOptions(scene, contents));
  };
  co_await runAndReportErrors(window_,
                              [&] { return runTask(window_, Text::tr("Working…"), describeContents); });
  const Reply reply = co_await askKeepOrDiscard(window_, QMessageBox::Question, paragraphs.join("\n\n"),
                                                Text::tr("Save"), Text::tr("Discard"));
  if (reply == Reply::Keep) co_return co_await save();
  co_return reply == Reply::Discard;
}

Async<> DocumentFileController::offerRecovery() {
  while (const std::optional<QString> orphan = autosaveManager_.claimOrphan()) {
    const QString modifiedTime = QLocale().toString(QFileInfo(*orphan).lastModified(), QLocale::ShortFormat);
    const Reply reply = co_await askKeepOrDiscard(
        window_, QMessageBox::Question,
        Text::tr("Perceptron Lab closed with unsaved work, last changed %1. Recover it?").arg(modifiedTime),
        Text::tr("Recover"), Text::tr("Discard"), Text::tr("Later"));
    if (reply == Reply::Discard) {
      autosaveManager_.discardOrphan();
      continue;
    }
    std::optional<SceneOnDisk> saved;
    if (reply == Reply::Keep)
      co_await runAndReportErrors(window_, [&]() -> Async<> { saved = co_await readSceneFile(*orphan); });
    if (!saved || !co_await confirmDiscard()) co_return autosaveManager_.releaseOrphan();
    installScene(std::move(*saved), {});
    session_.document().undoStack().resetClean();
    co_return autosaveManager_.adoptOrphan();
  }
}

}  // namespace perceptron::ui
