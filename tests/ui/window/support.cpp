#include "tests/ui/window/support.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#include "core/support/random.h"
#include "ui/render/export/export_format.h"
#include "ui/render/export/figure_renderer.h"

namespace perceptron::ui {
namespace {

/// The name of the polling timers of `handleNextDialog()`. Each is active until its handler is called.
constexpr const char* dialogTimerName = "dialogTimer";

}  // namespace

RenderState createRenderState(const SavedScene& saved, std::size_t step) {
  RenderState renderState;
  renderState.analysis = std::make_shared<const SceneAnalysis>(SceneAnalysis::fromScene(saved.scene));
  renderState.viewState = saved.viewState;
  renderState.cursor = step;
  return completeRenderState(renderState, Figure::Both);
}

QByteArray encodeFigureAsSvg(const RenderState& renderState, Figure figure, QSize size) {
  FigureRenderer renderer(figure, size);
  return svgFormat.encodeImage(renderer, renderState);
}

QString runProgram(const TemporaryDirectory& temporaryDirectory, const QString& program,
                   const QStringList& arguments) {
  QProcess process;
  process.setWorkingDirectory(temporaryDirectory.path({}));
  process.start(program, arguments);
  process.closeWriteChannel();
  EXPECT_TRUE(process.waitForFinished(200'000)) << program.toStdString();
  const QString output = process.readAllStandardOutput();
  EXPECT_EQ(process.exitCode(), 0) << output.toStdString();
  return output;
}

SavedScene createExpensiveScene() {
  Random random(1);
  std::vector<double> coordinates(std::size_t{600} * 200);
  for (double& value : coordinates) value = static_cast<double>(random.nextInt(9));
  std::vector<std::int8_t> labels(600, 1);
  for (std::size_t i = 0; i < labels.size(); i += 2) labels[i] = -1;
  Names names;
  names.features.assign(200, "pixel");
  SavedScene wide = createSceneFromData({200, std::move(coordinates), std::move(labels)}, names);
  wide.scene.settings.algorithm = Algorithm::Dual;
  wide.scene.settings.kernel.kind = KernelKind::Poly;
  wide.scene.settings.maxUpdates = 300;
  return wide;
}

void WindowTest::SetUp() {
  QSettings().clear();
  setLanguage("en");
  window = std::make_unique<MainWindow>();
  window->resize(1280, 720);
  window->show();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  session().adjustPreferences([](Preferences& p) { p.isMotionReduced = true; });
  session().openScene(createBookExample());
  QObject::connect(&watchdog_, &QTimer::timeout, [previousDialog = QPointer<QWidget>()]() mutable {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || dialog->inherits("QProgressDialog") ||
        std::exchange(previousDialog, dialog) != dialog)
      return;
    QStringList labelTexts;
    for (const QLabel* label : dialog->findChildren<QLabel*>()) labelTexts << label->text();
    ADD_FAILURE() << "no handler closed the dialog: " << labelTexts.join(" | ").toStdString();
    dialog->close();
  });
  watchdog_.start(std::chrono::seconds(10));
  waitUntilIdle();
}

void WindowTest::TearDown() {
  for (const QTimer* timer : qApp->findChildren<QTimer*>(dialogTimerName)) {
    EXPECT_FALSE(timer->isActive())
        << "a handler passed to handleNextDialog() was not called: no dialog opened";
    delete timer;
  }
  window.reset();
  setLanguage("en");
}

void WindowTest::waitUntilIdle() {
  ASSERT_TRUE(QTest::qWaitFor([&] { return !hasActiveAction(*window) && !session().isBusy(); }, 120'000));
  for (int round = 0; round < 3; ++round) QCoreApplication::processEvents();
  waitForActions(*window);  // A queued event, such as a drop, may have started one.
}

void WindowTest::waitForActions(QWidget& widget) {
  const QPointer<QWidget> topLevel = widget.window();
  ASSERT_TRUE(QTest::qWaitFor([&] { return topLevel.isNull() || !hasActiveAction(*topLevel); }, 120'000));
}

void WindowTest::runAction(Action action) {
  startAction(window.get(), std::move(action));
  waitUntilIdle();
}

void WindowTest::openPath(const QString& path, const ReadingOptions& options) {
  runAction([&] { return window->files().openFile(path, options); });
}

void WindowTest::loadTestSet(const QString& path) {
  runAction([&] { return window->files().pointFiles().loadTestSet(path); });
}

bool WindowTest::closeWindow() {
  window->close();
  waitUntilIdle();
  return window->isHidden();
}

void WindowTest::click(Vec2 position, Qt::MouseButton button) {
  QTest::mouseClick(&window->canvas(), button, {}, mapToPixel(position));
  waitUntilIdle();
}

void WindowTest::drag(Vec2 from, Vec2 to, bool releasesButton) {
  const QPoint start = mapToPixel(from);
  const QPoint end = mapToPixel(to);
  QTest::mousePress(&window->canvas(), Qt::LeftButton, {}, start);
  for (int part = 1; part <= 4; ++part)
    QTest::mouseMove(&window->canvas(), start + (end - start) * (part / 4.0));
  if (releasesButton) QTest::mouseRelease(&window->canvas(), Qt::LeftButton, {}, end);
  waitUntilIdle();
}

void WindowTest::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers, int repeatCount) {
  for (int k = 0; k < repeatCount; ++k) {
    if (QApplication::activeWindow() == nullptr) window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    QTest::keyClick(window->focusWidget(), key, modifiers);
    waitForActions(*window);
  }
  waitUntilIdle();
}

void WindowTest::triggerAction(const QString& text) {
  const QList<QAction*> actions = window->actions();
  const auto action =
      std::ranges::find_if(actions, [&](const QAction* a) { return a->text().startsWith(text); });
  ASSERT_NE(action, actions.end()) << text.toStdString();
  ASSERT_TRUE((*action)->isEnabled()) << text.toStdString();
  (*action)->trigger();
  waitUntilIdle();
}

void WindowTest::showTab(Tab tab) {
  session().adjustViewState([tab](ViewState& viewState) { viewState.tab = tab; });
  waitUntilIdle();
}

void WindowTest::handleNextDialog(std::function<void(QWidget&)> handler) {
  auto* timer = new QTimer(qApp);
  timer->setObjectName(dialogTimerName);
  QObject::connect(timer, &QTimer::timeout, [timer, handler = std::move(handler)] {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || dialog->inherits("QProgressDialog") || dialog->property("hasHandler").toBool())
      return;
    timer->stop();
    dialog->setProperty("hasHandler", true);
    handler(*dialog);
  });
  timer->start(5);
}

void WindowTest::clickButton(QWidget& parent, const QString& text) {
  for (auto* button : parent.findChildren<QAbstractButton*>()) {
    if (button->text() != text || !button->isVisible()) continue;
    QTest::mouseClick(button, Qt::LeftButton);
    return waitForActions(parent);
  }
  FAIL() << "no visible button has the text " << text.toStdString();
}

void WindowTest::selectComboItem(QWidget& dialog, const QString& field, const QString& text) {
  for (auto* box : dialog.findChildren<QComboBox*>()) {
    if (box->accessibleName() != field || !box->isVisible()) continue;
    box->setCurrentText(text);
    emit box->activated(box->currentIndex());
    return waitForActions(dialog);
  }
  FAIL() << "no visible combo box has the accessible name " << field.toStdString();
}

void WindowTest::submitFilePath(QWidget& dialog, const QString& path) {
  // A suggested file that exists is selected in the list, and the selection overrides the text.
  dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
  auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
  field->setText(path);
  QTest::keyClick(field, Qt::Key_Return);
}

QString WindowTest::getNotificationText() {
  const auto* bar = window->findChild<QWidget*>("notification");
  return bar->isVisible() ? bar->findChild<QLabel*>()->text() : QString();
}

}  // namespace perceptron::ui

int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  // Settings and autosave files go to a temporary directory, also in child processes.
  const QTemporaryDir homeDirectory;
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
    qputenv(name, homeDirectory.path().toLocal8Bit());
#ifndef Q_OS_LINUX
  QStandardPaths::setTestModeEnabled(true);
#endif
  QApplication::setApplicationName(QDir(homeDirectory.path()).dirName());
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, homeDirectory.path());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("LC_ALL", "C.UTF-8");
  qunsetenv("LANGUAGE");
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("perceptron-lab-tests");
  QApplication::setStyle("Fusion");
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  const int status = RUN_ALL_TESTS();
  QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
  return status;
}
