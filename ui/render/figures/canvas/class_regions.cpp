#include "core/geometry/regions.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/canvas/canvas_painter.h"

namespace perceptron::ui {
namespace {

/// Returns each class's score function, interpolated between `from` (`t` = 0) and `to` (`t` = 1).
std::vector<Line> interpolateScores(const Classifier& from, const Classifier& to, double t) {
  std::vector<Line> scores;
  for (std::size_t k = 0; k < to.classWeights()->size(); ++k) {
    const std::vector<double> oldWeights = from.classWeights()->at(k).values();
    const std::vector<double> newWeights = to.classWeights()->at(k).values();
    scores.push_back(
        {{std::lerp(oldWeights[0], newWeights[0], t), std::lerp(oldWeights[1], newWeights[1], t)},
         std::lerp(oldWeights[2], newWeights[2], t)});
  }
  return scores;
}

std::vector<Line> computeAnimatedScores(const RenderState& renderState) {
  return interpolateScores(renderState.classifierBefore(), renderState.classifierAfter(),
                           renderState.mainRunRotationProgress());
}

/// Returns a position between the centre of `polygon` and a vertex at which a label of `size` fits inside the
/// polygon and overlaps nothing, if there is one.
std::optional<QPointF> findRegionLabelPosition(const CanvasPainter& canvas, const std::vector<Vec2>& polygon,
                                               QSizeF size) {
  const QPolygonF outline = canvas.viewport.toPixels(polygon);
  QPointF centroid;
  for (const QPointF& corner : outline) centroid += corner / static_cast<double>(outline.size());
  QList<QPointF> candidates;
  for (const double fraction : {0.0, 0.35, 0.6, 0.75}) {
    for (const QPointF& corner : outline) {
      const QPointF labelCentre = centroid + fraction * (corner - centroid);
      const QPolygonF box(QRectF(labelCentre - QPointF(size.width(), size.height()) / 2, size));
      if (std::ranges::all_of(box, [&](QPointF p) { return outline.containsPoint(p, Qt::OddEvenFill); }))
        candidates << labelCentre;
    }
  }
  const auto [box, isClear] =
      canvas.labelPlacer.findBestPlacement(candidates, size + QSizeF(canvas.px(24), canvas.px(16)));
  return isClear ? std::optional(box.center()) : std::nullopt;
}

}  // namespace

void shadeClassRegions(const CanvasPainter& canvas) {
  const Regions regions = computeRegions(computeAnimatedScores(canvas.renderState), canvas.viewport.box);
  for (int k = 0; k < std::ssize(regions.polygons); ++k)
    canvas.fillPolygon(regions.polygons[k], getRegionColour(k, canvas.appearance));
}

QList<QPolygonF> interpolateClassBorders(const CanvasPainter& canvas, const Classifier& from,
                                         const Classifier& to, double t) {
  QList<QPolygonF> borders;
  for (const auto& [p, q] : computeRegions(interpolateScores(from, to, t), canvas.viewport.box).borders)
    borders << QPolygonF{canvas.viewport.toPixel(p), canvas.viewport.toPixel(q)};
  return borders;
}

void paintClassAnnotations(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const std::vector<Line> scores = computeAnimatedScores(renderState);
  // One-vs-rest updates depend on these binary boundaries.
  for (int k = 0; k < std::ssize(scores) && renderState.settings().multiclass == Multiclass::OneVsRest; ++k)
    canvas.drawLine(scores[k], canvas.createPen(getClassColour(k, canvas.appearance), 2, Qt::DotLine));
  const bool isAnimating =
      renderState.mainRunRotationProgress() > 0 && renderState.mainRunRotationProgress() < 1;
  if (isAnimating || renderState.data().empty()) return;
  if (std::ranges::all_of(scores, [](const Line& score) { return !score.isValid() && score.b == 0; })) {
    return canvas.labelPlacer.addObstacle(canvas.drawBoxedLabel(
        {canvas.viewport.rect.center().x(), canvas.viewport.rect.top()},
        Text::tr("every score is 0: the tie goes to %1")
            .arg(formatClassName(renderState.scene().names(), 0, renderState.symbols())),
        canvas.colours().muted));
  }
  if (renderState.data().size() > 400) return;  // With many points, only the legend names the classes.
  const Regions regions = computeRegions(scores, canvas.viewport.box);
  const QFont font = createTextFont(canvas.appearance, 20, QFont::DemiBold);
  for (int k = 0; k < std::ssize(scores) && renderState.showsLayer(Layer::Shading); ++k) {
    const QString name = formatClassName(renderState.scene().names(), k, renderState.symbols());
    if (const auto labelCentre = findRegionLabelPosition(canvas, regions.polygons[k],
                                                         QFontMetricsF(font).size(0, name) + QSizeF(8, 4)))
      canvas.labelPlacer.addObstacle(canvas.drawLabel(
          *labelCentre, name, font,
          mixColours(getClassColour(k, canvas.appearance), canvas.colours().foreground, 0.3)));
  }
}

}  // namespace perceptron::ui
