#pragma once

#include <QImage>

#include "ui/application/analysis/render_state.h"
#include "ui/application/document/slide.h"
#include "ui/render/figures/charts/chart_plot.h"
#include "ui/render/primitives/render_cache.h"
#include "ui/render/primitives/rich_text.h"

namespace perceptron::ui {

/// Slides are laid out at this size, and then scaled.
inline constexpr QSize slideSize{1280, 720};
/// At this scale the smallest font of a figure is 17 pixels high.
inline constexpr double slideFigureScale = 1.42;

/// Renders a slide in one state. The presentation window, the thumbnails and the exports all use it.
class SlideRenderer {
 public:
  /// Computes the layout. Can be called on any thread.
  SlideRenderer(Slide slide, RenderState renderState, SlideFooter footer = {});

  const Slide& slide() const { return slide_; }
  const RenderState& renderState() const { return renderState_; }
  const std::vector<QRectF>& figureRects() const { return figureRects_; }
  /// Whether the text had to shrink below `defaultTextSize`, the smallest size that is legible across a
  /// classroom.
  bool hasTooMuchText() const { return text_.fontSize < defaultTextSize; }
  /// Paints the text translucent, to show that it may no longer match the state.
  void fadeText() { isTextFaded_ = true; }

  /// Must be called on the GUI thread before painting.
  void recordCharts();
  /// `skippedFigures` holds the indices of the figures that the caller draws separately.
  void paint(QPainter& painter, RenderCache& cache, const std::set<std::size_t>& skippedFigures = {}) const;
  void paintFigure(QPainter& painter, std::size_t index, RenderCache& cache) const;
  QImage renderImage(QSize size) const;

 private:
  static constexpr double defaultTextSize = 28;

  void layOutTextOnly(const QRectF& area);
  /// Puts the text and the second figure in a column to the right of the first figure.
  void layOutTextBesideFigure(const QRectF& area);
  /// Puts the figures in a row above the text.
  void layOutTextBelowFigures(const QRectF& area);
  void paintFooter(QPainter& painter) const;

  Slide slide_;
  RenderState renderState_;
  SlideFooter footer_;
  RichText title_;
  RichText text_;
  QRectF titleRect_;
  QRectF textRect_;
  std::vector<QRectF> figureRects_;
  std::map<std::size_t, RecordedChart> charts_;
  bool isTextFaded_ = false;
};

}  // namespace perceptron::ui
