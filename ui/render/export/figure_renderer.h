#pragma once

#include <QImage>

#include "ui/render/figures/canvas/canvas.h"
#include "ui/render/figures/charts/chart_plot.h"

namespace perceptron::ui {

inline constexpr int minImageSide = 16;
inline constexpr int maxImageSide = 16'384;

/// Renders one figure at one size, for any number of states of one SceneAnalysis. Fonts and markers scale
/// with the size.
class FigureRenderer {
 public:
  /// Throws UsageError if a side of `size` is out of range.
  FigureRenderer(Figure figure, QSize size);

  /// Text at the end of the heading, for example that the steps were sampled.
  QString headingNote;
  CanvasExtras extras;
  bool hasHeading = true;
  bool hasCaption = true;
  /// The resolution, if the figure is for print. The smallest font is then 8 points at any figure size.
  std::optional<double> pixelsPerPoint;

  /// Queues the chart of `renderState` for recording. Can be called on any thread. A worker thread can render
  /// `renderState` only after its chart has been queued and then recorded on the GUI thread, so it never
  /// blocks on that thread.
  void queueChart(const RenderState& renderState);
  /// Records one queued chart, on the GUI thread. Returns false if none was left.
  bool recordNextChart();

  Figure figure() const { return figure_; }
  QSize size() const { return size_; }
  /// Returns a copy that renders the same layout at `size`, for example for a preview.
  FigureRenderer scaledTo(QSize size) const;
  QImage renderImage(const RenderState& renderState);
  /// Paints `renderState` on a device of size().
  void paint(QPainter& painter, const RenderState& renderState);

 private:
  /// The rectangles of the components in layout units. `zoom` is the number of pixels per unit.
  struct Layout {
    double zoom = 1;
    QRectF heading;
    QRectF caption;
    QRectF drawing;
    QRectF chart;
  };

  Layout computeLayout(const RenderState& renderState) const;
  /// Returns null if the figure has no chart. The chart changes twice per step: when the cursor moves, and
  /// when the animation passes `rotationEndPhase`.
  RecordedChart* getOrCreateChart(const RenderState& renderState);
  void paintHeading(QPainter& painter, const QRectF& row, const RenderState& renderState) const;

  Figure figure_;
  QSize size_;
  RenderCache drawingCache_;
  RenderCache chartCache_;
  /// Keyed by the cursor and by whether the animation has passed `rotationEndPhase`.
  std::map<std::pair<std::size_t, bool>, RecordedChart> charts_;
};

/// Returns `renderState` with the analyses that `figure` needs, and with no animation in progress.
RenderState completeRenderState(RenderState renderState, Figure figure, const Progress& progress = {});

/// Throws UsageError if `figure` is unavailable for `renderState`, a result of completeRenderState().
void requireDrawable(const RenderState& renderState, Figure figure);

}  // namespace perceptron::ui
