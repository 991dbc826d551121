#pragma once

#include <QObject>
#include <QUndoStack>

#include "ui/application/document/scene.h"
#include "ui/application/view/playback.h"

namespace perceptron::ui {

/// Determines how an edit is merged in the undo history and whether it resets the view.
enum class EditKind {
  Normal,
  /// Merges with the last edit, if that was typing in the same text field at the same step.
  Typing,
  /// Moves or replaces every point, so the view is fitted to the data again, also on undo and redo.
  ReplaceAll,
};

/// The scene and its undo history. Undo also restores the playback position at which the edit was made.
class Document : public QObject {
  Q_OBJECT

 public:
  /// `playback` is only read, to record the playback position of each edit.
  explicit Document(const Playback& playback) : playback_(playback) {}

  const Scene& scene() const { return scene_; }
  /// The scene without the uncommitted changes of the gesture in progress.
  const Scene& committedScene() const { return gestureOrigin_ ? gestureOrigin_->scene : scene_; }
  bool isInGesture() const { return gestureOrigin_.has_value(); }

  QUndoStack& undoStack() { return undoStack_; }
  bool isModified() const { return !undoStack_.isClean(); }

  /// Replaces the scene and clears the undo history.
  void replaceScene(Scene scene, PlaybackPosition position);
  /// Applies one undoable edit labelled `undoText`, then moves playback to `position`.
  void applyEdit(const QString& undoText, Scene scene, PlaybackPosition position,
                 EditKind kind = EditKind::Normal);
  /// Shows an intermediate state of a gesture such as a drag. commitGesture() records the whole gesture as
  /// one edit.
  void previewEdit(Scene scene, PlaybackPosition position);
  void commitGesture(const QString& undoText);
  void cancelGesture();
  /// During a gesture, undo() only cancels the gesture.
  void undo();
  void redo();

 signals:
  void changed(PlaybackPosition position, EditKind kind);

 private:
  class EditCommand;
  struct Snapshot {
    Scene scene;
    PlaybackPosition position;
  };

  void setScene(Scene scene, PlaybackPosition position, EditKind kind = EditKind::Normal);

  const Playback& playback_;
  Scene scene_;
  /// The state before the gesture in progress, or nullopt if there is no gesture.
  std::optional<Snapshot> gestureOrigin_;
  QUndoStack undoStack_;
};

}  // namespace perceptron::ui
