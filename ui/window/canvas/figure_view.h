#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "ui/window/widgets/async_painter.h"

namespace perceptron::ui {

/// The widget for any figure of the main view except the canvas. A drag rotates a 3-D figure or changes a
/// weight of the neuron.
class FigureView : public QWidget {
  Q_OBJECT
 public:
  explicit FigureView(Session& session);

  void setFigure(Figure figure);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  /// The weight that is being dragged in the neuron figure.
  struct DraggedWeight {
    std::size_t weightIndex = 0;
    /// (w₁, …, wₙ, b) when the mouse button was pressed.
    std::vector<double> weights;
  };

  QString getHintText() const;
  QRectF drawingArea() const;
  /// Previews the initial weights after a drag of `pixelsUp` pixels above the press position.
  void dragWeight(double pixelsUp);

  Session& session_;
  Figure figure_ = Figure::Canvas;
  AsyncPainter asyncPainter_;
  QVariantAnimation openingAnimation_;
  QPointF pressPosition_;
  Camera cameraAtPress_;
  std::optional<DraggedWeight> draggedWeight_;
};

}  // namespace perceptron::ui
