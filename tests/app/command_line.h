#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include "tests/ui/window/support.h"

namespace perceptron::ui {

/// Runs the built executable in a temporary directory.
class CommandLine : public testing::Test {
 protected:
  struct ProcessResult {
    int exitCode = -1;
    QString standardOutput;
    QString standardError;
  };

  CommandLine() { temporaryDirectory.write("a.csv", liHangExampleCsv); }

  /// Runs the program. Standard output is redirected to `outputFileName` unless that is empty.
  ProcessResult runCommand(const QString& arguments, const QString& outputFileName = {}) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    if (!platformPlugin.isEmpty()) environment.insert("QT_QPA_PLATFORM", platformPlugin);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(temporaryDirectory.path({}));
    if (!outputFileName.isEmpty()) process.setStandardOutputFile(temporaryDirectory.path(outputFileName));
    process.start(PERCEPTRON_PROGRAM, QProcess::splitCommand(arguments));
    process.waitForFinished(200'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
  }

  QJsonObject runJsonCommand(const QString& arguments) const {
    const ProcessResult outcome = runCommand(arguments + " --format=json");
    EXPECT_EQ(outcome.exitCode, 0) << outcome.standardError.toStdString();
    return QJsonDocument::fromJson(outcome.standardOutput.toUtf8()).object();
  }

  TemporaryDirectory temporaryDirectory;
  /// The program's QT_QPA_PLATFORM. If it is empty, the program has no display.
  QString platformPlugin;
};

}  // namespace perceptron::ui
