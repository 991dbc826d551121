#include <QApplication>
#include <QJsonDocument>
#include <iostream>

#include "tests/bench/bench.h"

int main(int argc, char** argv) {
  using namespace perceptron::bench;
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("perceptron-lab-bench");
  QApplication::setStyle("Fusion");
  const QStringList arguments = QApplication::arguments();
  const std::map<QString, std::function<QJsonObject(const QString&)>> measurements{
      {"train", [&](const QString& path) { return timeTraining(path, arguments.value(3).toUInt()); }},
      {"relative",
       [&](const QString& path) {
         return timeRelatedAlgorithm(path, arguments.value(3).toUInt(), arguments.value(4).toStdString());
       }},
      {"stalls",
       [&](const QString& pointCount) {
         return timeStalls(pointCount.toUInt(), arguments.value(3).toUInt(),
                           arguments.value(4).toStdString());
       }},
      {"slides", [](const QString&) { return timeSlides(); }},
      {"drag", [&](const QString& path) { return timeDrag(path, arguments.value(3).toStdString()); }},
      {"turn", timeRotation},
      {"curves", timeCurves},
      {"dual", timeDual},
      {"read", timeReading},
      {"library", timeLibrary},
      {"frames", timeFrames},
      {"scrub", timeScrubbing},
      {"memory", measureMemory},
      {"features", timeFeatures}};
  if (arguments.value(1) == "start") showFirstFrame();
  std::cout << QJsonDocument(measurements.at(arguments.value(1))(arguments.value(2))).toJson().toStdString();
}
