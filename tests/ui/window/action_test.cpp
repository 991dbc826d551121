#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QThread>
#include <atomic>

#include "tests/ui/window/support.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/widgets/form_dialog.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {

class Actions : public WindowTest {
 protected:
  /// Runs a task that ends when `isTaskReleased` is set or the task is cancelled, and records how it ended.
  Async<> runBlockedTask(QWidget* parent) {
    taskResult = co_await runTask(parent, "Blocked", [this](const Progress& progress) {
      const auto exitGuard = qScopeGuard([this] { hasWorkerExited = true; });
      for (; !isTaskReleased; QThread::msleep(1)) progress.poll();
    });
  }
  void startBlockedTask() {
    startAction(window.get(), [this] { return runBlockedTask(window.get()); });
  }
  template <class Dialog>
  static QPointer<Dialog> waitForDialog() {
    const auto findDialog = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
    if (!QTest::qWaitFor([&] { return findDialog() != nullptr; }, 60'000))
      throw std::runtime_error("the expected dialog did not open");
    return findDialog();
  }

  std::atomic<bool> isTaskReleased = false;
  std::atomic<bool> hasWorkerExited = false;
  /// Set only if the action continues after the task.
  std::optional<bool> taskResult;
};

TEST_F(Actions, DestroyingTheWindowClosesItsDialogAndSkipsTheRestOfTheAction) {
  click({0, 2});
  EXPECT_FALSE(window->close());
  const QPointer question = waitForDialog<QMessageBox>();
  bool hasQueuedActionRun = false;
  startAction(window.get(), [&] { hasQueuedActionRun = true; });
  question->reject();  // The continuation is now posted, but has not run.
  window.reset();
  EXPECT_TRUE(question.isNull());
  QCoreApplication::processEvents();
  EXPECT_FALSE(hasQueuedActionRun);
  EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Actions, DestroyingTheWindowStopsTheTaskOfAnOpenDialog) {
  startAction(window.get(), [this]() -> Async<> {
    FormDialog dialog(window.get(), "Form");
    co_await dialog.run([&] { return runBlockedTask(&dialog); });
    ADD_FAILURE() << "the action continued after the window was destroyed";
  });
  const QPointer form = waitForDialog<FormDialog>();
  form->accept();
  const QPointer progressDialog = waitForDialog<QProgressDialog>();
  window.reset();
  EXPECT_TRUE(hasWorkerExited);
  EXPECT_TRUE(form.isNull() && progressDialog.isNull());
  QCoreApplication::processEvents();
  EXPECT_EQ(taskResult, std::nullopt);
}

TEST_F(Actions, DestroyingAPlainWindowStopsItsTask) {
  auto plainWindow = std::make_unique<QWidget>();
  startAction(plainWindow.get(), [&] { return runBlockedTask(plainWindow.get()); });
  const QPointer progressDialog = waitForDialog<QProgressDialog>();
  plainWindow.reset();
  EXPECT_TRUE(hasWorkerExited);
  EXPECT_TRUE(progressDialog.isNull());
}

TEST_F(Actions, CancelStopsATask) {
  startBlockedTask();
  clickButton(*waitForDialog<QProgressDialog>(), "Cancel");
  waitUntilIdle();
  EXPECT_EQ(taskResult, false);
}

TEST_F(Actions, InputDuringAShortTaskIsDeliveredAfterIt) {
  auto& rateField = findVisibleWidget<QLineEdit>("rate");
  startAction(window.get(), [&] {
    return runInSteps([&, isFirstStep = true]() mutable {
      if (!std::exchange(isFirstStep, false)) {
        EXPECT_EQ(points().size(), 3U);
        EXPECT_EQ(rateField.text(), "1");
        return false;
      }
      QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                        window->canvas().mapTo(window.get(), mapToPixel({0, 2})));
      QTest::keyClick(window->windowHandle(), Qt::Key_L, Qt::ControlModifier);
      QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                        rateField.mapTo(window.get(), rateField.rect().center() + QPoint(15, 0)));
      QTest::keyClick(window->windowHandle(), '!');
      return true;
    });
  });
  waitUntilIdle();
  EXPECT_EQ(points().size(), 4U);
  EXPECT_TRUE(session().interaction().isLocked);
  EXPECT_EQ(rateField.text(), "1!");
}

TEST_F(Actions, ACloseRequestWaitsForTheTask) {
  startBlockedTask();
  EXPECT_FALSE(window->close());
  isTaskReleased = true;
  waitUntilIdle();
  EXPECT_EQ(taskResult, true);
  EXPECT_TRUE(window->isHidden());
}

TEST_F(Actions, AnExceptionAfterADialogIsReportedBeforeTheNextAction) {
  QStringList events;
  handleNextDialog([&](QWidget& form) {
    handleNextDialog([&](QWidget& error) {
      events << dynamic_cast<QMessageBox&>(error).text();
      error.close();
    });
    clickButton(form, "OK");
  });
  startAction(window.get(), [this]() -> Async<> {
    FormDialog dialog(window.get(), "Form");
    co_await dialog.run([] {});
    throw std::bad_alloc();
  });
  runAction([&] { events << "next action"; });
  EXPECT_THAT(events, testing::ElementsAre("There is not enough memory", "next action"));
}

TEST_F(Actions, ADialogBlocksThePresentationToo) {
  presentDocument(*window, session(), 0);
  auto& presentation = findVisibleWidget<PresentationWindow>("presentation");
  const auto pressContentsKey = [&] {
    presentation.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&presentation));
    QTest::keyClick(presentation.windowHandle(), Qt::Key_C);
  };
  handleNextDialog([&](QWidget& dialog) {
    pressContentsKey();
    EXPECT_FALSE(hasActiveAction(presentation));
    dialog.close();
  });
  triggerAction("About");

  pressContentsKey();
  const QPointer contents = waitForDialog<FormDialog>();
  delete &presentation;
  EXPECT_TRUE(contents.isNull());
}

}  // namespace perceptron::ui
