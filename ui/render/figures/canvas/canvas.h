#pragma once

#include <QPainter>

#include "ui/application/analysis/render_state.h"
#include "ui/render/primitives/render_cache.h"
#include "ui/render/primitives/viewport.h"

namespace perceptron::ui {

/// Options beyond the RenderState: interactive elements that only the screen shows, and export settings.
struct CanvasExtras {
  std::optional<PointIndex> selectedPoint;
  /// The position of the mouse pointer, in data coordinates.
  std::optional<Vec2> probePosition;
  std::optional<Line> hoveredLine;
  /// Only the plot area is being repainted, so the tick labels and the legend are skipped.
  bool isPlotAreaOnly = false;
  /// Fixed axis ranges for Projection::Kind::EdgeOn. If unset, the ranges are fitted to each step.
  std::optional<VisibleRegion> edgeOnView;
  /// The state before a live edit of a presentation, drawn as a faded boundary.
  std::shared_ptr<const EvaluatedClassifier> stateBeforeLiveEdit = {};
  bool hasLegend = true;
  /// Progress of the animation that lifts the points of the 3-D figure off the floor, from 0 to 1.
  double liftProgress = 1;
};

/// The geometry of the canvas: its viewport, its legend rectangle and the positions of the points.
struct CanvasLayout {
  Viewport viewport;
  QRectF legendRect;
  /// Interleaved x and y coordinates of the training points and of the test points. Valid until the
  /// RenderCache is next used.
  std::span<const double> positions;
  std::span<const double> testPositions;

  Vec2 position(std::size_t point) const { return {positions[2 * point], positions[2 * point + 1]}; }
  /// Returns the point nearest to `pixel` within `maxDistance` pixels; of coincident points, the last.
  std::optional<PointIndex> findNearestPoint(QPointF pixel, double maxDistance) const;
};

CanvasLayout layOutCanvas(const QRectF& area, const RenderState& renderState, RenderCache& cache,
                          const CanvasExtras& extras = {});

/// Paints the points and the decision boundary. The screen and every export share this function.
void paintCanvas(QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
                 const CanvasExtras& extras = {});

/// Returns the edge-on view that contains all of `data` projected onto the normal of `classifier`.
VisibleRegion computeEdgeOnView(const Dataset& data, const Classifier& classifier);

/// Returns the decision boundary of `classifier`, which must be linear with two features.
inline Line toBoundaryLine(const Classifier& classifier) {
  return {{classifier.coefficients()[0], classifier.coefficients()[1]}, classifier.bias()};
}

}  // namespace perceptron::ui
