#pragma once

#include "ui/application/analysis/render_state.h"
#include "ui/application/document/slide.h"

namespace perceptron::ui {

/// Computes the RenderState of slides, and caches the analysis that slides of one scene share. Copies are
/// cheap.
class SlideStateCache {
 public:
  /// `appearance.symbols` is the notation for scenes that have no textbook.
  explicit SlideStateCache(Appearance appearance) : appearance_(std::move(appearance)) {}

  /// Returns the state at the first step of `slide`.
  RenderState computeInitialState(const Slide& slide, const Progress& progress = {});

 private:
  Appearance appearance_;
  std::map<std::shared_ptr<const Scene>, std::shared_ptr<const SceneAnalysis>> analyses_;
};

/// Returns the analyses that the layers and figures of `slide` require.
AnalysisRequest getRequiredAnalyses(const Slide& slide);

}  // namespace perceptron::ui
