#include <QThreadPool>

#include "core/support/random.h"
#include "tests/bench/benchmark_fixture.h"
#include "ui/application/document/applicability.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/session/editor.h"

namespace perceptron::bench {
namespace {

/// Generates uniform points whose class is an interval of the first feature, with 3% random labels.
/// `classCount` is 0 for binary labels.
ui::SavedScene createStripedScene(std::size_t pointCount, std::size_t featureCount, std::size_t classCount) {
  Random random(pointCount);
  std::vector<double> coordinates(pointCount * featureCount);
  for (double& value : coordinates) value = std::round(random.nextDouble(-5e6, 5e6)) / 1e6;
  const std::vector<int> classLabels = listLabels(classCount);
  std::vector<std::int8_t> labels;
  for (std::size_t i = 0; i < pointCount; ++i) {
    const auto stripe = static_cast<std::size_t>((coordinates[i * featureCount] + 5) / 10.001 *
                                                 static_cast<double>(classLabels.size()));
    labels.push_back(static_cast<std::int8_t>(
        classLabels[random.nextInt(100) < 3 ? random.nextInt(classLabels.size()) : stripe]));
  }
  Names names;
  names.features.clear();
  for (std::size_t j = 0; j < featureCount; ++j) names.features.push_back(getDefaultFeatureName(j));
  for (std::size_t k = 0; k < classCount; ++k) names.classes.push_back(std::to_string(k));
  return ui::createSceneFromData({featureCount, std::move(coordinates), std::move(labels), classCount},
                                 std::move(names));
}

Settings createSettings(const std::string& method) {
  Settings settings;
  settings.multiclass = parseEnumKeyword<Multiclass>(method);
  settings.kernel.kind = parseEnumKeyword<KernelKind>(method).value_or(KernelKind::Linear);
  settings.algorithm = parseEnumKeyword<Algorithm>(method).value_or(
      settings.kernel.isLinear() ? Algorithm::Primal : Algorithm::Dual);
  settings.sampleOrder = parseEnumKeyword<SampleOrder>(method).value_or(SampleOrder::Cyclic);
  settings.maxUpdates = settings.sampleOrder == SampleOrder::Batch ? 30 : 1000;
  if (getCapabilities(settings).isGradientRule) settings.learningRate = 1e-5;
  return settings;
}

}  // namespace

QJsonObject timeStalls(std::size_t pointCount, std::size_t featureCount, const std::string& method) {
  ui::SavedScene saved =
      createStripedScene(pointCount, featureCount, createSettings(method).multiclass ? 3 : 0);
  saved.scene.settings = createSettings(method);
  std::optional<BenchmarkFixture> fixture(ui::createBookExample());
  ui::Session& session = fixture->session;
  QJsonObject stalls;
  const auto recordStall = [&](const QString& name, const std::function<void()>& operation) {
    stalls[name] = std::max(stalls[name].toDouble(), fixture->measureLatency(operation)["stall"].toDouble());
  };
  const auto measureView = [&](const QString& name, const std::function<void(ui::ViewState&)>& selectView) {
    recordStall(name, [&] { session.adjustViewState(selectView); });
    recordStall(name, [&] { session.playback().jumpToStep(session.renderState().run().updates() / 2); });
    recordStall(name, [&] { session.playback().jumpToEnd(); });
    recordStall(name, [&] { session.playback().stepBackward(); });
  };
  recordStall("open", [&] { session.openScene(saved); });
  for (const ui::Figure figure : ui::listFigures(ui::FigurePlacement::MainView)) {
    if (getInapplicableReason(session.scene(), figure).isEmpty())
      measureView(ui::toQString(getKeyword(figure)),
                  [figure](ui::ViewState& viewState) { viewState.mainFigure = figure; });
  }
  session.adjustViewState([](ui::ViewState& viewState) { viewState.mainFigure = ui::Figure::Canvas; });
  for (const ui::Tab tab : listEnumValues<ui::Tab>()) {
    if (isTabApplicable(session.scene().settings, tab))
      measureView(ui::toQString(getKeyword(tab)), [tab](ui::ViewState& viewState) { viewState.tab = tab; });
  }
  recordStall("delete a point", [&] { ui::Editor(session).removePoints({0}); });
  recordStall("undo", [&] { session.document().undo(); });

  // Closing the window waits until the running jobs have been cancelled.
  ui::Editor(session).changeSettings({},
                                     [](Settings& settings) { settings.maxUpdates = limits::maxUpdates; });
  QTest::qWait(300);
  QElapsedTimer timer;
  timer.start();
  fixture.reset();
  for (QThreadPool* pool : QCoreApplication::instance()->findChildren<QThreadPool*>()) pool->waitForDone();
  return {{"stalls", stalls}, {"cancel", timer.elapsed()}};
}

}  // namespace perceptron::bench
