#include <QCheckBox>

#include "ui/application/document/applicability.h"
#include "ui/application/explanations/explain.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/widgets/chart_widget.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {
namespace {

/// Compares the perceptron with the maximum-margin line and logistic regression.
class ReferenceLinesPanel : public Panel {
 public:
  explicit ReferenceLinesPanel(Session& session) : Panel(session) {
    addWidgetRow({layerCheckBoxes_[0].second, layerCheckBoxes_[1].second});
    explanationView_ = addWidget(new ExplanationView);
    sigmoidPlot_ = addWidget(new ChartWidget, 1);
    sigmoidPlot_->setMinimumHeight(170);
    for (const auto& [layer, checkBox] : layerCheckBoxes_) {
      connect(checkBox, &QCheckBox::clicked, this, [this, toggledLayer = layer](bool checked) {
        this->session().adjustViewState(
            [&](ViewState& viewState) { viewState.layers.set(toggledLayer, checked); });
      });
    }
  }

 protected:
  void refresh() override {
    for (const auto& [layer, checkBox] : layerCheckBoxes_) {
      checkBox->setChecked(renderState().showsLayer(layer));
      checkBox->setEnabled(!findLayerConflict(renderState().scene(), layer));
    }
    explanationView_->setExplanation(explainReferenceLines(renderState()), renderState().appearance);
    if (sigmoidPlot_->chart().series.empty())
      sigmoidPlot_->setChart(buildChart(renderState(), Figure::Sigmoid, renderCache_),
                             renderState().appearance);
  }

 private:
  std::array<std::pair<Layer, QCheckBox*>, 2> layerCheckBoxes_{
      {{Layer::MaximumMargin, new QCheckBox(getDisplayName(Layer::MaximumMargin))},
       {Layer::Logistic, new QCheckBox(getDisplayName(Layer::Logistic))}}};
  ExplanationView* explanationView_;
  ChartWidget* sigmoidPlot_;
  RenderCache renderCache_;
};

}  // namespace

Panel* createReferenceLinesPanel(Session& session) { return new ReferenceLinesPanel(session); }

}  // namespace perceptron::ui
