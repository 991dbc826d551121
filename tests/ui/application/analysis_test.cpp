#include <gmock/gmock.h>

#include "core/data/generators.h"
#include "tests/core/examples.h"
#include "tests/ui/application/jobs.h"
#include "tests/ui/application/temporary_directory.h"
#include "ui/application/analysis/analysis_descriptor.h"
#include "ui/application/analysis/analysis_runner.h"
#include "ui/application/analysis/render_state.h"
#include "ui/application/analysis/step_fetcher.h"
#include "ui/application/document/class_edits.h"

namespace perceptron::ui {
namespace {

using Kind = AnalysisKind;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr AnalysisRequest fullRequest{.needsMarginAnalysis = true,
                                      .needsLogisticFit = true,
                                      .needsProof = true,
                                      .needsLandscape = true,
                                      .needsDivergence = true,
                                      .experimentRunCount = 3};

/// Returns a scene to which every analysis applies.
Scene createSceneWithPinnedRun() {
  Scene scene = createBookExample().scene;
  scene.pinnedSettings = {createSettings([](Settings& s) { s.learningRate = 2; })};
  scene.settings.sampleOrder = SampleOrder::Random;
  return scene;
}

/// Computes the missing results of `request`, and returns their kinds in the order of computation.
std::vector<Kind> computeMissingResults(SceneAnalysis& analysis, const AnalysisRequest& request) {
  std::vector<Kind> kinds;
  while (const std::optional<Kind> kind = analysis.findNextAnalysis(request)) {
    getAnalysisDescriptor(*kind).compute(analysis, request, {});
    kinds.push_back(*kind);
  }
  return kinds;
}

std::vector<Kind> listComputedAnalyses(const Scene& scene, const AnalysisRequest& request) {
  SceneAnalysis analysis = SceneAnalysis::fromScene(scene);
  return computeMissingResults(analysis, request);
}

/// Returns the analyses that are recomputed after `edit` is applied to a completely analysed scene.
std::vector<Kind> listRecomputedAnalyses(const std::function<void(Scene&)>& edit) {
  SceneAnalysis earlier = SceneAnalysis::fromScene(createSceneWithPinnedRun());
  earlier.computeRequested(fullRequest, {});
  Scene scene = earlier.scene;
  edit(scene);
  SceneAnalysis analysis = SceneAnalysis::fromScene(scene, &earlier);
  const std::vector<Kind> kinds = computeMissingResults(analysis, fullRequest);
  EXPECT_EQ(earlier.isInvalidatedBy(scene), !kinds.empty());
  return kinds;
}

/// Returns a run whose step 1 is computed at once, and whose step 70 is computed in a job.
std::shared_ptr<const Run> trainExpensiveRun() {
  return train(generateDataset({Shape::Noisy, 30'000, 1, 0.5, {}}), createSettings([](Settings& s) {
                 s.algorithm = Algorithm::Dual;
                 s.kernel.kind = KernelKind::Rbf;
                 s.maxUpdates = 70;
               }));
}

}  // namespace

TEST(SceneAnalysis, ComputesEveryAnalysisOnceInTheOrderOfTheDescriptors) {
  std::vector<Kind> expected;
  for (const AnalysisDescriptor& descriptor : listAnalysisDescriptors()) expected.push_back(descriptor.kind);
  EXPECT_EQ(listComputedAnalyses(createSceneWithPinnedRun(), fullRequest), expected);
  EXPECT_EQ(listRecomputedAnalyses([](Scene& scene) { scene.data = PointSet(*scene.data); }), expected);
}

TEST(SceneAnalysis, HasNoResultsUntilTheyAreComputed) {
  SceneAnalysis analysis = SceneAnalysis::fromScene(createBookExample().scene);
  EXPECT_EQ(analysis.run, nullptr);
  EXPECT_EQ(analysis.maxRunLength(), 0U);
  EXPECT_EQ(analysis.getUnavailableReason(Kind::Run), "Training…");
  EXPECT_EQ(analysis.getUnavailableReason(Kind::Curves), "Working…");

  analysis.computeRequested({.needsMarginAnalysis = true}, {});
  EXPECT_EQ(analysis.maxRunLength(), 7U);
  EXPECT_THAT(analysis.curves->epochLoss, ElementsAre(7, 4, 1, 7, 2, 0));
  EXPECT_THAT(analysis.marginAnalysis->maximumMargin->w, ElementsAre(0.5, 0.5));
}

TEST(SceneAnalysis, ComputesOnlyTheRequestedAnalysesAndTheirDependencies) {
  Scene scene = createBookExample().scene;
  EXPECT_THAT(listComputedAnalyses(scene, {.needsCurves = false, .needsSeparability = false}),
              ElementsAre(Kind::Run));
  EXPECT_THAT(
      listComputedAnalyses(scene, {.needsCurves = false, .needsSeparability = false, .needsProof = true}),
      ElementsAre(Kind::Run, Kind::Separability, Kind::Proof));
  EXPECT_THAT(
      listComputedAnalyses(scene, {.needsCurves = false, .needsSeparability = false, .needsLandscape = true}),
      ElementsAre(Kind::Run, Kind::Separability, Kind::Landscape));
  scene.settings.algorithm = Algorithm::Logistic;
  EXPECT_THAT(listComputedAnalyses(scene, {.needsCurves = false, .needsSeparability = false}),
              ElementsAre(Kind::Run, Kind::Logistic));
}

TEST(SceneAnalysis, SkipsAnalysesThatDoNotApply) {
  const AnalysisRequest request{
      .needsCurves = false, .needsMarginAnalysis = true, .needsProof = true, .needsLandscape = true};
  Scene scene = createSceneFromData(createXorDataset()).scene;
  scene.settings.maxUpdates = 10;
  EXPECT_THAT(listComputedAnalyses(scene, request),
              ElementsAre(Kind::Run, Kind::Separability, Kind::Landscape, Kind::MarginAnalysis));
  scene.data = PointSet(Dataset::fromRows({{1, 2, 3, 1}, {3, 2, 1, -1}}));
  EXPECT_THAT(listComputedAnalyses(scene, request),
              ElementsAre(Kind::Run, Kind::Separability, Kind::MarginAnalysis, Kind::Proof));
  EXPECT_THAT(listComputedAnalyses(appendClass(createBookExample().scene).scene, request),
              ElementsAre(Kind::Run));
}

TEST(SceneAnalysis, AnEditInvalidatesOnlyTheResultsThatDependOnIt) {
  EXPECT_THAT(listRecomputedAnalyses([](Scene& scene) { scene.title = "Example"; }), IsEmpty());
  EXPECT_THAT(
      listRecomputedAnalyses([](Scene& scene) { scene.settings.learningRate = 0.5; }),
      ElementsAre(Kind::Run, Kind::Curves, Kind::Proof, Kind::ArithmeticDivergence, Kind::Experiment));
  EXPECT_THAT(listRecomputedAnalyses([](Scene& scene) { scene.testSet = scene.data; }),
              ElementsAre(Kind::PinnedRuns, Kind::Curves, Kind::Experiment));
  EXPECT_THAT(listRecomputedAnalyses([](Scene& scene) { scene.pinnedSettings.emplace_back(); }),
              ElementsAre(Kind::PinnedRuns, Kind::PinnedRuns));
  // No line through the origin separates the points, so there is no proof.
  EXPECT_THAT(
      listRecomputedAnalyses([](Scene& scene) {
        scene.settings.bias = Bias::None;
        scene.settings.maxUpdates = 10;
      }),
      ElementsAre(Kind::Run, Kind::Separability, Kind::Curves, Kind::ArithmeticDivergence, Kind::Experiment));
}

TEST(SceneAnalysis, TheLandscapeShowsSeparatorsThatTheRunCannotReach) {
  Scene scene = createBookExample().scene;
  scene.settings.bias = Bias::None;
  SceneAnalysis analysis = SceneAnalysis::fromScene(scene);
  analysis.computeRequested({.needsCurves = false, .needsLandscape = true}, {});
  EXPECT_EQ(analysis.separabilityStatus(), SeparabilityStatus::NotSeparable);
  EXPECT_THAT(analysis.landscape->separatorRegions, testing::Not(IsEmpty()));
}

TEST(SceneAnalysis, ChangingTheRunCountRecomputesTheExperiment) {
  SceneAnalysis analysis = SceneAnalysis::fromScene(createSceneWithPinnedRun());
  analysis.computeRequested({.experimentRunCount = 2}, {});
  EXPECT_THAT(computeMissingResults(analysis, {.experimentRunCount = 2}), IsEmpty());
  EXPECT_THAT(computeMissingResults(analysis, {.experimentRunCount = 5}), ElementsAre(Kind::Experiment));
  EXPECT_EQ(analysis.experiment->convergedCount, 5U);
}

TEST(AnalysisRunner, AFailedAnalysisReportsItsErrorAndTheOthersComplete) {
  Scene scene = createBookExample().scene;
  scene.testSet = PointSet(Dataset::fromRows({{1, 2, 3, 1}}));
  AnalysisRunner runner;
  runner.start(SceneAnalysis::fromScene(scene), {.needsMarginAnalysis = true});
  ASSERT_TRUE(waitUntilFinished(runner.job()));
  const SceneAnalysis& analysis = *runner.analysis();
  EXPECT_EQ(analysis.curves, nullptr);
  EXPECT_THAT(analysis.getUnavailableReason(Kind::Curves), ContainsText("Expected 2 features, found 3"));
  EXPECT_EQ(analysis.run->updates(), 7U);
  EXPECT_EQ(analysis.separabilityStatus(), SeparabilityStatus::Separable);
  EXPECT_NE(analysis.marginAnalysis, nullptr);
}

TEST(AnalysisRunner, AFailedDependencyIsReportedForItsDependents) {
  Scene scene = createBookExample().scene;
  scene.settings.learningRate = 0;
  AnalysisRunner runner;
  runner.start(SceneAnalysis::fromScene(scene), {.needsProof = true});
  ASSERT_TRUE(waitUntilFinished(runner.job()));
  EXPECT_THAT(runner.analysis()->failures, ElementsAre(testing::Key(Kind::Run)));
  EXPECT_THAT(runner.analysis()->getUnavailableReason(Kind::Proof), ContainsText("must be from 1e-100"));
  EXPECT_EQ(runner.analysis()->separabilityStatus(), SeparabilityStatus::Separable);

  runner.updateScene(createBookExample().scene, {.needsProof = true});
  ASSERT_TRUE(waitUntilFinished(runner.job()));
  EXPECT_THAT(runner.analysis()->failures, IsEmpty());
  EXPECT_NE(runner.analysis()->proof, nullptr);
}

TEST(AnalysisRunner, ANewRequestOrATextEditDoesNotRestartTraining) {
  const AnalysisRequest marginRequest{.needsMarginAnalysis = true};
  Scene scene = createBookExample().scene;
  AnalysisRunner runner;
  {
    const JobBlocker blocker;
    runner.start(SceneAnalysis::fromScene(scene), {});
    ASSERT_EQ(runner.analysis()->run, nullptr);
    runner.updateRequest(marginRequest);
    scene.title = "Edited";
    runner.updateScene(scene, marginRequest);
  }
  ASSERT_TRUE(waitUntilFinished(runner.job()));
  EXPECT_EQ(runner.analysis()->marginAnalysis, nullptr);  // A restarted job would have computed it.
  EXPECT_EQ(runner.analysis()->scene.title, "Edited");
  const auto run = runner.analysis()->run;
  ASSERT_NE(run, nullptr);

  runner.updateRequest(marginRequest);
  ASSERT_TRUE(waitUntilFinished(runner.job()));
  EXPECT_NE(runner.analysis()->marginAnalysis, nullptr);
  EXPECT_EQ(runner.analysis()->run, run);
}

TEST(AnalysisRunner, AnEditOfTheSettingsRestartsTraining) {
  Scene scene = createBookExample().scene;
  AnalysisRunner runner;
  {
    const JobBlocker blocker;
    runner.start(SceneAnalysis::fromScene(scene), {});
    scene.settings.maxUpdates = 2;
    runner.updateScene(scene, {});
  }
  ASSERT_TRUE(waitUntilFinished(runner.job()));
  EXPECT_EQ(runner.analysis()->maxRunLength(), 2U);
}

TEST(StepFetcher, ReturnsThePreviousStepUntilAnExpensiveOneIsComputed) {
  const auto run = trainExpensiveRun();
  StepFetcher fetcher;
  fetcher.fetch(run, 1);
  EXPECT_EQ(fetcher.fetch(run, 70)->number, 1U);
  ASSERT_TRUE(waitUntilFinished(fetcher.job()));
  EXPECT_EQ(fetcher.fetch(run, 70)->number, 70U);
}

TEST(StepFetcher, ASupersededFetchIsCancelled) {
  const auto run = trainExpensiveRun();
  StepFetcher fetcher;
  fetcher.fetch(run, 1);
  fetcher.fetch(run, 70);
  ASSERT_TRUE(fetcher.job().isRunning());
  EXPECT_EQ(fetcher.fetch(run, 1)->number, 1U);
  EXPECT_EQ(fetcher.job().state(), Job::State::Cancelled);
}

TEST(PendingClassifier, IsThePreviousClassifierIfCompatibleWithTheScene) {
  Scene scene = createBookExample().scene;
  const Classifier previous = train(scene.data, scene.settings)->result();
  scene.settings.initialWeights = {2, 4, 6};
  EXPECT_THAT(choosePendingClassifier(scene, &previous).weights()->values(), ElementsAre(1, 1, -3));
  EXPECT_THAT(choosePendingClassifier(scene, nullptr).weights()->values(), ElementsAre(2, 4, 6));

  scene = createBookExample().scene;
  EXPECT_THAT(choosePendingClassifier(appendClass(scene).scene, &previous).allWeights(), testing::SizeIs(3));
  scene.data = PointSet(Dataset::fromRows({{1, 2, 3, 1}}));
  EXPECT_THAT(choosePendingClassifier(scene, &previous).weights()->values(), ElementsAre(0, 0, 0, 0));

  scene = createBookExample().scene;
  scene.settings.algorithm = Algorithm::Dual;
  scene.settings.kernel.kind = KernelKind::Rbf;
  const Classifier kernelClassifier = choosePendingClassifier(scene, &previous);
  ASSERT_NE(kernelClassifier.expansion(), nullptr);
  EXPECT_THAT(kernelClassifier.expansion()->alpha, IsEmpty());
}

}  // namespace perceptron::ui
