#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/window/canvas/gestures.h"
#include "ui/window/widgets/async_painter.h"

class QMenu;

namespace perceptron::ui {

/// The canvas widget. It paints the session's RenderState and converts mouse and touch input to gestures.
class CanvasView : public QWidget {
  Q_OBJECT

 public:
  /// `pointMenu` is the context menu for the selected point.
  CanvasView(Session& session, QMenu* pointMenu);

  Viewport viewport();
  /// Returns whether there was a drag to cancel.
  bool cancelGesture();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  bool event(QEvent* event) override;

 private:
  void zoom(double factor, QPointF anchorPixel);
  void showPointMenu();

  Session& session_;
  QMenu* pointMenu_;
  AsyncPainter asyncPainter_;
  std::unique_ptr<Gesture> gesture_;
  QRect animatedRect_;  // The region that an animation repaints.
  QPointF pressPosition_;
  std::optional<PointIndex> pressedPoint_;
  std::optional<QPointF> pointerPosition_;
  bool isDragging_ = false;
  /// True during Gesture::drag(), whose own document changes must not end the gesture.
  bool isDispatchingDrag_ = false;
  QTimer longPressTimer_;
};

}  // namespace perceptron::ui
