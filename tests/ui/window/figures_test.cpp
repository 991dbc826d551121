#include <QLabel>

#include "core/data/generators.h"
#include "core/textbooks/textbook.h"
#include "core/training/train.h"
#include "tests/ui/render/text_recorder.h"
#include "tests/ui/window/support.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/io/scene_file.h"
#include "ui/render/export/figure_renderer.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/figures/space/points_in_space.h"
#include "ui/window/canvas/figure_view.h"

namespace perceptron::ui {

class Figures : public WindowTest {
 protected:
  void openShape(Shape shape) {
    session().openScene(createSceneFromData(generateDataset({shape, 40, 1, 0.5, {}})));
    waitUntilIdle();
  }
  bool isActionVisible(const QString& text) {
    return std::ranges::any_of(window->actions(), [&](const QAction* action) {
      return action->text() == text && action->isVisible();
    });
  }
  void dragWeight(std::size_t weightIndex, int incrementCount) {
    auto& view = findVisibleWidget<FigureView>("figure");
    QPoint pixel(qRound(0.36 * view.width()), 0);
    while (pixel.y() < view.height() && neuronFigure.findWeightAt(view.rect().adjusted(2, 2, -2, -22),
                                                                  renderState(), pixel) != weightIndex)
      ++pixel.ry();
    pixel.ry() += 8;
    QTest::mousePress(&view, Qt::LeftButton, {}, pixel);
    QTest::mouseMove(&view, pixel - QPoint(0, 16 * incrementCount));
    QTest::mouseRelease(&view, Qt::LeftButton, {}, pixel - QPoint(0, 16 * incrementCount));
    waitUntilIdle();
  }
};

TEST_F(Figures, XorAndCirclesConvergeWithADerivedFeature) {
  for (const auto& [shape, feature] :
       {std::pair{Shape::XorTable, "x⁽¹⁾x⁽²⁾"}, {Shape::Circles, "(x⁽¹⁾)² + (x⁽²⁾)²"}}) {
    openShape(shape);
    EXPECT_EQ(renderState().run().stopReason(), StopReason::Limit);
    triggerAction(feature);
    EXPECT_EQ(renderState().run().stopReason(), StopReason::Converged);
    EXPECT_THAT(getExplanationText("step"), ContainsText(QString("x⁽³⁾ = ") + feature));
    EXPECT_FALSE(window->grab().isNull());
  }
}

TEST_F(Figures, PointsWithDerivedFeaturesSupportEditSaveAndUndo) {
  triggerAction("x⁽¹⁾x⁽²⁾");
  click({2, 0.5});
  EXPECT_THAT(points().x(3), testing::ElementsAre(2, 0.5, 1));
  drag({2, 0.5}, {3, 1.5});
  EXPECT_THAT(points().x(3), testing::ElementsAre(3, 1.5, 4.5));
  EXPECT_TRUE(isSameScene(decodeScene(encodeScene(session().createSavedScene())).scene, session().scene()));
  triggerAction("Centre the points");
  EXPECT_DOUBLE_EQ(points().x(3)[2], points().x(3)[0] * points().x(3)[1]);
  pressKey(Qt::Key_Z, Qt::ControlModifier, 4);
  EXPECT_EQ(points(), *createBookExample().scene.data);
}

TEST_F(Figures, DraggingTheWeightsSolvesTheAndGate) {
  openShape(Shape::AndTable);
  triggerAction("The neuron");
  dragWeight(0, 2);
  dragWeight(1, 2);
  dragWeight(2, -3);
  EXPECT_THAT(session().scene().settings.initialWeights, testing::ElementsAre(1, 1, -1.5));
  EXPECT_EQ(renderState().run().updates(), 0);
  EXPECT_EQ(session().document().undoStack().count(), 3);
}

TEST_F(Figures, ThreeFeaturesOpenInARotatable3DView) {
  openPath(temporaryDirectory.write("three.csv", "a,b,c,y\n1,2,3,1\n0,1,1.5,-1\n2,2.5,0,-1\n4,1,2,1\n"));
  EXPECT_EQ(session().viewState().mainFigure, Figure::Space);
  EXPECT_FALSE(isActionVisible("The update as vectors"));
  EXPECT_FALSE(isActionVisible("Weight space"));
  auto& view = findVisibleWidget<FigureView>("figure");
  const QImage before = view.grab().toImage();
  QTest::mousePress(&view, Qt::LeftButton, {}, {200, 200});
  QTest::mouseMove(&view, {250, 200});
  QTest::mouseRelease(&view, Qt::LeftButton, {}, {250, 200});
  pressKey(Qt::Key_Down, Qt::ShiftModifier);
  EXPECT_EQ(session().viewState().camera, Camera().rotated(-20, 6));
  EXPECT_NE(view.grab().toImage(), before);
}

TEST_F(Figures, ADrawnLetterIsClassifiedAndAdded) {
  triggerAction("Take pictures of letters");
  EXPECT_EQ(session().viewState().mainFigure, Figure::Pixels);
  pressKey(Qt::Key_End);
  const std::size_t letterCount = points().size();
  handleNextDialog([](QWidget& dialog) {
    auto* grid = dialog.findChild<QWidget*>("grid");
    for (int k = 0; k < 5; ++k) QTest::mouseClick(grid, Qt::LeftButton, {}, {30 + 60 * k, 30});
    for (int k = 1; k < 5; ++k) QTest::mouseClick(grid, Qt::LeftButton, {}, {150, 30 + 60 * k});
    EXPECT_TRUE(dialog.findChild<QLabel*>("verdict")->text().endsWith('T'));
    selectComboItem(dialog, "Keep it as", "T");
    clickButton(dialog, "OK");
  });
  pressKey(Qt::Key_A);
  ASSERT_EQ(points().size(), letterCount + 1);
  EXPECT_TRUE(std::ranges::equal(points().x(letterCount), points().x(0)));
}

TEST(FigureGeometry, TheDrawnPlaneScoresEachPointAsTheRunDoes) {
  const Scene planarScene = createBookExample().scene;
  for (const Scene& scene :
       {planarScene, preprocessScene(planarScene, {.derivedFeatures = {DerivedFeature::SumOfSquares}})}) {
    const auto run = train(scene.data, scene.settings);
    for (std::size_t step = 0; step <= run->updates(); ++step) {
      const Classifier classifier = run->classifierAt(step);
      for (std::size_t i = 0; i < scene.data->size(); ++i)
        EXPECT_EQ(getDecisionPlane3D(classifier).computeScore(getPointPosition3D(*scene.data, i)),
                  classifier.computeScore(scene.data->x(i)).toDouble());
    }
  }
}

TEST(FigureText, NoTextOverlapsAndTheSvgHasNoRasterImage) {
  for (const Textbook textbook : listEnumValues<Textbook>()) {
    RenderState renderState = createRenderState(createTextbookExample(textbook), 2);
    renderState.appearance.symbols = createAssignment(renderState.scene(), textbook).symbols;
    for (const Figure figure : {Figure::Vectors, Figure::Neuron, Figure::Space, Figure::WeightSpace}) {
      if (!getFigureUnavailableReason(renderState, figure).isEmpty()) continue;
      SCOPED_TRACE(std::string(getKeyword(textbook)) + ' ' + std::string(getKeyword(figure)));
      RenderCache cache;
      const auto textItems = recordTextItems({760, 560}, [&](QPainter& painter) {
        paintNonChartFigure(painter, {2, 2, 756, 556}, renderState, figure, cache);
      });
      EXPECT_EQ(findTextDefects(textItems, {760, 560}, 12).join("; ").toStdString(), "");
      EXPECT_FALSE(encodeFigureAsSvg(renderState, figure, {640, 480}).contains("<image"));
    }
  }
}

}  // namespace perceptron::ui
