#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>
#include <span>

#include "ui/application/document/saved_scene.h"

namespace perceptron::ui {

/// Maps a box in data coordinates to a rectangle in pixels.
struct Viewport {
  Box box;
  QRectF rect;
  bool equalAxes = false;

  /// Fits `view` to `rect`. With equal axes, the box is expanded to the aspect ratio of `rect`.
  static Viewport fromView(const VisibleRegion& view, const QRectF& rect);

  /// Pixels per data unit, along x and along y.
  Vec2 scale() const { return {rect.width() / box.x.width(), rect.height() / box.y.width()}; }
  QPointF toPixel(Vec2 p) const {
    return {rect.left() + (p[0] - box.x.low) * scale()[0], rect.bottom() - (p[1] - box.y.low) * scale()[1]};
  }
  QPolygonF toPixels(std::span<const Vec2> points) const;
  /// Returns the part of `line` that is inside `box`, in pixels, or nullopt if there is none.
  std::optional<QLineF> clipToPixels(const Line& line) const;
  Vec2 toData(QPointF pixel) const;

  /// Returns the view after a drag by `pixels`.
  VisibleRegion computePannedView(QPointF pixels) const;
  /// Returns the view magnified by `factor`, with `anchorPixel` fixed.
  VisibleRegion computeZoomedView(double factor, QPointF anchorPixel) const;
  /// Rounds `p` to a grid that depends on the zoom. The grid step is at least 12 pixels if `isCoarse`, and
  /// otherwise about one pixel.
  Vec2 snapPoint(Vec2 p, bool isCoarse) const;
};

/// A step size of 1, 2 or 5 times a power of ten.
struct RoundStep {
  int digit = 1;
  int exponent = 0;

  /// Returns the smallest step that is at least `size`, which must be positive.
  static RoundStep fromMinimum(double size);
  double value() const { return digit * std::pow(10.0, exponent); }
  /// Returns the multiple of the step that is nearest to `x`, rounded to a short decimal.
  double roundToMultiple(double x) const;
};

}  // namespace perceptron::ui
