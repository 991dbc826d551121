#include "ui/render/primitives/plot_painter_3d.h"

#include <QtMath>
#include <numbers>

#include "ui/render/primitives/formula_text.h"
#include "ui/render/primitives/stroke.h"

namespace perceptron::ui {
namespace {

std::vector<double> computeGridTicks(Interval range) { return computeTicks(range, range.width() / 5); }

}  // namespace

PlotPainter3D::PlotPainter3D(const PlotPainter& plot, const Box3& box, double heightRatio, Camera camera)
    : PlotPainter(plot), box_(box) {
  const double azimuth = qDegreesToRadians(camera.azimuth);
  const double elevation = qDegreesToRadians(camera.elevation);
  const Vec3 right{std::cos(azimuth), std::sin(azimuth), 0};
  const Vec3 up{-std::sin(azimuth) * std::sin(elevation), std::cos(azimuth) * std::sin(elevation),
                std::cos(elevation)};
  const Vec3 toCamera{std::sin(azimuth) * std::cos(elevation), -std::cos(azimuth) * std::cos(elevation),
                      std::sin(elevation)};
  // The size does not depend on the azimuth, and leaves a margin for the axis titles.
  const double diagonal = std::numbers::sqrt2;
  const double side =
      std::max(1.0, std::min((viewport.rect.width() - px(70)) / diagonal,
                             (viewport.rect.height() - px(56)) /
                                 (diagonal * std::sin(elevation) + heightRatio * std::cos(elevation))));
  for (std::size_t j = 0; j < 3; ++j) {
    const double pixelsPerUnit = side * (j == 2 ? heightRatio : 1) / box[j].width();
    pixelXPerUnit_[j] = right[j] * pixelsPerUnit;
    pixelYPerUnit_[j] = -up[j] * pixelsPerUnit;
    depthPerUnit_[j] = toCamera[j] * pixelsPerUnit;
    cameraDirection_[j] = toCamera[j] / pixelsPerUnit;
  }
}

QPointF PlotPainter3D::toPixel(const Vec3& p) const {
  QPointF pixel = viewport.rect.center() + QPointF(px(10), 0);
  for (std::size_t j = 0; j < 3; ++j)
    pixel += (p[j] - box_[j].midpoint()) * QPointF(pixelXPerUnit_[j], pixelYPerUnit_[j]);
  return pixel;
}

QPolygonF PlotPainter3D::toPixels(const Face& face) const {
  QPolygonF pixels;
  for (const Vec3& corner : face) pixels << toPixel(corner);
  return pixels;
}

double PlotPainter3D::computeDepth(const Vec3& p) const { return dot(depthPerUnit_, p); }

Plane PlotPainter3D::orientTowardsCamera(Plane plane) const {
  if (dot(plane.w, cameraDirection_) >= 0) return plane;
  return {{-plane.w[0], -plane.w[1], -plane.w[2]}, -plane.b};
}

void PlotPainter3D::drawFace(const Face& face, const QPen& pen, const QBrush& brush) const {
  if (face.empty()) return;
  fillPixelPolygon(toPixels(face), brush);
  painter.setPen(pen);
  for (std::size_t k = 0; k < face.size(); ++k)
    strokeLine(painter, toPixel(face[k]), toPixel(face[(k + 1) % face.size()]));
}

void PlotPainter3D::drawPathOnPositiveSide(const Plane& plane, std::span<const Vec3> path,
                                           const QPen& pen) const {
  painter.setPen(pen);
  for (std::size_t k = 1; k < path.size(); ++k) {
    const double a = plane.computeScore(path[k - 1]);
    const double b = plane.computeScore(path[k]);
    if (a < 0 && b < 0) continue;
    const Vec3 crossing = a < 0 || b < 0 ? lerp(path[k - 1], path[k], a / (a - b)) : Vec3();
    strokeLine(painter, toPixel(a < 0 ? crossing : path[k - 1]), toPixel(b < 0 ? crossing : path[k]));
  }
}

Face PlotPainter3D::getFloorFace() const {
  Face corners;
  for (const Vec2 corner : listCorners({box_[0], box_[1]}))
    corners.push_back({corner[0], corner[1], box_[2].low});
  return corners;
}

void PlotPainter3D::drawFloorGrid() const {
  const auto [x, y, z] = box_;
  painter.setPen(QPen(colours().grid, 1));
  for (const double tick : computeGridTicks(x))
    painter.drawLine(toPixel({tick, y.low, z.low}), toPixel({tick, y.high, z.low}));
  for (const double tick : computeGridTicks(y))
    painter.drawLine(toPixel({x.low, tick, z.low}), toPixel({x.high, tick, z.low}));
  drawFace(getFloorFace(), QPen(colours().axis, 1), Qt::NoBrush);
}

void PlotPainter3D::drawAxis(std::size_t axisIndex, const Vec3& start, QPointF outward, const Formula& name,
                             LabelPlacer& labelPlacer) const {
  const auto getPixelAt = [&](double value) {
    Vec3 p = start;
    p[axisIndex] = value;
    return toPixel(p);
  };
  const QLineF edge(getPixelAt(box_[axisIndex].low), getPixelAt(box_[axisIndex].high));
  if (edge.length() < px(40)) return;  // The axis points at the camera.
  if (axisIndex == 2) drawArrow(edge.p1(), edge.p2(), createPen(colours().axis, 1.4));
  const auto offsetOutward = [&](QPointF from, double gap, QSizeF size) {
    const double extent = std::abs(outward.x()) * size.width() + std::abs(outward.y()) * size.height();
    return from + outward * (gap + extent / 2);
  };
  const FormulaText title(name, createMathFont(appearance, 15), Qt::ElideRight, 0.5 * viewport.rect.width());
  const double halfWidth = title.size().width() / 2;
  QPointF centre =
      axisIndex == 2 ? edge.p2() - QPointF(0, px(16)) : offsetOutward(edge.center(), px(24), title.size());
  centre.setX(std::max(viewport.rect.left() + halfWidth + 1,
                       std::min(centre.x(), viewport.rect.right() - halfWidth - 1)));
  centre.setY(std::min(centre.y(), viewport.rect.bottom() - title.size().height()));
  const QList<QPointF> candidateCentres{centre, centre - QPointF(0, px(20)), centre + QPointF(0, px(20))};
  title.paint(painter, labelPlacer.placeLabel(candidateCentres, title.size()).center(), colours().muted);

  const QFont tickFont = createTextFont(appearance, 12);
  for (const double value : computeGridTicks(box_[axisIndex])) {
    const QString text = formatTick(value);
    const QSizeF size(QFontMetricsF(tickFont).horizontalAdvance(text) + 2, px(12));
    const auto [labelBox, isClear] =
        labelPlacer.findBestPlacement({offsetOutward(getPixelAt(value), px(5), size)}, size);
    if (isClear) labelPlacer.addObstacle(drawLabel(labelBox.center(), text, tickFont, colours().muted));
  }
}

void PlotPainter3D::drawAxes(const std::array<Formula, 3>& names, LabelPlacer& labelPlacer) const {
  const Face corners = getFloorFace();
  const Vec3 front = std::ranges::max(
      corners, {}, [this](const Vec3& p) { return toPixel(p).y() + 1e-6 * computeDepth(p); });
  const Vec3 left = std::ranges::min(corners, {}, [this](const Vec3& p) { return toPixel(p).x(); });
  drawAxis(2, left, {-1, 0}, names[2], labelPlacer);
  for (const std::size_t axisIndex : {0U, 1U}) {
    QPointF outward(-pixelYPerUnit_[axisIndex], pixelXPerUnit_[axisIndex]);
    outward /= std::max(std::hypot(outward.x(), outward.y()), std::numeric_limits<double>::min());
    drawAxis(axisIndex, front, outward.y() < 0 ? -outward : outward, names[axisIndex], labelPlacer);
  }
}

}  // namespace perceptron::ui
