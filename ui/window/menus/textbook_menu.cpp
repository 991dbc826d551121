#include "ui/application/document/textbook_scenes.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/menus/commands.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

void loadTextbookExample(Session& session) {
  Editor(session).loadExercise(Text::tr("take the textbook's example"),
                               createTextbookExample(session.renderState().symbols().textbook()).scene);
}

void selectTextbook(MenuBuilder& menus, Textbook textbook) {
  Session& session = menus.session;
  Editor(session).setTextbook(textbook);
  Notification notification{Text::tr("Your points now follow its rules."),
                            {{Text::tr("Use its example"), [&session] { loadTextbookExample(session); }}}};
  if (session.scene().settings.bias == Bias::Fixed && session.scene().settings.initialBias() == 0) {
    const auto openSettings = [&window = menus.window, &session] {
      startAction(&window, [&window, &session] { return askForSettings(&window, session); });
    };
    notification.text = Text::tr("The threshold θ is 0 until you set it.");
    notification.actions.push_back({Text::tr("Set θ…"), openSettings});
  }
  session.notify(notification);
}

/// Stores `notation` in the scene if the scene has a textbook, and otherwise in the shared preferences.
void chooseNotation(Session& session, Textbook notation) {
  if (!session.scene().textbook)
    return session.adjustPreferences([&](Preferences& preferences) { preferences.notation = notation; });
  Editor(session).changeScene(Text::tr("change the notation"),
                              [&](Scene& scene) { scene.textbook = notation; });
}

}  // namespace

QString formatTextbookTitle(const RenderState& renderState) {
  const Textbook textbook = renderState.symbols().textbook();
  const bool matchesTextbook = Conventions::fromSettings(applyTextbook(renderState.settings(), textbook)) ==
                               Conventions::fromSettings(renderState.settings());
  return (matchesTextbook ? Text::tr("Textbook: %1") : Text::tr("Textbook: %1, changed"))
      .arg(getDisplayName(textbook));
}

QMenu* addTextbookMenu(MenuBuilder& menus, QMenu* parent) {
  Session& session = menus.session;
  QMenu* menu = parent->addMenu(Text::tr("Textbook"));
  const auto getCurrentTextbook = [&session] { return session.renderState().symbols().textbook(); };
  menus.addChoices<Textbook>(
      menu,
      [](Textbook textbook) {
        return Text::tr("%1: %2").arg(getDisplayName(textbook), describeChoice(textbook));
      },
      getCurrentTextbook, [&menus](Textbook textbook) { selectTextbook(menus, textbook); });
  menu->addSeparator();
  menus.addAction(menu, Text::tr("Use its example"), {}, [&session] { loadTextbookExample(session); });
  menus.addAction(menu, Text::tr("Single rules…"), {},
                  [&menus] { return askForConventions(&menus.window, menus.session); });
  menus.addChoices<RowKind>(
      menu->addMenu(Text::tr("Table and steps")), qOverload<RowKind>(getDisplayName),
      [&session] { return session.renderState().rowKind(); },
      [&session](RowKind rows) { Editor(session).setRowKind(rows); });
  menus.addChoices<Textbook>(menu->addMenu(Text::tr("Notation alone")), qOverload<Textbook>(getDisplayName),
                             getCurrentTextbook,
                             [&session](Textbook notation) { chooseNotation(session, notation); });
  return menu;
}

}  // namespace perceptron::ui
