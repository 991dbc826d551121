#pragma once

#include <QString>

#include "ui/application/document/scene.h"

namespace perceptron::ui {

/// The identifier that a worksheet prints for its generated exercises.
struct ExerciseSetId {
  Textbook textbook = Textbook::LiHang;
  Algorithm algorithm = Algorithm::Primal;
  std::uint32_t seed = 1;
  /// The settings that differ from the textbook's preset, as command-line options, such as "--pick first".
  QString options = {};
};

/// Identifies the exercises that createExercises() generates from `settings` and `rowKind`.
ExerciseSetId identifyExerciseSet(const Settings& settings, RowKind rowKind, Textbook textbook);

/// Returns a scene with no points, whose settings and row kind generate the exercises of `id`. Throws
/// UsageError for invalid `id.options`.
Scene createExerciseSetScene(const ExerciseSetId& id);

}  // namespace perceptron::ui
