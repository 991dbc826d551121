#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>

#include "tests/ui/window/support.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {

using FileHandling = WindowTest;

TEST_F(FileHandling, ADroppedFileOpensWithoutADialog) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(temporaryDirectory.write("a.txt", "2 2 1\n-1 -1 0\n"))});
  QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window.get(), &enter);
  QApplication::sendEvent(window.get(), &drop);
  waitUntilIdle();
  EXPECT_EQ(points(), Dataset::fromRows({{2, 2, 1}, {-1, -1, -1}}));
  EXPECT_THAT(getNotificationText(), ContainsText("0 is −1"));
  EXPECT_THAT(DocumentFileController::getRecentFiles().value(0), ContainsText("a.txt"));
}

TEST_F(FileHandling, AnInvalidFileChangesNothing) {
  QString message;
  handleNextDialog([&](QWidget& dialog) {
    message = dynamic_cast<QMessageBox&>(dialog).text();
    dialog.close();
  });
  openPath(temporaryDirectory.write("bad.csv", "1,2,1\n3,x,-1\n"));
  EXPECT_THAT(message, ContainsText("bad.csv: line 2, column 2"));
  EXPECT_EQ(points(), *createBookExample().scene.data);
}

TEST_F(FileHandling, DialogsSelectTheEncodingAndTheClasses) {
  handleNextDialog([](QWidget& encodings) {
    QStringList previews;
    for (const QLabel* label : encodings.findChildren<QLabel*>()) previews << label->text();
    EXPECT_THAT(previews.join('\n'), testing::AllOf(ContainsText("1,2,是"), ContainsText("1,2,ÊÇ")));
    handleNextDialog([](QWidget& dialog) {
      selectComboItem(dialog, "Class +1", "否");
      selectComboItem(dialog, "Class −1", "是");
      clickButton(dialog, "OK");
    });
    clickButton(encodings, "Simplified Chinese (GB18030)");
  });
  openPath(temporaryDirectory.write("gbk.csv", "a,b,y\n1,2,\xCA\xC7\n3,4,\xB7\xF1\n5,6,other\n"));
  EXPECT_EQ(points(), Dataset::fromRows({{1, 2, -1}, {3, 4, 1}}));
}

TEST_F(FileHandling, PastedCellsBecomePoints) {
  QApplication::clipboard()->setText("height\tmass\tok\n1,5\t2\tyes\n3\t4\tno\n");
  pressKey(Qt::Key_V, Qt::ControlModifier);
  EXPECT_EQ(points(), Dataset::fromRows({{1.5, 2, 1}, {3, 4, -1}}));
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(session().scene().names(), Names());
}

TEST_F(FileHandling, ASavedSceneReopensAtTheSameStep) {
  click({0, 2});
  triggerAction("Random:");
  pressKey(Qt::Key_Right, {}, 3);
  const QString before = getExplanationText("step");
  handleNextDialog([&](QWidget& dialog) { submitFilePath(dialog, temporaryDirectory.path("example 2.1")); });
  pressKey(Qt::Key_S, Qt::ControlModifier);
  EXPECT_FALSE(window->isWindowModified());
  pressKey(Qt::Key_N, Qt::ControlModifier);
  openPath(temporaryDirectory.path("example 2.1.perceptron"));
  EXPECT_EQ(getExplanationText("step"), before);
}

TEST_F(FileHandling, ClosingAsksAboutUnsavedWork) {
  click({0, 2});
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Cancel"); });
  EXPECT_FALSE(closeWindow());
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Discard"); });
  EXPECT_TRUE(closeWindow());
}

TEST_F(FileHandling, TheFigureIsExportedAndCopied) {
  handleNextDialog([&](QWidget& dialog) {
    selectComboItem(dialog, "Size", "800x450");
    handleNextDialog([&](QWidget& files) { submitFilePath(files, temporaryDirectory.path("slide")); });
    clickButton(dialog, "OK");
  });
  pressKey(Qt::Key_E, Qt::ControlModifier);
  EXPECT_EQ(QImage(temporaryDirectory.path("slide.png")).size(), QSize(800, 450));
  pressKey(Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1920, 1080));
}

/// The child process that the next test starts and kills.
TEST_F(FileHandling, DISABLED_LeaveUnsavedWork) {
  const AutosaveManager autosaveManager(session(), qEnvironmentVariable("AUTOSAVE_DIRECTORY"));
  click({qEnvironmentVariable("POINT").toDouble(), 2});
  QTest::qWait(120'000);
  FAIL() << "the parent test did not kill this process";
}

TEST_F(FileHandling, RecoversAKilledProcessAndIgnoresARunningOne) {
  const QString directory = AutosaveManager::defaultDirectory();
  std::array<QProcess, 2> processes;
  for (int k = 0; k < 2; ++k) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A child that inherits the shard of this process may skip its only test.
    environment.remove("GTEST_TOTAL_SHARDS");
    environment.remove("GTEST_SHARD_INDEX");
    environment.insert("AUTOSAVE_DIRECTORY", directory);
    environment.insert("TMPDIR", temporaryDirectory.path({}));
    environment.insert("POINT", QString::number(k));
    processes[k].setProcessEnvironment(environment);
    processes[k].start(QCoreApplication::applicationFilePath(),
                       {"--gtest_also_run_disabled_tests", "--gtest_filter=*LeaveUnsavedWork"});
  }
  ASSERT_TRUE(
      QTest::qWaitFor([&] { return QDir(directory).entryList({"*.perceptron"}).size() == 2; }, 100'000));
  // Both processes are running, so no dialog opens.
  runAction([&] { return window->files().offerRecovery(); });
  processes[1].kill();
  processes[1].waitForFinished();
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Recover"); });
  runAction([&] { return window->files().offerRecovery(); });
  ASSERT_EQ(points().size(), 4U);
  EXPECT_THAT(points().x(3), testing::ElementsAre(1, 2));
  EXPECT_TRUE(window->isWindowModified());
  window.reset();
  EXPECT_EQ(QDir(directory).entryList({"*.perceptron"}).size(), 1);
  processes[0].kill();
  processes[0].waitForFinished();
}

}  // namespace perceptron::ui
