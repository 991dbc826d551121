#include "core/analysis/experiment.h"

#include "app/commands/commands.h"
#include "app/input/scene_loader.h"
#include "app/options/rejection.h"
#include "app/output/result_writer.h"
#include "app/output/streams.h"
#include "core/training/train.h"

namespace perceptron::app {
namespace {

using ui::Text;

std::optional<ResultWriter> summarizeValues(const std::vector<double>& values, ui::OutputFormat format) {
  if (values.empty()) return std::nullopt;
  const SummaryStatistics summary = computeSummary(values);
  return ResultWriter(format)
      .add("max", summary.max)
      .add("mean", summary.mean)
      .add("median", summary.median)
      .add("min", summary.min)
      .add("sd", summary.standardDeviation);
}

void printExperiment(const Experiment& experiment, ui::OutputFormat format) {
  ResultWriter result(format);
  result.add("runs", experiment.updateCounts.size()).add("converged", experiment.convergedCount);
  result.add("updates", summarizeValues(experiment.updateCounts, format));
  result.add("test_error", summarizeValues(experiment.testErrors, format));
  if (!experiment.disagreements.empty())
    result.add("disagreement", summarizeValues(experiment.disagreements, format));
  printBytes(result.toBytes());
}

Experiment runOnGeneratedPoints(const ExperimentOptions& options) {
  const QString reason = Text::tr("--new-points generates other points for each run");
  rejectDataOptions(options.scene, reason);
  rejectOptions({{"--order", options.scene.training.manualPicks}}, reason);
  return runRandomTargetExperiment(options.newPointCount.value(),
                                   applyTrainingOptions({}, options.scene).settings, options.runCount,
                                   createProgressReporter());
}

Experiment runOnInputFile(const ExperimentOptions& options) {
  const ui::Scene scene = loadScene(options.scene).scene;
  if (!scene.settings.manualPicks.empty())
    requireOrderFollowed(options.scene, *train(scene.data, scene.settings));
  if (!usesSeed(scene.settings.sampleOrder))
    printNote(
        Text::tr("This pick rule uses no seed, so all runs are the same. Try --pick random or shuffled."));
  return runExperiment(scene.data, scene.settings, options.runCount, scene.testSet.get(),
                       createProgressReporter());
}

}  // namespace

void runCommand(const ExperimentOptions& options) {
  if (options.scene.path.has_value() == options.newPointCount.has_value())
    throw UsageError(Message::tr("give either a FILE or --new-points"));
  printExperiment(options.newPointCount ? runOnGeneratedPoints(options) : runOnInputFile(options),
                  options.format);
}

}  // namespace perceptron::app
