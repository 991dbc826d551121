#include "ui/application/explanations/explain.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {
namespace {

/// Shows the Gram matrix and its explanation.
class GramPanel : public Panel {
 public:
  explicit GramPanel(Session& session) : Panel(session) {
    matrix_->setAccessibleName(getDisplayName(Tab::Gram));
    explanationView_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  }

 protected:
  void refresh() override {
    matrix_->setVisible(!renderState().data().empty() && renderState().capabilities().supportsDualForm);
    matrix_->update();
    explanationView_->setExplanation(explainGram(renderState()), renderState().appearance);
  }

 private:
  RenderCache renderCache_;
  FigureWidget* matrix_ = addWidget(new FigureWidget([this](QPainter& painter, const QRectF& area) {
                                      gramFigure.paint(painter, area, renderState(), renderCache_, {});
                                    }),
                                    1);
  ExplanationView* explanationView_ = addWidget(new ExplanationView, 1);
};

}  // namespace

Panel* createGramPanel(Session& session) { return new GramPanel(session); }

}  // namespace perceptron::ui
