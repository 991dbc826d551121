#include "core/analysis/geometry_3d.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/formula_text.h"
#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/plot_painter_3d.h"
#include "ui/render/primitives/stroke.h"

namespace perceptron::ui {
namespace {

/// Returns the trained weights with the bias last. With two weights, the third coordinate is 0.
Vec3 toWeightSpace(const Classifier& classifier, const Settings& settings) {
  Vec3 position{};
  std::ranges::copy(classifier.coefficients(), position.begin());
  if (settings.bias == Bias::Learned) position.at(classifier.coefficients().size()) = classifier.bias();
  return position;
}

/// Returns a cube that contains the origin, the current step and evenly spaced steps of the whole run, so
/// that it rarely changes between steps.
Box3 computeViewCube(const RenderState& renderState, RenderCache& cache) {
  const auto extendBox = [&](Box3& box, const Classifier& classifier) {
    const Vec3 position = toWeightSpace(classifier, renderState.settings());
    for (std::size_t j = 0; j < 3; ++j)
      box[j] = {std::min(box[j].low, position[j]), std::max(box[j].high, position[j])};
  };
  Box3 box = cache.get("run bounds", {{renderState.runKey()}}, [&] {
    Box3 runBounds{};
    if (!renderState.step) return runBounds;
    const std::size_t updates = renderState.run().updates();
    const std::size_t sampleCount =
        std::min<std::size_t>(updates, renderState.capabilities().isSingleSample ? 60 : 12);
    for (std::size_t k = 1; k <= sampleCount; ++k)
      extendBox(runBounds, renderState.run().classifierAt(updates * k / sampleCount));
    extendBox(runBounds, renderState.run().classifierAt(0));
    return runBounds;
  });
  extendBox(box, renderState.classifierBefore());
  extendBox(box, renderState.classifierAfter());
  const double maxWidth = std::ranges::max(box, {}, &Interval::width).width();
  const double halfSide = maxWidth > 1e-100 ? 0.72 * std::min(maxWidth, 1e100) : 1;
  for (Interval& range : box) range = {range.midpoint() - halfSide, range.midpoint() + halfSide};
  return box;
}

/// Returns the weights of the most recent steps, ending with those at the current animation phase.
std::vector<Vec3> computeTrajectory(const RenderState& renderState, const Box3& cube, RenderCache& cache) {
  const std::size_t end = renderState.stepNumber();
  std::vector<Vec3> trajectory = cache.get("weight trajectory", {{renderState.step}}, [&] {
    std::vector<Vec3> earlier;
    for (std::size_t step =
             end - std::min<std::size_t>(end, renderState.capabilities().isSingleSample ? 30 : 8);
         step < end; ++step)
      earlier.push_back(toWeightSpace(renderState.run().classifierAt(step), renderState.settings()));
    return earlier;
  });
  trajectory.push_back(lerp(toWeightSpace(renderState.classifierBefore(), renderState.settings()),
                            toWeightSpace(renderState.classifierAfter(), renderState.settings()),
                            renderState.mainRunRotationProgress()));
  for (Vec3& position : trajectory) {
    for (std::size_t j = 0; j < 3; ++j) position[j] = std::clamp(position[j], cube[j].low, cube[j].high);
  }
  return trajectory;
}

/// Returns the cone of separating weight vectors, clipped to `box`.
const Polyhedron& getSeparatorCone(const Box3& box, const RenderState& renderState, RenderCache& cache) {
  const RenderCache::Key key{{renderState.runKey()},
                             {box[0].low, box[0].high, box[1].low, box[1].high, box[2].low}};
  return cache.get("cone", key,
                   [&] { return computeSeparatorRegion(box, renderState.data(), renderState.settings()); });
}

Formula getAxisLabel(const RenderState& renderState, std::size_t axis) {
  const Symbols& symbols = renderState.symbols();
  if (axis < renderState.data().dimension()) return symbols.formatComponent(symbols.w(), axis);
  const bool isBiasUnscaled = symbols.convertBias(Decimal::fromInteger(1)) == Decimal::fromInteger(1);
  return isBiasUnscaled ? symbols.bias() : symbols.biasTerm().replaceToken(" ", {}).replaceToken("+", {});
}

std::vector<LegendEntry> buildWeightSpaceLegend(const RenderState& renderState, bool hasCone) {
  using enum LegendEntry::Symbol;
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const QString noSeparatorText = Text::tr("no separator in sight");
  return {
      {hasCone ? Text::tr("separators") : noSeparatorText, colours.success, Patch, Qt::SolidLine},
      {Text::tr("path"), colours.foreground},
      {countTrainedWeights(renderState.data(), renderState.settings()) == 2 ? Text::tr("this point is right")
                                                                            : Text::tr("this point's border"),
       colours.accent,
       Patch,
       Qt::SolidLine,
       {},
       renderState.highlightedPoints().size() != 1}};
}

void paintTrajectory(const PlotPainter& plot, const RenderState& renderState, const QPolygonF& trajectory,
                     LabelPlacer& labelPlacer) {
  for (qsizetype k = 1; k < trajectory.size(); ++k) {
    const bool isLatest = k + 1 == trajectory.size() && renderState.idleVisitsSinceStep == 0;
    const QColor earlierColour = applyOpacity(plot.colours().foreground, trajectory.size() > 12 ? 0.45 : 1);
    plot.drawArrow(
        trajectory[k - 1], trajectory[k],
        isLatest ? plot.createPen(plot.colours().accent, 3.4) : plot.createPen(earlierColour, 1.8));
    labelPlacer.addObstacle(QLineF(trajectory[k - 1], trajectory[k]));
  }
  plot.drawRing(trajectory.back(), plot.px(5), plot.createPen(plot.colours().card, 1.2),
                plot.colours().foreground);
  const FormulaText name(renderState.symbols().augmentedWeights(), createMathFont(plot.appearance, 20));
  const QList<QPointF> candidates =
      LabelPlacer::listCandidatesAround(trajectory.back(), plot.px(10), name.size());
  name.paint(plot.painter, labelPlacer.placeLabel(candidates, name.size()).center(),
             plot.colours().foreground);
}

/// Labels `line`, on which the margin of `point` is 0, with the point's name and a small arrow towards the
/// side of positive margin.
void paintConstraintLabel(const PlotPainter& plot, const RenderState& renderState, PointIndex point,
                          const Line& line, LabelPlacer& labelPlacer) {
  const std::optional<QLineF> visibleSegment = plot.viewport.clipToPixels(line);
  if (!visibleSegment) return;
  const QColor& colour = plot.colours().getLabelColour(renderState.data().y(point));
  const QPointF feasibleDirection = QPointF(line.normal()[0], -line.normal()[1]);
  const FormulaText name(renderState.symbols().formatPointName(point), createMathFont(plot.appearance, 17));
  QList<QPointF> candidates;
  for (const double fraction : {0.1, 0.9, 0.2, 0.8, 0.3, 0.7})
    candidates << visibleSegment->pointAt(fraction) + feasibleDirection * plot.px(40);
  const auto [box, isClear] = labelPlacer.findBestPlacement(candidates, name.size() + QSizeF(6, 4));
  if (!isClear) return;
  labelPlacer.addObstacle(box);
  name.paint(plot.painter, box.center(), colour);
  plot.drawArrow(box.center() - feasibleDirection * plot.px(40),
                 box.center() - feasibleDirection * plot.px(16), plot.createPen(colour, 1.6));
}

void paintWeightSpace2D(QPainter& painter, const QRectF& area, const RenderState& renderState,
                        RenderCache& cache) {
  constexpr std::size_t maxLabelledPoints = 8;
  constexpr std::size_t maxDrawnPoints = 200;
  const Box3 cube = computeViewCube(renderState, cache);
  const VisibleRegion view{{cube[0], cube[1]}, true};
  QRectF plotRect = computePlotRect(area, renderState.appearance, view.box, true);
  plotRect.setTop(
      area.top() +
      computeLegendHeight(buildWeightSpaceLegend(renderState, false), area.width(), renderState.appearance) +
      4);
  const PlotPainter plot{painter, Viewport::fromView(view, plotRect.toRect()), renderState.appearance};
  const auto getConstraintLine = [&](PointIndex i) {
    const Plane plane = computeMarginPlane(renderState.data(), i, renderState.settings());
    return Line{{plane.w[0], plane.w[1]}, plane.b};
  };
  const std::vector<PointIndex> highlighted = renderState.highlightedPoints();
  if (highlighted.size() == 1)
    plot.fillPositiveRegion({getConstraintLine(highlighted.front())},
                            applyOpacity(plot.colours().accent, 0.1));
  const Box3 slab{plot.viewport.box.x, plot.viewport.box.y, Interval{0, 1}};
  const Polyhedron& cone = getSeparatorCone(slab, renderState, cache);
  for (const Face& face : cone) {
    std::vector<Vec2> corners;
    for (const Vec3& corner : face) corners.push_back({corner[0], corner[1]});
    if (std::ranges::all_of(face, [](const Vec3& corner) { return corner[2] == 0; }))
      plot.fillPolygon(corners, applyOpacity(plot.colours().success, 0.3));
  }
  plot.drawGrid();
  plot.drawTickLabels();
  plot.drawAxisTitles(area, getAxisLabel(renderState, 0).toPlainText(),
                      getAxisLabel(renderState, 1).toPlainText());

  LabelPlacer labelPlacer(plot.viewport.rect);
  const std::size_t pointCount = renderState.data().size();
  for (PointIndex i = 0; i < pointCount && pointCount <= maxDrawnPoints; ++i) {
    const QColor& colour = plot.colours().getLabelColour(renderState.data().y(i));
    plot.drawLine(getConstraintLine(i),
                  plot.createPen(applyOpacity(colour, pointCount > maxLabelledPoints ? 0.35 : 1), 1.4));
    if (const auto visibleSegment = plot.viewport.clipToPixels(getConstraintLine(i)))
      labelPlacer.addObstacle(*visibleSegment, 2);
  }
  if (highlighted.size() == 1)
    plot.drawLine(getConstraintLine(highlighted.front()), plot.createPen(plot.colours().accent, 2.6));
  QPolygonF trajectory;
  for (const Vec3& position : computeTrajectory(renderState, cube, cache))
    trajectory << plot.viewport.toPixel({position[0], position[1]});
  paintTrajectory(plot, renderState, trajectory, labelPlacer);
  for (PointIndex i = 0; i < pointCount && pointCount <= maxLabelledPoints; ++i)
    paintConstraintLabel(plot, renderState, i, getConstraintLine(i), labelPlacer);
  paintLegendAbove(painter, buildWeightSpaceLegend(renderState, !cone.empty()), area, renderState.appearance);
}

void paintWeightSpace3D(QPainter& painter, const QRectF& area, const RenderState& renderState,
                        RenderCache& cache) {
  const Box3 cube = computeViewCube(renderState, cache);
  Polyhedron cone = getSeparatorCone(cube, renderState, cache);
  const QRectF figureArea = paintLegendAbove(painter, buildWeightSpaceLegend(renderState, !cone.empty()),
                                             area, renderState.appearance);
  const PlotPainter3D painter3D({painter, {{}, figureArea.toRect()}, renderState.appearance}, cube, 1,
                                renderState.viewState.camera);
  const Colours& colours = painter3D.colours();
  const auto paintCone = [&](const Polyhedron& part) {
    for (const Face& face : part)
      painter3D.drawFace(face, painter3D.createPen(colours.success, 1.2),
                         applyOpacity(colours.success, 0.16));
  };
  painter3D.drawFloorGrid();

  // The cone is entirely on the positive side of a point's constraint plane, so it is either behind the plane
  // or in front of it.
  const std::vector<PointIndex> highlighted = renderState.highlightedPoints();
  const Plane constraintPlane =
      highlighted.size() == 1
          ? computeMarginPlane(renderState.data(), highlighted.front(), renderState.settings())
          : Plane();
  const bool isConeBehind = painter3D.orientTowardsCamera(constraintPlane).w != constraintPlane.w;
  if (isConeBehind) paintCone(cone);
  painter3D.drawFace(computeCrossSection(constraintPlane, cube), painter3D.createPen(colours.accent, 1.5),
                     applyOpacity(colours.accent, 0.13));
  if (!isConeBehind) paintCone(cone);

  const std::vector<Vec3> trajectory = computeTrajectory(renderState, cube, cache);
  Face floorProjection = trajectory;
  for (Vec3& position : floorProjection) position[2] = cube[2].low;
  painter.setPen(painter3D.createPen(applyOpacity(colours.muted, 0.4), 1.2));
  strokePolyline(painter, painter3D.toPixels(floorProjection));
  painter.setPen(painter3D.createPen(colours.muted, 1, Qt::DotLine));
  strokeLine(painter, painter3D.toPixel(floorProjection.back()), painter3D.toPixel(trajectory.back()));
  LabelPlacer labelPlacer(figureArea);
  painter3D.drawAxes(
      {getAxisLabel(renderState, 0), getAxisLabel(renderState, 1), getAxisLabel(renderState, 2)},
      labelPlacer);
  paintTrajectory(painter3D, renderState, painter3D.toPixels(trajectory), labelPlacer);
}

/// Paints weight space: each point's half-space of weights that classify it correctly, the cone in which they
/// intersect, and the run's trajectory.
void paintWeightSpace(QPainter& painter, const QRectF& area, const RenderState& renderState,
                      RenderCache& cache, const CanvasExtras& /*extras*/) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  if (countTrainedWeights(renderState.data(), renderState.settings()) == 2) {
    paintWeightSpace2D(painter, area, renderState, cache);
  } else {
    paintWeightSpace3D(painter, area, renderState, cache);
  }
  painter.restore();
}

QString getWeightSpaceDataConflict(const Scene& scene) {
  const std::size_t weightCount = countTrainedWeights(*scene.data, scene.settings);
  if (weightCount == 2 || weightCount == 3) return {};
  return Text::tr("Weight space is drawn for two or three weights, and this run trains %1.").arg(weightCount);
}

}  // namespace

constexpr FigureDescriptor weightSpaceFigure{
    .getName = [](const Symbols&) { return Text::tr("Weight space"); },
    .requirements = {AlgorithmRequirement::TwoClasses, AlgorithmRequirement::ExplicitWeights},
    .getDataConflict = getWeightSpaceDataConflict,
    .paint = paintWeightSpace,
    .isRotatable = [](const Scene& scene) { return countTrainedWeights(*scene.data, scene.settings) == 3; },
};

}  // namespace perceptron::ui
