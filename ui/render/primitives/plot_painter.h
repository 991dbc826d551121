#pragma once

#include <QPainter>

#include "ui/render/primitives/style.h"
#include "ui/render/primitives/viewport.h"

namespace perceptron::ui {

/// Draws primitives given in data coordinates (Vec2, Line) or in pixels (QPointF). The former are clipped
/// geometrically, because Qt's SVG generator does not support clipping.
struct PlotPainter {
  QPainter& painter;
  Viewport viewport;
  Appearance appearance;

  const Colours& colours() const { return getThemeColours(appearance.theme); }
  /// Converts `size` to pixels at the appearance's scale.
  double px(double size) const { return size * appearance.scale; }
  /// `width` is in unscaled pixels.
  QPen createPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;
  /// Returns false for the vector formats, SVG and PDF.
  bool isRaster() const;

  void drawLine(const Line& line, const QPen& pen) const;
  void drawSegment(Vec2 from, Vec2 to, const QPen& pen) const;
  void drawPolygonOutline(const std::vector<Vec2>& polygon, const QPen& pen) const;
  void fillPolygon(std::vector<Vec2> convexPolygon, const QColor& colour) const;
  /// Fills the part of the viewport where the score of every line in `lines` is at least 0.
  void fillPositiveRegion(std::initializer_list<Line> lines, const QColor& colour) const;

  void fillPixelPolygon(const QPolygonF& convexPolygon, const QBrush& brush) const;
  void drawArrow(QPointF from, QPointF to, const QPen& pen) const;
  void drawRing(QPointF centre, double radius, const QPen& pen, const QBrush& brush = {}) const;
  /// Draws the marker for label `y`: a circle with a plus for +1, a square with a minus for −1, or the class
  /// shape in a multiclass plot.
  void drawMarker(QPointF centre, int y, double radius, bool isHollow = false) const;
  /// Draws `text` centred on `centre`, moved into the viewport if necessary. Returns its bounding box.
  QRectF drawLabel(QPointF centre, const QString& text, const QFont& font, const QColor& colour) const;
  /// Like drawLabel(), but on an opaque background, so that the text is legible over any content.
  QRectF drawBoxedLabel(QPointF centre, const QString& text, const QColor& colour) const;

  /// Draws grid lines at the tick values, at least `minSpacing` unscaled pixels apart along x.
  void drawGrid(double minSpacing = 54) const;
  /// Draws the tick labels, outside the viewport.
  void drawTickLabels(double minSpacing = 54) const;
  /// Draws the axis titles of a viewport that was laid out inside `area`.
  void drawAxisTitles(const QRectF& area, const QString& xTitle, const QString& yTitle) const;
};

/// Formats `value` with a Unicode minus sign.
QString formatTick(double value);

/// Returns the round values in `range` that are at least `minStep` apart.
std::vector<double> computeTicks(Interval range, double minStep);

/// Returns the viewport's rectangle: `area` minus the margins for tick labels and axis titles.
QRectF computePlotRect(const QRectF& area, const Appearance& appearance, const Box& box, bool hasAxisTitles);

}  // namespace perceptron::ui
