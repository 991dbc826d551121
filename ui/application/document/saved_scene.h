#pragma once

#include "ui/application/document/scene.h"
#include "ui/application/view/view_state.h"

namespace perceptron::ui {

/// The contents of a .perceptron file.
struct SavedScene {
  Scene scene;
  ViewState viewState;
  std::size_t step = 0;
  /// The number of idle visits (visits with no update) stepped through since `step`.
  std::size_t idleVisitsSinceStep = 0;
};

/// Returns a region that contains all points, and also the origin if it is near them.
VisibleRegion computeFittedRegion(const Scene& scene);

/// Returns `scene` with a view fitted to its points and with its default main figure.
SavedScene createFittedScene(Scene scene);
/// Returns a scene of `data` with default settings and a fitted view.
SavedScene createSceneFromData(Dataset data, Names names = {});
/// Li Hang's Example 2.1.
SavedScene createBookExample();
/// Returns the scene shown at startup, at a step in which the line has just rotated.
SavedScene createWelcomeScene();

}  // namespace perceptron::ui
