#include <QLineEdit>

#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"
#include "ui/window/main_window/bars.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/rate_slider.h"

namespace perceptron::ui {
namespace {

QLineEdit* createLearningRateField(Session& session) {
  auto* field = new QLineEdit;
  field->setObjectName("rate");
  field->setAccessibleName(Text::tr("Learning rate η"));
  field->setFixedWidth(qRound(56 * session.renderState().appearance.scale));
  QObject::connect(field, &QLineEdit::editingFinished, field, [&session, field] {
    if (!field->isModified()) return;
    field->setModified(false);
    try {
      setLearningRate(session, parseInputNumber("η", field->text()), Editor::Mode::Commit);
    } catch (const UsageError& error) {
      session.notify({describeError(error)});
    }
    field->setText(formatEditable(session.scene().settings.learningRate));
  });
  // Clears the focus after Enter, so that the arrow keys step through the run again.
  QObject::connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus, Qt::QueuedConnection);
  return field;
}

}  // namespace

QWidget* createSettingsBar(Commands& commands) {
  Session& session = commands.menus.session;
  auto* row = new ShrinkingRow(2);
  QToolButton* algorithmButton = createMenuButton({}, commands.training.algorithmMenu, "flat");
  QToolButton* orderButton = createMenuButton({}, commands.training.sampleOrderMenu, "flat");
  QLineEdit* rateEdit = createLearningRateField(session);
  QSlider* slider = createRateSlider(session);
  QToolButton* settingsButton =
      createMenuButton(Text::tr("Settings"), commands.training.settingsMenu, "flat");
  for (QWidget* widget : std::initializer_list<QWidget*>{
           algorithmButton, orderButton,
           createPlainLabel(' ' + session.renderState().symbols().rate().toPlainText() + ' '), rateEdit})
    row->addWidget(widget);
  row->addWidget(slider, 10);
  row->addStretch();
  row->addWidget(settingsButton);
  row->markOptional(settingsButton);
  row->markOptional(slider);

  const auto refresh = [=, &session] {
    const Settings& settings = session.scene().settings;
    const QString previousText = algorithmButton->text() + orderButton->text();
    const bool isManualOrder =
        session.interaction().tool == Tool::PickManually || !settings.manualPicks.empty();
    setMenuButtonText(algorithmButton, getMethodName(settings));
    setMenuButtonText(
        orderButton,
        Text::tr("Pick: %1").arg(isManualOrder ? Text::tr("by hand") : getDisplayName(settings.sampleOrder)));
    if (!rateEdit->isModified() && rateEdit->text() != formatEditable(settings.learningRate))
      rateEdit->setText(formatEditable(settings.learningRate));
    if (previousText != algorithmButton->text() + orderButton->text()) row->updateOptionalWidgets();
  };
  QObject::connect(&session, &Session::changed, row, refresh);
  refresh();
  auto* layout = new QHBoxLayout;
  layout->setContentsMargins(6, 4, 6, 4);
  layout->addWidget(row);
  return createCard(layout);
}

}  // namespace perceptron::ui
