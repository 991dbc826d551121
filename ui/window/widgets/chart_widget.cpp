#include "ui/window/widgets/chart_widget.h"

#include <qcustomplot.h>

#include "ui/render/figures/charts/chart_plot.h"

namespace perceptron::ui {

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot(this)) {
  setMinimumHeight(84);
  plot_->setFocusPolicy(Qt::NoFocus);
  plot_->setMinimumSize(1, 1);
  const auto emitPointerPosition = [this](QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
      emit positionSelected(plot_->xAxis->pixelToCoord(event->position().x()));
  };
  connect(plot_, &QCustomPlot::mousePress, this, emitPointerPosition);
  connect(plot_, &QCustomPlot::mouseMove, this, emitPointerPosition);
}

void ChartWidget::setTitleWidget(QWidget* widget) {
  titleWidget_ = widget;
  widget->setParent(this);
}

void ChartWidget::setChart(Chart chart, const Appearance& appearance) {
  chart_ = std::move(chart);
  appearance_ = appearance;
  setAccessibleName(chart_.title);
  setAccessibleDescription(chart_.valueText + ' ' + chart_.note);
  loadChart(*plot_, chart_, appearance, isCompact_);
  plot_->setVisible(!chart_.series.empty());
  updateLayout();
  plot_->replot(QCustomPlot::rpQueuedReplot);
  update();
}

std::optional<double> ChartWidget::titleWidgetHeight() const {
  return titleWidget_ != nullptr ? std::optional<double>(titleWidget_->height()) : std::nullopt;
}

void ChartWidget::updateLayout() {
  if (titleWidget_ != nullptr) titleWidget_->resize(titleWidget_->sizeHint());
  plot_->setGeometry(layOutChartHeading(nullptr, rect(), chart_, appearance_, titleWidgetHeight()).toRect());
}

void ChartWidget::resizeEvent(QResizeEvent* /*event*/) { updateLayout(); }

void ChartWidget::paintEvent(QPaintEvent* /*event*/) {
  if (plot_->bufferDevicePixelRatio() != devicePixelRatio()) {  // QCustomPlot reads it only once.
    plot_->setBufferDevicePixelRatio(devicePixelRatio());
    plot_->replot(QCustomPlot::rpQueuedReplot);
  }
  QPainter painter(this);
  layOutChartHeading(&painter, rect(), chart_, appearance_, titleWidgetHeight());
}

}  // namespace perceptron::ui
