#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QWheelEvent>

#include "core/data/generators.h"
#include "core/support/random.h"
#include "core/training/train.h"
#include "tests/ui/window/support.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/io/scene_file.h"
#include "ui/application/text/display_names.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/widgets/form_dialog.h"

namespace perceptron::ui {

/// Sends seeded random input, also in mid-animation and mid-computation.
class Monkey : public WindowTest {
 protected:
  template <class Items>
  auto chooseRandom(const Items& items) {
    return items[static_cast<decltype(std::size(items))>(
        random_.nextInt(static_cast<std::size_t>(std::size(items))))];
  }
  QPoint chooseRandomPixel(const QWidget& widget) {
    return {static_cast<int>(random_.nextDouble(0, widget.width())),
            static_cast<int>(random_.nextDouble(0, widget.height()))};
  }

  void sendRandomEvent() {
    for (PresentationWindow* presentation : window->findChildren<PresentationWindow*>()) {
      if (presentation->isVisible()) return sendPresentationEvent(*presentation);
    }
    const std::size_t kind = random_.nextInt(100);
    if (kind < 30) return sendCanvasMouseEvent();
    if (kind < 60) return pressRandomKey();
    if (kind < 80) return triggerRandomAction();
    if (kind < 92) return clickRandomPixel();
    if (kind < 94) return openRandomScene();
    if (kind < 96) return typeRandomText();
    if (kind < 99) return pressRandomKey();
    QTest::qWait(static_cast<int>(random_.nextInt(40)));
  }

  /// Waits until idle, and logs the state after 2 s, because threads and timers make a run irreproducible.
  void waitAndLogDelay() {
    if (QTest::qWaitFor([&] { return !session().isBusy(); }, 2000)) return waitUntilIdle();
    const Scene& scene = session().scene();
    std::cout << "Waiting for " << (session().analysisJob().isRunning() ? "the analysis" : "a step") << ": "
              << getMethodName(scene.settings).toStdString() << ", " << points().size() << " points, "
              << points().dimension() << " features, limit " << scene.settings.updateLimit() << ", "
              << scene.pinnedSettings.size() << " pinned, tab " << getKeyword(session().viewState().tab)
              << (session().playback().isPlaying() ? ", playing" : "") << std::flush;
    QElapsedTimer delayTimer;
    delayTimer.start();
    waitUntilIdle();
    std::cout << ", " << delayTimer.elapsed() << " ms more" << std::endl;
  }

  void expectDisplayMatchesDocument() {
    ASSERT_NO_FATAL_FAILURE(waitAndLogDelay());
    const Scene& scene = session().scene();
    const auto expected = train(scene.data, scene.settings);
    ASSERT_EQ(renderState().data(), *scene.data);
    ASSERT_EQ(renderState().run().trainingLog().updatedPoints, expected->trainingLog().updatedPoints);
    ASSERT_EQ(renderState().step->number, std::min(renderState().cursor, expected->updates()));
    const Step step = computeStep(*expected, renderState().step->number);
    ASSERT_EQ(renderState().step->after->mistakes, step.after->mistakes);
    ASSERT_EQ(renderState().step->after->loss, step.after->loss);
    ASSERT_EQ(findVisibleWidget<QLabel>("counter").text(), formatStepCounter(renderState()));
    if (renderState().viewState.tab == Tab::Step && renderState().phase == 1) {
      ASSERT_THAT(getExplanationText("step"), ContainsText(explainStep(renderState()).toPlainText()));
    }
  }

  /// Fills in and accepts a form once. Cancels any other dialog, and a form that rejects its input.
  void answerDialogs() {
    if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || hasActiveAction(*dialog)) return;
    if (!dialog->inherits(FormDialog::staticMetaObject.className()) ||
        dialog->property("wasSubmitted").toBool())
      return dialog->reject();
    dialog->setProperty("wasSubmitted", true);
    QTimer::singleShot(0, dialog, [this, dialog] { fillForm(*dialog); });
  }

 private:
  void fillForm(QDialog& form) {
    for (QComboBox* comboBox : form.findChildren<QComboBox*>()) {
      if (comboBox->isVisible() && random_.nextInt(2) == 0)
        QTest::keyClick(comboBox, chooseRandom(std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_End}));
    }
    for (QCheckBox* box : form.findChildren<QCheckBox*>()) {
      if (box->isVisible() && random_.nextInt(3) == 0) box->click();
    }
    for (QLineEdit* field : form.findChildren<QLineEdit*>()) {
      if (field->isVisible() && random_.nextInt(4) == 0)
        field->setText(chooseRandom(std::array{"0", "1", "3", "40", "0.5", "-1", "1, 2", "x"}));
    }
    form.accept();
  }

  static void dragAcross(QWidget& widget, QPoint from, QPoint to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
  }

  void sendPresentationEvent(PresentationWindow& presentation) {
    static const QStringList keys{"PgDown", "PgDown", "PgDown", "PgUp",     "End", "Home",
                                  "H",      "A",      "N",      "Shift+Up", "Esc"};
    const std::size_t kind = random_.nextInt(20);
    if (kind == 0) return static_cast<void>(presentation.close());
    if (kind < 7) {
      QWidget* child = presentation.childAt(chooseRandomPixel(presentation));
      if (child != nullptr) dragAcross(*child, chooseRandomPixel(*child), chooseRandomPixel(*child));
      return;
    }
    const QKeyCombination key = QKeySequence(chooseRandom(keys))[0];
    presentation.activateWindow();
    QTest::keyClick(presentation.windowHandle(), key.key(), key.keyboardModifiers());
  }

  void sendCanvasMouseEvent() {
    if (auto* figure = window->centralWidget()->findChild<FigureView*>(); figure->isVisible())
      return dragAcross(*figure, chooseRandomPixel(*figure), chooseRandomPixel(*figure));
    CanvasView& canvas = window->canvas();
    QPoint pixel = chooseRandomPixel(canvas);
    if (!points().empty() && points().dimension() == 2 && random_.nextInt(2) == 0) {
      const Coordinates x = points().x(random_.nextInt(points().size()));
      if (canvas.viewport().box.contains({x[0], x[1]})) pixel = mapToPixel({x[0], x[1]});
    }
    const std::size_t kind = random_.nextInt(10);
    if (kind == 0) {
      QWheelEvent wheel(pixel, canvas.mapToGlobal(pixel), {}, {0, chooseRandom(std::array{-240, 240})}, {},
                        {}, Qt::NoScrollPhase, false);
      QApplication::sendEvent(&canvas, &wheel);
      return;
    }
    const Qt::MouseButton button = kind == 1 ? Qt::RightButton : Qt::LeftButton;
    QTest::mousePress(&canvas, button, {}, pixel);
    for (std::size_t moves = random_.nextInt(4); moves > 0; --moves) {
      pixel = chooseRandomPixel(window->canvas());
      QTest::mouseMove(&window->canvas(), pixel);
      if (random_.nextInt(8) == 0) pressRandomKey();
    }
    QTest::mouseRelease(&window->canvas(), button, {}, pixel);
  }

  void pressRandomKey() {
    static const QStringList keys{"Right",  "Right",  "Right",  "Left", "Space", "End", "Home",
                                  "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Del",  "X",     "]",   "U",
                                  "Esc",    "Alt+Up", "F",      "R",    "P",     "-",   "=",
                                  "1",      "Return", "Tab",    "K",    "3"};
    const QKeyCombination key = QKeySequence(chooseRandom(keys))[0];
    if (QApplication::activeWindow() == nullptr) window->activateWindow();
    QTest::keyClick(window->windowHandle(), key.key(), key.keyboardModifiers());
  }

  void triggerRandomAction() {
    QAction* action = chooseRandom(window->actions());
    // Dialogs and copying cost a hundred times what other events do, so they are chosen less often.
    const bool isSlow = action->text().endsWith(u'…') || action->shortcut().toString().endsWith("+C");
    if (action->menuRole() != QAction::QuitRole && (!isSlow || random_.nextInt(8) == 0)) action->trigger();
  }

  /// Types an answer, slide text or a number into a random visible field.
  void typeRandomText() {
    static const QStringList texts{"1 x1 (3,3) 1", "pass x1 x2 net",          "1/3",
                                   "-2",           R"($\frac{w}{2}$ {line})", "**{B.w}"};
    QList<QWidget*> fields = window->findChildren<QWidget*>();
    fields.removeIf([](const QWidget* widget) {
      return !widget->isVisible() || !(widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit"));
    });
    if (fields.isEmpty()) return;
    const QPointer<QWidget> field = chooseRandom(fields);
    for (const QChar c : chooseRandom(texts) + '\r') {
      if (field) QTest::keyClick(field, c.toLatin1());
    }
  }

  void clickRandomPixel() {
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, chooseRandomPixel(*window) + QPoint(0, 1));
  }

  void openRandomScene() {
    session().document().undoStack().setClean();
    const std::size_t kind = random_.nextInt(6);
    if (kind < 3) return session().openScene(loadLessonScene(chooseRandom(lessons_)));
    if (kind == 3)
      return session().openScene(createSceneFromData(
          Dataset::fromRows({{1, 2, 3, 1}, {0, 1, 1, -1}, {2, 2, 0, -1}}), {{"a", "b", "c"}}));
    if (random_.nextInt(12) == 0) return session().openScene(createExpensiveScene());
    const auto shape = static_cast<Shape>(random_.nextInt(countEnumValues<Shape>()));
    SavedScene saved = createSceneFromData(
        generateDataset({shape, chooseRandom(std::array<std::size_t, 4>{5, 60, 300, 2500}), 1, 0.5, {}}));
    if (kind == 5) saved.scene.testSet = PointSet(generateDataset({shape, 30, 2, 0.5, {}}));
    saved.scene.settings.maxUpdates = 600;
    session().openScene(saved);
  }

  QStringList lessons_ = listLessonNames();
  Random random_{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
};

TEST_F(Monkey, TheDisplayAlwaysMatchesTheDocument) {
  const int eventCount =
      qEnvironmentVariableIsSet("MONKEY_EVENTS") ? qEnvironmentVariableIntValue("MONKEY_EVENTS") : 1500;
  triggerAction("Reduce motion");
  QTimer dialogTimer;
  QObject::connect(&dialogTimer, &QTimer::timeout, [this] { answerDialogs(); });
  dialogTimer.start(5);
  for (int event = 1; event <= eventCount; ++event) {
    sendRandomEvent();
    answerDialogs();
    ASSERT_NO_FATAL_FAILURE(waitForActions(*window));
    if (event % 16 == 0) QCoreApplication::processEvents();
    if (event % 10'000 == 0) std::cout << event << " events" << std::endl;
    if (event % 50 == 0) {
      ASSERT_NO_FATAL_FAILURE(expectDisplayMatchesDocument()) << "after event " << event;
    }
  }
}

}  // namespace perceptron::ui
