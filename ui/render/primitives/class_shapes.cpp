#include "ui/render/primitives/class_shapes.h"

#include <QTransform>
#include <array>
#include <cmath>
#include <numbers>

namespace perceptron::ui {
namespace {

/// Returns a polygon centred on the origin whose vertices cycle through `radii`. The first vertex points up.
QPolygonF createRadialPolygon(int vertexCount, std::initializer_list<double> radii) {
  QPolygonF polygon;
  for (int k = 0; k < vertexCount; ++k) {
    const double angle = 2 * std::numbers::pi * k / vertexCount;
    polygon << QPointF(std::sin(angle), -std::cos(angle)) *
                   radii.begin()[static_cast<std::size_t>(k) % radii.size()];
  }
  return polygon;
}

QPolygonF rotatePolygon(const QPolygonF& polygon, double degrees) {
  return QTransform().rotate(degrees).map(polygon);
}

QPolygonF createPlusPolygon() {
  QPolygonF polygon;
  for (int quarter = 0; quarter < 4; ++quarter)
    polygon << rotatePolygon({{-0.42, -1.15}, {0.42, -1.15}, {0.42, -0.42}}, 90 * quarter);
  return polygon;
}

}  // namespace

const QPolygonF& getClassShape(int label) {
  static const std::array shapes{createRadialPolygon(32, {1}),
                                 rotatePolygon(createRadialPolygon(4, {1.25}), 45),
                                 createRadialPolygon(3, {1.35}),
                                 createRadialPolygon(4, {1.3, 1}),
                                 createRadialPolygon(10, {1.4, 0.65}),
                                 rotatePolygon(createRadialPolygon(3, {1.35}), 180),
                                 createPlusPolygon(),
                                 rotatePolygon(createPlusPolygon(), 45),
                                 QPolygonF{{-1, -1}, {1, -1}, {0.2, 0}, {1, 1}, {-1, 1}, {-0.2, 0}},
                                 rotatePolygon(createRadialPolygon(3, {1.35}), 90)};
  return shapes[static_cast<std::size_t>(label) % shapes.size()];
}

}  // namespace perceptron::ui
