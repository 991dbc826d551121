#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>

#include "core/data/generators.h"
#include "tests/ui/window/support.h"
#include "ui/application/text/display_names.h"
#include "ui/render/primitives/style.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/chart_widget.h"

namespace perceptron::ui {

using Stepping = WindowTest;

TEST_F(Stepping, Example21EnteredByMouseConvergesToTheTextbookResult) {
  pressKey(Qt::Key_N, Qt::ControlModifier);
  ASSERT_TRUE(points().empty());
  click({3, 3});
  click({4, 3});
  click({1, 1}, Qt::RightButton);
  ASSERT_EQ(points(), *createBookExample().scene.data);
  EXPECT_EQ(renderState().cursor, 0U);
  pressKey(Qt::Key_Right, {}, 7);
  EXPECT_THAT(getExplanationText("step"), ContainsText("x⁽¹⁾ + x⁽²⁾ − 3 = 0"));
  EXPECT_THAT(getExplanationText("step"), ContainsText("Clean check: the margins are 3, 4, 1."));
  EXPECT_THAT(findVisibleWidget<QLabel>("status").text(), ContainsText("Separated after 7 updates"));
}

TEST_F(Stepping, ThePanelShowsTheArithmetic) {
  pressKey(Qt::Key_PageDown, {}, 4);
  EXPECT_EQ(getExplanationText("step"),
            "Point 3 at (1, 1), y = −1, is misclassified\ny(w·x + b) = −1·(1·1 + 1·1 − 1) = −1 ≤ 0\n"
            "Passed over as already right: points 1 and 2.\nUpdate with η·y·x\nw ← (1, 1) + 1·(−1)·(1, 1) = "
            "(0, 0)\n"
            "b ← −1 + 1·(−1) = −2\nResult\nw = 0: no line yet\nIts margin rose from −1 to 2: now right.\n"
            "This update made points 1 and 2 wrong.");
  session().adjustPreferences([](Preferences& p) { p.notation = Textbook::Lin; });
  waitUntilIdle();
  EXPECT_THAT(getExplanationText("step"), ContainsText("w ← (−1, 1, 1) + 1·(−1)·(1, 1, 1) = (−2, 0, 0)"));
}

TEST_F(Stepping, AdalineShowsItsOwnArithmeticAndEveryTab) {
  triggerAction("Adaline");
  pressKey(Qt::Key_End);
  EXPECT_THAT(findVisibleWidget<QLabel>("status").text(), ContainsText("lower η"));
  Editor(session()).changeSettings("", [](Settings& s) { s.learningRate = 0.05; });
  pressKey(Qt::Key_Home);
  pressKey(Qt::Key_Right, {}, 3);
  EXPECT_THAT(getExplanationText("step"), ContainsText("g = y − s = (−1) − 0.31 = −1.31"));
  EXPECT_THAT(getExplanationText("step"), ContainsText("b ← 0.045 + 0.05·(−1.31) = −0.0205"));
  for (const Tab tab : listEnumValues<Tab>()) {
    showTab(tab);
    window->repaint();
    EXPECT_THAT(renderState().analysis->failures, testing::IsEmpty());
  }
}

TEST_F(Stepping, AnOpenedSceneReportsAnInvalidManualPick) {
  SavedScene saved = createBookExample();
  saved.scene.settings.manualPicks = {0, 0};
  session().openScene(saved);
  waitUntilIdle();
  EXPECT_EQ(getNotificationText(), describeRejectedManualPick(1));
}

TEST_F(Stepping, NoKeyIsLostInAnAnimation) {
  triggerAction("Reduce motion");
  pressKey(Qt::Key_Right, {}, 5);
  EXPECT_EQ(renderState().cursor, 5U);
  EXPECT_TRUE(QTest::qWaitFor([&] { return renderState().phase == 1; }));
  pressKey(Qt::Key_Left);
  EXPECT_EQ(renderState().cursor, 4U);
}

TEST_F(Stepping, InBeatsModeEachKeyPressRevealsOnePhase) {
  triggerAction("Beats");
  pressKey(Qt::Key_Right);
  EXPECT_THAT(getExplanationText("step"), testing::Not(ContainsText("Update")));
  pressKey(Qt::Key_Right);
  EXPECT_THAT(getExplanationText("step"),
              testing::AllOf(ContainsText("Update"), testing::Not(ContainsText("Result"))));
  pressKey(Qt::Key_Right);
  EXPECT_THAT(getExplanationText("step"), ContainsText("Result"));
  EXPECT_EQ(renderState().cursor, 1U);
}

TEST_F(Stepping, PlayRunsToTheEndAndStops) {
  triggerAction("500 steps");
  pressKey(Qt::Key_Space);
  ASSERT_TRUE(QTest::qWaitFor([&] { return !session().playback().isPlaying(); }));
  EXPECT_EQ(renderState().cursor, 7U);
}

TEST_F(Stepping, ClickingTheCurveTableOrSliderSeeksToAStep) {
  auto* plot =
      findVisibleWidget<ChartWidget>("curve").findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
  QTest::mouseClick(plot, Qt::LeftButton, {}, {plot->width() - 20, 40});
  EXPECT_EQ(renderState().cursor, 7U);
  showTab(Tab::Table);
  auto& table = findVisibleWidget<QTableView>("trace");
  QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                    table.visualRect(table.model()->index(3, 1)).center());
  EXPECT_EQ(renderState().cursor, 3U);
  EXPECT_EQ(table.model()->index(3, 2).data().toString(), "(1, 1)");
  EXPECT_EQ(findVisibleWidget<ChartWidget>("curve").chart().series[0].points.size(), 4);
  QTest::mouseClick(&findVisibleWidget<QSlider>("stepSlider"), Qt::LeftButton, {}, {2, 10});
  EXPECT_EQ(renderState().cursor, 0U);
}

TEST_F(Stepping, ACursorFarOutsideTheAxesIsNotDrawn) {
  ChartWidget plot;
  const auto renderWithCursor = [&](std::optional<QPointF> cursor) {
    Chart chart;
    chart.series.push_back({"loss", QList{QPointF(0, 0), QPointF(1, 1)}, Qt::blue});
    chart.cursor = cursor;
    plot.resize(400, 300);
    plot.setChart(chart, renderState().appearance);
    QCoreApplication::processEvents();  // The replot is queued.
    return plot.grab().toImage();
  };
  EXPECT_NE(renderWithCursor(QPointF(0.5, 0.5)), renderWithCursor({}));
  EXPECT_EQ(renderWithCursor(QPointF(1e300, 0.5)), renderWithCursor({}));
  EXPECT_EQ(renderWithCursor(QPointF(0.5, -1e300)), renderWithCursor(QPointF(0.5, qQNaN())));
}

TEST_F(Stepping, ChangingSettingsKeepsTheStep) {
  pressKey(Qt::Key_Right, {}, 3);
  auto& rate = findVisibleWidget<QLineEdit>("rate");
  rate.setFocus();
  rate.selectAll();
  QTest::keyClicks(&rate, "0.1\r");
  triggerAction("Dual");
  EXPECT_EQ(renderState().cursor, 3U);
  EXPECT_THAT(getExplanationText("step"), ContainsText("α₃ ← 0.1 + 0.1 = 0.2"));
  EXPECT_THAT(getExplanationText("step"), ContainsText("0.1x⁽¹⁾ + 0.1x⁽²⁾ − 0.1 = 0"));
}

TEST_F(Stepping, AManualPickUpdatesOrReportsTheReason) {
  pressKey(Qt::Key_H);
  click({4, 3});
  EXPECT_THAT(getExplanationText("step"), ContainsText("Point 2 at (4, 3), y = +1, is picked by hand"));
  click({3, 3});
  EXPECT_THAT(getNotificationText(), ContainsText("Point 1 is classified correctly, with margin 22"));
  click({0, 2});
  EXPECT_EQ(points().size(), 3U);
  pressKey(Qt::Key_Left);
  click({1, 1});
  EXPECT_THAT(session().scene().settings.manualPicks, testing::ElementsAre(2));
}

TEST_F(Stepping, ALongRunTrainsInTheBackgroundAndTheNextEditCancelsIt) {
  SavedScene largeScene = createSceneFromData(generateDataset({Shape::Noisy, 200'000, 1, 0.5, {}}));
  largeScene.scene.settings.maxUpdates = 10'000'000;
  session().openScene(largeScene);
  QTest::keyClick(window->focusWidget(), Qt::Key_Right);
  EXPECT_TRUE(session().analysisJob().isRunning());
  Editor(session()).changeSettings("", [](Settings& s) { s.maxUpdates = 5; });
  waitUntilIdle();
  EXPECT_EQ(renderState().run().updates(), 5U);
  EXPECT_EQ(renderState().cursor, 1U);
}

TEST_F(Stepping, AnExpensiveStepLoadsAsynchronouslyWithoutLosingKeys) {
  SavedScene largeScene = createSceneFromData(generateDataset({Shape::Noisy, 20'000, 1, 0.5, {}}));
  largeScene.scene.settings = {.algorithm = Algorithm::Dual,
                               .initialWeights = {},
                               .manualPicks = {},
                               .maxUpdates = 300,
                               .maxEpochs = {},
                               .kernel = {KernelKind::Rbf}};
  session().openScene(largeScene);
  pressKey(Qt::Key_End);
  for (int k = 0; k < 3; ++k) QTest::keyClick(window->focusWidget(), Qt::Key_Left);
  EXPECT_TRUE(session().isBusy());
  EXPECT_THAT(findVisibleWidget<QLabel>("status").text(), ContainsText("Working"));
  waitUntilIdle();
  EXPECT_EQ(renderState().step->number, 297U);
  EXPECT_EQ(renderState().step->after->mistakes, computeStep(renderState().run(), 297).after->mistakes);
}

TEST_F(Stepping, ExpensiveRowsAndFiguresLoadAsynchronously) {
  session().openScene(createExpensiveScene());
  pressKey(Qt::Key_End);
  const auto isShaded = [&] {
    const QImage image = window->canvas().grab().toImage();
    return image.pixelColor(image.width() - 30, image.height() / 3) != getThemeColours(Theme::Light).card;
  };
  EXPECT_TRUE(QTest::qWaitFor(isShaded));
  showTab(Tab::Table);
  const QAbstractItemModel& table = *findVisibleWidget<QTableView>("trace").model();
  EXPECT_EQ(table.index(100, 0).data(), "…");
  EXPECT_TRUE(QTest::qWaitFor([&] { return table.index(100, 0).data() == "100"; }));
}

TEST_F(Stepping, EditingTextDoesNotRestartTraining) {
  SavedScene slowScene = createSceneFromData(generateDataset({Shape::Noisy, 20'000, 1, 0.5, {}}));
  slowScene.scene.settings.algorithm = Algorithm::Pocket;
  slowScene.scene.settings.maxUpdates = 1'000'000;
  session().openScene(slowScene);
  ASSERT_TRUE(QTest::qWaitFor([&] { return session().analysisJob().progress() > 0.002; }));
  const double before = session().analysisJob().progress();
  Editor(session()).editText([](Scene& scene) { scene.title = "Typed"; });
  EXPECT_GE(session().analysisJob().progress(), before);
  EXPECT_EQ(renderState().scene().title, "Typed");
}

TEST_F(Stepping, TheStatusExplainsWhyTrainingStopped) {
  const auto getFinalStatus = [&](const Dataset& data) {
    SavedScene saved = createSceneFromData(data);
    saved.scene.settings.maxUpdates = 100;
    session().openScene(saved);
    session().playback().jumpToEnd();
    waitUntilIdle();
    return findVisibleWidget<QLabel>("status").text();
  };
  EXPECT_EQ(getFinalStatus(Dataset::fromRows({{11, 0, -1}, {12, 0, 1}})),
            "Stopped at the limit; this data is separable, so it would finish");
  EXPECT_EQ(getFinalStatus(Dataset::fromRows({{1, 2, 1}, {2, 1, 1}})), "Only one class so far");
  EXPECT_EQ(getFinalStatus(generateDataset({Shape::XorTable, 4, 1, 0, {}})), "No line separates this data");
  EXPECT_THAT(getExplanationText("step"), ContainsText("repeats every 4 updates, for ever"));
}

}  // namespace perceptron::ui
