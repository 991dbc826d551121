#include <QAction>
#include <QHBoxLayout>

#include "ui/application/text/text.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/rate_slider.h"

namespace perceptron::ui {
namespace {

/// The frame around the presentation controls. Its size hint fits all items, and the row hides optional items
/// if it gets less width.
class ControlsCard : public QFrame {
 public:
  ControlsCard(QWidget* parent, ShrinkingRow* row) : QFrame(parent), row_(row) {
    setObjectName("controls");
    setProperty("role", "card");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addWidget(row);
  }

  QSize sizeHint() const override { return {1180, row_->sizeHint().height() + 10}; }

 private:
  ShrinkingRow* row_;
};

}  // namespace

QWidget* createPresentationControls(PresentationWindow& presentation) {
  Session& session = presentation.session();
  auto* row = new ShrinkingRow(6);
  const auto addButton = [&](const QString& text, const std::function<void()>& handler,
                             bool isOptional = false) {
    auto* action = new QAction(text, &presentation);
    QObject::connect(action, &QAction::triggered, &presentation, handler);
    QToolButton* button = createActionButton(action);
    button->setFocusPolicy(Qt::NoFocus);
    row->addWidget(button);
    if (isOptional) row->markOptional(button);
    return action;
  };
  const auto addTool = [&](const QString& text, Qt::Key key, Tool tool) {
    QAction* action = addButton(
        text,
        [&session, tool] {
          session.adjustInteraction([tool](InteractionState& interaction) {
            interaction.tool = interaction.tool == tool ? Tool::MovePoint : tool;
          });
        },
        true);
    action->setCheckable(true);
    action->setShortcut(key);
    presentation.addAction(action);
    QObject::connect(&session, &Session::changed, action,
                     [action, tool, &session] { action->setChecked(session.interaction().tool == tool); });
  };
  addButton(Text::tr("Back"), [&presentation] { presentation.goBack(); });
  addButton(Text::tr("Next"), [&presentation] { presentation.goForward(); });
  addButton(Text::tr("Contents"), [&presentation] { presentation.showContents(); });
  row->addStretch();
  addTool(Text::tr("Pick by hand"), Qt::Key_H, Tool::PickManually);
  addTool(Text::tr("Add points"), Qt::Key_A, Tool::AddPoint);
  QLabel* rateLabel = createPlainLabel();
  rateLabel->setWordWrap(false);
  rateLabel->setMinimumWidth(76);
  row->addWidget(rateLabel);
  QSlider* slider = createRateSlider(session);
  slider->setMinimumWidth(90);
  row->addWidget(slider, 4);
  QAction* returnAction =
      addButton(Text::tr("Return to the slide"), [&presentation] { presentation.returnToSlide(); }, true);
  row->addStretch();
  addButton(Text::tr("Full screen"), [&presentation] { presentation.toggleFullScreen(); }, true);
  addButton(Text::tr("Close"), [&presentation] { presentation.close(); });

  QObject::connect(&session, &Session::changed, row, [=, &session] {
    rateLabel->setText(session.renderState().symbols().rate().toPlainText() + " = " +
                       formatEditable(session.scene().settings.learningRate));
  });
  for (const auto signal : {&Session::changed, &Session::viewportChanged})
    QObject::connect(&session, signal, row,
                     [=, &presentation] { returnAction->setEnabled(presentation.differsFromSlide()); });
  return new ControlsCard(&presentation, row);
}

}  // namespace perceptron::ui
