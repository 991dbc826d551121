#include <QApplication>

#include "app/commands/commands.h"
#include "app/options/parser.h"
#include "app/output/console.h"
#include "app/output/streams.h"

namespace perceptron::app {
namespace {

enum class Platform { Console, Offscreen, Screen };

Platform getRequiredPlatform(const CommandLine& commandLine) {
  if (std::holds_alternative<WindowOptions>(commandLine.command)) return Platform::Screen;
  const bool needsRendering = std::holds_alternative<ExportOptions>(commandLine.command) ||
                              std::holds_alternative<WorksheetOptions>(commandLine.command);
  return needsRendering ? Platform::Offscreen : Platform::Console;
}

/// Returns the value of --language. It is needed before parsing, to translate the help and parse errors.
QString findLanguageArgument(const QStringList& arguments) {
  for (qsizetype k = 1; k < arguments.size(); ++k) {
    if (arguments[k] == "--language") return arguments.value(k + 1);
    if (arguments[k].startsWith("--language=")) return arguments[k].section('=', 1);
  }
  return {};
}

/// Windows and macOS always have a desktop, and only its platform plugin has the system's fonts.
void preparePlatform([[maybe_unused]] Platform platform) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
  if (platform == Platform::Offscreen) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
  }
  if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                          qEnvironmentVariableIsEmpty)) {
    throw UsageError(
        Message::tr("no display is available for the window. Commands run without a display: see --help"));
  }
#endif
}

void dispatchCommand(const CommandLine& commandLine) {
  std::visit(
      [&]<class Options>(const Options& options) {
        if constexpr (std::is_same_v<Options, WindowOptions>) {
          runWindow(options, commandLine.language.has_value());
        } else {
          runCommand(options);
        }
      },
      commandLine.command);
}

int runProgram(int argc, char** argv) {
  attachConsole();
  QCoreApplication::setOrganizationName("perceptron-lab");
  QCoreApplication::setApplicationName("perceptron-lab");
  QCoreApplication::setApplicationVersion(PERCEPTRON_VERSION);
  auto application = std::make_unique<QCoreApplication>(argc, argv);
  try {
    ui::setLanguage(findLanguageArgument(QCoreApplication::arguments()));
    const std::optional<CommandLine> commandLine = parseCommandLine(QCoreApplication::arguments());
    if (!commandLine) return 0;
    if (const Platform platform = getRequiredPlatform(*commandLine); platform != Platform::Console) {
      preparePlatform(platform);
      application.reset();
      argc = 1;  // Qt must not interpret options such as --style.
      application = std::make_unique<QApplication>(argc, argv);
      ui::setLanguage(commandLine->language.value_or(QString()));
    }
    dispatchCommand(*commandLine);
    flushOutput();
    return 0;
  } catch (const std::exception& error) {
    printError("perceptron-lab: " + ui::describeError(error));
    return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace
}  // namespace perceptron::app

int main(int argc, char** argv) { return perceptron::app::runProgram(argc, argv); }
