#pragma once

#include "core/data/edits.h"
#include "ui/window/session/session.h"

namespace perceptron::ui {

/// Applies the user's edits to a session and updates the playback position. A rejected edit changes nothing
/// and reports the reason in a notification. All state is in the session.
class Editor {
 public:
  /// Preview shows an intermediate state of a gesture, which the caller later commits on the document.
  enum class Mode { Commit, Preview };

  explicit Editor(Session& session, Mode mode = Mode::Commit) : session_(session), mode_(mode) {}

  void addPoint(Coordinates x, int y);
  void setPoint(PointIndex point, Coordinates x, int y);
  /// Sets `point`, or adds a point if `point` is nullopt. Refits the view if the point is outside it.
  void enterPoint(std::optional<PointIndex> point, Coordinates x, int y);
  /// Changes the label of `point` to the other class or, in a multiclass dataset, to the next class.
  void flipLabel(PointIndex point);
  /// Adds a class and makes it the class of the points that a click adds.
  void addClass();
  void removeEmptyClasses();
  /// Deletes `points`, which must be sorted in ascending order.
  void removePoints(const std::vector<PointIndex>& points);
  /// Returns whether the points are editable. Shows a notification if editing is locked.
  bool checkPointsEditable() const;
  /// Both take a scene returned by a function in preprocessing.h, and return whether the edit was applied.
  /// replacePoints() is for a new dataset and returns to step 0. transformPoints() is for the same dataset,
  /// rescaled or split, and stays at the end of the run if playback is there.
  bool replacePoints(const QString& undoText, Scene changedScene);
  bool transformPoints(const QString& undoText, Scene changedScene);
  /// Replaces the scene with `exercise`, keeping the slides. If there are no slides, the scene is detached
  /// from its file, so that Save asks for a name and does not overwrite the previous exercise.
  void loadExercise(const QString& undoText, Scene exercise);

  /// Applies `change`, and resets the other settings that conflict with it.
  void changeSettings(const QString& undoText, const std::function<void(Settings&)>& change);
  /// Applies the conventions, notation and table format of `textbook`, and makes it the default for new
  /// scenes.
  void setTextbook(Textbook textbook);
  /// Sets the kind of table row. Rows per sample or per epoch also select a sample order that has epochs.
  void setRowKind(RowKind rowKind);
  /// Sets the initial weights (w₁, …, wₙ, b). A bias that is not learned keeps its value.
  void setInitialWeights(std::vector<double> initialWeights);
  /// Sets the initial weights and the bias, even if the bias is not learned. Clears the manual picks.
  void setInitialWeightsAndBias(std::vector<double> initialWeights);
  /// Edits the text of the title, the slides or the answer. Consecutive typing is merged into one edit.
  void editText(const std::function<void(Scene&)>& change);
  /// Applies a change that does not affect the run, such as one to the test set or the pinned runs.
  void changeScene(const QString& undoText, const std::function<void(Scene&)>& change);
  /// Pins a run with `settings`, or with the current settings. At maxPinnedRuns, it replaces the oldest.
  void pinRun(std::optional<Settings> settings = {});

  /// Updates the weights on `point` at the current step, or notifies the user why that is not possible.
  void pickManually(PointIndex point);

 private:
  /// Applies `change` to a copy of the scene and validates it. Returns whether the edit was applied.
  bool applyEdit(const QString& undoText, PlaybackPosition position,
                 const std::function<void(Scene&)>& change, EditKind kind = EditKind::Normal);
  /// Like applyEdit(), but checks the editing lock and chooses the playback position.
  bool editPoints(const QString& undoText, const std::function<void(Scene&)>& change,
                  EditKind kind = EditKind::Normal);

  Session& session_;
  Mode mode_;
};

}  // namespace perceptron::ui
