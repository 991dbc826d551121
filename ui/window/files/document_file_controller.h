#pragma once

#include <QObject>

#include "ui/application/io/save_policy.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/files/point_file_controller.h"
#include "ui/window/session/autosave_manager.h"

namespace perceptron::ui {

/// Opens and saves the scene of one window, and asks for confirmation before unsaved changes are lost. Its
/// coroutines must run in an action of that window.
class DocumentFileController : public QObject {
  Q_OBJECT

 public:
  DocumentFileController(QWidget* window, Session& session);

  /// The document name for the title bar.
  QString documentName() const;
  /// The default file name for this scene, without an extension.
  QString suggestedName() const;
  /// The paths of the recently used files, newest first.
  static QStringList getRecentFiles();
  PointFileController& pointFiles() { return pointFiles_; }

  Async<> createNewScene();
  /// Opens a scene file or a data file. On failure, throws and changes nothing.
  Async<> openFile(QString path, ReadingOptions options = {});
  /// Opens `saved` without associating it with a file.
  Async<> openUntitled(SavedScene saved);
  Async<> showOpenDialog();
  /// save() and saveAs() return whether the scene was saved.
  Async<bool> save();
  Async<bool> saveAs();
  /// Asks which optional contents to include, and then saves. The options apply to later saves too.
  Async<> saveWithOptions();
  /// Writes a copy without notes, typed answer or unused data. The scene's own path is unchanged.
  Async<> exportStudentCopy();

  /// Asks whether to save any unsaved changes. Returns false if the user cancels or the save fails.
  Async<bool> confirmDiscard();
  /// Offers to restore the autosave files left by a crash, if any.
  Async<> offerRecovery();

 signals:
  void nameChanged();

 private:
  /// A scene and the hash of the file that it was read from.
  struct SceneOnDisk {
    SavedScene saved;
    QByteArray fingerprint;
  };

  Async<std::optional<SceneOnDisk>> readSceneFile(const QString& path);
  Async<> openScene(const QString& path);
  Async<> openData(const QString& path, const ReadingOptions& options);
  /// Makes `scene` the session's document. `sourcePath` is empty for an untitled scene.
  void installScene(SceneOnDisk scene, const QString& sourcePath);
  Async<bool> hasChangedOnDisk();
  Async<bool> saveTo(const QString& path);
  /// Reports which optional contents the saved file includes and omits, if the scene has any.
  void notifySavedContents(const OptionalContents& contents, const SaveOptions& options);
  /// Returns an empty scene with the conventions of the last selected textbook.
  Scene createBlankScene() const;

  QWidget* window_;
  Session& session_;
  PointFileController pointFiles_;
  AutosaveManager autosaveManager_;
  /// The file that the scene was loaded from, or empty. save() overwrites it only if it is a scene file.
  QString sourcePath_;
  /// The hash of that file when this window last read or wrote it.
  QByteArray fingerprint_;
  SavePolicy savePolicy_;
};

}  // namespace perceptron::ui
