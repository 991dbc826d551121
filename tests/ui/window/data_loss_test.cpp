#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTableView>

#include "tests/ui/window/support.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {

class DataLoss : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    openPath(temporaryDirectory.write("a.perceptron", encodeScene(createBookExample())));
  }
  Scene readSavedScene(const QString& name = "a.perceptron") {
    return readScene(temporaryDirectory.path(name)).scene;
  }
  static bool save(MainWindow& target) {
    bool isSaved = false;
    startAction(&target, [&]() -> Async<> { isSaved = co_await target.files().save(); });
    waitForActions(target);
    return isSaved;
  }
  /// Starts close, New and Open in turn. Each time, clicks Save in the question about unsaved changes, lets
  /// `handleSaveDialog` answer the next dialog, and expects the window to keep its changes.
  void expectSaveStopsDiscarding(const std::function<void(QWidget&)>& handleSaveDialog) {
    const Dataset expected = points();
    const QString otherPath = temporaryDirectory.write("other.csv", "5,6,1\n-5,2,-1\n");
    const std::array<std::function<void()>, 3> commands{[&] { closeWindow(); }, [&] { triggerAction("New"); },
                                                        [&] { openPath(otherPath); }};
    for (const auto& command : commands) {
      handleNextDialog([&](QWidget& question) {
        handleNextDialog(handleSaveDialog);
        clickButton(question, "Save");
      });
      command();
      ASSERT_TRUE(window->isVisible());
      ASSERT_TRUE(window->isWindowModified());
      ASSERT_EQ(points(), expected);
    }
  }
  void typeRate(const QString& text) {
    auto& rate = findVisibleWidget<QLineEdit>("rate");
    rate.setFocus();
    rate.selectAll();
    QTest::keyClicks(&rate, text);
  }
};

TEST_F(DataLoss, UncommittedInputIsSaved) {
  typeRate("0.25");
  pressKey(Qt::Key_S, Qt::ControlModifier);
  EXPECT_EQ(readSavedScene().settings.learningRate, 0.25);

  showTab(Tab::Points);
  auto& table = findVisibleWidget<QTableView>("points");
  table.setFocus();
  table.setCurrentIndex(table.model()->index(0, 1));
  QTest::keyClicks(&table, "7");
  QTest::keyClicks(window->focusWidget(), ".5");
  pressKey(Qt::Key_S, Qt::ControlModifier);
  EXPECT_EQ(readSavedScene().data->x(0)[0], 7.5);
  EXPECT_FALSE(window->isWindowModified());
}

TEST_F(DataLoss, UncommittedInputPromptsOnClosing) {
  typeRate("0.5");
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Save"); });
  EXPECT_TRUE(closeWindow());
  EXPECT_EQ(readSavedScene().settings.learningRate, 0.5);
}

TEST_F(DataLoss, ACancelledSaveStopsCloseNewAndOpen) {
  session().detachFromFile();
  click({0, 2});
  expectSaveStopsDiscarding([](QWidget& fileDialog) { clickButton(fileDialog, "Cancel"); });

  handleNextDialog([&](QWidget& question) {
    handleNextDialog([&](QWidget& fileDialog) { submitFilePath(fileDialog, temporaryDirectory.path("b")); });
    clickButton(question, "Save");
  });
  EXPECT_TRUE(closeWindow());
  EXPECT_EQ(readSavedScene("b.perceptron").data->size(), 4U);
}

TEST_F(DataLoss, AFailedSaveStopsCloseNewAndOpen) {
  click({0, 2});
  const QString path = temporaryDirectory.path("a.perceptron");
  ASSERT_TRUE(QFile::remove(path) && QDir().mkdir(path));
  expectSaveStopsDiscarding([](QWidget& error) {
    EXPECT_THAT(dynamic_cast<QMessageBox&>(error).text(), ContainsText("a.perceptron"));
    error.close();
  });
}

TEST_F(DataLoss, QuitAsksOnceDespiteASecondCloseRequest) {
  click({0, 2});
  handleNextDialog([&](QWidget& question) {
    EXPECT_FALSE(window->close());
    clickButton(question, "Cancel");
  });
  triggerAction("Quit");
  EXPECT_TRUE(window->isVisible());
  pressKey(Qt::Key_S, Qt::ControlModifier);
  triggerAction("Quit");
  EXPECT_TRUE(window->isHidden());
}

TEST_F(DataLoss, ATypedAnswerIsSavedWithItsScene) {
  showTab(Tab::Check);
  QTest::keyClicks(&findVisibleWidget<QPlainTextEdit>("answer"), "1 (3,3) 1");
  EXPECT_TRUE(window->isWindowModified());
  pressKey(Qt::Key_S, Qt::ControlModifier);
  session().openScene(createBookExample());
  showTab(Tab::Check);
  EXPECT_EQ(findVisibleWidget<QPlainTextEdit>("answer").toPlainText(), "");
  openPath(temporaryDirectory.path("a.perceptron"));
  EXPECT_EQ(findVisibleWidget<QPlainTextEdit>("answer").toPlainText(), "1 (3,3) 1");
  EXPECT_FALSE(window->isWindowModified());
}

TEST_F(DataLoss, ANewProblemIsNotSavedOverTheOldOne) {
  showTab(Tab::Practice);
  QTest::keyClicks(&findVisibleWidget<QLineEdit>("w"), "4, 3");
  clickButton(*window, "New problem");
  waitUntilIdle();
  EXPECT_EQ(findVisibleWidget<QLineEdit>("w").text(), "");
  handleNextDialog([&](QWidget& dialog) { submitFilePath(dialog, temporaryDirectory.path("b.perceptron")); });
  pressKey(Qt::Key_S, Qt::ControlModifier);
  EXPECT_EQ(*readSavedScene().data, *createBookExample().scene.data);
  EXPECT_EQ(*readSavedScene("b.perceptron").data, points());
}

TEST_F(DataLoss, OverwritingAnotherWindowsSaveNeedsConfirmation) {
  MainWindow other;
  startAction(&other, [&] { return other.files().openFile(temporaryDirectory.path("a.perceptron")); });
  waitForActions(other);
  Editor(other.session()).addPoint(std::array{9.0, 9.0}, 1);
  ASSERT_TRUE(save(other));
  ASSERT_TRUE(save(other)) << "a window's own earlier save needs no confirmation";

  click({0, 2});
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Cancel"); });
  EXPECT_FALSE(save(*window));
  EXPECT_EQ(readSavedScene().data->x(3)[0], 9);
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Replace it"); });
  EXPECT_TRUE(save(*window));
  EXPECT_EQ(*readSavedScene().data, points());
}

TEST_F(DataLoss, RecoveryIsOfferedDespiteAStaleLockFile) {
  for (const char* lock : {"", "4242\nperceptron-lab\nanother-host\nanother-machine\nanother-boot\n"}) {
    const TemporaryDirectory directory;
    directory.write("crashed.perceptron", encodeScene(createBookExample()));
    directory.write("crashed.perceptron.lock", lock);
    QTest::qWait(20);
    AutosaveManager autosaveManager(session(), QDir::cleanPath(directory.path({})));
    EXPECT_THAT(autosaveManager.claimOrphan().value_or(""), ContainsText("crashed.perceptron"));
  }
}

TEST_F(DataLoss, AFailedAutosaveIsReportedWithoutAnotherEdit) {
  const AutosaveManager autosaveManager(session(),
                                        temporaryDirectory.path("a.perceptron") + "/inside a file");
  click({0, 2});
  EXPECT_TRUE(QTest::qWaitFor([&] { return getNotificationText().contains("No recovery copy"); }, 60'000));
}

}  // namespace perceptron::ui
