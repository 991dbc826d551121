#include "core/analysis/experiment.h"
#include "core/analysis/logistic.h"
#include "core/analysis/loss_landscape.h"
#include "core/analysis/separability.h"
#include "core/trace/curves.h"
#include "core/training/replay.h"
#include "core/training/solvers/point_scanner.h"
#include "core/training/train.h"
#include "core/training/visits.h"
#include "tests/bench/bench.h"
#include "ui/application/io/data_file.h"

namespace perceptron::bench {

ui::SavedScene loadDataFile(const QString& path, bool isMulticlass) {
  const Table table = ui::parseTableFile(ui::readDataFile(path));
  const Choice choice = choose(table, {{}, {}, {}, {}, isMulticlass});
  return ui::createSceneFromData(select(table, choice).data, recipeOf(table, choice).names);
}

QJsonObject timeTraining(const QString& path, std::size_t maxEpochs) {
  const auto data = loadDataFile(path).scene.data;
  Settings settings;
  settings.maxUpdates = 10'000'000;
  settings.maxEpochs = maxEpochs;
  const auto run = train(data, settings);
  const std::size_t epochCount =
      run->getEpoch(run->updates()) + (run->stopReason() == StopReason::Converged ? 1 : 0);
  return {{"ms", measureMinimumTime([&] { train(data, settings); })},
          {"passes", static_cast<int>(std::min(epochCount, maxEpochs))}};
}

QJsonObject timeRelatedAlgorithm(const QString& path, std::size_t maxEpochs, const std::string& method) {
  Settings settings;
  settings.multiclass = parseEnumKeyword<Multiclass>(method);
  settings.algorithm = parseEnumKeyword<Algorithm>(method).value_or(Algorithm::Primal);
  settings.maxUpdates = 10'000'000;
  settings.maxEpochs = maxEpochs;
  if (getCapabilities(settings).isGradientRule) settings.learningRate = 0.001;
  const auto data = loadDataFile(path, settings.multiclass.has_value()).scene.data;
  return {{"ms", measureMinimumTime([&] { train(data, settings)->result(); })},
          {"passes", static_cast<int>(countEpochs(*train(data, settings)))}};
}

QJsonObject timeCurves(const QString& path) {
  const auto data = loadDataFile(path).scene.data;
  const auto run = train(data, {});
  PrimalSolver solver(*data, run->trainingLog().finalWeights, run->settings());
  const PointScanner scanner(0, data->size(), TiePolicy::Mistake);
  volatile std::size_t sink = 0;
  const double rescanTime = measureMinimumTime([&] { sink = scanner.scanLinearly(solver).mistakeCount; });
  return {{"ms", measureMinimumTime([&] { computeCurves(*run); }) / static_cast<double>(run->updates() + 1)},
          {"rescan", rescanTime}};
}

QJsonObject timeDual(const QString& path) {
  const auto data = loadDataFile(path).scene.data;
  Settings settings;
  settings.learningRate = 0.1;
  settings.maxEpochs = 500;
  const double primalTime = measureMinimumTime([&] { train(data, settings); });
  settings.algorithm = Algorithm::Dual;
  return {{"primal", primalTime}, {"dual", measureMinimumTime([&] { train(data, settings); })}};
}

QJsonObject timeReading(const QString& path) {
  return {{"ms", measureMinimumTime([&] { loadDataFile(path); })}};
}

QJsonObject timeLibrary(const QString& path) {
  const auto data = loadDataFile(path).scene.data;
  QJsonObject times;
  const auto recordTime = [&](const char* name, const std::function<void()>& operation) {
    times[name] = measureMinimumTime(operation, 0);
  };
  const auto timeRun = [&](const char* name, Algorithm algorithm, SampleOrder pick,
                           KernelKind kernel = KernelKind::Linear) {
    Settings settings;
    settings.algorithm = algorithm;
    settings.sampleOrder = pick;
    settings.kernel.kind = kernel;
    settings.maxUpdates = 1000;
    recordTime(name, [&] { computeCurves(*train(data, settings)); });
  };
  timeRun("1,000 updates with curves: cyclic", Algorithm::Primal, SampleOrder::Cyclic);
  timeRun("1,000 updates with curves: worst", Algorithm::Primal, SampleOrder::Worst);
  timeRun("1,000 updates with curves: pocket, random", Algorithm::Pocket, SampleOrder::Random);
  timeRun("1,000 updates with curves: greedy", Algorithm::Greedy, SampleOrder::Cyclic);
  timeRun("1,000 updates with curves: batch", Algorithm::Primal, SampleOrder::Batch);
  timeRun("1,000 updates with curves: averaged", Algorithm::Averaged, SampleOrder::Cyclic);
  timeRun("1,000 updates with curves: logistic", Algorithm::Logistic, SampleOrder::Cyclic);
  timeRun("1,000 updates with curves: dual", Algorithm::Dual, SampleOrder::Cyclic);
  timeRun("1,000 updates with curves: RBF", Algorithm::Dual, SampleOrder::Cyclic, KernelKind::Rbf);
  recordTime("verdict", [&] { analyzeSeparability(*data); });
  recordTime("widest gap", [&] { findMaximumMargin(*data); });
  recordTime("logistic fit", [&] { fitLogisticRegression(*data); });
  recordTime("landscape", [&] { computeLandscape(*data, {}); });
  Settings randomOrder;
  randomOrder.sampleOrder = SampleOrder::Random;
  randomOrder.maxUpdates = 1000;
  recordTime("experiment of 100 runs", [&] { runExperiment(data, randomOrder, 100, nullptr); });
  return times;
}

}  // namespace perceptron::bench
