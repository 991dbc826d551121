#include "ui/render/primitives/stroke.h"

namespace perceptron::ui {
namespace {

constexpr double minStrokePixels = 1e-3;

}  // namespace

void strokeLine(QPainter& painter, QPointF from, QPointF to) {
  if ((to - from).manhattanLength() >= minStrokePixels) painter.drawLine(from, to);
}

void strokePolyline(QPainter& painter, const QPolygonF& points) {
  const QRectF bounds = points.boundingRect();
  if (bounds.width() + bounds.height() >= minStrokePixels) painter.drawPolyline(points);
}

}  // namespace perceptron::ui
