#pragma once

#include <algorithm>
#include <cmath>

#include "core/geometry/line.h"
#include "ui/application/view/figure.h"
#include "ui/application/view/layer.h"
#include "ui/application/view/tab.h"

namespace perceptron::ui {

/// The region of the plane that must be visible. With `hasEqualAxes`, it is expanded to fill the viewport.
struct VisibleRegion {
  Box box{{-5, 5}, {-4, 4}};
  bool hasEqualAxes = true;

  /// Whether floating-point coordinates can still distinguish adjacent pixels.
  bool isDrawable() const;
  bool operator==(const VisibleRegion&) const = default;
};

/// The viewpoint of a 3-D figure, in degrees.
struct Camera {
  double azimuth = 28;
  double elevation = 18;

  Camera rotated(double azimuthDelta, double elevationDelta) const {
    return {std::remainder(azimuth + azimuthDelta, 360.0), std::clamp(elevation + elevationDelta, 0.0, 90.0)};
  }
  bool operator==(const Camera&) const = default;
};

/// The view settings of a scene. They are saved with the scene, but are not part of the undo history.
struct ViewState {
  VisibleRegion visibleRegion;
  EnumSet<Layer> layers{Layer::PointNumbers, Layer::Shading, Layer::WeightArrow, Layer::MistakeRings,
                        Layer::PreviousBoundary};
  /// A figure with FigurePlacement::CurvePanel.
  Figure curveFigure = Figure::Loss;
  Tab tab = Tab::Step;
  /// Whether the loss landscape shows the mistake count instead of the distance loss.
  bool showsMistakeLandscape = false;
  /// A figure with FigurePlacement::MainView.
  Figure mainFigure = Figure::Canvas;
  Camera camera = {};

  bool operator==(const ViewState&) const = default;
};

/// Returns whether `layer` is in `viewState.layers`, or the open tab needs it.
bool isLayerEnabled(const ViewState& viewState, Layer layer);

}  // namespace perceptron::ui
