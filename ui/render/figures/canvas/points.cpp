#include <bitset>
#include <map>

#include "ui/render/figures/canvas/canvas_painter.h"
#include "ui/render/primitives/point_rasterizer.h"

namespace perceptron::ui {
namespace {

/// Up to this many points are vector shapes in SVG and PDF. More are embedded as a raster image.
constexpr std::size_t maxVectorMarkers = 20'000;

/// Returns each marker's radius, which in the dual form grows with the point's α.
std::vector<double> computeMarkerRadii(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  std::vector<double> radii(renderState.data().size(), canvas.markerRadius());
  if (!renderState.step || !renderState.capabilities().usesDualForm) return radii;
  const auto& counts = canvas.cache.get(
      "counts", {{renderState.analysis->run}, {static_cast<double>(renderState.shownStep())}},
      [&] { return renderState.run().updateCountsAt(renderState.shownStep()); });
  const double maxCount = counts.empty() ? 1 : std::max(5U, std::ranges::max(counts));
  for (std::size_t i = 0; i < radii.size(); ++i) radii[i] += canvas.px(9) * std::sqrt(counts[i] / maxCount);
  return radii;
}

void paintMarkers(const CanvasPainter& canvas, const PlotPainter& plot, bool showsRings) {
  const Dataset& data = canvas.renderState.data();
  const std::vector<double> radii = computeMarkerRadii(canvas);
  std::map<Vec2, std::bitset<limits::maxClasses>> classesByPosition;
  const auto getClassIndex = [&](std::size_t i) { return getLabelIndex(data.y(i), data.classCount()); };
  for (std::size_t i = 0; i < data.size(); ++i)
    classesByPosition[canvas.layout.position(i)].set(getClassIndex(i));
  for (std::size_t i = 0; i < data.size(); ++i) {
    const Vec2 position = canvas.layout.position(i);
    if (!plot.viewport.box.contains(position)) continue;
    // Coincident points of different classes are offset horizontally, so that all are visible.
    const auto& coincidentClasses = classesByPosition[position];
    const auto laterClassCount = static_cast<double>((coincidentClasses >> (getClassIndex(i) + 1)).count());
    const double xOffset =
        coincidentClasses.count() > 1
            ? (0.75 - 1.5 * laterClassCount / static_cast<double>(coincidentClasses.count() - 1)) * radii[i]
            : 0;
    plot.drawMarker(plot.viewport.toPixel(position) + QPointF(xOffset, 0), data.y(i),
                    radii[i] * (xOffset != 0 ? 0.85 : 1));
  }
  if (!showsRings) return;
  const bool hasLargeMarkers = canvas.markerRadius() > plot.px(5);
  const bool hasManyMistakes =
      canvas.renderState.shownMistakes().size() > 30;  // Full-size rings would overlap.
  const QPen pen = hasManyMistakes ? plot.createPen(applyOpacity(plot.colours().foreground, 0.55), 0.8)
                                   : plot.createPen(plot.colours().foreground, hasLargeMarkers ? 1.8 : 1.2);
  for (const PointIndex i : canvas.renderState.shownMistakes()) {
    const Vec2 position = canvas.layout.position(i);
    if (!plot.viewport.box.contains(position)) continue;
    const double radius = radii[i] * (classesByPosition[position].count() > 1 ? 1.7 : 1.25) +
                          plot.px(hasLargeMarkers && !hasManyMistakes ? 4 : 1.5);
    plot.drawRing(plot.viewport.toPixel(position), radius, pen);
  }
}

void paintTestMarkers(const CanvasPainter& canvas, const PlotPainter& plot) {
  const Dataset& test = *canvas.renderState.scene().testSet;
  const double radius = std::min(0.8 * canvas.markerRadius(), canvas.px(test.size() > 200 ? 3 : 6));
  for (std::size_t i = 0; i < test.size(); ++i) {
    const Vec2 position{canvas.layout.testPositions[2 * i], canvas.layout.testPositions[2 * i + 1]};
    if (plot.viewport.box.contains(position))
      plot.drawMarker(plot.viewport.toPixel(position), test.y(i), radius, true);
  }
}

/// Returns a cache key of everything that an image of the points depends on, plus `extraDependency`.
RenderCache::Key createImageKey(const CanvasPainter& canvas, std::shared_ptr<const void> extraDependency) {
  const RenderState& renderState = canvas.renderState;
  const auto& [box, rect, equalAxes] = canvas.viewport;
  const bool dependsOnStep = renderState.scene().projection().dependsOnHyperplane();
  return {{renderState.scene().data.preprocessed(), std::move(extraDependency),
           dependsOnStep ? renderState.stepKey() : nullptr},
          {box.x.low, box.x.high, box.y.low, box.y.high, rect.x(), rect.y(), rect.width(), rect.height(),
           renderState.appearance.scale, static_cast<double>(renderState.appearance.theme),
           canvas.painter.deviceTransform().m11(), dependsOnStep ? renderState.rotationProgress() : 0}};
}

/// Returns the state whose mistakes get rings, or null while `renderState` is pending.
std::shared_ptr<const EvaluatedClassifier> getShownState(const RenderState& renderState) {
  if (!renderState.step) return nullptr;
  return renderState.isUpdateApplied() ? renderState.step->after : renderState.step->before;
}

/// Calls `draw` on a cached image, which is reused while only the line moves. Vector output and very large
/// areas are drawn directly.
template <class Draw>
void drawCached(const CanvasPainter& canvas, std::string_view name, RenderCache::Key key, Draw draw) {
  constexpr int maxImageSide = 4096;
  const QTransform toDevice = canvas.painter.deviceTransform();
  const QRect area = toDevice.mapRect(canvas.viewport.rect.adjusted(-12, -12, 12, 12)).toAlignedRect();
  if (!canvas.isRaster() || std::max(area.width(), area.height()) > maxImageSide) return draw(canvas);
  canvas.painter.drawImage(
      toDevice.inverted().mapRect(QRectF(area)), canvas.cache.get(name, std::move(key), [&] {
        QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(toDevice * QTransform::fromTranslate(-area.left(), -area.top()));
        draw(PlotPainter{painter, canvas.viewport, canvas.appearance});
        return image;
      }));
}

/// Paints a large dataset as a raster image. `showsRings` emphasises the misclassified points.
void paintRasterizedPoints(const CanvasPainter& canvas, bool showsRings) {
  const RenderState& renderState = canvas.renderState;
  const auto drawDots = [&](std::string_view name, std::shared_ptr<const void> extraDependency,
                            DotStyle dotStyle, const std::vector<PointIndex>* subset) {
    RenderCache::Key key = createImageKey(canvas, std::move(extraDependency));
    key.numbers.push_back(static_cast<double>(dotStyle));
    canvas.painter.drawImage(canvas.viewport.rect, canvas.cache.get(name, key, [&] {
      return rasterizePoints(canvas, canvas.layout.positions, renderState.data(), dotStyle, subset);
    }));
  };
  drawDots("dots", nullptr, showsRings ? DotStyle::Pale : DotStyle::Plain, nullptr);
  if (!showsRings) return;
  const std::vector<PointIndex>& mistakes = renderState.shownMistakes();
  if (mistakes.size() > 100)
    return drawDots("mistakes", getShownState(renderState), DotStyle::Strong, &mistakes);
  for (const PointIndex i : mistakes) {
    if (!canvas.isPointVisible(i)) continue;
    canvas.drawMarker(canvas.getPointPixel(i), renderState.data().y(i), canvas.px(3));
    canvas.drawRing(canvas.getPointPixel(i), canvas.px(6),
                    canvas.createPen(canvas.colours().foreground, 1.4));
  }
}

double computeHighlightRadius(const CanvasPainter& canvas) {
  const double progress = std::min(1.0, canvas.renderState.mainRunPhase() / highlightEndPhase);
  return canvas.markerRadius() +
         canvas.px(canvas.renderState.capabilities().usesDualForm ? 19 : 14) * progress;
}

/// Paints a highlight ring around each of the step's current points.
void paintHighlight(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  if (!renderState.step || renderState.step->points.size() > 60 || !renderState.showsPointHighlight()) return;
  for (const PointIndex i : renderState.highlightedPoints()) {
    if (!canvas.isPointVisible(i)) continue;
    const QColor& accent =
        renderState.idleVisitsSinceStep > 0 ? canvas.colours().success : canvas.colours().accent;
    canvas.drawRing(canvas.getPointPixel(i), computeHighlightRadius(canvas), canvas.createPen(accent, 2.4),
                    applyOpacity(accent, 0.2));
  }
}

/// Highlights a single current point among many, by fading the points around it.
void paintHighlightOverDensePoints(const CanvasPainter& canvas) {
  const std::vector<PointIndex> highlighted = canvas.renderState.highlightedPoints();
  if (highlighted.size() != 1 || !canvas.renderState.showsPointHighlight() ||
      !canvas.isPointVisible(highlighted.front()))
    return paintHighlight(canvas);
  const QPointF pixel = canvas.getPointPixel(highlighted.front());
  canvas.drawRing(pixel, computeHighlightRadius(canvas), Qt::NoPen, applyOpacity(canvas.colours().card, 0.7));
  paintHighlight(canvas);
  canvas.drawMarker(pixel, canvas.renderState.data().y(highlighted.front()), canvas.px(6.5));
}

}  // namespace

double CanvasPainter::markerRadius() const {
  const std::size_t pointCount = renderState.data().size();
  const bool isSmall = viewport.rect.height() < px(240);  // A printed handout has small plots.
  if (pointCount <= 40 && !isSmall) return px(9);
  if (pointCount <= 150) return px(6.5);
  if (pointCount <= 500) return px(4.5);
  return px(pointCount <= maxIndividualMarkers ? 3.2 : 1.8);
}

void addPointObstacles(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const auto addPoint = [&](std::size_t i, double padding) {
    canvas.labelPlacer.addDiscObstacle(canvas.getPointPixel(i),
                                       0.72 * (canvas.markerRadius() + canvas.px(padding)));
  };
  for (std::size_t i = 0; i < renderState.data().size() && renderState.data().size() <= 400; ++i)
    addPoint(i, 7);
  if (const std::vector<PointIndex> highlighted = renderState.highlightedPoints(); highlighted.size() == 1)
    addPoint(highlighted.front(), 16);
}

double CanvasPainter::computeClearance(QPointF pixel, double maxDistance) const {
  const auto nearest =
      renderState.data().size() <= 200 ? layout.findNearestPoint(pixel, maxDistance) : std::nullopt;
  return nearest ? QLineF(pixel, getPointPixel(*nearest)).length() : maxDistance;
}

void paintPoints(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  // Slides use the lower limit because an exported lecture repeats the points on every page.
  const std::size_t maxMarkerCount =
      canvas.isRaster() || renderState.appearance.isOnSlide ? maxIndividualMarkers : maxVectorMarkers;
  if (const auto& test = renderState.scene().testSet; test && test->size() <= maxMarkerCount) {
    drawCached(canvas, "test", createImageKey(canvas, test.preprocessed()),
               [&](const PlotPainter& plot) { paintTestMarkers(canvas, plot); });
  } else if (test) {
    canvas.painter.drawImage(
        canvas.viewport.rect, canvas.cache.get("test dots", createImageKey(canvas, test.preprocessed()), [&] {
          return rasterizePoints(canvas, canvas.layout.testPositions, *test, DotStyle::Hollow);
        }));
  }
  const bool showsRings = renderState.showsLayer(Layer::MistakeRings);
  if (renderState.data().size() > maxMarkerCount) {
    paintRasterizedPoints(canvas, showsRings);
    return paintHighlightOverDensePoints(canvas);
  }
  if (renderState.data().size() <= 60) {
    paintHighlight(canvas);
    return paintMarkers(canvas, canvas, showsRings);
  }
  RenderCache::Key key = createImageKey(canvas, getShownState(renderState));
  key.numbers.push_back(showsRings ? 1 : 0);
  drawCached(canvas, "markers", std::move(key),
             [&](const PlotPainter& plot) { paintMarkers(canvas, plot, showsRings); });
  paintHighlightOverDensePoints(canvas);
}

}  // namespace perceptron::ui
