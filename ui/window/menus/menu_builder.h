#pragma once

#include <QAction>
#include <QMainWindow>
#include <QMenu>

#include "core/support/keywords.h"
#include "ui/render/primitives/viewport.h"
#include "ui/window/files/document_file_controller.h"
#include "ui/window/session/session.h"
#include "ui/window/widgets/action.h"

namespace perceptron::ui {

/// Creates and owns a window's actions and menus. Each action's state is recomputed from the session after
/// every change, so it cannot become stale.
class MenuBuilder : public QObject {
  Q_OBJECT

 public:
  using Predicate = std::function<bool()>;

  MenuBuilder(QMainWindow& owner, Session& ownerSession, DocumentFileController& ownerFiles,
              std::function<Viewport()> viewportGetter);

  /// Adds an action to `menu`, which may be null. `shortcuts` are separated by "; ". `handler` runs through
  /// startAction().
  QAction* addAction(QMenu* menu, const QString& text, const QString& shortcuts, Action handler,
                     Predicate isEnabled = {});
  /// Like addAction(), for an action that is checked while `isChecked` returns true.
  QAction* addCheckable(QMenu* menu, const QString& text, const QString& shortcuts, Predicate isChecked,
                        Action handler, Predicate isEnabled = {});
  /// Adds one checkable action for each value of the keyword enum `E`.
  template <class E, class GetName, class Getter, class Setter>
  std::map<E, QAction*> addChoices(QMenu* menu, GetName getName, Getter get, Setter set) {
    std::map<E, QAction*> choices;
    for (const E value : listEnumValues<E>())
      choices[value] = addCheckable(
          menu, getName(value), {}, [get, value] { return get() == value; }, [set, value] { set(value); });
    return choices;
  }
  /// Shows `action` only while `isVisible` returns true. A hidden action's shortcuts are inactive.
  void bindVisibility(QAction* action, Predicate isVisible);
  /// Runs `refresh` now and after every change.
  void addRefreshCallback(std::function<void()> refresh);
  /// Creates a menu. If `inMenuBar` is false, it is only for use by buttons or as a context menu.
  QMenu* addMenu(const QString& title, bool inMenuBar = true);
  const QList<QAction*>& actions() const { return actions_; }

  QMainWindow& window;
  Session& session;
  DocumentFileController& files;
  const std::function<Viewport()> getCanvasViewport;

 signals:
  /// The window handles Esc, because its effect depends on the widget that has the focus.
  void escapePressed();

 private:
  QList<QAction*> actions_;
  std::vector<std::unique_ptr<QMenu>> menus_;
  std::vector<std::function<void()>> refreshCallbacks_;
};

}  // namespace perceptron::ui
