#pragma once

#include "ui/render/figures/canvas/canvas.h"
#include "ui/window/session/session.h"

namespace perceptron::ui {

/// Handles the pointer input between a press on the canvas and its release.
class Gesture {
 public:
  virtual ~Gesture() = default;
  /// Called when the pointer moves to `pixel`, once it has exceeded the drag threshold.
  virtual void handleDrag(QPointF pixel) = 0;
  /// Called on release after a drag.
  virtual void handleDrop() {}
  /// Called on release without a drag.
  virtual void handleClick() {}
};

/// The mouse press that begins a gesture, and the viewport at that time.
struct PressContext {
  Session& session;
  Viewport viewport;
  QPointF pixel;
  Qt::MouseButton button = Qt::LeftButton;
  /// The data point at `pixel`, if any.
  std::optional<PointIndex> point;
};

/// Creates the gesture that `press` begins with the current tool.
std::unique_ptr<Gesture> createGesture(const PressContext& press);

}  // namespace perceptron::ui
