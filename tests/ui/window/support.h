#pragma once

#include <QTest>

#include "tests/ui/application/temporary_directory.h"
#include "ui/window/main_window/main_window.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {

/// Returns the render state of `saved` at `step`, with its analyses computed.
RenderState createRenderState(const SavedScene& saved, std::size_t step);

QByteArray encodeFigureAsSvg(const RenderState& renderState, Figure figure, QSize size);

/// Runs `program` in `temporaryDirectory`, expects exit code 0 and returns its standard output.
QString runProgram(const TemporaryDirectory& temporaryDirectory, const QString& program,
                   const QStringList& arguments);

/// Returns a scene so large that its steps, figures and table rows are all computed in background jobs.
SavedScene createExpensiveScene();

/// A real window, driven by real input events.
class WindowTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  Session& session() { return window->session(); }
  const RenderState& renderState() { return session().renderState(); }
  const Dataset& points() { return *session().scene().data; }
  /// Lets actions, background work and queued events finish.
  void waitUntilIdle();
  /// Waits until the window of `widget`, which may be a dialog, has no active action or is destroyed.
  static void waitForActions(QWidget& widget);

  /// Runs `action` in the main window, and waits until the window is idle.
  void runAction(Action action);
  void openPath(const QString& path, const ReadingOptions& options = {});
  void loadTestSet(const QString& path);
  /// Requests that the main window close, and returns whether it is closed once it is idle.
  bool closeWindow();

  QPoint mapToPixel(Vec2 position) { return window->canvas().viewport().toPixel(position).toPoint(); }
  void click(Vec2 position, Qt::MouseButton button = Qt::LeftButton);
  void drag(Vec2 from, Vec2 to, bool releasesButton = true);
  void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int repeatCount = 1);
  /// Triggers the first action whose text starts with `text`. It must be enabled.
  void triggerAction(const QString& text);
  void showTab(Tab tab);
  /// Calls `handler` with the next modal dialog that opens. `handler` must close it. The test fails if
  /// no dialog opens.
  static void handleNextDialog(std::function<void(QWidget&)> handler);
  static void clickButton(QWidget& parent, const QString& text);
  /// Selects `text` in the combo box whose accessible name is `field`.
  static void selectComboItem(QWidget& dialog, const QString& field, const QString& text);
  /// Enters `path` in a file dialog and accepts it.
  static void submitFilePath(QWidget& dialog, const QString& path);

  template <class Widget>
  Widget& findVisibleWidget(const char* name) {
    for (Widget* widget : window->findChildren<Widget*>(name)) {
      if (widget->isVisible()) return *widget;
    }
    throw std::runtime_error(std::string("no visible widget has the object name ") + name);
  }
  QString getExplanationText(const char* name) {
    return findVisibleWidget<ExplanationView>(name).explanation().toPlainText();
  }
  QString getNotificationText();

  std::unique_ptr<MainWindow> window;
  TemporaryDirectory temporaryDirectory;

 private:
  /// Closes an unexpected modal dialog and fails the test, which would otherwise hang.
  QTimer watchdog_;
};

}  // namespace perceptron::ui
