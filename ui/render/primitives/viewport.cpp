#include "ui/render/primitives/viewport.h"

namespace perceptron::ui {

Viewport Viewport::fromView(const VisibleRegion& view, const QRectF& rect) {
  Viewport viewport{view.box, {rect.topLeft(), rect.size().expandedTo({1, 1})}, view.hasEqualAxes};
  if (!view.hasEqualAxes) return viewport;
  const double scale = std::min(viewport.scale()[0], viewport.scale()[1]);
  const auto expandRange = [scale](Interval range, double pixels) {
    return Interval{range.midpoint() - pixels / scale / 2, range.midpoint() + pixels / scale / 2};
  };
  viewport.box = {expandRange(view.box.x, viewport.rect.width()),
                  expandRange(view.box.y, viewport.rect.height())};
  return viewport;
}

QPolygonF Viewport::toPixels(std::span<const Vec2> points) const {
  QPolygonF pixels;
  for (const Vec2 point : points) pixels << toPixel(point);
  return pixels;
}

std::optional<QLineF> Viewport::clipToPixels(const Line& line) const {
  return clipToBox(line, box).transform(
      [this](const std::array<Vec2, 2>& ends) { return QLineF(toPixel(ends[0]), toPixel(ends[1])); });
}

Vec2 Viewport::toData(QPointF pixel) const {
  return {box.x.low + (pixel.x() - rect.left()) / scale()[0],
          box.y.low + (rect.bottom() - pixel.y()) / scale()[1]};
}

VisibleRegion Viewport::computePannedView(QPointF pixels) const {
  const double dx = -pixels.x() / scale()[0];
  const double dy = pixels.y() / scale()[1];
  return {{{box.x.low + dx, box.x.high + dx}, {box.y.low + dy, box.y.high + dy}}, equalAxes};
}

VisibleRegion Viewport::computeZoomedView(double factor, QPointF anchorPixel) const {
  const Vec2 anchor = toData(anchorPixel);
  const auto scaleRange = [factor](Interval r, double origin) {
    return Interval{origin + (r.low - origin) / factor, origin + (r.high - origin) / factor};
  };
  return {{scaleRange(box.x, anchor[0]), scaleRange(box.y, anchor[1])}, equalAxes};
}

Vec2 Viewport::snapPoint(Vec2 p, bool isCoarse) const {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    RoundStep step = RoundStep::fromMinimum((isCoarse ? 12 : 0.2) / scale()[axis]);
    if (step.digit == 2) step.digit = 5;  // Halves suit mental arithmetic better than fifths.
    if (!isCoarse && step.digit == 5) step = {1, step.exponent + 1};
    p[axis] = step.roundToMultiple(p[axis]);
  }
  return p;
}

RoundStep RoundStep::fromMinimum(double size) {
  const int exponent = static_cast<int>(std::floor(std::log10(size)));
  for (const int digit : {1, 2, 5}) {
    if (const RoundStep step{digit, exponent}; step.value() >= size * (1 - 1e-9)) return step;
  }
  return {1, exponent + 1};
}

double RoundStep::roundToMultiple(double x) const {
  return roundToPowerOfTen(std::round(x / value()) * value(), exponent);
}

}  // namespace perceptron::ui
