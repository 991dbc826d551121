#include "ui/render/figures/figure_registry.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/widgets/chart_widget.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// Plots the selected training curve. Pointing at a position on it seeks to that step.
class CurvePanel : public Panel {
 public:
  CurvePanel(Session& session, QMenu* menu)
      : Panel(session), curveButton_(createMenuButton({}, menu, "title")) {
    plot_->setObjectName("curve");
    plot_->setTitleWidget(curveButton_);
    connect(plot_, &ChartWidget::positionSelected, this, [this](double x) {
      const FigureDescriptor& curve = getDescriptor(renderState().viewState.curveFigure);
      if (curve.getStepAtX != nullptr) this->session().seekToStep(curve.getStepAtX(renderState(), x));
    });
  }

 protected:
  void refresh() override {
    Chart chart = buildChart(renderState(), renderState().viewState.curveFigure, renderCache_);
    setMenuButtonText(curveButton_, chart.title);
    plot_->setCompact(!getDescriptor(renderState().viewState.curveFigure).needsAxisLabel);
    plot_->setChart(std::move(chart), renderState().appearance);
  }

 private:
  ChartWidget* plot_ = addWidget(new ChartWidget);
  QToolButton* curveButton_;
  RenderCache renderCache_;
};

}  // namespace

Panel* createCurvePanel(Session& session, QMenu* menu) { return new CurvePanel(session, menu); }

}  // namespace perceptron::ui
