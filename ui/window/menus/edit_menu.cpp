#include <QApplication>
#include <QClipboard>

#include "ui/application/text/text.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/menus/commands.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

/// Selects the next point if `direction` is positive and otherwise the previous one, wrapping around.
void selectAdjacentPoint(Session& session, int direction) {
  const std::size_t pointCount = session.scene().data->size();
  session.adjustInteraction([&](InteractionState& interaction) {
    const std::size_t from = interaction.selectedPoint.value_or(direction > 0 ? pointCount - 1 : 0);
    interaction.selectedPoint =
        static_cast<PointIndex>((from + (direction > 0 ? 1 : pointCount - 1)) % pointCount);
  });
}

/// Moves `point` to the next grid position along `axis`. `direction` is +1 or −1.
void nudgePoint(MenuBuilder& menus, PointIndex point, std::size_t axis, int direction) {
  const auto data = menus.session.scene().data;
  const Viewport viewport = menus.getCanvasViewport();
  Vec2 x{data->x(point)[0], data->x(point)[1]};
  const double from = x[axis];
  for (int pixels = 1; pixels < 200 && direction * (x[axis] - from) <= 0; ++pixels) {
    Vec2 candidate = x;
    candidate[axis] = from + direction * pixels / viewport.scale()[axis];
    x[axis] = viewport.snapPoint(candidate, menus.session.preferences().snapsToGrid)[axis];
  }
  Editor(menus.session).setPoint(point, x, data->y(point));
}

/// Adds the point actions to `editMenu`, and returns the context menu for the selected point.
QMenu* addPointMenu(MenuBuilder& menus, QMenu* editMenu) {
  Session& session = menus.session;
  const auto hasSelection = [&session] { return session.interaction().selectedPoint.has_value(); };
  const auto bindToSelection = [&session](std::function<void(PointIndex)> handler) {
    return [&session, callback = std::move(handler)] {
      if (const auto point = session.interaction().selectedPoint) callback(*point);
    };
  };
  const auto hasPoints = [&session] { return !session.scene().data->empty(); };
  menus.addAction(editMenu, Text::tr("Add a point…"), "A",
                  [&menus] { return askForPoint(&menus.window, menus.session, {}); });
  menus.addAction(
      editMenu, Text::tr("Select the next point"), "]", [&session] { selectAdjacentPoint(session, 1); },
      hasPoints);
  menus.addAction(
      editMenu, Text::tr("Select the previous point"), "[", [&session] { selectAdjacentPoint(session, -1); },
      hasPoints);
  QMenu* pointMenu = menus.addMenu({}, false);
  menus.addAction(pointMenu, Text::tr("Flip"), "X",
                  bindToSelection([&session](PointIndex i) { Editor(session).flipLabel(i); }), hasSelection);
  menus.addAction(pointMenu, Text::tr("Delete"), "Del; Backspace",
                  bindToSelection([&session](PointIndex i) { Editor(session).removePoints({i}); }),
                  hasSelection);
  menus.addAction(
      pointMenu, Text::tr("Coordinates…"), "C",
      [&menus]() -> Async<> {
        if (const auto point = menus.session.interaction().selectedPoint)
          co_await askForPoint(&menus.window, menus.session, point);
      },
      hasSelection);
  menus.addAction(pointMenu, Text::tr("Update on this point"), "U",
                  bindToSelection([&session](PointIndex i) { Editor(session).pickManually(i); }),
                  hasSelection);
  editMenu->addActions(pointMenu->actions());

  QMenu* moveMenu = editMenu->addMenu(Text::tr("Move the point"));
  const auto addMove = [&](const QString& text, const char* shortcuts, std::size_t axis, int direction) {
    menus.addAction(moveMenu, text, shortcuts, bindToSelection([&menus, axis, direction](PointIndex i) {
                      nudgePoint(menus, i, axis, direction);
                    }),
                    [&session, hasSelection] {
                      return hasSelection() && session.scene().projection().showsCoordinates();
                    });
  };
  addMove(Text::tr("Move left"), "Alt+Left", 0, -1);
  addMove(Text::tr("Move right"), "Alt+Right", 0, 1);
  addMove(Text::tr("Move up"), "Alt+Up", 1, 1);
  addMove(Text::tr("Move down"), "Alt+Down", 1, -1);
  return pointMenu;
}

}  // namespace

EditCommands addEditMenu(MenuBuilder& menus) {
  Document& document = menus.session.document();
  QMenu* editMenu = menus.addMenu(Text::tr("&Edit"));
  QAction* undo = menus.addAction(
      editMenu, {}, "Ctrl+Z", [&document] { document.undo(); },
      [&document] { return document.undoStack().canUndo(); });
  QAction* redo = menus.addAction(
      editMenu, {}, "Ctrl+Shift+Z; Ctrl+Y", [&document] { document.redo(); },
      [&document] { return document.undoStack().canRedo(); });
  undo->setIconText(Text::tr("Undo"));
  menus.addRefreshCallback([undo, redo, &document] {
    undo->setText(document.undoStack().canUndo() ? Text::tr("Undo: %1").arg(document.undoStack().undoText())
                                                 : Text::tr("Undo"));
    redo->setText(document.undoStack().canRedo() ? Text::tr("Redo: %1").arg(document.undoStack().redoText())
                                                 : Text::tr("Redo"));
  });
  menus.addAction(editMenu, Text::tr("Paste cells as points"), "Ctrl+V", [&menus] {
    return menus.files.pointFiles().pastePoints(QApplication::clipboard()->text());
  });
  editMenu->addSeparator();
  return {undo, addPointMenu(menus, editMenu)};
}

}  // namespace perceptron::ui
