#include "ui/render/export/slide_state_cache.h"

#include "ui/render/figures/figure_registry.h"

namespace perceptron::ui {

AnalysisRequest getRequiredAnalyses(const Slide& slide) {
  AnalysisRequest request = getRequiredAnalyses(slide.viewState, Figure::Canvas);
  for (const Figure figure : slide.figures) request = request | getRequiredAnalyses(slide.viewState, figure);
  return request;
}

RenderState SlideStateCache::computeInitialState(const Slide& slide, const Progress& progress) {
  std::shared_ptr<const SceneAnalysis>& cached = analyses_[slide.scene];
  if (!cached || cached->findNextAnalysis(getRequiredAnalyses(slide))) {
    SceneAnalysis analysis = cached ? *cached : SceneAnalysis::fromScene(*slide.scene);
    analysis.computeRequested(getRequiredAnalyses(slide), progress);
    cached = std::make_shared<const SceneAnalysis>(std::move(analysis));
  }
  RenderState renderState;
  renderState.analysis = cached;
  renderState.viewState = slide.viewState;
  renderState.appearance = {appearance_.theme, 1,
                            createAssignment(*slide.scene, appearance_.symbols.textbook()).symbols};
  renderState.hidesFutureSteps = slide.isOpenEnded();
  renderState.moveToStep(std::min(slide.firstStep, cached->maxRunLength()));
  return renderState;
}

}  // namespace perceptron::ui
