#pragma once

#include <QWidget>

#include "ui/application/view/appearance.h"
#include "ui/render/figures/charts/chart.h"

class QCustomPlot;

namespace perceptron::ui {

/// A widget that shows a chart: a heading above a QCustomPlot.
class ChartWidget : public QWidget {
  Q_OBJECT

 public:
  explicit ChartWidget(QWidget* parent = nullptr);

  void setChart(Chart chart, const Appearance& appearance);
  const Chart& chart() const { return chart_; }
  /// Shows `widget`, such as a menu of curves, instead of the title.
  void setTitleWidget(QWidget* widget);
  /// A compact plot omits the x-axis label. Use it for plots stacked above one that has the label.
  void setCompact(bool isCompact) { isCompact_ = isCompact; }

 signals:
  /// The left button was pressed or dragged at the data coordinate `x`.
  void positionSelected(double x);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void updateLayout();
  std::optional<double> titleWidgetHeight() const;

  QCustomPlot* plot_;
  QWidget* titleWidget_ = nullptr;
  Chart chart_;
  Appearance appearance_;
  bool isCompact_ = false;
};

}  // namespace perceptron::ui
