#pragma once

#include <span>
#include <vector>

#include "ui/application/analysis/scene_analysis.h"

namespace perceptron::ui {

/// Defines one analysis: when it is computed, how it is computed and which edits invalidate its result.
struct AnalysisDescriptor {
  /// Returns whether one input of an analysis differs between two scenes.
  using InputComparison = bool (*)(const Scene& before, const Scene& after);

  AnalysisKind kind;
  /// The analyses that must be complete first. Requesting this analysis requests them too, and if one of them
  /// fails, its error is reported for this analysis.
  std::vector<AnalysisKind> dependencies = {};
  /// The edits that discard the result. An edit of the points discards every result.
  std::vector<InputComparison> invalidatedBy = {};
  bool (*isRequested)(const Scene&, const AnalysisRequest&);
  /// Returns whether the analysis is defined for the scene. Called only once the dependencies are complete.
  bool (*isApplicable)(const SceneAnalysis&) = [](const SceneAnalysis&) { return true; };
  /// Stores the result, or the next part of it, in the SceneAnalysis. Called until `isComplete` is true.
  void (*compute)(SceneAnalysis&, const AnalysisRequest&, const Progress&);
  bool (*isComplete)(const SceneAnalysis&, const AnalysisRequest&);
  void (*discard)(SceneAnalysis&);
};

/// Returns every analysis, in the order of computation.
std::span<const AnalysisDescriptor> listAnalysisDescriptors();
const AnalysisDescriptor& getAnalysisDescriptor(AnalysisKind kind);

}  // namespace perceptron::ui
