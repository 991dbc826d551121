#include <QCheckBox>

#include "tests/ui/window/support.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {

class MulticlassInWindow : public WindowTest {
 protected:
  /// (0, 0) is A, (1, 1) is B and (−1, 1) is C.
  void clickThreeClasses() {
    pressKey(Qt::Key_N, Qt::ControlModifier);
    click({0, 0});
    click({1, 1}, Qt::RightButton);
    pressKey(Qt::Key_K);
    click({-1, 1});
  }
  bool isActionVisible(const QString& text) {
    return std::ranges::any_of(window->actions(), [&](const QAction* action) {
      return action->text().startsWith(text) && action->isVisible();
    });
  }
};

TEST_F(MulticlassInWindow, AThirdClassIsAddedAndTrainingConverges) {
  clickThreeClasses();
  EXPECT_THAT(points().labels(), testing::ElementsAre(0, 1, 2));
  triggerAction("Rivals: every class that scores at least as high falls");
  pressKey(Qt::Key_Right, {}, 2);
  EXPECT_THAT(getExplanationText("step"),
              testing::AllOf(ContainsText("is B, but A wins"), ContainsText("B rises, and A, C fall"),
                             ContainsText("w[B] ← (0, 0, −1) + (1, 1, 1) = (1, 1, 0)")));
  pressKey(Qt::Key_End);
  EXPECT_THAT(getRunStatus(renderState()).text, ContainsText("Separated after 4 updates"));

  const SavedScene opened = decodeScene(encodeScene(session().createSavedScene()));
  EXPECT_EQ(*opened.scene.data, points());
  EXPECT_EQ(opened.scene.settings, session().scene().settings);
  EXPECT_THAT(opened.scene.names().classes, testing::ElementsAre("A", "B", "C"));
}

TEST_F(MulticlassInWindow, BinaryOnlyActionsAreHiddenAndRestored) {
  showTab(Tab::Convergence);
  pressKey(Qt::Key_K);
  EXPECT_EQ(session().viewState().tab, Tab::Step);
  for (const char* text : {"Convergence", "Pocket", "Widest gap", "Batch", "Losses"})
    EXPECT_FALSE(isActionVisible(text)) << text;
  triggerAction("Remove the empty classes");
  EXPECT_EQ(points(), *createBookExample().scene.data);
  EXPECT_EQ(session().scene().names(), Names());
  EXPECT_TRUE(isActionVisible("Convergence"));
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(points().classCount(), 3);
}

TEST_F(MulticlassInWindow, EveryAvailableTabCanBeShown) {
  clickThreeClasses();
  pressKey(Qt::Key_P);
  pressKey(Qt::Key_Right);
  for (const Tab tab : {Tab::Table, Tab::Points, Tab::Experiment, Tab::PinnedRuns, Tab::Confusion,
                        Tab::Pseudocode, Tab::Practice, Tab::Check}) {
    showTab(tab);
    EXPECT_EQ(session().viewState().tab, tab);
    EXPECT_FALSE(window->grab().isNull());
  }
}

TEST_F(MulticlassInWindow, TheImportDialogOffersAllClasses) {
  temporaryDirectory.write("trees.csv", "u,v,kind\n-1,1,oak\n0,0,ash\n1,1,elm\n");
  handleNextDialog([](QWidget& dialog) {
    for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
      if (box->text().startsWith("All classes")) QTest::keyClick(box, Qt::Key_Space);
    }
    clickButton(dialog, "OK");
  });
  openPath(temporaryDirectory.path("trees.csv"));
  EXPECT_THAT(session().scene().names().classes, testing::ElementsAre("ash", "elm", "oak"));
  pressKey(Qt::Key_K);  // The existing classes keep their indices, and so their colours.
  EXPECT_THAT(points().labels(), testing::ElementsAre(2, 0, 1));
  EXPECT_EQ(session().interaction().newPointLabel, 3);
}

TEST_F(MulticlassInWindow, ReturningToTwoClassesKeepsThePositiveClass) {
  for (const Names& names : {Names{{"u", "v"}, "y", "1", "0"}, Names{{"u", "v"}, "y", "ash", "oak"}}) {
    session().openScene(createSceneFromData(*createBookExample().scene.data, names));
    pressKey(Qt::Key_K);
    triggerAction("Remove the empty classes");
    EXPECT_EQ(points(), *createBookExample().scene.data);
    EXPECT_EQ(session().scene().names(), names);
  }
}

TEST_F(MulticlassInWindow, TheAverageAndTheVotesAreExplained) {
  triggerAction("Averaged");
  pressKey(Qt::Key_Right, {}, 2);
  EXPECT_THAT(getExplanationText("step"),
              testing::AllOf(ContainsText("sum = (6, 6, 2) + 3·(2, 2, 0) = (12, 12, 2)"),
                             ContainsText("sum / 5 = (2.4, 2.4, 0.4)")));
  triggerAction("Voted");
  EXPECT_THAT(getExplanationText("step"), ContainsText("3 of the 5 votes"));
}

}  // namespace perceptron::ui
