#include "ui/window/menus/menu_builder.h"

#include <QMenuBar>

#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

QString toPlatformShortcuts(QString shortcuts) {
#ifdef Q_OS_MACOS
  // Qt maps Ctrl to Command and Meta to Control, and macOS reserves Command+H and Command+M.
  if (shortcuts == "Ctrl+H" || shortcuts == "Ctrl+M") shortcuts.replace("Ctrl", "Meta");
#endif
  return shortcuts;
}

}  // namespace

MenuBuilder::MenuBuilder(QMainWindow& owner, Session& ownerSession, DocumentFileController& ownerFiles,
                         std::function<Viewport()> viewportGetter)
    : window(owner), session(ownerSession), files(ownerFiles), getCanvasViewport(std::move(viewportGetter)) {
  const auto refresh = [this] {
    for (const auto& callback : refreshCallbacks_) callback();
  };
  connect(&session, &Session::changed, this, refresh);
  connect(&session.document().undoStack(), &QUndoStack::indexChanged, this, refresh);
}

QAction* MenuBuilder::addAction(QMenu* menu, const QString& text, const QString& shortcuts, Action handler,
                                Predicate isEnabled) {
  auto* action = new QAction(text, this);
  if (!shortcuts.isEmpty())
    action->setShortcuts(QKeySequence::listFromString(toPlatformShortcuts(shortcuts)));
  connect(action, &QAction::triggered, this, [&owner = window, callback = std::move(handler)] {
    commitPendingInput(owner);
    startAction(&owner, callback);
  });
  if (menu != nullptr) menu->addAction(action);
  window.addAction(action);  // Keeps the shortcuts active while the menu bar is hidden.
  actions_ << action;
  if (isEnabled)
    addRefreshCallback([action, predicate = std::move(isEnabled)] { action->setEnabled(predicate()); });
  return action;
}

QAction* MenuBuilder::addCheckable(QMenu* menu, const QString& text, const QString& shortcuts,
                                   Predicate isChecked, Action handler, Predicate isEnabled) {
  QAction* action = addAction(menu, text, shortcuts, std::move(handler), std::move(isEnabled));
  action->setCheckable(true);
  const auto refresh = [action, predicate = std::move(isChecked)] { action->setChecked(predicate()); };
  addRefreshCallback(refresh);
  // Reverts Qt's toggle if the handler changed nothing.
  connect(action, &QAction::triggered, this, refresh);
  return action;
}

void MenuBuilder::bindVisibility(QAction* action, Predicate isVisible) {
  addRefreshCallback([action, predicate = std::move(isVisible)] { action->setVisible(predicate()); });
}

void MenuBuilder::addRefreshCallback(std::function<void()> refresh) {
  refresh();
  refreshCallbacks_.push_back(std::move(refresh));
}

QMenu* MenuBuilder::addMenu(const QString& title, bool inMenuBar) {
  QMenu* menu = menus_.emplace_back(std::make_unique<QMenu>(title, &window)).get();
  if (inMenuBar) window.menuBar()->addMenu(menu);
  return menu;
}

}  // namespace perceptron::ui
