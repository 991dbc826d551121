#include "ui/application/text/text.h"
#include "ui/window/main_window/bars.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {

QWidget* createTopBar(Commands& commands) {
  Session& session = commands.menus.session;
  auto* bar = new ShrinkingRow(5);
  bar->addWidget(createActionButton(commands.view.course));
  bar->addSpacing(10);
  const bool areNamesShort = std::ranges::all_of(
      commands.tools.classes, [](const QAction* action) { return action->iconText().size() <= 2; });
  for (QAction* action : commands.tools.classes) {
    QToolButton* button = createActionButton(action);
    if (!areNamesShort || commands.tools.classes.size() > 5)
      button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    bar->addWidget(button);
  }
  bar->addSpacing(10);
  bar->addWidget(createActionButton(commands.edit.undo));
  QToolButton* canvasButton = createActionButton(commands.figureActions.at(Figure::Canvas));
  bar->addWidget(canvasButton);
  bar->addStretch();
  QToolButton* textbookButton = createMenuButton({}, commands.training.textbookMenu);
  textbookButton->setObjectName("textbook");
  bar->addWidget(textbookButton);
  bar->markOptional(textbookButton);
  bar->addWidget(createActionButton(commands.view.present));

  const auto refresh = [&session, bar, textbookButton, canvasButton] {
    canvasButton->setHidden(session.viewState().mainFigure == Figure::Canvas);
    if (textbookButton->accessibleName() == formatTextbookTitle(session.renderState())) return;
    setMenuButtonText(textbookButton, formatTextbookTitle(session.renderState()));
    bar->updateOptionalWidgets();
  };
  QObject::connect(&session, &Session::changed, textbookButton, refresh);
  refresh();
  return bar;
}

}  // namespace perceptron::ui
