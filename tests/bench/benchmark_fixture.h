#pragma once

#include <QTest>
#include <QTimer>

#include "tests/bench/bench.h"
#include "ui/window/main_window/main_window.h"

namespace perceptron::bench {

/// A main window with a 1 ms heartbeat timer. A stall is the time between two heartbeats.
class BenchmarkFixture {
 public:
  explicit BenchmarkFixture(ui::SavedScene saved) {
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) throw std::runtime_error("the window did not open");
    QObject::connect(&heartbeatTimer_, &QTimer::timeout, [this] { recordHeartbeat(); });
    heartbeatTimer_.setTimerType(Qt::PreciseTimer);
    heartbeatTimer_.start(1);
    sinceHeartbeat_.start();
    // Without snapping, every mouse move of a drag is an edit.
    session.adjustPreferences([](ui::Preferences& preferences) { preferences.snapsToGrid = false; });
    session.openScene(std::move(saved));
    waitUntilIdle();
  }

  /// Runs two iterations of the event loop, so that pending updates are painted.
  static void processPendingEvents() {
    for (int iteration = 0; iteration < 2; ++iteration) QCoreApplication::processEvents();
  }

  void waitUntilIdle() {
    processPendingEvents();
    while (ui::hasActiveAction(window) || session.isBusy())
      QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    processPendingEvents();
  }

  /// Returns the median time of `frameCount` calls of `change`, each including its repaint.
  static double measureMedianFrameTime(int frameCount, const std::function<void(int)>& change) {
    std::vector<double> times;
    for (int k = 0; k < frameCount; ++k) {
      times.push_back(measureTime([&] {
        change(k);
        processPendingEvents();
      }));
    }
    return computeSummary(times).median;
  }

  /// Returns the time from the start of `operation` until the window is idle, and the longest stall.
  QJsonObject measureLatency(const std::function<void()>& operation) {
    waitUntilIdle();
    maxStall_ = 0;
    sinceHeartbeat_.restart();
    const double time = measureTime([&] {
      operation();
      waitUntilIdle();
      recordHeartbeat();
    });
    return {{"ms", time}, {"stall", static_cast<double>(maxStall_)}};
  }

  /// Like measureLatency(), for an action of the window.
  QJsonObject measureActionLatency(const ui::Action& action) {
    return measureLatency([&] { ui::startAction(&window, action); });
  }

  /// Drags point 1 in ten moves at the end of the run, and returns the mean time of a move.
  QJsonObject measurePointDrag() {
    session.playback().jumpToEnd();
    waitUntilIdle();
    const auto data = session.scene().data;
    const QPoint startPixel = window.canvas().viewport().toPixel({data->x(0)[0], data->x(0)[1]}).toPoint();
    QJsonObject result = measureLatency([&] {
      QTest::mousePress(&window.canvas(), Qt::LeftButton, {}, startPixel);
      for (int k = 1; k <= 10; ++k) {
        QTest::mouseMove(&window.canvas(), startPixel + QPoint(6 * k, 3 * k));
        waitUntilIdle();
      }
      QTest::mouseRelease(&window.canvas(), Qt::LeftButton, {}, startPixel + QPoint(60, 30));
    });
    session.document().undo();
    result["ms"] = result["ms"].toDouble() / 10;
    return result;
  }

  ui::MainWindow window;
  ui::Session& session = window.session();

 private:
  void recordHeartbeat() { maxStall_ = std::max(maxStall_, sinceHeartbeat_.restart()); }

  QTimer heartbeatTimer_;
  QElapsedTimer sinceHeartbeat_;
  qint64 maxStall_ = 0;
};

}  // namespace perceptron::bench
