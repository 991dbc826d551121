#include "ui/application/analysis/analysis_descriptor.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/convex_hull.h"
#include "core/model/votes.h"
#include "core/training/train.h"

namespace perceptron::ui {
namespace {

template <class T>
std::shared_ptr<const T> makeShared(T value) {
  return std::make_shared<const T>(std::move(value));
}

std::shared_ptr<const Run> trainAndPrepare(const Scene& scene, const Settings& settings,
                                           const Progress& progress) {
  auto run = train(scene.data, settings, progress.createSubtask(0, 2));
  run->prepareCheckpoints(progress.createSubtask(1, 2));
  return run;
}

RunCurves computeRunCurves(std::shared_ptr<const Run> run, const Dataset* test, const Progress& progress) {
  RunCurves curves;
  curves.perStep = computeCurves(*run, progress.createSubtask(0, 4));
  curves.epochLoss = computeEpochLosses(*run, progress.createSubtask(1, 4), 500);  // It is only plotted.
  if (test != nullptr) curves.testError = computeTestErrorRates(*run, *test, progress.createSubtask(2, 4));
  if (run->capabilities().isAveragedOrVoted() && !run->data().empty() &&
      (run->capabilities().aggregation == WeightAggregation::Mean ||
       run->result().votes()->isFastToEvaluate(run->data()))) {
    curves.aggregateMistakes = computeTestErrorRates(*run, run->data(), progress.createSubtask(3, 4));
    for (double& value : curves.aggregateMistakes)
      value = std::round(value * static_cast<double>(run->data().size()));
  } else if (!run->capabilities().hasFixedEpochCount) {
    curves.cycle = findCycle(*run, progress.createSubtask(3, 4));
  }
  curves.run = std::move(run);
  return curves;
}

MarginAnalysis computeMarginAnalysis(const Dataset& data, const Progress& progress) {
  MarginAnalysis marginAnalysis{findMaximumMargin(data, progress.createSubtask(0, 3)), {}};
  if (data.dimension() == 2)
    marginAnalysis.hulls = {computeConvexHull(data, 1, progress.createSubtask(1, 3)),
                            computeConvexHull(data, -1, progress.createSubtask(2, 3))};
  return marginAnalysis;
}

/// Returns a separator among all lines, including those that the run cannot reach.
std::optional<Line> findSeparator(const SceneAnalysis& analysis, const Progress& progress) {
  const bool isUnrestricted = HyperplaneFamily::fromSettings(analysis.scene.settings) == HyperplaneFamily();
  const Separability separability =
      isUnrestricted ? *analysis.separability : analyzeSeparability(analysis.data(), progress);
  if (separability.status != SeparabilityStatus::Separable) return std::nullopt;
  return Line{{separability.optimalWeights[0], separability.optimalWeights[1]},
              separability.optimalWeights[2]};
}

bool changesSettings(const Scene& before, const Scene& after) { return before.settings != after.settings; }
bool changesPinnedSettings(const Scene& before, const Scene& after) {
  return before.pinnedSettings != after.pinnedSettings;
}
bool changesTestSet(const Scene& before, const Scene& after) { return before.testSet != after.testSet; }
bool changesLineFamily(const Scene& before, const Scene& after) {
  return HyperplaneFamily::fromSettings(before.settings) != HyperplaneFamily::fromSettings(after.settings);
}

bool isAlwaysRequested(const Scene& /*scene*/, const AnalysisRequest& /*request*/) { return true; }
bool hasTwoClasses(const SceneAnalysis& analysis) { return analysis.data().classCount() == 0; }

template <auto flag>
bool isFlagSet(const Scene& /*scene*/, const AnalysisRequest& request) {
  return request.*flag;
}

template <auto member>
bool hasResult(const SceneAnalysis& analysis, const AnalysisRequest& /*request*/) {
  return analysis.*member != nullptr;
}

template <auto member>
void discardResult(SceneAnalysis& analysis) {
  analysis.*member = {};
}

}  // namespace

std::span<const AnalysisDescriptor> listAnalysisDescriptors() {
  static const std::vector<AnalysisDescriptor> descriptors{
      {.kind = AnalysisKind::Run,
       .invalidatedBy = {changesSettings},
       .isRequested = isAlwaysRequested,
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.run = trainAndPrepare(analysis.scene, analysis.scene.settings, progress);
           },
       .isComplete = hasResult<&SceneAnalysis::run>,
       .discard = discardResult<&SceneAnalysis::run>},

      {.kind = AnalysisKind::PinnedRuns,
       .dependencies = {AnalysisKind::Run},
       .invalidatedBy = {changesPinnedSettings, changesTestSet},
       .isRequested = isAlwaysRequested,
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             const Scene& scene = analysis.scene;
             auto run = trainAndPrepare(scene, scene.pinnedSettings[analysis.pinnedRuns.size()],
                                        progress.createSubtask(0, 2));
             analysis.pinnedRuns.push_back(makeShared(
                 computeRunCurves(std::move(run), scene.testSet.get(), progress.createSubtask(1, 2))));
           },
       .isComplete = [](const SceneAnalysis& analysis,
                        const AnalysisRequest&) { return analysis.hasAllRuns(); },
       .discard = discardResult<&SceneAnalysis::pinnedRuns>},

      {.kind = AnalysisKind::Separability,
       .invalidatedBy = {changesLineFamily},
       .isRequested = isFlagSet<&AnalysisRequest::needsSeparability>,
       .isApplicable = hasTwoClasses,
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.separability = makeShared(analyzeSeparability(
                 analysis.data(), progress, HyperplaneFamily::fromSettings(analysis.scene.settings)));
           },
       .isComplete = hasResult<&SceneAnalysis::separability>,
       .discard = discardResult<&SceneAnalysis::separability>},

      {.kind = AnalysisKind::Landscape,
       .dependencies = {AnalysisKind::Separability},
       .isRequested = isFlagSet<&AnalysisRequest::needsLandscape>,
       .isApplicable =
           [](const SceneAnalysis& analysis) {
             return analysis.data().dimension() == 2 && !analysis.data().empty();
           },
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.landscape =
                 makeShared(computeLandscape(analysis.data(), findSeparator(analysis, progress), progress));
           },
       .isComplete = hasResult<&SceneAnalysis::landscape>,
       .discard = discardResult<&SceneAnalysis::landscape>},

      {.kind = AnalysisKind::Curves,
       .dependencies = {AnalysisKind::Run},
       .invalidatedBy = {changesSettings, changesTestSet},
       .isRequested = isFlagSet<&AnalysisRequest::needsCurves>,
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.curves =
                 makeShared(computeRunCurves(analysis.run, analysis.scene.testSet.get(), progress));
           },
       .isComplete = hasResult<&SceneAnalysis::curves>,
       .discard = discardResult<&SceneAnalysis::curves>},

      {.kind = AnalysisKind::MarginAnalysis,
       .isRequested = isFlagSet<&AnalysisRequest::needsMarginAnalysis>,
       .isApplicable = hasTwoClasses,
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.marginAnalysis = makeShared(computeMarginAnalysis(analysis.data(), progress));
           },
       .isComplete = hasResult<&SceneAnalysis::marginAnalysis>,
       .discard = discardResult<&SceneAnalysis::marginAnalysis>},

      {.kind = AnalysisKind::Logistic,
       .isRequested =
           [](const Scene& scene, const AnalysisRequest& request) {
             return request.needsLogisticFit || getCapabilities(scene.settings).hasLogisticLoss;
           },
       .isApplicable = hasTwoClasses,
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.logisticFit = makeShared(fitLogisticRegression(analysis.data(), progress));
           },
       .isComplete = hasResult<&SceneAnalysis::logisticFit>,
       .discard = discardResult<&SceneAnalysis::logisticFit>},

      {.kind = AnalysisKind::Proof,
       .dependencies = {AnalysisKind::Run, AnalysisKind::Separability},
       .invalidatedBy = {changesSettings},
       .isRequested = isFlagSet<&AnalysisRequest::needsProof>,
       .isApplicable = [](const SceneAnalysis& analysis) { return getNoBoundReason(analysis).isEmpty(); },
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.proof = makeShared(computeProofCurves(*analysis.run, *analysis.separability, progress));
           },
       .isComplete = hasResult<&SceneAnalysis::proof>,
       .discard = discardResult<&SceneAnalysis::proof>},

      {.kind = AnalysisKind::ArithmeticDivergence,
       .dependencies = {AnalysisKind::Run},
       .invalidatedBy = {changesSettings},
       .isRequested = isFlagSet<&AnalysisRequest::needsDivergence>,
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest&, const Progress& progress) {
             analysis.arithmeticDivergence = makeShared(findArithmeticDivergence(*analysis.run, progress));
           },
       .isComplete = hasResult<&SceneAnalysis::arithmeticDivergence>,
       .discard = discardResult<&SceneAnalysis::arithmeticDivergence>},

      {.kind = AnalysisKind::Experiment,
       .invalidatedBy = {changesSettings, changesTestSet},
       .isRequested = [](const Scene&,
                         const AnalysisRequest& request) { return request.experimentRunCount > 0; },
       .compute =
           [](SceneAnalysis& analysis, const AnalysisRequest& request, const Progress& progress) {
             const Scene& scene = analysis.scene;
             analysis.experiment = makeShared(runExperiment(
                 scene.data, scene.settings, request.experimentRunCount, scene.testSet.get(), progress));
           },
       .isComplete =
           [](const SceneAnalysis& analysis, const AnalysisRequest& request) {
             return analysis.experiment &&
                    analysis.experiment->updateCounts.size() == request.experimentRunCount;
           },
       .discard = discardResult<&SceneAnalysis::experiment>}};
  return descriptors;
}

const AnalysisDescriptor& getAnalysisDescriptor(AnalysisKind kind) {
  return *std::ranges::find(listAnalysisDescriptors(), kind, &AnalysisDescriptor::kind);
}

}  // namespace perceptron::ui
