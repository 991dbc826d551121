#include <QCoreApplication>
#include <QMessageBox>

#include "ui/application/document/applicability.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/menus/commands.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/presentation/slide_editor.h"
#include "ui/window/presentation/table_of_contents.h"

namespace perceptron::ui {
namespace {

/// Adds a submenu with one checkable action for each of the `values` of `preference`.
template <class T>
void addPreferenceMenu(MenuBuilder& menus, QMenu* parent, const QString& title, T Preferences::* preference,
                       const QList<std::pair<QString, T>>& values) {
  QMenu* menu = parent->addMenu(title);
  for (const auto& [text, value] : values) {
    menus.addCheckable(
        menu, text, {},
        [&menus, preference, value] { return menus.session.preferences().*preference == value; },
        [&menus, preference, value] {
          menus.session.adjustPreferences([&](Preferences& preferences) { preferences.*preference = value; });
        });
  }
}

/// Adds the tabs that have no button to `menu`, grouped by purpose.
void addTabGroups(QMenu* menu, const std::map<Tab, QAction*>& tabs) {
  const auto addGroup = [&](QMenu* target, TabGroup group) {
    for (const Tab tab : listTabs(group)) target->addAction(tabs.at(tab));
  };
  addGroup(menu->addMenu(Text::tr("Why it works")), TabGroup::Theory);
  addGroup(menu->addMenu(Text::tr("Compare")), TabGroup::Comparison);
  addGroup(menu->addMenu(Text::tr("Homework")), TabGroup::Homework);
  addGroup(menu, TabGroup::Ungrouped);
}

void addLectureActions(MenuBuilder& menus, QMenu* viewMenu, ViewCommands& commands) {
  Session& session = menus.session;
  commands.course = menus.addAction(viewMenu, Text::tr("The course…"), "F2",
                                    [&menus] { return askForCourse(menus.window); });
  commands.course->setIconText(Text::tr("Course"));
  commands.present = menus.addAction(viewMenu, Text::tr("Present"), "F5",
                                     [&menus] { presentDocument(menus.window, menus.session, 0); });
  QAction* presentSelectedAction = menus.addAction(
      viewMenu, Text::tr("Present from the chosen slide"), "Shift+F5",
      [&menus] { presentDocument(menus.window, menus.session, SlideEditor(menus.session).selectedIndex()); });
  menus.bindVisibility(presentSelectedAction, [&session] { return session.scene().lecture != nullptr; });
  menus.addAction(viewMenu, Text::tr("Add a slide of this"), "Ctrl+M", [&menus, &session] {
    SlideEditor(session).addFromWindow();
    session.adjustViewState([](ViewState& viewState) { viewState.tab = Tab::Slides; });
    menus.window.findChild<QWidget*>("title")->setFocus();
  });
}

ViewCommands addViewMenu(MenuBuilder& menus) {
  ViewCommands commands;
  Session& session = menus.session;
  QMenu* viewMenu = menus.addMenu(Text::tr("&View"));
  addLectureActions(menus, viewMenu, commands);
  menus.addCheckable(
      viewMenu, Text::tr("Lock editing"), "Ctrl+L", [&session] { return session.interaction().isLocked; },
      [&session] {
        session.adjustInteraction(
            [](InteractionState& interaction) { interaction.isLocked = !interaction.isLocked; });
      });
  menus.addAction(nullptr, Text::tr("Cancel a drag or a tool"), "Esc",
                  [&menus] { emit menus.escapePressed(); });
  viewMenu->addSeparator();

  commands.tabs = menus.addChoices<Tab>(
      nullptr, qOverload<Tab>(getDisplayName), [&session] { return session.viewState().tab; },
      [&session](Tab tab) { session.adjustViewState([&](ViewState& viewState) { viewState.tab = tab; }); });
  int shortcutDigit = 0;
  for (const Tab tab : {Tab::Step, Tab::Table, Tab::Points, Tab::Convergence})
    commands.tabs[tab]->setShortcut(QString("Ctrl+%1").arg(++shortcutDigit));
  for (const auto& [tab, action] : commands.tabs)
    menus.bindVisibility(action, [&session, tab] { return isTabApplicable(session.scene().settings, tab); });
  commands.moreTabsMenu = menus.addMenu({}, false);
  addTabGroups(commands.moreTabsMenu, commands.tabs);
  QMenu* tabs = viewMenu->addMenu(Text::tr("Panel"));
  for (const Tab tab : listTabs(TabGroup::Main)) tabs->addAction(commands.tabs[tab]);
  tabs->addActions(commands.moreTabsMenu->actions());

  commands.curveMenu = viewMenu->addMenu(Text::tr("Curve"));
  for (const Figure figure : listFigures(FigurePlacement::CurvePanel))
    addFigureAction(menus, commands.curveMenu, figure, {}, &ViewState::curveFigure);
  viewMenu->addSeparator();
  addPreferenceMenu(menus, viewMenu, Text::tr("Theme"), &Preferences::theme,
                    {{Text::tr("Light"), Theme::Light},
                     {Text::tr("Dark"), Theme::Dark},
                     {Text::tr("High contrast"), Theme::HighContrast}});
  addPreferenceMenu(menus, viewMenu, Text::tr("Text size"), &Preferences::textScale,
                    {{"90%", 0.9}, {"100%", 1.0}, {"115%", 1.15}, {"130%", 1.3}, {"150%", 1.5}});
  addPreferenceMenu<QString>(menus, viewMenu, "Language / 语言", &Preferences::language,
                             {{Text::tr("As the system"), {}}, {"English", "en"}, {"简体中文", "zh_CN"}});
  menus.addCheckable(
      viewMenu, Text::tr("Reduce motion"), {}, [&session] { return session.preferences().isMotionReduced; },
      [&session] {
        session.adjustPreferences(
            [](Preferences& preferences) { preferences.isMotionReduced = !preferences.isMotionReduced; });
      });
  return commands;
}

Async<> showAboutBox(QWidget& window) {
  QMessageBox box(QMessageBox::Information, "Perceptron Lab",
                  "Perceptron Lab " + QCoreApplication::applicationVersion() + "\n\n" +
                      Text::tr("Free software under the GNU GPL, version 3 or later. The "
                               "course and the Chinese translation are model-written."),
                  QMessageBox::Ok, &window);
  box.setIconPixmap(window.windowIcon().pixmap(64));
  co_await openDialog(box);
}

}  // namespace

ViewCommands addViewMenus(MenuBuilder& menus) {
  ViewCommands commands = addViewMenu(menus);
  QMenu* helpMenu = menus.addMenu(Text::tr("&Help"));
  menus.addAction(helpMenu, Text::tr("Keyboard shortcuts"), "F1",
                  [&menus] { return showShortcuts(&menus.window, menus.actions()); });
  menus
      .addAction(helpMenu, Text::tr("About Perceptron Lab"), {},
                 [&menus] { return showAboutBox(menus.window); })
      ->setMenuRole(QAction::AboutRole);
  return commands;
}

}  // namespace perceptron::ui
