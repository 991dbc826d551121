#pragma once

#include "core/reading/selection.h"
#include "ui/application/document/scene.h"

// Edits of a scene's Preprocessing. Each returns the scene with its training and test sets rebuilt, or throws
// Error if that is impossible. They can be slow, and they access no widget.

namespace perceptron::ui {

/// Replaces the dataset and keeps the settings that are still valid. `table` may be null.
Scene replaceScenePoints(Scene scene, Dataset points, Preprocessing preprocessing,
                         std::shared_ptr<const Table> table = nullptr);

/// Applies `preprocessing`. The rescaling always starts from the original units, and is fitted to the
/// training set only.
Scene preprocessScene(Scene scene, const PreprocessingSettings& preprocessingSettings,
                      const Progress& progress = {});

/// Replaces the test set with `test`, which is in the original units, or removes it if `test` is unset.
/// Held-out points return to the training set.
Scene replaceSceneTestSet(Scene scene, std::optional<Dataset> test,
                          std::shared_ptr<const Table> table = nullptr, const Progress& progress = {});

/// Reads the original points from the scene's table again, which leaves the preprocessed points unchanged.
/// Returns nothing if there is no table, or if the training set was edited and so no longer matches it.
std::optional<Scene> rereadUneditedPoints(Scene scene, const Progress& progress = {});

/// The result of selecting different columns or classes.
struct ChoiceChangeResult {
  Scene scene;
  /// Whether manual edits (moved, added or deleted points) are lost, because only the table has the data for
  /// the new choice.
  bool losesEdits = false;
  /// Whether the test set is dropped, because it lacks the data for the new choice.
  bool losesTestSet = false;
};

/// Rebuilds the scene from `choice`. `table` is the scene's source table, possibly with its header row
/// toggled, or else a table created from the scene's points.
ChoiceChangeResult applyChoiceToScene(const Scene& scene, std::shared_ptr<const Table> table,
                                      const Choice& choice, const Progress& progress = {});

/// Returns the table from which the scene's columns can be selected again, and the current choice.
std::pair<std::shared_ptr<const Table>, Choice> getTableAndChoice(const Scene& scene);

/// Returns the training points in their original units, as a table that can be passed to match() like any
/// other file.
Table createPointsTable(const Scene& scene);

}  // namespace perceptron::ui
