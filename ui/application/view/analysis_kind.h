#pragma once

namespace perceptron::ui {

/// Identifies an analysis. Each has an AnalysisDescriptor in ui/application/analysis.
enum class AnalysisKind {
  Run,
  PinnedRuns,
  Separability,
  Landscape,
  Curves,
  MarginAnalysis,
  Logistic,
  Proof,
  ArithmeticDivergence,
  Experiment
};

}  // namespace perceptron::ui
