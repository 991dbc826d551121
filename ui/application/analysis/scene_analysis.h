#pragma once

#include <map>

#include "core/analysis/experiment.h"
#include "core/analysis/logistic.h"
#include "core/analysis/loss_landscape.h"
#include "core/analysis/separability.h"
#include "core/trace/arithmetic_divergence.h"
#include "core/trace/curves.h"
#include "core/trace/cycle.h"
#include "ui/application/document/scene.h"
#include "ui/application/view/analysis_kind.h"

namespace perceptron::ui {

/// A run with its curves.
struct RunCurves {
  std::shared_ptr<const Run> run;
  Curves perStep;
  std::vector<double> epochLoss;
  std::vector<double> testError;
  /// The number of training points that the averaged or voted classifier misclassifies. Empty if too
  /// expensive to compute.
  std::vector<double> aggregateMistakes;
  std::optional<Cycle> cycle;
};

/// The maximum-margin separator and the convex hulls of the two classes.
struct MarginAnalysis {
  std::optional<MaximumMargin> maximumMargin;
  /// The convex hulls of the +1 and the −1 points. Computed only for two features.
  std::array<std::vector<Vec2>, 2> hulls;
};

/// Selects the analyses that are computed only while a view shows them.
struct AnalysisRequest {
  bool needsCurves = true;
  bool needsSeparability = true;
  bool needsMarginAnalysis = false;
  bool needsLogisticFit = false;
  bool needsProof = false;
  bool needsLandscape = false;
  /// Whether to find where a floating-point run diverges from the exact run.
  bool needsDivergence = false;
  /// The number of runs in the experiment, or 0 for no experiment.
  std::size_t experimentRunCount = 0;

  /// Returns the union of the two requests.
  AnalysisRequest operator|(const AnalysisRequest& other) const {
    return {needsCurves || other.needsCurves,
            needsSeparability || other.needsSeparability,
            needsMarginAnalysis || other.needsMarginAnalysis,
            needsLogisticFit || other.needsLogisticFit,
            needsProof || other.needsProof,
            needsLandscape || other.needsLandscape,
            needsDivergence || other.needsDivergence,
            std::max(experimentRunCount, other.experimentRunCount)};
  }
  bool operator==(const AnalysisRequest&) const = default;
};

/// A scene and the results computed for it so far. Results that are not ready are null. Copying is cheap.
struct SceneAnalysis {
  Scene scene;
  std::shared_ptr<const Run> run;
  std::shared_ptr<const RunCurves> curves;
  std::vector<std::shared_ptr<const RunCurves>> pinnedRuns;
  std::shared_ptr<const ProofCurves> proof;
  std::shared_ptr<const std::optional<ArithmeticDivergence>> arithmeticDivergence;
  std::shared_ptr<const Experiment> experiment;
  /// Separability by the family of hyperplanes that the run can reach.
  std::shared_ptr<const Separability> separability;
  std::shared_ptr<const MarginAnalysis> marginAnalysis;
  std::shared_ptr<const std::optional<LogisticFit>> logisticFit;
  std::shared_ptr<const LossLandscape> landscape;
  /// The error message of each failed analysis. It is not retried, and the analyses that depend on it are
  /// skipped.
  std::map<AnalysisKind, QString> failures;

  /// Creates the analysis of `scene`, reusing the results of `previous` that are still valid.
  static SceneAnalysis fromScene(Scene scene, const SceneAnalysis* previous = nullptr);

  /// Returns whether `edited` differs from `scene` in an input of any analysis.
  bool isInvalidatedBy(const Scene& edited) const;
  /// Returns whether the result of `kind` is ready, in the size that `request` specifies.
  bool isComplete(AnalysisKind kind, const AnalysisRequest& request) const;
  /// Returns the next analysis to compute, or nothing if every requested analysis is complete or has failed.
  std::optional<AnalysisKind> findNextAnalysis(const AnalysisRequest& request) const;
  /// Computes every requested analysis, retrying those that failed. Exceptions propagate to the caller.
  void computeRequested(const AnalysisRequest& request, const Progress& progress);
  /// Returns the placeholder text for a missing result: its error message, or a progress message.
  QString getUnavailableReason(AnalysisKind kind) const;

  const Dataset& data() const { return *scene.data; }
  SeparabilityStatus separabilityStatus() const {
    return separability ? separability->status : SeparabilityStatus::NotComputed;
  }
  /// Whether the main run and all pinned runs are trained.
  bool hasAllRuns() const { return run && pinnedRuns.size() == scene.pinnedSettings.size(); }
  /// The number of updates of the longest run that is ready, or 0 if there is none.
  std::size_t maxRunLength() const;
};

/// Returns why the convergence theorem does not apply to the run, or an empty string if it applies. The
/// separability analysis must be complete.
QString getNoBoundReason(const SceneAnalysis& analysis);
/// Returns the message that the feature count exceeds the limit of the separability analysis.
QString describeFeatureLimit();

}  // namespace perceptron::ui
