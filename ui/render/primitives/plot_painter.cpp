#include "ui/render/primitives/plot_painter.h"

#include <QPaintEngine>

#include "core/data/limits.h"
#include "ui/render/primitives/class_shapes.h"
#include "ui/render/primitives/stroke.h"

namespace perceptron::ui {
namespace {

constexpr double tickFontSize = 13;

/// Returns the four edges of `box`, each with the interior on its positive side.
std::array<Line, 4> getClipEdges(const Box& box) {
  return {Line{{1, 0}, -box.x.low}, Line{{-1, 0}, box.x.high}, Line{{0, 1}, -box.y.low},
          Line{{0, -1}, box.y.high}};
}

/// Estimates the width of the tick labels of an axis from the ends of `range`.
double estimateTickLabelWidth(const Appearance& appearance, Interval range) {
  const RoundStep step = RoundStep::fromMinimum(range.width() / 12);
  const QFontMetricsF metrics(createTextFont(appearance, tickFontSize));
  const QString maxLabel = formatTick(-step.roundToMultiple(range.maxAbs()));
  const QString nextLabel = formatTick(-step.roundToMultiple(range.maxAbs() + step.value()));
  return metrics.horizontalAdvance(QString(std::max(maxLabel.size(), nextLabel.size()), '0'));
}

/// Returns the tick values of the x axis and of the y axis.
std::array<std::vector<double>, 2> computeAxisTicks(const PlotPainter& plot, double minSpacing) {
  const Viewport& view = plot.viewport;
  const double pixels = std::max(
      plot.px(minSpacing), estimateTickLabelWidth(plot.appearance, view.box.x) + plot.px(minSpacing / 4));
  const double minStepX = pixels / view.scale()[0];
  return {computeTicks(view.box.x, minStepX),
          computeTicks(view.box.y, view.equalAxes ? minStepX : plot.px(40) / view.scale()[1])};
}

/// Translates `box` into `bounds`. If it does not fit, its top left corner stays inside.
QRectF clampToBounds(QRectF box, const QRectF& bounds) {
  box.moveLeft(std::max(bounds.left(), std::min(box.left(), bounds.right() - box.width())));
  box.moveTop(std::max(bounds.top(), std::min(box.top(), bounds.bottom() - box.height())));
  return box;
}

}  // namespace

QPen PlotPainter::createPen(const QColor& colour, double width, Qt::PenStyle style) const {
  const double widthFactor = appearance.theme == Theme::HighContrast ? 1.3 : 1;
  QPen result(colour, px(width) * widthFactor, style, Qt::FlatCap, Qt::RoundJoin);
  if (style == Qt::DashLine) result.setDashPattern({4, 3});
  return result;
}

bool PlotPainter::isRaster() const { return painter.paintEngine()->type() == QPaintEngine::Raster; }

void PlotPainter::drawLine(const Line& line, const QPen& pen) const {
  const std::optional<QLineF> visibleSegment = viewport.clipToPixels(line);
  if (!visibleSegment) return;
  painter.setPen(pen);
  strokeLine(painter, visibleSegment->p1(), visibleSegment->p2());
}

void PlotPainter::drawSegment(Vec2 from, Vec2 to, const QPen& pen) const {
  Interval visibleRange{0, 1};
  for (const Line& clipEdge : getClipEdges(viewport.box)) {
    const double a = clipEdge.computeScore(from);
    const double b = clipEdge.computeScore(to);
    if (a < 0 && b < 0) return;
    if (a < 0) visibleRange.low = std::max(visibleRange.low, a / (a - b));
    if (b < 0) visibleRange.high = std::min(visibleRange.high, a / (a - b));
  }
  if (!(visibleRange.width() > 0)) return;
  const auto getPixelAt = [&](double t) {
    return viewport.toPixel({std::lerp(from[0], to[0], t), std::lerp(from[1], to[1], t)});
  };
  painter.setPen(pen);
  strokeLine(painter, getPixelAt(visibleRange.low), getPixelAt(visibleRange.high));
}

void PlotPainter::drawPolygonOutline(const std::vector<Vec2>& polygon, const QPen& pen) const {
  const std::size_t edgeCount = polygon.size() == 2 ? 1 : polygon.size();
  for (std::size_t k = 0; k < edgeCount; ++k) drawSegment(polygon[k], polygon[(k + 1) % polygon.size()], pen);
}

void PlotPainter::fillPolygon(std::vector<Vec2> convexPolygon, const QColor& colour) const {
  for (const Line& clipEdge : getClipEdges(viewport.box))
    convexPolygon = clipToPositiveSide(convexPolygon, clipEdge);
  if (convexPolygon.size() >= 3) fillPixelPolygon(viewport.toPixels(convexPolygon), colour);
}

void PlotPainter::fillPixelPolygon(const QPolygonF& convexPolygon, const QBrush& brush) const {
  // A line covers the edge, and antialiasing so large a polygon would take most of the frame time.
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setPen(Qt::NoPen);
  painter.setBrush(brush);
  painter.drawConvexPolygon(convexPolygon);
  painter.setRenderHint(QPainter::Antialiasing, true);
}

void PlotPainter::fillPositiveRegion(std::initializer_list<Line> lines, const QColor& colour) const {
  std::vector<Vec2> polygon = listCorners(viewport.box);
  for (const Line& line : lines) polygon = clipToPositiveSide(polygon, line);
  fillPolygon(std::move(polygon), colour);
}

void PlotPainter::drawArrow(QPointF from, QPointF to, const QPen& pen) const {
  const double length = QLineF(from, to).length();
  if (!(length > 1)) return;
  const QPointF head = (to - from) / length * std::min(std::max(px(13), 4.2 * pen.widthF()), length);
  const QPointF side = QPointF(-head.y(), head.x()) * 0.42;
  painter.setPen(pen);
  painter.drawLine(from, to - head * 0.8);
  painter.setPen(Qt::NoPen);
  painter.setBrush(pen.color());
  painter.drawPolygon(QPolygonF{to, to - head + side, to - head - side});
}

void PlotPainter::drawRing(QPointF centre, double radius, const QPen& pen, const QBrush& brush) const {
  painter.setPen(pen);
  painter.setBrush(brush);
  painter.drawEllipse(centre, radius, radius);
}

void PlotPainter::drawMarker(QPointF centre, int y, double radius, bool isHollow) const {
  const QColor colour = getClassColour(y, appearance);
  const bool isDetailed = radius >= px(5);
  painter.setPen(isDetailed ? createPen(colours().card, 1) : QPen(Qt::NoPen));
  if (isHollow) painter.setPen(createPen(colour, isDetailed ? 1.8 : 1.1));
  painter.setBrush(isHollow ? QBrush() : QBrush(colour));
  if (const std::size_t classCount = appearance.symbols.classCount(); classCount > 0) {
    if (isDetailed && !isHollow) painter.setPen(createPen(mixColours(colour, colours().foreground, 0.6), 1));
    const QTransform transform = QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius);
    return painter.drawPolygon(transform.map(getClassShape(classCount > limits::maxStyledClasses ? 0 : y)));
  }
  if (y > 0) {
    painter.drawEllipse(centre, radius, radius);
  } else {
    const QPointF half(0.9 * radius, 0.9 * radius);
    painter.drawRect(QRectF(centre - half, centre + half));
  }
  if (!isDetailed || isHollow) return;
  const double signHalfLength = 0.52 * radius;
  painter.setPen(QPen(colours().card, 0.22 * radius, Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(centre - QPointF(signHalfLength, 0), centre + QPointF(signHalfLength, 0));
  if (y > 0) painter.drawLine(centre - QPointF(0, signHalfLength), centre + QPointF(0, signHalfLength));
}

QRectF PlotPainter::drawLabel(QPointF centre, const QString& text, const QFont& font,
                              const QColor& colour) const {
  QRectF box({}, QFontMetricsF(font).size(0, text) + QSizeF(4, 0));
  box.moveCenter(centre);
  painter.setFont(font);
  painter.setPen(colour);
  box = clampToBounds(box, viewport.rect);
  painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
  return box;
}

QRectF PlotPainter::drawBoxedLabel(QPointF centre, const QString& text, const QColor& colour) const {
  const QFont font = createTextFont(appearance, 14, QFont::Medium);
  QRectF box({}, QFontMetricsF(font).size(0, text) + QSizeF(px(16), px(8)));
  box.moveCenter(centre);
  box = clampToBounds(box, viewport.rect.adjusted(px(4), px(4), -px(4), -px(4)));
  painter.setPen(createPen(colours().border, 1));
  painter.setBrush(colours().card);
  painter.drawRoundedRect(box, px(6), px(6));
  drawLabel(box.center(), text, font, colour);
  return box;
}

void PlotPainter::drawGrid(double minSpacing) const {
  const auto [xTicks, yTicks] = computeAxisTicks(*this, minSpacing);
  const auto drawGridLine = [&](double value, Vec2 from, Vec2 to) {
    painter.setPen(QPen(value == 0 ? colours().axis : colours().grid, 1));
    painter.drawLine(viewport.toPixel(from), viewport.toPixel(to));
  };
  painter.setRenderHint(QPainter::Antialiasing, false);
  for (const double x : xTicks) drawGridLine(x, {x, viewport.box.y.low}, {x, viewport.box.y.high});
  for (const double y : yTicks) drawGridLine(y, {viewport.box.x.low, y}, {viewport.box.x.high, y});
  painter.setRenderHint(QPainter::Antialiasing, true);
}

void PlotPainter::drawTickLabels(double minSpacing) const {
  const auto [xTicks, yTicks] = computeAxisTicks(*this, minSpacing);
  const QRectF& rect = viewport.rect;
  painter.setFont(createTextFont(appearance, tickFontSize));
  painter.setPen(colours().muted);
  for (const double value : xTicks) {
    const double halfWidth = QFontMetricsF(painter.font()).horizontalAdvance(formatTick(value)) / 2;
    const double x = std::min(viewport.toPixel({value, 0}).x(), rect.right() + px(6) - halfWidth);
    painter.drawText(QRectF(x, rect.bottom() + px(4), 0, 0),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, formatTick(value));
  }
  for (const double value : yTicks) {
    painter.drawText(QRectF(rect.left() - px(6), viewport.toPixel({0, value}).y(), 0, 0),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, formatTick(value));
  }
}

void PlotPainter::drawAxisTitles(const QRectF& area, const QString& xTitle, const QString& yTitle) const {
  painter.setFont(createTextFont(appearance, tickFontSize, QFont::Medium));
  painter.setPen(colours().muted);
  const QFontMetricsF metrics(painter.font());
  const QRectF& rect = viewport.rect;
  painter.drawText(QRectF(rect.left(), area.bottom() - px(18), rect.width(), px(18)),
                   Qt::AlignCenter | Qt::TextDontClip,
                   metrics.elidedText(xTitle, Qt::ElideRight, rect.width()));
  painter.save();
  painter.translate(area.left(), rect.bottom());
  painter.rotate(-90);
  painter.drawText(QRectF(0, 0, rect.height(), px(18)), Qt::AlignCenter | Qt::TextDontClip,
                   metrics.elidedText(yTitle, Qt::ElideRight, rect.height()));
  painter.restore();
}

QString formatTick(double value) { return formatEditable(value).replace('-', u'−'); }

std::vector<double> computeTicks(Interval range, double minStep) {
  const RoundStep step = RoundStep::fromMinimum(minStep);
  std::vector<double> ticks;
  const double first = std::ceil(range.low / step.value());
  for (int k = 0; k <= 2000 && (first + k) * step.value() <= range.high; ++k) {
    ticks.push_back(step.roundToMultiple((first + k) * step.value()));
  }
  return ticks;
}

QRectF computePlotRect(const QRectF& area, const Appearance& appearance, const Box& box, bool hasAxisTitles) {
  const double titleMargin = hasAxisTitles ? 18 * appearance.scale : 0;
  // The margin is quantised so that the viewport does not jitter horizontally while panning.
  const double tickLabelMargin =
      std::max(1.0, std::ceil((estimateTickLabelWidth(appearance, box.y) / appearance.scale - 14) / 20)) *
          20 +
      16;
  return area.adjusted(titleMargin + tickLabelMargin * appearance.scale, 0, -6 * appearance.scale,
                       -21 * appearance.scale - titleMargin);
}

}  // namespace perceptron::ui
