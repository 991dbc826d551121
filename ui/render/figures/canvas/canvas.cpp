#include "ui/render/figures/canvas/canvas.h"

#include "core/analysis/normal_projection.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/canvas/canvas_painter.h"

namespace perceptron::ui {
namespace {

/// Returns a view centred on the origin that contains `positions` (interleaved x and y).
VisibleRegion fitSymmetricView(std::span<const double> positions) {
  Vec2 maxAbs{};
  for (std::size_t k = 0; k < positions.size(); ++k)
    maxAbs[k % 2] = std::max(maxAbs[k % 2], std::abs(positions[k]));
  const auto createSymmetricRange = [](double size) {
    return size > 1e-102 && size < 1e102 ? Interval{-1.15 * size, 1.15 * size} : Interval{-1, 1};
  };
  return {{createSymmetricRange(maxAbs[0]), createSymmetricRange(maxAbs[1])}, false};
}

/// Returns the points' positions in the edge-on view, interpolated during a step's animation.
std::span<const double> computeEdgeOnPositions(const RenderState& renderState,
                                               const std::shared_ptr<const Dataset>& data, RenderCache& cache,
                                               std::string_view name) {
  const double rotationProgress = renderState.mainRunRotationProgress();
  const double t = data->size() > maxIndividualMarkers ? std::round(rotationProgress) : rotationProgress;
  return cache.get(name, {{data, renderState.stepKey()}, {t}}, [&] {
    std::vector<double> positions =
        projectOntoNormal(*data, t > 0 ? renderState.classifierAfter() : renderState.classifierBefore(),
                          renderState.data(), cache.progress);
    if (t == 0 || t == 1) return positions;
    const std::vector<double> oldPositions =
        projectOntoNormal(*data, renderState.classifierBefore(), renderState.data());
    for (std::size_t k = 0; k < positions.size(); ++k)
      positions[k] = std::lerp(oldPositions[k], positions[k], t);
    return positions;
  });
}

/// Returns the points' original two features, without the derived features `derivedFeatures`.
std::span<const double> computePlanePositions(const std::shared_ptr<const Dataset>& data,
                                              const DerivedFeatures& derivedFeatures, RenderCache& cache,
                                              std::string_view name) {
  if (derivedFeatures.empty()) return data->coordinates();
  return cache.get(name, {{data}}, [&] {
    std::vector<double> positions;
    positions.reserve(2 * data->size());
    for (std::size_t i = 0; i < data->size(); ++i)
      positions.insert(positions.end(), {data->x(i)[0], data->x(i)[1]});
    return positions;
  });
}

/// Whether the axes need titles outside the plot area instead of the default coordinate symbols.
bool needsAxisTitles(const Scene& scene) {
  return !scene.projection().showsCoordinates() || scene.names().features != Names().features ||
         scene.preprocessing.rescaling.kind != Scaling::None;
}

void paintAxisTitles(const CanvasPainter& canvas, const QRectF& area) {
  const RenderState& renderState = canvas.renderState;
  const Symbols& symbols = renderState.symbols();
  const Preprocessing& preprocessing = renderState.scene().preprocessing;
  if (renderState.scene().projection().kind() == Projection::Kind::EdgeOn &&
      renderState.capabilities().isMulticlass) {
    canvas.drawAxisTitles(
        area,
        Text::tr("%1, from its middle")
            .arg(symbols.formatFeatureName(preprocessing, findWidestFeature(renderState.data()))
                     .toPlainText()),
        Text::tr("lead: its class's score − the best other"));
  } else if (renderState.scene().projection().kind() == Projection::Kind::EdgeOn) {
    const Weights* weights = renderState.classifierAfter().weights();
    canvas.drawAxisTitles(area, Text::tr("along the hyperplane, seen edge-on"),
                          weights != nullptr && weights->hasHyperplane()
                              ? Text::tr("signed distance to the hyperplane")
                              : "f(x)");
  } else if (needsAxisTitles(renderState.scene())) {
    canvas.drawAxisTitles(area, symbols.formatFeatureName(preprocessing, 0).toPlainText(),
                          symbols.formatFeatureName(preprocessing, 1).toPlainText());
  } else {
    // The label is in the corner of the view, or further along the axis if the line would cross it.
    const auto paintLabel = [&](std::size_t feature, QPointF pixel, QPointF fallbackOffset) {
      const Line line =
          renderState.scene().hasLineBoundary() ? toBoundaryLine(renderState.classifierAfter()) : Line();
      const bool isCrossedByLine =
          line.isValid() &&
          QLineF(pixel, canvas.viewport.toPixel(line.projectPoint(canvas.viewport.toData(pixel)))).length() <
              canvas.px(16);
      canvas.labelPlacer.addObstacle(canvas.drawLabel(
          isCrossedByLine ? pixel + fallbackOffset : pixel, symbols.formatCoordinate(feature).toPlainText(),
          createMathFont(canvas.appearance, 15), canvas.colours().muted));
    };
    const QPointF inset(canvas.px(18), canvas.px(13));
    paintLabel(0, canvas.viewport.rect.bottomRight() - inset, {-canvas.px(60), 0});
    paintLabel(1, canvas.viewport.rect.topLeft() + inset, {0, canvas.px(60)});
  }
}

}  // namespace

std::optional<PointIndex> CanvasLayout::findNearestPoint(QPointF pixel, double maxDistance) const {
  const Vec2 target = viewport.toData(pixel);
  const Vec2 scale = viewport.scale();
  std::optional<PointIndex> nearest;
  double minSquaredDistance = maxDistance * maxDistance;
  for (std::size_t i = 0; i < positions.size() / 2; ++i) {
    const Vec2 offset{(position(i)[0] - target[0]) * scale[0], (position(i)[1] - target[1]) * scale[1]};
    const double squaredDistance = offset[0] * offset[0] + offset[1] * offset[1];
    if (squaredDistance > minSquaredDistance) continue;
    minSquaredDistance = squaredDistance;
    nearest = static_cast<PointIndex>(i);
  }
  return nearest;
}

VisibleRegion computeEdgeOnView(const Dataset& data, const Classifier& classifier) {
  return fitSymmetricView(projectOntoNormal(data, classifier, data));
}

CanvasLayout layOutCanvas(const QRectF& area, const RenderState& renderState, RenderCache& cache,
                          const CanvasExtras& extras) {
  const Scene& scene = renderState.scene();
  CanvasLayout layout;
  VisibleRegion view = renderState.viewState.visibleRegion;
  switch (scene.projection().kind()) {
    case Projection::Kind::Plane:
      layout.positions =
          computePlanePositions(scene.data, scene.preprocessing.derivedFeatures, cache, "positions");
      if (scene.testSet)
        layout.testPositions = computePlanePositions(scene.testSet, scene.preprocessing.derivedFeatures,
                                                     cache, "test positions");
      break;
    case Projection::Kind::EdgeOn:
      layout.positions = computeEdgeOnPositions(renderState, scene.data, cache, "positions");
      if (scene.testSet)
        layout.testPositions = computeEdgeOnPositions(renderState, scene.testSet, cache, "test positions");
      view = extras.edgeOnView ? *extras.edgeOnView : fitSymmetricView(layout.positions);
      break;
  }
  QRectF plotRect = computePlotRect(area, renderState.appearance, view.box, needsAxisTitles(scene));
  layout.legendRect =
      area.adjusted(renderState.appearance.isOnSlide ? 0 : 36 * renderState.appearance.scale, 0, 0, 0);
  const auto legendEntries = extras.hasLegend ? buildCanvasLegend(renderState) : std::vector<LegendEntry>();
  layout.legendRect.setHeight(
      computeLegendHeight(legendEntries, layout.legendRect.width(), renderState.appearance));
  plotRect.setTop(layout.legendRect.bottom() + 4 * renderState.appearance.scale);
  layout.viewport = Viewport::fromView(view, plotRect.toRect());
  return layout;
}

void paintCanvas(QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
                 const CanvasExtras& extras) {
  const CanvasLayout layout = layOutCanvas(area, renderState, cache, extras);
  LabelPlacer labelPlacer(layout.viewport.rect);
  const CanvasPainter canvas{
      {painter, layout.viewport, renderState.appearance}, renderState, layout, cache, labelPlacer};
  addPointObstacles(canvas);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  paintShading(canvas);
  canvas.drawGrid();
  if (!extras.isPlotAreaOnly) canvas.drawTickLabels();
  paintAxisTitles(canvas, area);
  const bool isDense =
      renderState.data().size() > maxIndividualMarkers;  // Dense points would hide the lines.
  if (isDense) paintPoints(canvas);
  paintOverlays(canvas);
  paintOtherBoundaries(canvas);
  if (extras.stateBeforeLiveEdit && renderState.scene().projection().showsAnyBoundary())
    strokeBoundary(canvas, extras.stateBeforeLiveEdit->classifier, extras.stateBeforeLiveEdit->classifier, 1,
                   canvas.createPen(applyOpacity(canvas.colours().muted, 0.4), 6));
  if (extras.hoveredLine)
    canvas.drawLine(*extras.hoveredLine, canvas.createPen(canvas.colours().accent, 2.5));
  paintBoundary(canvas);
  paintMissingLineHint(canvas);
  if (!isDense) paintPoints(canvas);
  paintRadiusLabel(canvas);
  paintUpdateVectors(canvas);
  paintPointNumbers(canvas);
  if (extras.selectedPoint && canvas.isPointVisible(*extras.selectedPoint)) {
    canvas.drawRing(canvas.getPointPixel(*extras.selectedPoint), canvas.markerRadius() + canvas.px(11),
                    canvas.createPen(canvas.colours().accent, 2, Qt::DotLine));
  }
  if (extras.probePosition) paintProbe(canvas, *extras.probePosition);
  if (!extras.isPlotAreaOnly && extras.hasLegend)
    paintLegend(painter, buildCanvasLegend(renderState), layout.legendRect, renderState.appearance);
  painter.restore();
}

}  // namespace perceptron::ui
