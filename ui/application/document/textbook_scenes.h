#pragma once

#include "core/training/run.h"
#include "ui/application/document/saved_scene.h"

// Builds scenes that follow a textbook's conventions.

namespace perceptron::ui {

/// Returns `scene` with the conventions, notation and table row kind of `textbook`.
Scene applyTextbookToScene(Scene scene, Textbook textbook);

/// Returns a small worked example in the conventions of `textbook`.
SavedScene createTextbookExample(Textbook textbook);

/// Returns `scene` with the points and settings of `exercise`, and with the sample order required.
Scene applyExerciseToScene(Scene scene, const Run& exercise);

/// Returns the index of a feature that has the same nonzero value at every point, as a bias input column
/// does.
std::optional<std::size_t> findConstantFeature(const Scene& scene);

/// Returns the message that `feature` is constant.
QString describeConstantFeature(const Scene& scene, std::size_t feature);

/// Returns `scene` with `feature` converted to the bias input x₀. Throws Error if the conversion is
/// impossible.
Scene convertFeatureToBiasInput(const Scene& scene, std::size_t feature);

}  // namespace perceptron::ui
