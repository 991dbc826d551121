#include "core/training/train.h"

#include "app/commands/commands.h"
#include "app/input/scene_loader.h"
#include "app/options/rejection.h"
#include "app/output/output_file.h"
#include "app/output/run_output.h"
#include "app/output/streams.h"
#include "core/files/model_file.h"
#include "core/trace/curves.h"
#include "core/training/perceptron_votes.h"
#include "core/training/result.h"
#include "core/training/update_coefficients.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/io/file_io.h"
#include "ui/application/tables/table_formatting.h"
#include "ui/application/text/display_names.h"

namespace perceptron::app {
namespace {

using ui::Text;

void addAlpha(ResultWriter& summary, const Run& run) {
  const auto coefficients = getUpdateCoefficients(run.settings());
  std::vector<double> alpha;
  for (const std::uint32_t count : run.updateCountsAt(run.updates()))
    alpha.push_back(count == 0 ? 0 : coefficients.computeAlpha(count).toDouble());
  summary.add("alpha", alpha);
}

void addVotes(ResultWriter& summary, const Classifier& result, const Run& run) {
  const Votes& votes = *result.votes();
  summary.add("voters", std::ranges::count_if(votes.counts, [](std::uint64_t count) { return count > 0; }));
  if (votes.isFastToEvaluate(run.data())) {
    summary.add("vote_mistakes", countErrors(result, run.data(), run.settings().tiePolicy));
  } else {
    printNote(
        Text::tr("The vote's mistakes are not counted: that takes long with so many voters and points. The "
                 "predict command counts them."));
  }
  if (!summary.isJson()) return;
  std::vector<ResultWriter> voters;
  votes.forEachVoter([&](const Weights& weights, std::uint64_t count) {
    addWeights(voters.emplace_back(ui::OutputFormat::Json).add("count", count), Classifier(weights));
  });
  summary.add("votes", voters);
}

/// Adds the test error and, for a multiclass `result`, the confusion matrices.
void addEvaluation(ResultWriter& summary, const Classifier& result, const ui::Scene& scene) {
  const TiePolicy tiePolicy = scene.settings.tiePolicy;
  const bool isMulticlass = result.classWeights() != nullptr;
  if (isMulticlass) summary.add("confusion", computeConfusionMatrix(result, *scene.data, tiePolicy).counts);
  if (!scene.testSet) return;
  const std::size_t errorCount = countErrors(result, *scene.testSet, tiePolicy, createProgressReporter());
  summary.add("test_points", scene.testSet->size());
  summary.add("test_error", static_cast<double>(errorCount) / static_cast<double>(scene.testSet->size()));
  if (isMulticlass)
    summary.add("test_confusion", computeConfusionMatrix(result, *scene.testSet, tiePolicy).counts);
}

void reportDivergence(const Run& run, const Decimal& finalLoss) {
  if (run.stopReason() == StopReason::Diverged) {
    printNote(Text::tr("The next update would overflow.") + ' ' + ui::getLearningRateAdvice());
  } else if (!run.capabilities().isMistakeDriven() &&
             ui::isLossDiverging(computeStep(run, 0).after->loss.toDouble(), finalLoss)) {
    printNote(Text::tr("The loss is growing.") + ' ' + ui::getLearningRateAdvice());
  }
}

/// Only the JSON format includes the epoch losses, the voters, the cycle and more than 100 values of α.
ResultWriter summarizeRun(const Run& run, const ui::Scene& scene, ui::OutputFormat format) {
  ResultWriter summary(format);
  summary.add("points", run.data().size())
      .add("features", scene.preprocessing.getPreprocessedNames().features);
  if (run.capabilities().isMulticlass) summary.add("classes", scene.names().classes);
  summary.add("stop", getKeyword(run.stopReason())).add("updates", run.updates());
  if (run.capabilities().isAveragedOrVoted()) summary.add("visits_counted", countVisits(run));
  if (run.capabilities().hasPocket) summary.add("pocket_step", run.pocketStepAt(run.updates()));
  if (run.capabilities().usesDualForm && (summary.isJson() || run.data().size() <= 100))
    addAlpha(summary, run);

  const Classifier result = run.result();
  // The voted perceptron has no single weight vector, so its last voter is reported.
  const Classifier reported = result.votes() != nullptr ? run.classifierAt(run.updates()) : result;
  auto [mistakes, loss] = run.rule().evaluateClassifier(reported, run.data(), run.settings().tiePolicy, {});
  addState(summary, {reported, std::move(mistakes), loss});
  if (result.votes() != nullptr) addVotes(summary, result, run);
  addEvaluation(summary, result, scene);
  reportDivergence(run, loss);

  if (summary.isJson() && run.capabilities().hasEpochs) summary.add("epoch_loss", computeEpochLosses(run));
  if (const auto cycle = run.capabilities().hasFixedEpochCount ? std::nullopt : findCycle(run)) {
    if (summary.isJson())
      summary.add("repeats", ResultWriter(format).add("from", cycle->firstStep).add("period", cycle->period));
    printNote(Text::tr("From step %1 the run repeats every %2, for ever.")
                  .arg(ui::formatCount(cycle->firstStep), ui::formatUpdateCount(cycle->period)));
  }
  return summary;
}

/// Returns the number of training rows that a saved `classifier` contains.
std::size_t countStoredRows(const Classifier& classifier) {
  if (const KernelExpansion* expansion = classifier.expansion()) return expansion->support.size();
  const auto* votes = dynamic_cast<const PerceptronVotes*>(classifier.votes());
  return votes != nullptr ? std::set(votes->updatedPoints.begin(), votes->updatedPoints.end()).size() : 0;
}

void saveModel(const Model& model, const QString& path) {
  ui::writeFile(path, QByteArray::fromStdString(encodeModel(model)));
  if (const std::size_t rowCount = countStoredRows(model.classifier); rowCount > 0) {
    printNote(
        Text::tr("%1 contains training rows (%2), with their features and labels, because a kernel or voted "
                 "model needs them to predict. Share it only with those who may see the data.")
            .arg(path, ui::formatCount(rowCount)));
  }
}

/// Returns the row kind of the table to print, or nullopt without --trace and --table.
std::optional<RowKind> getRequestedRowKind(const TrainOptions& options) {
  const std::optional<RowKind> rowKind = options.scene.training.rowKind;
  if (options.printsTrace && rowKind.value_or(RowKind::Updates) != RowKind::Updates)
    rejectOption("--trace", Text::tr("it is equivalent to --table updates, which conflicts with --table %1")
                                .arg(ui::toQString(getKeyword(*rowKind))));
  return options.printsTrace ? RowKind::Updates : rowKind;
}

}  // namespace

void runCommand(const TrainOptions& options) {
  const bool isJson = options.format == ui::OutputFormat::Json;
  const std::optional<RowKind> rowKind = getRequestedRowKind(options);
  if (isJson || !rowKind) {
    rejectOptions({{"--notation", options.scene.notation}},
                  Text::tr("only the table of --trace or --table has a notation, and not in JSON"));
  }
  if (options.modelPath) validateOutputPath(*options.modelPath, ui::modelFileKind, options.scene);
  const ui::Scene scene = loadScene(options.scene).scene;
  const auto run = train(scene.data, scene.settings, createProgressReporter());
  requireOrderFollowed(options.scene, *run);
  if (options.modelPath)
    saveModel({run->result(), scene.preprocessing, scene.settings.tiePolicy}, *options.modelPath);

  if (rowKind) {
    if (const std::optional<ArithmeticDivergence> arithmeticDivergence = findArithmeticDivergence(*run))
      printNote(ui::describeArithmeticDivergence(*arithmeticDivergence, scene.settings));
    if (isJson) return printJsonWithTable(summarizeRun(*run, scene, options.format), *run, *rowKind);
    const ui::TableExportOptions style{*rowKind,
                                       ui::createAssignment(scene, options.scene.fallbackNotation()).symbols,
                                       scene.textbook.has_value(), true};
    ui::writeTable(*run, scene.preprocessing.getPreprocessedNames(), style, {0, run->updates()},
                   options.format, printText);
    if (options.format != ui::OutputFormat::Table) return;
    printBytes("\n");
  }
  printBytes(summarizeRun(*run, scene, options.format).toBytes());
}

}  // namespace perceptron::app
