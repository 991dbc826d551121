#pragma once

#include <QMainWindow>

#include "ui/window/canvas/canvas_view.h"
#include "ui/window/files/document_file_controller.h"
#include "ui/window/menus/commands.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/action.h"

namespace perceptron::ui {

/// Composes the session's views. All state is in the session, so the widgets can be rebuilt at any time.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
  ~MainWindow() override;

  Session& session() { return session_; }
  DocumentFileController& files() { return files_; }
  CanvasView& canvas() { return *canvas_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  enum class CloseState { NotRequested, Confirming, Confirmed };

  /// Asks about unsaved changes, and closes the window unless the user cancels or the save fails.
  Async<> confirmAndClose();
  /// Creates the menus and the central widget, replacing any existing ones.
  void createWidgets();
  /// Calls rebuild() from the event loop once the current actions have finished, because a rebuild deletes
  /// the menus and the widgets that they use.
  void scheduleRebuild();
  void rebuild();
  QWidget* createSidePane();
  void focusMainFigure();
  /// Cancels a drag or leaves a text field. If there is neither, resets the tool and the selection.
  void handleEscapeKey();
  void updateTitle();

  Session session_;
  DocumentFileController files_{this, session_};
  std::unique_ptr<Commands> commands_;
  CanvasView* canvas_ = nullptr;
  CloseState closeState_ = CloseState::NotRequested;
  bool needsRebuild_ = false;
  /// A notification sent to widgets that are about to be replaced. It is sent again after the rebuild.
  Notification pendingNotification_;
};

}  // namespace perceptron::ui
