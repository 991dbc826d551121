#include "ui/render/figures/space/points_in_space.h"

#include <QPainterPath>
#include <numbers>

#include "core/analysis/sampled_grid.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/formula_text.h"
#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/plot_painter_3d.h"
#include "ui/render/primitives/point_rasterizer.h"
#include "ui/render/primitives/stroke.h"

namespace perceptron::ui {
namespace {

using Path = std::vector<Vec3>;

/// Extends `range` at both ends by `fraction` of its width. An empty range gets a nonzero width.
Interval padInterval(Interval range, double fraction) {
  const double size = std::max({range.width(), 1e-9 * range.maxAbs(), range.width() > 0 ? 0.0 : 1.0});
  return {range.low - fraction * size, range.high + fraction * size};
}

Interval extendToZero(Interval range) { return {std::min(range.low, 0.0), std::max(range.high, 0.0)}; }

Box3 computeBoundingBox(const Scene& scene) {
  const Dataset& data = *scene.data;
  if (data.dimension() == 2)
    return {padInterval(extendToZero(data.range(0)), 0.2), padInterval(extendToZero(data.range(1)), 0.2),
            Interval{0, 1.8}};
  if (scene.preprocessing.derivedFeatures.empty())
    return {padInterval(data.range(0), 0.1), padInterval(data.range(1), 0.1),
            padInterval(data.range(2), 0.1)};
  const Interval heights = extendToZero(data.range(2));
  const Interval paddedHeights = padInterval(heights, 0.12);
  return {padInterval(data.range(0), 0.15), padInterval(data.range(1), 0.15),
          Interval{heights.low < 0 ? paddedHeights.low : 0, paddedHeights.high}};
}

/// Returns the plane at the current animation phase. Its rotation is independent of the norms of the two w.
Plane computeAnimatedPlane(const RenderState& renderState) {
  const Plane from = getDecisionPlane3D(renderState.classifierBefore());
  const Plane to = getDecisionPlane3D(renderState.classifierAfter());
  const double t = renderState.mainRunRotationProgress();
  if (t == 0 || t == 1 || !from.isValid() || !to.isValid()) return t > 0 ? to : from;
  const double fraction = t * norm(from.w) / (t * norm(from.w) + (1 - t) * norm(to.w));
  return {lerp(from.w, to.w, fraction), std::lerp(from.b, to.b, fraction)};
}

/// Returns a wireframe of the surface z = feature(x, y): a polar grid for the paraboloid, otherwise a
/// rectangular grid.
std::vector<Path> buildSurfaceWireframe(DerivedFeature feature, const Box3& box) {
  constexpr int segmentCount = 24;
  constexpr int lineCount = 6;
  const bool isParaboloid = feature == DerivedFeature::SumOfSquares;
  const auto evaluateSurface = [&](double s, double t) {
    const double radius = s * std::sqrt(box[2].high);
    const double angle = 2 * std::numbers::pi * t;
    const double x = isParaboloid ? radius * std::cos(angle) : std::lerp(box[0].low, box[0].high, s);
    const double y = isParaboloid ? radius * std::sin(angle) : std::lerp(box[1].low, box[1].high, t);
    return Vec3{x, y, evaluateFeature(feature, x, y)};
  };
  std::vector<Path> paths;
  for (int line = 0; line <= 2 * lineCount; ++line) {
    Path pathOverS;
    Path pathOverT;
    for (int k = 0; k <= 2 * segmentCount; ++k)
      pathOverT.push_back(evaluateSurface(0.5 * line / lineCount, 0.5 * k / segmentCount));
    for (int k = 0; k <= segmentCount; ++k)
      pathOverS.push_back(evaluateSurface(1.0 * k / segmentCount, 0.5 * line / lineCount));
    if (isParaboloid ? line == 2 * lineCount : line % 2 == 0) paths.push_back(std::move(pathOverT));
    if (isParaboloid || line % 2 == 0) paths.push_back(std::move(pathOverS));
  }
  return paths;
}

/// Returns the runs of consecutive vertices of `paths` that are inside `box`.
std::vector<Path> clipPathsToBox(const std::vector<Path>& paths, const Box3& box) {
  const auto isInside = [&](const Vec3& p) {
    return Box{box[0], box[1]}.contains({p[0], p[1]}) && p[2] >= box[2].low && p[2] <= 1.001 * box[2].high;
  };
  std::vector<Path> parts;
  for (const Path& path : paths) {
    for (auto start = std::ranges::find_if(path, isInside); start != path.end();) {
      const auto end = std::find_if_not(start, path.end(), isInside);
      parts.emplace_back(start, end);
      start = std::find_if(end, path.end(), isInside);
    }
  }
  return parts;
}

/// Paints the points, the surface that they lie on and the decision plane in 3-D.
class SpacePainter : private PlotPainter3D {
 public:
  SpacePainter(const PlotPainter3D& painter3D, const RenderState& renderState, double liftProgress)
      : PlotPainter3D(painter3D),
        renderState_(renderState),
        plane_(computeAnimatedPlane(renderState)),
        liftProgress_(hasThreeInputFeatures() ? 1 : liftProgress) {}

  /// Paints back to front, so that the translucent plane dims what is behind it.
  void paint(RenderCache& cache) const {
    if (hasDerivedFeature() && plane_.isValid()) shadeFloor(cache);
    drawFloorGrid();
    const Plane front = orientTowardsCamera(plane_);
    if (plane_.isValid()) {
      paintSide({{-front.w[0], -front.w[1], -front.w[2]}, -front.b}, false);
      const QColor planeColour = mixColours(colours().card, colours().foreground, 0.13);
      drawFace(computeCrossSection(plane_, box()), createPen(colours().muted, 1.5),
               applyOpacity(planeColour, 0.62));
      paintIntersection(cache);
    }
    paintSide(plane_.isValid() ? front : Plane{{}, 1}, true);
  }

 private:
  const Dataset& data() const { return renderState_.data(); }
  bool hasDerivedFeature() const { return !renderState_.scene().preprocessing.derivedFeatures.empty(); }
  /// Whether the height is the constant input 1 that the bias multiplies.
  bool hasBiasAxis() const { return data().dimension() == 2; }
  bool hasThreeInputFeatures() const { return !hasDerivedFeature() && !hasBiasAxis(); }
  Box floorBox() const { return {box()[0], box()[1]}; }
  Vec3 applyLift(Vec3 p) const {
    p[2] = box()[2].low + liftProgress_ * (p[2] - box()[2].low);
    return p;
  }

  /// Returns the outlines of the floor regions that the derived feature maps to the positive side.
  const std::vector<std::vector<Vec2>>& getPositiveOutlines(RenderCache& cache) const {
    return cache.get(
        "positive outlines",
        {{renderState_.scene().data.preprocessed()}, {plane_.w[0], plane_.w[1], plane_.w[2], plane_.b}}, [&] {
          const Weights weights =
              Weights::fromValues(3, std::array{plane_.w[0], plane_.w[1], plane_.w[2], plane_.b});
          return traceContours(
              sampleScores(weights, renderState_.scene().preprocessing.derivedFeatures, floorBox(), 70, 70));
        });
  }

  QPolygonF projectToFloor(const std::vector<Vec2>& curve) const {
    QPolygonF pixels;
    for (const Vec2 p : curve) pixels << toPixel({p[0], p[1], box()[2].low});
    return pixels;
  }

  void shadeFloor(RenderCache& cache) const {
    drawFace(getFloorFace(), Qt::NoPen, colours().negativeShade);
    QPainterPath positive;
    for (const auto& outline : getPositiveOutlines(cache)) positive.addPolygon(projectToFloor(outline));
    painter.fillPath(positive, colours().positiveShade);
    painter.setPen(createPen(colours().foreground, 1.5, Qt::DashLine));
    for (const auto& curve : clipContours(getPositiveOutlines(cache), floorBox()))
      strokePolyline(painter, projectToFloor(curve));
  }

  /// Paints the intersection of the plane with the surface that the points lie on.
  void paintIntersection(RenderCache& cache) const {
    if (hasThreeInputFeatures() || liftProgress_ < 1) return;
    std::vector<Path> intersections;
    if (hasDerivedFeature()) {
      for (const auto& curve : clipContours(getPositiveOutlines(cache), floorBox())) {
        Path& path = intersections.emplace_back();
        for (const auto [x, y] : curve)
          path.push_back(
              {x, y, evaluateFeature(renderState_.scene().preprocessing.derivedFeatures.front(), x, y)});
      }
      intersections = clipPathsToBox(intersections, box());
    } else if (const auto ends = clipToBox(intersectWithUnitHeight(plane_), floorBox())) {
      intersections = {{{(*ends)[0][0], (*ends)[0][1], 1}, {(*ends)[1][0], (*ends)[1][1], 1}}};
    }
    painter.setPen(createPen(colours().foreground, 3));
    for (const Path& intersection : intersections) strokePolyline(painter, toPixels(intersection));
  }

  static Line intersectWithUnitHeight(const Plane& plane) {
    return {{plane.w[0], plane.w[1]}, plane.w[2] + plane.b};
  }

  void paintSurface(const Plane& side) const {
    if (hasBiasAxis()) {
      Face part;
      for (const auto [x, y] : clipToPositiveSide(listCorners(floorBox()), intersectWithUnitHeight(side)))
        part.push_back(applyLift({x, y, 1}));
      const QColor colour =
          plane_.isValid() ? colours().getLabelColour(dot(side.w, plane_.w) > 0 ? 1 : -1) : colours().muted;
      drawFace(part, createPen(colours().axis, 1), applyOpacity(colour, 0.13));
    }
    if (!hasDerivedFeature()) return;
    for (Path path : clipPathsToBox(
             buildSurfaceWireframe(renderState_.scene().preprocessing.derivedFeatures.front(), box()),
             box())) {
      for (Vec3& p : path) p = applyLift(p);
      drawPathOnPositiveSide(side, path, QPen(applyOpacity(colours().axis, 0.45), 1));
    }
  }

  /// Paints everything on the positive side of `side`. A point on the plane counts as in front.
  void paintSide(const Plane& side, bool isFront) const {
    constexpr std::size_t maxPointsWithDropLines = 12;
    paintSurface(side);
    std::vector<PointIndex> points;
    for (PointIndex i = 0; i < data().size(); ++i) {
      const Vec3 position = applyLift(getPointPosition3D(data(), i));
      if (isFront ? side.computeScore(position) >= 0 : side.computeScore(position) > 0) points.push_back(i);
      if (data().size() > maxPointsWithDropLines) continue;
      drawPathOnPositiveSide(side, std::array{Vec3{position[0], position[1], box()[2].low}, position},
                             createPen(colours().muted, 1, Qt::DotLine));
    }
    if (data().size() > (isRaster() ? 300U : 20'000U)) {
      paintRasterized(points);
    } else {
      paintAsMarkers(points);
    }
    const std::vector<PointIndex> highlighted = renderState_.highlightedPoints();
    if (renderState_.showsPointHighlight() && highlighted.size() == 1 &&
        std::ranges::contains(points, highlighted.front())) {
      drawRing(getPointPixel(highlighted.front()),
               px(19) * computeSmoothstep(renderState_.mainRunPhase(), 0, highlightEndPhase),
               createPen(colours().accent, 2.4), applyOpacity(colours().accent, 0.15));
    }
  }

  QPointF getPointPixel(PointIndex i) const { return toPixel(applyLift(getPointPosition3D(data(), i))); }

  void paintAsMarkers(std::vector<PointIndex> points) const {
    std::ranges::sort(
        points, {}, [this](PointIndex i) { return computeDepth(applyLift(getPointPosition3D(data(), i))); });
    double radius = data().size() <= 40 ? 8 : 5;
    if (data().size() > 150) radius = 3.2;
    for (const PointIndex i : points) {
      drawMarker(getPointPixel(i), data().y(i), px(radius));
      if (renderState_.showsLayer(Layer::MistakeRings) && data().size() <= 150 &&
          std::ranges::binary_search(renderState_.shownMistakes(), i))
        drawRing(getPointPixel(i), px(1.25 * radius + 3), createPen(colours().foreground, 1.3));
    }
  }

  void paintRasterized(const std::vector<PointIndex>& points) const {
    std::vector<double> positions(2 * data().size());
    for (const PointIndex i : points) {
      const QPointF pixel = getPointPixel(i);
      positions[2 * std::size_t{i}] = pixel.x();
      positions[2 * std::size_t{i} + 1] = -pixel.y();
    }
    const QRectF& rect = viewport.rect;
    const PlotPainter painter2D{
        painter, {{{rect.left(), rect.right()}, {-rect.bottom(), -rect.top()}}, rect}, appearance};
    painter.drawImage(rect,
                      rasterizePoints(painter2D, positions, data(), DotStyle::Plain, &points, data().size()));
  }

  const RenderState& renderState_;
  Plane plane_;
  double liftProgress_;
};

std::vector<LegendEntry> buildSpaceLegend(const RenderState& renderState) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  std::vector<LegendEntry> entries = createPointLegendEntries(renderState);
  entries.push_back(
      {renderState.symbols().score().toPlainText() + " = 0", colours.muted, LegendEntry::Symbol::Patch});
  if (renderState.scene().names().features.size() == 2)
    entries.push_back({Text::tr("its cut"), colours.foreground});
  if (!renderState.scene().preprocessing.derivedFeatures.empty())
    entries.push_back(
        {Text::tr("seen from above"), colours.foreground, LegendEntry::Symbol::Stroke, Qt::DashLine});
  return entries;
}

/// Paints the points and the decision plane in 3-D. The height is the third feature; or a derived feature,
/// with the boundary projected onto the floor; or the constant 1, so that the line becomes a plane through
/// the origin.
void paintSpace(QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
                const CanvasExtras& extras) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF figureArea =
      paintLegendAbove(painter, buildSpaceLegend(renderState), area, renderState.appearance);
  const bool hasBiasAxis = renderState.data().dimension() == 2;
  const PlotPainter3D painter3D({painter, {{}, figureArea.toRect()}, renderState.appearance},
                                computeBoundingBox(renderState.scene()), hasBiasAxis ? 0.55 : 0.7,
                                renderState.viewState.camera);
  SpacePainter(painter3D, renderState, extras.liftProgress).paint(cache);

  LabelPlacer labelPlacer(figureArea);
  const auto getFeatureName = [&](std::size_t j) {
    return renderState.symbols().formatFeatureName(renderState.scene().preprocessing, j);
  };
  painter3D.drawAxes(
      {getFeatureName(0), getFeatureName(1), hasBiasAxis ? Text::tr("the bias's input") : getFeatureName(2)},
      labelPlacer);
  if (hasBiasAxis) {
    const FormulaText name(Text::tr("origin"), createTextFont(renderState.appearance, 13));
    painter3D.drawRing(painter3D.toPixel({}), painter3D.px(3.5), QPen(Qt::NoPen),
                       painter3D.colours().foreground);
    const QList<QPointF> candidates =
        LabelPlacer::listCandidatesAround(painter3D.toPixel({}), painter3D.px(7), name.size());
    name.paint(painter, labelPlacer.placeLabel(candidates, name.size()).center(),
               painter3D.colours().foreground);
  }
  painter.restore();
}

QString getSpaceDataConflict(const Scene& scene) {
  const std::size_t featureCount = scene.data->dimension();
  if (featureCount == 3 || (featureCount == 2 && countTrainedWeights(*scene.data, scene.settings) == 3))
    return {};
  return Text::tr("The 3-D view needs three features, or two and a bias that is learned.");
}

}  // namespace

Vec3 getPointPosition3D(const Dataset& data, std::size_t point) {
  const Coordinates x = data.x(point);
  return {x[0], x[1], x.size() > 2 ? x[2] : 1};
}

Plane getDecisionPlane3D(const Classifier& classifier) {
  const Coordinates w = classifier.coefficients();
  return w.size() > 2 ? Plane{{w[0], w[1], w[2]}, classifier.bias()}
                      : Plane{{w[0], w[1], classifier.bias()}, 0};
}

constexpr FigureDescriptor spaceFigure{
    .getName = [](const Symbols&) { return Text::tr("The points in 3-D"); },
    .requirements = {AlgorithmRequirement::TwoClasses, AlgorithmRequirement::ExplicitWeights},
    .getDataConflict = getSpaceDataConflict,
    .paint = paintSpace,
    .isWide = true,
    .isSlow = [](const RenderState& renderState) { return renderState.data().size() > 200'000; },
    .hasOpeningAnimation = true,
    .isRotatable = [](const Scene&) { return true; },
};

}  // namespace perceptron::ui
