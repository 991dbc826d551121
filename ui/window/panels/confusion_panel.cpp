#include "ui/render/figures/figure_registry.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/widgets/async_painter.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// Shows the confusion matrix, or the reason why it is unavailable.
class ConfusionPanel : public Panel {
 public:
  explicit ConfusionPanel(Session& session) : Panel(session) {
    matrix_->setAccessibleName(getDisplayName(Tab::Confusion));
  }

 protected:
  void refresh() override {
    unavailableReasonLabel_->setText(getFigureUnavailableReason(renderState(), Figure::Confusion));
    unavailableReasonLabel_->setHidden(unavailableReasonLabel_->text().isEmpty());
    matrix_->update();
  }

 private:
  void paint(QPainter& painter, const QRectF& area) {
    painter_.paint(painter, Figure::Confusion,
                   [area](QPainter& figurePainter, const RenderState& renderState, RenderCache& renderCache) {
                     if (getFigureUnavailableReason(renderState, Figure::Confusion).isEmpty())
                       confusionFigure.paint(figurePainter, area, renderState, renderCache, {});
                   });
  }

  QLabel* unavailableReasonLabel_ = addWidget(createPlainLabel({}, "muted"));
  FigureWidget* matrix_ =
      addWidget(new FigureWidget([this](QPainter& painter, const QRectF& area) { paint(painter, area); }), 1);
  AsyncPainter painter_{*matrix_, session()};
};

}  // namespace

Panel* createConfusionPanel(Session& session) { return new ConfusionPanel(session); }

}  // namespace perceptron::ui
