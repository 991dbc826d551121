#include <QApplication>
#include <QTableView>

#include "core/training/initial_weights.h"
#include "tests/ui/window/support.h"

namespace perceptron::ui {

using testing::ElementsAre;

class Editing : public WindowTest {
 protected:
  void focusFirstCoordinate(int row) {
    showTab(Tab::Points);
    auto& table = findVisibleWidget<QTableView>("points");
    table.setFocus();
    table.setCurrentIndex(table.model()->index(row, 1));
  }

  /// Sends `keys` through the window, so that its shortcuts could intercept a plus or minus sign.
  void typeKeys(std::string_view keys) {
    for (const char key : keys) {
      QTest::keyClick(window->windowHandle(), key);
      waitUntilIdle();
    }
  }
};

TEST_F(Editing, ADragIsOneUndoAndUndoRestoresTheStep) {
  pressKey(Qt::Key_Right, {}, 2);
  const VisibleRegion view = session().viewState().visibleRegion;
  drag({1, 1}, {2, 0});
  EXPECT_THAT(points().x(2), ElementsAre(2, 0));
  EXPECT_EQ(renderState().cursor, 0U);
  EXPECT_EQ(session().viewState().visibleRegion, view);
  EXPECT_TRUE(window->isWindowModified());
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_THAT(points().x(2), ElementsAre(1, 1));
  EXPECT_EQ(renderState().cursor, 2U);
  EXPECT_FALSE(window->isWindowModified());
  pressKey(Qt::Key_Y, Qt::ControlModifier);
  EXPECT_THAT(points().x(2), ElementsAre(2, 0));
}

TEST_F(Editing, EscapeCancelsADrag) {
  drag({1, 1}, {2, 0}, false);
  pressKey(Qt::Key_Escape);
  QTest::mouseRelease(&window->canvas(), Qt::LeftButton);
  EXPECT_EQ(points(), *createBookExample().scene.data);
  EXPECT_FALSE(session().document().undoStack().canUndo());
}

TEST_F(Editing, AnEditAtTheLastStepStaysAtTheLastStep) {
  pressKey(Qt::Key_End);
  drag({1, 1}, {2, 2});
  EXPECT_GT(renderState().cursor, 7U);
  EXPECT_TRUE(renderState().isAtEnd());
}

TEST_F(Editing, AnEditInMidRunOffersToContinue) {
  pressKey(Qt::Key_Right, {}, 3);
  click({0, 2}, Qt::RightButton);
  clickButton(*window, "Continue from the previous line");
  EXPECT_THAT(session().scene().settings.initialWeights, ElementsAre(1, 1, -1));
}

TEST_F(Editing, DraggingEmptySpacePansAndTheFKeyFitsTheView) {
  const VisibleRegion fitted = session().viewState().visibleRegion;
  drag({2, 0}, {3, 1});
  EXPECT_EQ(points().size(), 3U);
  EXPECT_NEAR(session().viewState().visibleRegion.box.x.midpoint(), fitted.box.x.midpoint() - 1, 0.03);
  pressKey(Qt::Key_F);
  EXPECT_EQ(session().viewState().visibleRegion, fitted);
}

TEST_F(Editing, TheContextMenuFlipsALabelAndDeleteRenumbersManualPicks) {
  Editor(session()).changeSettings("", [](Settings& s) { s.manualPicks = {1, 2, 0}; });
  click({4, 3}, Qt::RightButton);
  ASSERT_NE(QApplication::activePopupWidget(), nullptr);
  QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
  QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
  EXPECT_EQ(points().y(1), -1);
  click({3, 3});
  pressKey(Qt::Key_Delete);
  EXPECT_EQ(points(), Dataset::fromRows({{4, 3, -1}, {1, 1, -1}}));
  EXPECT_THAT(session().scene().settings.manualPicks, ElementsAre(0, 1));
  EXPECT_THAT(getNotificationText(), ContainsText("Manual choice"));
}

TEST_F(Editing, APointIsAddedMovedAndFlippedFromTheKeyboard) {
  handleNextDialog([](QWidget& dialog) { QTest::keyClicks(dialog.focusWidget(), "0.5, -1\r"); });
  pressKey(Qt::Key_A);
  pressKey(Qt::Key_BracketLeft);
  pressKey(Qt::Key_Up, Qt::AltModifier);
  pressKey(Qt::Key_X);
  ASSERT_EQ(points().size(), 4U);
  EXPECT_THAT(points().x(3), ElementsAre(0.5, -0.5));
  EXPECT_EQ(points().y(3), -1);
}

TEST_F(Editing, CoordinatesCanBeTypedIntoTheList) {
  showTab(Tab::Points);
  auto& table = findVisibleWidget<QTableView>("points");
  const auto typeIntoCell = [&](int row, int column, const char* text) {
    table.setCurrentIndex(table.model()->index(row, column));
    table.edit(table.currentIndex());
    QTest::keyClicks(table.indexWidget(table.currentIndex()), text);
    waitUntilIdle();
  };
  typeIntoCell(0, 1, "2.25\r");
  typeIntoCell(0, 2, "three\r");
  EXPECT_THAT(getNotificationText(), ContainsText("“three” is not a plain number"));
  typeIntoCell(3, 2, "7\r");
  EXPECT_EQ(points(), Dataset::fromRows({{2.25, 3, 1}, {4, 3, 1}, {1, 1, -1}, {0, 7, 1}}));
}

TEST_F(Editing, TabAndEnterAdvanceThroughThePointCells) {
  focusFirstCoordinate(3);
  typeKeys("-3\t2\t-1\t0\t1\t0\r-.5\r-4\r+1\r");
  EXPECT_EQ(points(),
            Dataset::fromRows({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}, {-3, 2, -1}, {0, 1, -1}, {-0.5, -4, 1}}));
  EXPECT_EQ(session().interaction().newPointLabel, 1);
}

TEST_F(Editing, ATypedPointMovesTheViewOnlyIfOutsideIt) {
  const VisibleRegion view = session().viewState().visibleRegion;
  focusFirstCoordinate(3);
  typeKeys("2\t2\t1\t");
  EXPECT_EQ(session().viewState().visibleRegion, view);
  typeKeys("-40\t25\t");
  EXPECT_TRUE(window->canvas().viewport().box.contains({-40, 25}));
  EXPECT_TRUE(window->canvas().viewport().box.contains({4, 3}));
}

TEST_F(Editing, APartlyTypedCellSurvivesAStepChange) {
  focusFirstCoordinate(0);
  for (const char key : std::string_view("-75\r")) {
    QTest::keyClick(window->windowHandle(), key);
    session().playback().stepForward();
    waitUntilIdle();
  }
  EXPECT_THAT(points().x(0), ElementsAre(-75, 3));
}

TEST_F(Editing, DraggingSetsAndTranslatesTheInitialBoundary) {
  pressKey(Qt::Key_L);
  drag({0, 2}, {2, 0});
  EXPECT_THAT(session().scene().settings.initialWeights, ElementsAre(2, 2, -4));
  drag({1, 1}, {2, 2});
  EXPECT_THAT(session().scene().settings.initialWeights, ElementsAre(2, 2, -8));
  triggerAction("Dual");
  EXPECT_TRUE(startsAtZero(session().scene().settings));
  EXPECT_THAT(getNotificationText(), ContainsText("α = 0"));
}

TEST_F(Editing, BrushAndEraserAreOneEditEach) {
  pressKey(Qt::Key_B);
  drag({0, 3}, {1, 3});
  EXPECT_GT(points().size(), 6U);
  pressKey(Qt::Key_E);
  click({1, 1});
  EXPECT_FALSE(points().hasMultipleClasses());
  EXPECT_EQ(session().document().undoStack().count(), 2);
}

TEST_F(Editing, CentringCanBeUndone) {
  triggerAction("Centre");
  EXPECT_THAT(points().x(0), ElementsAre(0.33, 0.667));
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(points(), *createBookExample().scene.data);
  EXPECT_TRUE(window->canvas().viewport().box.contains({4, 3}));
}

}  // namespace perceptron::ui
