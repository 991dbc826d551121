#include <QTemporaryDir>

#include "tests/bench/benchmark_fixture.h"
#include "ui/application/io/file_io.h"
#include "ui/application/io/scene_file.h"
#include "ui/render/export/export.h"
#include "ui/window/dialogs/export_tasks.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/widgets/task.h"

namespace perceptron::bench {

using namespace ui;

QJsonObject timeFrames(const QString& path) {
  BenchmarkFixture fixture(loadDataFile(path));
  fixture.session.playback().jumpToStep(20);
  // Times the repaint of each frame of the step animation.
  std::vector<double> times;
  QObject::connect(&fixture.session, &Session::animationAdvanced, &fixture.window, [&] {
    times.push_back(measureTime([] { QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest); }));
  });
  for (int step = 0; step < 3; ++step) {
    fixture.session.playback().stepForward();
    QTest::qWait(900);
  }
  QObject::disconnect(&fixture.session, &Session::animationAdvanced, &fixture.window, nullptr);
  const double panTime = BenchmarkFixture::measureMedianFrameTime(30, [&](int k) {
    fixture.session.setVisibleRegion(
        fixture.window.canvas().viewport().computePannedView({k % 2 == 0 ? 9.0 : -8.0, 0}));
  });
  return {{"step", computeSummary(times).median}, {"pan", panTime}};
}

QJsonObject timeScrubbing(const QString& path) {
  QJsonObject times;
  for (const std::size_t stepCount : {100U, 1'000'000U}) {
    SavedScene saved = loadDataFile(path);
    saved.scene.settings.maxUpdates = stepCount;
    BenchmarkFixture fixture(saved);
    times[QString::number(stepCount)] = BenchmarkFixture::measureMedianFrameTime(99, [&](int k) {
      fixture.session.playback().jumpToStep(stepCount / 100 * static_cast<std::size_t>(k + 1) - 1);
    });
  }
  return times;
}

QJsonObject measureMemory(const QString& path) {
  SavedScene saved = loadDataFile(path);
  saved.scene.settings.maxUpdates = 1'000'000;
  BenchmarkFixture fixture(std::move(saved));
  fixture.session.playback().jumpToEnd();
  fixture.waitUntilIdle();
  const QString status = readFile("/proc/self/status", 1 << 20);
  return {{"mb", status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6},
          {"steps", static_cast<int>(fixture.session.renderState().cursor)}};
}

QJsonObject timeDrag(const QString& path, const std::string& tabOrKernel) {
  SavedScene saved = loadDataFile(path);
  saved.viewState.tab = parseEnumKeyword<Tab>(tabOrKernel).value_or(Tab::Step);
  if (const auto kernel = parseEnumKeyword<KernelKind>(tabOrKernel)) {
    saved.scene.settings.algorithm = Algorithm::Dual;
    saved.scene.settings.kernel.kind = *kernel;
    saved.scene.settings.maxUpdates = 1000;
  }
  BenchmarkFixture fixture(std::move(saved));
  std::vector<QJsonObject> measurements;
  std::generate_n(std::back_inserter(measurements), 5, [&] { return fixture.measurePointDrag(); });
  std::ranges::sort(measurements, {},
                    [](const QJsonObject& measurement) { return measurement["ms"].toDouble(); });
  return measurements[2];  // The median.
}

QJsonObject timeFeatures(const QString& path) {
  const QTemporaryDir directory;
  BenchmarkFixture fixture(createBookExample());
  Session& session = fixture.session;
  QJsonObject times;
  times["open a data file"] =
      fixture.measureActionLatency([&] { return fixture.window.files().openFile(path); });
  fixture.measurePointDrag();
  times["undo"] = fixture.measureLatency([&] { session.document().redo(); });
  session.document().undo();
  session.document().undoStack().setClean();

  const auto measureTask = [&](const std::function<void(const Progress&)>& operation) {
    return fixture.measureActionLatency([&] { return runTask(&fixture.window, {}, operation); });
  };
  const QString scenePath = directory.filePath("a.perceptron");
  times["save a scene"] = measureTask([saved = session.createSavedScene(), scenePath](const Progress&) {
    writeFile(scenePath, encodeScene(saved));
  });
  times["open a scene"] =
      fixture.measureActionLatency([&] { return fixture.window.files().openFile(scenePath); });
  const auto timeExport = [&](const char* name, const char* file, std::optional<StepRange> steps) {
    const ExportJob job{directory.filePath(file), Figure::Both, {1280, 720}, steps};
    times[name] = fixture.measureActionLatency(
        [&] { return exportInTask(&fixture.window, session.renderState(), job); });
  };
  timeExport("export PNG", "a.png", {});
  timeExport("export SVG", "a.svg", {});
  timeExport("export PDF", "a.pdf", {});
  timeExport("export a GIF of 3 steps", "a.gif", StepRange{0, 3});
  timeExport("export a handout of 3 steps", "b.pdf", StepRange{0, 3});
  timeExport("export a table of 1,000 steps", "a.csv", StepRange{0, 1000});
  return times;
}

QJsonObject timeRotation(const QString& path) {
  BenchmarkFixture fixture(loadDataFile(path));
  fixture.session.adjustPreferences([](Preferences& preferences) { preferences.isMotionReduced = true; });
  fixture.session.adjustViewState([](ViewState& viewState) { viewState.mainFigure = Figure::Space; });
  fixture.session.playback().jumpToStep(20);
  fixture.waitUntilIdle();
  const double rotationTime = BenchmarkFixture::measureMedianFrameTime(
      60, [&](int) { fixture.session.setCamera(fixture.session.viewState().camera.rotated(6, 0)); });
  fixture.session.adjustPreferences([](Preferences& preferences) { preferences.isMotionReduced = false; });
  return {{"ms", rotationTime}};
}

QJsonObject timeSlides() {
  BenchmarkFixture fixture(createBookExample());
  const std::vector<Chapter> course = readCourse();
  PresentationWindow& presentation = *openPresentation(fixture.window, course, {}, {}, false);
  if (!QTest::qWaitForWindowExposed(&presentation))
    throw std::runtime_error("the presentation window did not open");
  std::vector<double> times;
  for (std::size_t chapter = 0; chapter < course.size(); ++chapter) {
    for (std::size_t k = 0; k < course[chapter].slides.size(); ++k) {
      times.push_back(BenchmarkFixture::measureMedianFrameTime(1, [&](int) {
        presentation.openSlide({chapter, k}, course[chapter].slides[k].firstStep);
        while (presentation.session().isBusy())
          QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
      }));
    }
  }
  return {{"median", computeSummary(times).median}, {"slowest", std::ranges::max(times)}};
}

void showFirstFrame() {
  MainWindow window;
  window.show();
  const bool isExposed = QTest::qWaitForWindowExposed(&window);
  BenchmarkFixture::processPendingEvents();
  std::_Exit(isExposed ? 0 : 1);
}

}  // namespace perceptron::bench
