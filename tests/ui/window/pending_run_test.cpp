#include "tests/ui/application/jobs.h"
#include "tests/ui/window/support.h"
#include "ui/application/document/class_edits.h"
#include "ui/render/export/figure_renderer.h"
#include "ui/render/export/slide_renderer.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/session/editor.h"

// The window while a run is being trained, when the RenderState has no step.

namespace perceptron::ui {
namespace {

/// Returns one scene for each kind of run and of canvas.
std::vector<Scene> listScenesOfEveryKind() {
  std::vector<Scene> scenes;
  const auto addScene = [&]() -> Scene& { return scenes.emplace_back(createBookExample().scene); };
  for (const Algorithm algorithm :
       {Algorithm::Dual, Algorithm::Pocket, Algorithm::Voted, Algorithm::Logistic})
    addScene().settings.algorithm = algorithm;
  addScene().rowKind = RowKind::Visits;
  addScene().pinnedSettings = {Settings()};
  Settings& kernelSettings = addScene().settings;
  kernelSettings.algorithm = Algorithm::Dual;
  kernelSettings.kernel.kind = KernelKind::Rbf;
  scenes.push_back(appendClass(createBookExample().scene).scene);

  std::vector<double> pixels(32);
  pixels.front() = pixels.back() = 1;
  Names names;
  names.features.assign(16, "pixel");
  scenes.push_back(createSceneFromData({16, std::move(pixels), {1, -1}}, names).scene);
  return scenes;
}

void drawEveryFigure(const RenderState& state) {
  Slide slide = createSlideFromScene({state.scene(), state.viewState});
  slide.text = "{w} {mistakes} {B.w}";
  for (const Figure figure : listEnumValues<Figure>()) {
    slide.figures = {figure};
    SlideRenderer renderer(slide, state, {});
    renderer.recordCharts();
    EXPECT_FALSE(renderer.renderImage({160, 90}).isNull());
  }
}

}  // namespace

using PendingRun = WindowTest;

TEST_F(PendingRun, KeepsTheBoundaryAndThePlaybackPosition) {
  pressKey(Qt::Key_Right, {}, 7);
  {
    const JobBlocker blocker;
    Editor(session()).changeSettings("change the rate",
                                     [](Settings& settings) { settings.learningRate = 2; });
    ASSERT_EQ(renderState().step, nullptr);
    EXPECT_THAT(renderState().classifierAfter().weights()->values(), testing::ElementsAre(1, 1, -3));
    EXPECT_THAT(getExplanationText("step"), ContainsText("Training…"));
    QTest::keyClick(window.get(), Qt::Key_Left);
  }
  waitUntilIdle();
  ASSERT_NE(renderState().step, nullptr);
  EXPECT_EQ(renderState().step->number, 6U);
  EXPECT_THAT(renderState().classifierAfter().weights()->values(), testing::ElementsAre(4, 4, -4));
}

TEST_F(PendingRun, EveryTabAndFigureIsDrawnWithoutARun) {
  ViewState viewState = session().viewState();
  for (const Layer layer : listEnumValues<Layer>()) viewState.layers.set(layer, true);
  const JobBlocker blocker;
  for (const Scene& scene : listScenesOfEveryKind()) {
    session().openScene({scene, viewState, 1});
    ASSERT_EQ(renderState().analysis->run, nullptr);
    for (const Tab tab : listEnumValues<Tab>()) {
      session().adjustViewState([tab](ViewState& state) { state.tab = tab; });
      EXPECT_FALSE(window->grab().isNull());
    }
    drawEveryFigure(renderState());
  }
}

TEST(PendingStep, EveryFigureIsDrawnFromATrainedRunWithoutAStep) {
  RenderState state = completeRenderState(createRenderState(createBookExample(), 0), Figure::Alignment);
  state.pendingClassifier = std::make_shared<const Classifier>(state.classifierAfter());
  state.step = nullptr;
  drawEveryFigure(state);
  EXPECT_EQ(getFigureUnavailableReason(state, Figure::Loss), "Working…");
  EXPECT_EQ(getFigureUnavailableReason(state, Figure::Canvas), "");
}

}  // namespace perceptron::ui
