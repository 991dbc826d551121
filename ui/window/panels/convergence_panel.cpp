#include "ui/application/explanations/explain.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/widgets/chart_widget.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {
namespace {

/// Explains the mistake bound and plots the three quantities of its proof.
class ConvergencePanel : public Panel {
 public:
  explicit ConvergencePanel(Session& session) : Panel(session) {
    layout()->setSpacing(0);
    for (ProofPlot& proofPlot : proofPlots_) {
      proofPlot.plot = addWidget(new ChartWidget, 1);
      proofPlot.plot->setCompact(true);
      connect(proofPlot.plot, &ChartWidget::positionSelected, this,
              [this](double x) { this->session().seekToStep(alignmentFigure.getStepAtX(renderState(), x)); });
    }
  }

 protected:
  void refresh() override {
    explanationView_->setExplanation(explainConvergence(renderState()), renderState().appearance);
    const bool boundApplies =
        !renderState().analysis->separability || getNoBoundReason(*renderState().analysis).isEmpty();
    Appearance plotAppearance = renderState().appearance;
    plotAppearance.scale = std::min(plotAppearance.scale, 1.1);
    for (ProofPlot& proofPlot : proofPlots_) {
      proofPlot.plot->setVisible(boundApplies);
      if (boundApplies)
        proofPlot.plot->setChart(buildChart(renderState(), proofPlot.figure, proofPlot.renderCache),
                                 plotAppearance);
    }
  }

 private:
  /// The plot of one quantity in the convergence proof.
  struct ProofPlot {
    Figure figure;
    ChartWidget* plot = nullptr;
    RenderCache renderCache = {};
  };
  ExplanationView* explanationView_ = addWidget(new ExplanationView);
  std::array<ProofPlot, 3> proofPlots_{ProofPlot{Figure::Alignment}, ProofPlot{Figure::Length},
                                       ProofPlot{Figure::Cosine}};
};

}  // namespace

Panel* createConvergencePanel(Session& session) { return new ConvergencePanel(session); }

}  // namespace perceptron::ui
