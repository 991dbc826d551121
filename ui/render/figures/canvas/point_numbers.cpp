#include "ui/render/figures/canvas/canvas_painter.h"

namespace perceptron::ui {

void paintPointNumbers(const CanvasPainter& canvas) {
  constexpr std::size_t maxNumberedPoints = 15;
  const RenderState& renderState = canvas.renderState;
  if (!renderState.showsLayer(Layer::PointNumbers)) return;
  std::vector<PointIndex> numberedPoints;
  for (PointIndex i = 0; i < renderState.data().size() && numberedPoints.size() <= maxNumberedPoints; ++i) {
    if (canvas.isPointVisible(i)) numberedPoints.push_back(i);
  }
  const std::vector<PointIndex> currentPoints =
      renderState.showsPointHighlight() ? renderState.highlightedPoints() : std::vector<PointIndex>();
  // With many visible points, only the current point is numbered. Zooming in restores the other numbers.
  if (numberedPoints.size() > maxNumberedPoints) {
    numberedPoints.clear();
    if (currentPoints.size() == 1) numberedPoints = currentPoints;
  }
  const auto isHighlighted = [&](PointIndex i) { return std::ranges::binary_search(currentPoints, i); };
  std::ranges::sort(numberedPoints, {}, [&](PointIndex i) { return std::pair(!isHighlighted(i), i); });

  QFont letterFont = createMathFont(canvas.appearance, 17);
  letterFont.setItalic(true);
  // In most notations x₁ and x₂ name the axes, so a point is labelled with its number only.
  const QString prefix = renderState.symbols().textbook() == Textbook::LiHang ? "x" : "";
  const QFont digitFont = createTextFont(canvas.appearance, prefix.isEmpty() ? 15 : 12, QFont::Medium);
  const double letterWidth = prefix.isEmpty() ? 0 : QFontMetricsF(letterFont).horizontalAdvance(prefix) + 1;
  for (const PointIndex i : numberedPoints) {
    if (!canvas.isPointVisible(i)) continue;
    const double clearance =
        canvas.markerRadius() +
        canvas.px((isHighlighted(i) ? 17 : 8) + (renderState.capabilities().usesDualForm ? 6 : 0));
    // Where points of both classes coincide, the +1 point is drawn on the left.
    const bool isOnLeft = std::ranges::any_of(numberedPoints, [&](PointIndex k) {
      return canvas.layout.position(k) == canvas.layout.position(i) &&
             renderState.data().y(k) < renderState.data().y(i);
    });
    const QString number = QString::number(i + 1);
    const QSizeF size(letterWidth + QFontMetricsF(digitFont).horizontalAdvance(number), canvas.px(14));
    const auto [box, isClear] = canvas.labelPlacer.findBestPlacement(
        LabelPlacer::listCandidatesAround(canvas.getPointPixel(i), clearance, size, isOnLeft ? -1 : 1), size);
    if (!isClear && !isHighlighted(i)) continue;
    canvas.labelPlacer.addObstacle(box);
    canvas.painter.setPen(isHighlighted(i) ? canvas.colours().accent : canvas.colours().muted);
    canvas.painter.setFont(letterFont);
    canvas.painter.drawText(box.bottomLeft() - QPointF(0, canvas.px(4)), prefix);
    canvas.painter.setFont(digitFont);
    canvas.painter.drawText(box.bottomLeft() + QPointF(letterWidth, 0), number);
  }
}

}  // namespace perceptron::ui
