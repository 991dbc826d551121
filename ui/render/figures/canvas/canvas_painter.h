#pragma once

#include "ui/render/figures/canvas/canvas.h"
#include "ui/render/primitives/label_placer.h"
#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/plot_painter.h"

// The layers that paintCanvas() paints. Internal to this directory.

namespace perceptron::ui {

/// A PlotPainter together with the state, layout and cache that the layers of the canvas need.
struct CanvasPainter : PlotPainter {
  const RenderState& renderState;
  const CanvasLayout& layout;
  RenderCache& cache;
  /// Uses the final positions of lines, not the animated ones, so that labels do not move during an
  /// animation.
  LabelPlacer& labelPlacer;

  /// The decision boundary at the current animation phase. In the edge-on view it is the horizontal axis.
  Line computeAnimatedLine() const;
  double markerRadius() const;
  QPointF getPointPixel(std::size_t point) const { return viewport.toPixel(layout.position(point)); }
  bool isPointVisible(std::size_t point) const { return viewport.box.contains(layout.position(point)); }
  /// Returns the distance from `pixel` to the nearest point, capped at `maxDistance`. For a large dataset,
  /// where no position is clear of points, it returns `maxDistance`.
  double computeClearance(QPointF pixel, double maxDistance) const;
};

std::vector<LegendEntry> buildCanvasLegend(const RenderState& renderState);

/// Shades the background by predicted class, or by the probability of logistic regression.
void paintShading(const CanvasPainter& canvas);
/// Paints the trail of earlier boundaries, the previous boundary, and those of the pocket, the averaged or
/// voted model, the pinned runs and an experiment.
void paintOtherBoundaries(const CanvasPainter& canvas);
/// Paints the current decision boundary and its normal vector w.
void paintBoundary(const CanvasPainter& canvas);
/// Paints a hint if the line does not exist (w = 0) or is outside the view.
void paintMissingLineHint(const CanvasPainter& canvas);

/// Draws a boundary of any kind, interpolated between `from` (`t` = 0) and `to` (`t` = 1).
void strokeBoundary(const CanvasPainter& canvas, const Classifier& from, const Classifier& to, double t,
                    const QPen& pen);
/// For a curved boundary, interpolated likewise: shades its regions, and returns its polylines in pixels.
void shadeCurvedRegions(const CanvasPainter& canvas, const Classifier& from, const Classifier& to, double t);
QList<QPolygonF> interpolateCurves(const CanvasPainter& canvas, const Classifier& from, const Classifier& to,
                                   double t);
/// For a multiclass linear classifier: shades the class regions, and returns their borders in pixels.
void shadeClassRegions(const CanvasPainter& canvas);
QList<QPolygonF> interpolateClassBorders(const CanvasPainter& canvas, const Classifier& from,
                                         const Classifier& to, double t);
/// Paints the class name in each region and, for one-vs-rest, each class's binary boundary.
void paintClassAnnotations(const CanvasPainter& canvas);

/// Paints the boundary of the averaged perceptron, or those of the voted perceptron's voters.
void paintAggregatedModel(const CanvasPainter& canvas);

/// Paints the convex hulls, the radius R, the distances, and the SVM and logistic regression lines.
void paintOverlays(const CanvasPainter& canvas);
void paintRadiusLabel(const CanvasPainter& canvas);
void paintUpdateVectors(const CanvasPainter& canvas);
/// Paints the score and the prediction at `probePosition`, which is in data coordinates.
void paintProbe(const CanvasPainter& canvas, Vec2 probePosition);

void paintPoints(const CanvasPainter& canvas);
void paintPointNumbers(const CanvasPainter& canvas);
/// Adds the points to `canvas.labelPlacer` as obstacles.
void addPointObstacles(const CanvasPainter& canvas);

}  // namespace perceptron::ui
