#include <QClipboard>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

#include "core/textbooks/exercises.h"
#include "tests/ui/window/support.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/io/scene_file.h"
#include "ui/window/panels/render_state_model.h"

namespace perceptron::ui {

using testing::AllOf;
using testing::ElementsAre;

class Textbooks : public WindowTest {
 protected:
  void openExample(Textbook textbook) {
    session().openScene(createTextbookExample(textbook));
    waitUntilIdle();
  }
  QString getCounterText() { return findVisibleWidget<QLabel>("counter").text(); }

  QStringList listColumnTitles(const char* table) {
    const QAbstractItemModel& model = *findVisibleWidget<QTableView>(table).model();
    QStringList titles;
    for (int column = 0; column < model.columnCount(); ++column)
      titles << model.headerData(column, Qt::Horizontal).toString();
    return titles;
  }

  void submitAnswer(const QString& text) {
    showTab(Tab::Check);
    findVisibleWidget<QPlainTextEdit>("answer").setPlainText(text);
    waitUntilGraded();
  }
  void waitUntilGraded() {
    waitUntilIdle();
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return !findVisibleWidget<QPlainTextEdit>("answer").parent()->property("busy").toBool(); },
        60'000));
    waitUntilIdle();
  }

  void submitPracticeAnswer(const std::vector<std::pair<const char*, QString>>& fields) {
    for (const auto& [name, text] : fields) findVisibleWidget<QLineEdit>(name).setText(text);
    QTest::keyClick(&findVisibleWidget<QLineEdit>(fields.back().first), Qt::Key_Return);
    waitUntilIdle();
  }
};

TEST_F(Textbooks, ATextbookSetsTheConventionsTheNotationAndTheTable) {
  triggerAction("Hagan:");
  EXPECT_EQ(renderState().settings().tiePolicy, TiePolicy::Positive);
  EXPECT_THAT(findVisibleWidget<QToolButton>("textbook").text(), ContainsText("Textbook: Hagan ▾"));
  showTab(Tab::Table);
  EXPECT_THAT(listColumnTitles("trace"), ElementsAre("k", "p", "t", "n", "a", "e", "W", "b"));

  const SavedScene reopened = decodeScene(encodeScene(session().createSavedScene()));
  EXPECT_EQ(reopened.scene.textbook, Textbook::Hagan);
  EXPECT_EQ(reopened.scene.rowKind, RowKind::Visits);
  EXPECT_EQ(MainWindow().session().scene().textbook, Textbook::Hagan);

  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_THAT(listColumnTitles("trace"), ElementsAre("step", "point", "w", "b", "w·x + b"));
}

TEST_F(Textbooks, SteppingBySampleShowsCorrectlyClassifiedPoints) {
  openExample(Textbook::Threshold);
  pressKey(Qt::Key_Right);
  EXPECT_EQ(getCounterText(), "Visit 1 of 20");
  EXPECT_THAT(getExplanationText("step"), AllOf(ContainsText("Point 1 at (0, 0), t = 0, needs no update"),
                                                ContainsText("net < θ, so o = 0")));
  pressKey(Qt::Key_Right, {}, 2);
  EXPECT_THAT(getExplanationText("step"),
              AllOf(ContainsText("e = t − o = 0 − 1 = −1"),
                    ContainsText("w ← (0.3, −0.1) + 0.1·(−1)·(1, 0) = (0.2, −0.1)")));
  pressKey(Qt::Key_Right, {}, 5);
  EXPECT_THAT(getExplanationText("step"),
              AllOf(ContainsText("An exact tie"), ContainsText("Pass 2 ends, with 1 update")));

  session().openScene(decodeScene(encodeScene(session().createSavedScene())));
  waitUntilIdle();
  EXPECT_EQ(getCounterText(), "Visit 8 of 20");
  pressKey(Qt::Key_Left, {}, 2);
  EXPECT_EQ(getCounterText(), "Visit 6 of 20");
  pressKey(Qt::Key_End);
  EXPECT_EQ(getCounterText(), "Visit 20 of 20");
  EXPECT_THAT(findVisibleWidget<QLabel>("status").text(), ContainsText("Separated after 6 updates"));
  pressKey(Qt::Key_I);
  EXPECT_EQ(getCounterText(), "Step 6 of 6");
}

TEST_F(Textbooks, FloatingPointDivergenceIsReportedAndBothRunsAreShown) {
  SavedScene saved = createTextbookExample(Textbook::Threshold);
  saved.scene = applyTextbookToScene(saved.scene, Textbook::LiHang);
  saved.scene.settings.initialWeights.clear();
  session().openScene(saved);
  pressKey(Qt::Key_End);
  EXPECT_THAT(getExplanationText("step"), ContainsText("parts from the exact run at visit"));
  clickButton(*window, "Show both runs");
  waitUntilIdle();
  ASSERT_EQ(renderState().analysis->pinnedRuns.size(), 1U);
  EXPECT_EQ(renderState().analysis->pinnedRuns.front()->run->updates(), 8U);
}

TEST_F(Textbooks, TheVisitOrderFollowsEditsToThePoints) {
  handleNextDialog([](QWidget& dialog) {
    for (auto* field : dialog.findChildren<QLineEdit*>()) {
      if (field->accessibleName() == "Order of visits") field->setText("３，1、x2");
    }
    clickButton(dialog, "OK");
  });
  triggerAction("Single rules");
  click({2, 0.5});
  EXPECT_THAT(renderState().settings().visitOrder, ElementsAre(2, 0, 1, 3));
  Editor(session()).removePoints({0});
  EXPECT_THAT(renderState().settings().visitOrder, ElementsAre(1, 0, 2));
}

TEST_F(Textbooks, CheckMyWorkHighlightsTheCellAndSeeksToItsStep) {
  submitAnswer("1 (3,3) 1\n\n3 (2,2) 0\n3 (3,3) 1\n3 (2,2) 0");
  EXPECT_THAT(getExplanationText("verdict"),
              AllOf(ContainsText("Row 3: Wrong sign"), ContainsText("expected (1, 1) and not (3,3)"),
                    ContainsText("every later row follows")));
  EXPECT_TRUE(findVisibleWidget<QTableView>("gradedAnswer")
                  .model()
                  ->index(2, 1)
                  .data(RenderStateModel::OutlineRole)
                  .isValid());
  EXPECT_EQ(findVisibleWidget<QPlainTextEdit>("answer").extraSelections().front().cursor.blockNumber(), 3);
  EXPECT_EQ(renderState().cursor, 3U);
}

TEST_F(Textbooks, CheckMyWorkShowsEachOfTheFourVerdicts) {
  const QString table = "1 (3,3) 1\n3 (2,2) 0\n3 (1,1) -1\n3 (0,0) -2\n1 (3,3) -1\n3 (2,2) -2\n";
  const std::vector<std::pair<QString, QString>> answers{
      {table + "3 (1,1) -3", "Correct."},
      {table + "3 (1,1) 3", "Incorrect."},
      {table, "Incomplete."},
      {table + "Then w turns into 9 and 9", "Unreadable."}};
  for (const auto& [text, verdict] : answers) {
    submitAnswer(text);
    EXPECT_EQ(getExplanationText("verdict").section(' ', 0, 0), verdict);
  }
}

TEST_F(Textbooks, CheckMyWorkGetsTheFocusWhenItOpens) {
  triggerAction("Check my work");
  QTest::keyClicks(window->focusWidget(), "Epoch");
  EXPECT_EQ(session().scene().answer, "Epoch");
}

TEST_F(Textbooks, PracticeFocusesTheAnswerAfterEachClickOnAPoint) {
  pressKey(Qt::Key_Home);
  showTab(Tab::Practice);
  for (const QString text : {"3, 3", "4, 4"}) {
    click({3, 3});
    QTest::keyClicks(window->focusWidget(), text);
    EXPECT_EQ(findVisibleWidget<QLineEdit>("w").text(), text);
  }
  EXPECT_EQ(findVisibleWidget<QLineEdit>("point").text(), "1");
}

TEST_F(Textbooks, TryAgainRepeatsTheStepAndKeepsTheButtonLayout) {
  pressKey(Qt::Key_Home);
  showTab(Tab::Practice);
  const auto listButtonRectangles = [this] {
    QList<QRect> rectangles;
    for (const auto* button : findVisibleWidget<QLineEdit>("point").parent()->findChildren<QPushButton*>())
      rectangles << button->geometry();
    return rectangles;
  };
  submitPracticeAnswer({{"point", "1"}, {"w", "3, 3"}, {"b", "1"}});
  submitPracticeAnswer({{"point", "3"}, {"w", "9, 9"}, {"b", "0"}});
  const QList<QRect> rectangles = listButtonRectangles();
  clickButton(*window, "Try again");
  waitUntilIdle();
  EXPECT_EQ(renderState().cursor, 1U);
  EXPECT_EQ(findVisibleWidget<QLineEdit>("w").text() + getExplanationText("verdict"), "");
  EXPECT_EQ(listButtonRectangles(), rectangles);

  clickButton(*window, "Show me");
  waitUntilIdle();
  EXPECT_EQ(renderState().cursor, 2U);
  clickButton(*window, "Try again");
  EXPECT_EQ(renderState().cursor, 1U);
}

TEST_F(Textbooks, GradingOffersTheMatchingConvention) {
  session().openScene(createSceneFromData(*createTextbookExample(Textbook::Mit).scene.data));
  submitAnswer("1 (-1,-1) 0\n3 (-2,0.5) 0");
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("Every row is right if there is no bias"));
  clickButton(*window, "Use that rule");
  waitUntilGraded();
  EXPECT_EQ(session().scene().textbook, Textbook::Mit);
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("Every row is right: 2 updates"));
}

TEST_F(Textbooks, AGuessedColumnIsCorrectedFromItsHeading) {
  submitAnswer("point foo w b\n1 17 (3,3) 1\n3 42 (2,2) 0");
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("Unreadable"));
  QHeaderView& header = *findVisibleWidget<QTableView>("gradedAnswer").horizontalHeader();
  QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(1) + 12, 6});
  auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  ASSERT_NE(menu, nullptr);
  for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return}) QTest::keyClick(menu, key);
  waitUntilGraded();
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("Every row is right"));
}

TEST_F(Textbooks, AWorksheetsExerciseOpensByItsNumberWithItsOrder) {
  handleNextDialog([](QWidget& dialog) {
    const QMap<QString, QString> textByField{
        {"Seed", "7"}, {"Options", "--pick first --on-line negative"}, {"Exercise", "3"}};
    for (auto* field : dialog.findChildren<QLineEdit*>())
      field->setText(textByField[field->accessibleName()]);
    clickButton(dialog, "OK");
  });
  triggerAction("Open a worksheet's exercise");
  Settings expected = createExerciseSettings({}, 7);
  expected.sampleOrder = SampleOrder::First;
  expected.tiePolicy = TiePolicy::Negative;
  EXPECT_EQ(points(), createExercises(expected, 5)[2]->data());
  EXPECT_EQ(session().scene().settings.sampleOrder, SampleOrder::First);
  EXPECT_TRUE(session().scene().requiresOrder);
}

TEST_F(Textbooks, ATableIsCopiedAsTsvAndHtml) {
  showTab(Tab::Table);
  findVisibleWidget<QTableView>("trace").setFocus();
  pressKey(Qt::Key_C, Qt::ControlModifier);
  const QMimeData& copied = *QApplication::clipboard()->mimeData();
  EXPECT_THAT(copied.text(), ContainsText("3\tx₃\t(1, 1)\t-1\tx⁽¹⁾ + x⁽²⁾ − 1\n"));
  EXPECT_EQ(copied.html().count("<tr>"), 9);
  submitAnswer(copied.text());
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("Every row is right: 7 updates"));
}

TEST_F(Textbooks, PracticeAsksForAlphaInTheDualForm) {
  triggerAction("Dual");
  showTab(Tab::Practice);
  submitPracticeAnswer({{"point", "x1"}, {"α", "【0，1，0】"}, {"b", "2/2"}});
  EXPECT_THAT(getExplanationText("verdict"), testing::Not(ContainsText("Right.")));
  submitPracticeAnswer({{"α", "【1，0，0】"}, {"b", "1/3"}});
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("1/3 has no exact decimal"));
  submitPracticeAnswer({{"b", "1。0"}});
  EXPECT_THAT(getExplanationText("verdict"), AllOf(ContainsText("Right."), ContainsText("α₁ ← 0 + 1 = 1")));
}

TEST_F(Textbooks, PracticeStepsBySampleIfTheTextbookDoes) {
  openExample(Textbook::Threshold);
  showTab(Tab::Practice);
  submitPracticeAnswer({{"o", "0"}, {"w", "0.3, -0.1"}});
  EXPECT_THAT(getExplanationText("verdict"),
              AllOf(ContainsText("Right."), ContainsText("Point 1 needed no update")));
  submitPracticeAnswer({{"o", "1"}, {"w", "0.3, -0.2"}});
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("o = 1 if w·x ≥ θ, else 0"));
}

TEST_F(Textbooks, PracticeAtTheEndOffersARestartAndANewProblem) {
  triggerAction("MIT");
  triggerAction("Dual");
  pressKey(Qt::Key_End);
  showTab(Tab::Practice);
  EXPECT_THROW(findVisibleWidget<QLineEdit>("point"), std::runtime_error);
  clickButton(*window, "Start over");
  EXPECT_EQ(renderState().cursor, 0U);
  clickButton(*window, "New problem");
  waitUntilIdle();
  EXPECT_EQ(renderState().run().stopReason(), StopReason::Converged);
  EXPECT_EQ(std::pair(renderState().settings().bias, renderState().settings().algorithm),
            std::pair(Bias::None, Algorithm::Dual));
}

TEST_F(Textbooks, AConstantColumnIsOfferedAsTheBiasInput) {
  openPath(temporaryDirectory.write("or.csv", "x0,x1,x2,y\n-1,0,0,0\n-1,0,1,1\n-1,1,0,1\n-1,1,1,1\n"),
           {{{"x0", "x1", "x2"}, "y", {}, {}}, {}});
  EXPECT_THAT(getNotificationText(), ContainsText("“x0” is −1 in every row"));
  clickButton(*window, "Use it as x₀");
  waitUntilIdle();
  EXPECT_EQ(points().dimension(), 2U);
  EXPECT_EQ(renderState().settings().x0, -1);
}

}  // namespace perceptron::ui
