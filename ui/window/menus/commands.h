#pragma once

#include "ui/window/menus/menu_builder.h"

// Each menu is built in its own file. Its function returns only the actions that the toolbars and the canvas
// reuse.

namespace perceptron::ui {

QMenu* addFileMenu(MenuBuilder& menus);

struct EditCommands {
  QAction* undo = nullptr;
  /// The context menu of the selected point.
  QMenu* pointMenu = nullptr;
};
EditCommands addEditMenu(MenuBuilder& menus);

struct ToolCommands {
  /// Each action selects one class for new points.
  QList<QAction*> classes;
  QAction* pickManually = nullptr;
};
ToolCommands addToolsMenu(MenuBuilder& menus);

struct RunCommands {
  QAction* restart = nullptr;
  QAction* back = nullptr;
  QAction* step = nullptr;
  QAction* play = nullptr;
  QAction* jumpToEnd = nullptr;
  QMenu* speedMenu = nullptr;
};
RunCommands addRunMenu(MenuBuilder& menus);
/// Returns a label such as "2×", or "Beats" for the lowest speed.
QString formatSpeed(double speed);

/// The Training menu and its submenus.
struct TrainingCommands {
  QMenu* menu = nullptr;
  QMenu* textbookMenu = nullptr;
  QMenu* algorithmMenu = nullptr;
  QMenu* sampleOrderMenu = nullptr;
  QMenu* settingsMenu = nullptr;
};
TrainingCommands addTrainingMenu(MenuBuilder& menus, QAction* pickManually);
QMenu* addTextbookMenu(MenuBuilder& menus, QMenu* parent);
/// Returns a label such as "Textbook: Li Hang".
QString formatTextbookTitle(const RenderState& renderState);

/// Returns the action that shows each figure in the main view.
std::map<Figure, QAction*> addShowMenu(MenuBuilder& menus);
/// Adds a checkable action that assigns `figure` to `member`. It is hidden while `figure` is inapplicable.
QAction* addFigureAction(MenuBuilder& menus, QMenu* menu, Figure figure, const QString& shortcuts,
                         Figure ViewState::* member);

struct ViewCommands {
  QAction* course = nullptr;
  QAction* present = nullptr;
  std::map<Tab, QAction*> tabs;
  /// The tabs without a button, grouped in submenus.
  QMenu* moreTabsMenu = nullptr;
  QMenu* curveMenu = nullptr;
};
/// Adds the View menu and then the Help menu.
ViewCommands addViewMenus(MenuBuilder& menus);

/// A window's menus, in menu bar order. They are rebuilt when the language or the appearance changes.
struct Commands {
  Commands(QMainWindow& window, Session& session, DocumentFileController& files,
           std::function<Viewport()> getCanvasViewport)
      : menus(window, session, files, std::move(getCanvasViewport)) {}

  MenuBuilder menus;
  QMenu* const fileMenu = addFileMenu(menus);
  const EditCommands edit = addEditMenu(menus);
  const ToolCommands tools = addToolsMenu(menus);
  const RunCommands run = addRunMenu(menus);
  const TrainingCommands training = addTrainingMenu(menus, tools.pickManually);
  const std::map<Figure, QAction*> figureActions = addShowMenu(menus);
  const ViewCommands view = addViewMenus(menus);
};

}  // namespace perceptron::ui
