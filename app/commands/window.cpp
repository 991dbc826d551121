#include <QApplication>
#include <QFileOpenEvent>
#include <QScreen>
#include <QSettings>
#include <QTimer>

#include "app/commands/commands.h"
#include "app/input/input_file.h"
#include "app/output/console.h"
#include "ui/window/main_window/main_window.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/presentation/table_of_contents.h"

namespace perceptron::app {

namespace {

/// On macOS, Finder passes the file to open in a QFileOpenEvent instead of an argument.
class FileOpenEventFilter : public QObject {
 public:
  explicit FileOpenEventFilter(ui::MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() != QEvent::FileOpen) return false;
    ui::startAction(&window_, [this, path = static_cast<QFileOpenEvent*>(event)->file()] {
      return window_.files().openFile(path);
    });
    return true;
  }

 private:
  ui::MainWindow& window_;
};

/// Maximises `window` if it was maximised at the last exit, or if it exceeds 90% of the screen.
void fitToScreen(QWidget& window) {
  const QSize boundedSize = window.size().boundedTo(window.screen()->availableSize() * 0.9);
  const bool exceedsScreen = boundedSize != window.size();
#ifdef Q_OS_WIN
  window.resize(boundedSize);  // Windows does not repaint a maximised window whose size is unchanged.
#endif
  if (exceedsScreen || QSettings().value("maximised").toBool()) window.setWindowState(Qt::WindowMaximized);
}

ui::Async<> openInitialScene(ui::DocumentFileController& files, const SceneOptions& scene) {
  if (scene.lesson) co_await files.openUntitled(ui::loadLessonScene(*scene.lesson));
  if (!scene.path) co_return;
  const InputFile file = InputFile::createPrimary(scene);
  const ui::ReadingOptions readingOptions{file.request(), file.tableOptions()};
  co_await files.openFile(file.path(), readingOptions);
}

}  // namespace

void runWindow(const WindowOptions& options, bool hasExplicitLanguage) {
  const SceneOptions& scene = options.scene;
  if (scene.path && scene.lesson) throw UsageError(Message::tr("give either a FILE or --lesson"));
  rejectUnusedReadingOptions(scene);
  // An unknown lesson is rejected before the window opens.
  const ui::SlidePosition firstSlide =
      scene.lesson ? ui::findLessonPosition(*scene.lesson) : ui::SlidePosition();
  QApplication::setStyle("Fusion");
  QApplication::setDesktopFileName("perceptron-lab");
  if (!hasExplicitLanguage) ui::setLanguage(ui::Preferences::load().language);
  detachConsole();
  ui::MainWindow window;
  const FileOpenEventFilter fileOpenFilter(window);
  fitToScreen(window);
  window.show();
  QTimer::singleShot(0, &window, [&] {
    // Separate actions, so that an error in one does not skip the others.
    ui::startAction(&window, [&] { return openInitialScene(window.files(), scene); });
    ui::startAction(&window, [&] { return window.files().offerRecovery(); });
    ui::startAction(&window, [&] {
      if (scene.lesson) return ui::openCourse(window, firstSlide, options.startsPresentation);
      if (options.startsPresentation) ui::presentDocument(window, window.session(), 0);
    });
  });
  QApplication::exec();
  QSettings().setValue("maximised", window.isMaximized());
}

}  // namespace perceptron::app
