#pragma once

#include <QElapsedTimer>
#include <QJsonObject>
#include <algorithm>
#include <functional>

#include "ui/application/document/saved_scene.h"

// Each measurement returns its times in milliseconds. compare.py compares them with those of other libraries.

namespace perceptron::bench {

inline double measureTime(const std::function<void()>& operation) {
  QElapsedTimer timer;
  timer.start();
  operation();
  return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Repeats `operation` at least three times and for at least `minTotalTime` ms. Returns the shortest time.
inline double measureMinimumTime(const std::function<void()>& operation, double minTotalTime = 300) {
  double minTime = qInf();
  double totalTime = 0;
  for (int repetition = 0; repetition < 3 || totalTime < minTotalTime; ++repetition) {
    const double time = measureTime(operation);
    minTime = std::min(minTime, time);
    totalTime += time;
  }
  return minTime;
}

ui::SavedScene loadDataFile(const QString& path, bool isMulticlass = false);

QJsonObject timeTraining(const QString& path, std::size_t maxEpochs);
/// `method` is the keyword of an algorithm or a multiclass rule.
QJsonObject timeRelatedAlgorithm(const QString& path, std::size_t maxEpochs, const std::string& method);
QJsonObject timeCurves(const QString& path);
QJsonObject timeDual(const QString& path);
QJsonObject timeReading(const QString& path);
QJsonObject timeLibrary(const QString& path);

QJsonObject timeFrames(const QString& path);
QJsonObject timeScrubbing(const QString& path);
QJsonObject measureMemory(const QString& path);
QJsonObject timeDrag(const QString& path, const std::string& tabOrKernel);
QJsonObject timeFeatures(const QString& path);
/// Times the rotation of the 3-D view. The file at `path` must have three features.
QJsonObject timeRotation(const QString& path);
/// Times each slide of the course, from opening it until it is painted.
QJsonObject timeSlides();
/// Measures how long each view blocks the event loop. `method` is the keyword of an algorithm, a kernel, a
/// sample order or a multiclass rule.
QJsonObject timeStalls(std::size_t pointCount, std::size_t featureCount, const std::string& method);
/// Shows the main window and exits, so that the caller can time the start-up.
void showFirstFrame();

}  // namespace perceptron::bench
