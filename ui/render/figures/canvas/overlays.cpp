#include <numbers>

#include "core/data/edits.h"
#include "core/model/class_scores.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/canvas/canvas_painter.h"

namespace perceptron::ui {
namespace {

Vec2 toVec2(const std::vector<double>& x) { return {x[0], x[1]}; }

void paintHulls(const CanvasPainter& canvas, const MarginAnalysis& marginAnalysis,
                const Separability& separability) {
  for (const int y : {1, -1}) {
    const std::vector<Vec2>& hull = marginAnalysis.hulls[y > 0 ? 0 : 1];
    canvas.fillPolygon(hull, applyOpacity(canvas.colours().getLabelColour(y), 0.13));
    canvas.drawPolygonOutline(hull, canvas.createPen(canvas.colours().getLabelColour(y), 1.5));
    for (std::size_t k = 0; k < hull.size(); ++k)
      canvas.labelPlacer.addObstacle(
          QLineF(canvas.viewport.toPixel(hull[k]), canvas.viewport.toPixel(hull[(k + 1) % hull.size()])), 2);
  }
  if (marginAnalysis.maximumMargin) {
    canvas.drawSegment(toVec2(marginAnalysis.maximumMargin->positiveHullPoint),
                       toVec2(marginAnalysis.maximumMargin->negativeHullPoint),
                       canvas.createPen(canvas.colours().success, 3));
  }
  // Each class's certificate points span a point, a segment or a triangle, and the two shapes intersect.
  for (const int y : {1, -1}) {
    std::vector<Vec2> shape;
    for (const PointIndex i : separability.witnesses) {
      if (canvas.renderState.data().y(i) == y) shape.push_back(canvas.layout.position(i));
    }
    canvas.drawPolygonOutline(shape, canvas.createPen(canvas.colours().error, 3));
    for (const Vec2 position : shape) {
      if (!canvas.viewport.box.contains(position)) continue;
      canvas.drawRing(canvas.viewport.toPixel(position), canvas.markerRadius() + canvas.px(10),
                      QPen(Qt::NoPen), applyOpacity(canvas.colours().error, 0.3));
    }
  }
}

/// Returns the circle through `farthest`, in which the ball of radius R intersects the plane x₀ = 1.
std::vector<Vec2> computeRadiusCircle(Vec2 farthest) {
  constexpr int sideCount = 240;
  std::vector<Vec2> circle;
  circle.reserve(sideCount);
  for (int k = 0; k < sideCount; ++k) {
    const double angle = std::atan2(farthest[1], farthest[0]) + 2 * std::numbers::pi * k / sideCount;
    circle.push_back({norm(farthest) * std::cos(angle), norm(farthest) * std::sin(angle)});
  }
  return circle;
}

/// The Convergence tab enables the radius layer only for separable data, where the theorem applies.
bool showsRadius(const RenderState& renderState) {
  return renderState.scene().hasLineBoundary() && !renderState.data().empty() &&
         renderState.analysis->separability &&
         (renderState.viewState.layers.contains(Layer::Radius) ||
          (renderState.showsLayer(Layer::Radius) &&
           renderState.analysis->separabilityStatus() == SeparabilityStatus::Separable));
}

void paintRadius(const CanvasPainter& canvas, const Separability& separability) {
  const Vec2 farthest = canvas.layout.position(separability.farthestPoint);
  const QPen pen = canvas.createPen(applyOpacity(canvas.colours().accent, 0.7), 1.4);
  canvas.drawPolygonOutline(computeRadiusCircle(farthest), pen);
  canvas.drawSegment({0, 0}, farthest, canvas.createPen(pen.color(), 1.4, Qt::DotLine));
}

void paintMaximumMargin(const CanvasPainter& canvas, const MaximumMargin& maximumMargin) {
  const QColor& colour = canvas.colours().maximumMargin;
  const Line above{toVec2(maximumMargin.w), maximumMargin.b - 1};
  const Line below{toVec2(maximumMargin.w), maximumMargin.b + 1};
  canvas.fillPositiveRegion({above.flipped(), below}, applyOpacity(colour, 0.13));
  for (const Line& edge : {above, below}) canvas.drawLine(edge, canvas.createPen(colour, 1, Qt::DotLine));
  canvas.drawLine({toVec2(maximumMargin.w), maximumMargin.b}, canvas.createPen(colour, 2.5));
  for (const PointIndex i :
       std::span(maximumMargin.support).first(std::min(maximumMargin.support.size(), maxIndividualMarkers))) {
    if (!canvas.isPointVisible(i)) continue;
    canvas.drawRing(canvas.getPointPixel(i), canvas.markerRadius() + canvas.px(3),
                    canvas.createPen(colour, 3));
  }
}

void paintDistances(const CanvasPainter& canvas) {
  // The Gradient tab lists the loss terms before the step, so the distances use that state too.
  const RenderState& renderState = canvas.renderState;
  const bool usesStateBefore =
      renderState.viewState.tab == Tab::Gradient && renderState.scene().projection().showsAnyBoundary();
  const Line line =
      usesStateBefore ? toBoundaryLine(renderState.classifierBefore()) : canvas.computeAnimatedLine();
  if (!line.isValid()) return;
  const std::vector<PointIndex>& mistakes =
      usesStateBefore ? renderState.step->before->mistakes : renderState.shownMistakes();
  const std::size_t stride = 1 + mistakes.size() / 500;
  const QPen pen = canvas.createPen(canvas.colours().error, mistakes.size() > 40 ? 1 : 2);
  for (std::size_t k = 0; k < mistakes.size(); k += stride) {
    const Vec2 position = canvas.layout.position(mistakes[k]);
    canvas.drawSegment(position, line.projectPoint(position), pen);
    canvas.labelPlacer.addObstacle(
        QLineF(canvas.viewport.toPixel(position), canvas.viewport.toPixel(line.projectPoint(position))), 2);
  }
}

}  // namespace

void paintOverlays(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const SceneAnalysis& analysis = *renderState.analysis;
  if (renderState.step && renderState.showsLayer(Layer::Distances) &&
      renderState.capabilities().isBinaryLinear && !renderState.scene().hasCurvedBoundary())
    paintDistances(canvas);
  if (!renderState.scene().hasLineBoundary() || renderState.data().empty()) return;
  if (renderState.showsLayer(Layer::Hulls) && analysis.marginAnalysis && analysis.separability &&
      renderState.revealsOutcome()) {
    paintHulls(canvas, *analysis.marginAnalysis, *analysis.separability);
  }
  if (showsRadius(renderState)) paintRadius(canvas, *analysis.separability);
  if (renderState.showsLayer(Layer::MaximumMargin) && analysis.marginAnalysis &&
      analysis.marginAnalysis->maximumMargin)
    paintMaximumMargin(canvas, *analysis.marginAnalysis->maximumMargin);
  if ((renderState.showsLayer(Layer::Logistic) || renderState.capabilities().hasLogisticLoss) &&
      analysis.logisticFit && *analysis.logisticFit) {
    const LogisticFit& fit = **analysis.logisticFit;
    canvas.drawLine({toVec2(fit.w), fit.b},
                    canvas.createPen(canvas.colours().logistic, 2.5, Qt::DashDotLine));
  }
}

void paintRadiusLabel(const CanvasPainter& canvas) {
  if (!showsRadius(canvas.renderState)) return;
  const Separability& separability = *canvas.renderState.analysis->separability;
  const QSizeF size(canvas.px(104), canvas.px(34));
  QList<QPointF> candidates;
  for (const Vec2 position : computeRadiusCircle(canvas.layout.position(separability.farthestPoint))) {
    const QPointF pixel = canvas.viewport.toPixel(position);
    if (canvas.viewport.rect.contains(pixel))
      candidates << pixel + QPointF(std::copysign(size.width() / 2, position[0]), 0);
  }
  if (const auto [box, isClear] = canvas.labelPlacer.findBestPlacement(candidates, size); isClear)
    canvas.labelPlacer.addObstacle(canvas.drawBoxedLabel(
        box.center(), formatNamedValue("R", separability.radius, 3).toPlainText(), canvas.colours().accent));
}

void paintProbe(const CanvasPainter& canvas, Vec2 probePosition) {
  const RenderState& renderState = canvas.renderState;
  if (!renderState.showsLayer(Layer::Probe) || !renderState.scene().projection().showsCoordinates() ||
      !canvas.viewport.box.contains(probePosition))
    return;
  const std::size_t step = renderState.shownStep();
  const Classifier& classifier =
      renderState.step && renderState.capabilities().aggregation == WeightAggregation::Last
          ? renderState.shownState().classifier
          : canvas.cache.get(
                "output classifier",
                {{renderState.runKey()},
                 {static_cast<double>(step), static_cast<double>(renderState.idleVisitsSinceStep)}},
                [&] { return renderState.computeOutputClassifier(step); });
  const bool isLinear = classifier.weights() != nullptr;
  const bool isWithinLimits =
      std::ranges::all_of(probePosition, [](double v) { return limits::isValidMagnitude(v * v); });
  if (!isWithinLimits) return;
  const Dataset probe = appendDerivedFeatures(createSinglePointDataset(probePosition, 1),
                                              renderState.scene().preprocessing.derivedFeatures);
  const Coordinates x = probe.x(0);
  QStringList lines{"x = " + formatTuple(toDecimals(x))};
  if (const ClassWeights* classWeights = classifier.classWeights()) {
    lines << Text::tr("scores") + ' ' + formatTuple(computeScores(*classWeights, x, classifier.arithmetic()));
  } else {
    const QString name = classifier.votes() != nullptr ? Text::tr("vote") : "f(x)";
    lines << formatNamedValue(isLinear ? renderState.symbols().score() : name,
                              classifier.computeScore(x).toDouble(), 6)
                 .toPlainText();
  }
  if (renderState.scene().hasLineBoundary() && isLinear && toBoundaryLine(classifier).isValid()) {
    const Line line = toBoundaryLine(classifier);
    canvas.drawSegment(probePosition, line.projectPoint(probePosition),
                       canvas.createPen(canvas.colours().accent, 1.5, Qt::DotLine));
    lines << formatNamedValue(Text::tr("distance"),
                              std::abs(classifier.computeScore(x).toDouble()) / norm(line.w))
                 .toPlainText();
  }
  const int predicted = classifier.predict(x, renderState.settings().tiePolicy);
  lines << Text::tr("predicted %1").arg(renderState.symbols().formatLabel(predicted));
  const QPointF pixel = canvas.viewport.toPixel(probePosition);
  canvas.drawMarker(pixel, predicted, canvas.px(6), true);
  const double yDirection = pixel.y() - canvas.viewport.rect.top() > canvas.px(110) ? -1 : 1;
  canvas.drawBoxedLabel(pixel + QPointF(0, yDirection * canvas.px(60)), lines.join('\n'),
                        canvas.colours().foreground);
}

}  // namespace perceptron::ui
