#pragma once

#include <QPicture>

#include "ui/application/view/appearance.h"
#include "ui/render/figures/charts/chart.h"

class QCustomPlot;

// A chart consists of a heading, painted here, above a plot that QCustomPlot paints.

namespace perceptron::ui {

/// Draws the title, the value and the legend, unless `painter` is null, and returns the rectangle that
/// remains for the plot. If `controlHeight` is set, a control of that height replaces the title.
QRectF layOutChartHeading(QPainter* painter, const QRectF& area, const Chart& chart,
                          const Appearance& appearance, std::optional<double> controlHeight = {});

/// Replaces the contents of `plot` with `chart`. `isCompact` omits the x-axis label.
void loadChart(QCustomPlot& plot, const Chart& chart, const Appearance& appearance, bool isCompact);

/// A chart for export. QCustomPlot is a widget, so the GUI thread records it into a QPicture, which any
/// thread can then paint.
class RecordedChart {
 public:
  RecordedChart(Chart chart, const QRectF& area, const Appearance& appearance);

  bool isRecorded() const { return recording_.has_value(); }
  /// Throws std::logic_error unless it is called on the GUI thread.
  void record();
  void paint(QPainter& painter) const;

 private:
  Chart chart_;
  QRectF area_;
  Appearance appearance_;
  std::optional<QPicture> recording_;
};

}  // namespace perceptron::ui
