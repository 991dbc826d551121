#pragma once

#include "app/options/options.h"
#include "core/training/run.h"
#include "ui/application/document/saved_scene.h"

// Builds the scene that a command works on. Notes are deferred to standard error.

namespace perceptron::app {

/// Reads FILE or the lesson, with only the reading options applied.
ui::SavedScene readSourceScene(const SceneOptions& options);

/// Applies the training, preprocessing and test set options to the result of readSourceScene().
ui::SavedScene applySceneOptions(ui::SavedScene saved, const SceneOptions& options);

inline ui::SavedScene loadScene(const SceneOptions& options) {
  return applySceneOptions(readSourceScene(options), options);
}

/// Applies the training options and --notation to `scene`.
ui::Scene applyTrainingOptions(ui::Scene scene, const SceneOptions& options);

/// Returns a scene with no points, whose settings generate a worksheet's exercises. Rejects the options that
/// generated exercises do not use.
ui::Scene createExerciseTemplate(const SceneOptions& options);

/// Throws UsageError if `run` could not follow --order. If the order is the scene's, prints a note instead.
void requireOrderFollowed(const SceneOptions& options, const Run& run);

}  // namespace perceptron::app
