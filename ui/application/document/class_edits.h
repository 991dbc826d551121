#pragma once

#include "ui/application/document/scene.h"

// Edits of a scene's set of classes. They clear the initial weights.

namespace perceptron::ui {

/// The result of appendClass(): the edited scene and the label of the new class.
struct AddedClass {
  Scene scene;
  int label = 0;
};

/// Appends a class with no points. Two unnamed classes become A and B.
AddedClass appendClass(Scene scene);

/// Whether a class of a multiclass scene has no points in either the training set or the test set.
bool hasEmptyClass(const Scene& scene);
/// Removes the empty classes. If only two classes remain, they get their previous labels +1 and −1.
Scene eraseEmptyClasses(Scene scene);

/// Returns the label after `y`, wrapping around. If `classCount` is 0 (binary data), returns −`y`.
int getNextLabel(int y, std::size_t classCount);

}  // namespace perceptron::ui
