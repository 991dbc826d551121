#include "app/options/parser.h"

#include <map>
#include <sstream>

#include "app/options/shared_bindings.h"
#include "app/output/streams.h"
#include "core/data/limits.h"
#include "core/textbooks/exercises.h"
#include "ui/render/export/export_format.h"

namespace perceptron::app {
namespace {

using ui::Text;

void bindOptions(const OptionBinder& binder, WindowOptions& options) {
  bindInputFile(binder, options.scene);
  bindLesson(binder, options.scene);
  binder.bindFlag("--present", options.startsPresentation, Text::tr("Start in full screen, for presenting"));
  bindReadingOptions(binder, options.scene.reading);
}

void bindOptions(const OptionBinder& binder, TrainOptions& options) {
  bindInputFile(binder, options.scene)->required();
  bindTableOptions(binder, options.scene);
  binder.bindFlag("--trace", options.printsTrace, Text::tr("The same as --table updates"));
  binder.bindKeyword("--format", options.format, Text::tr("The output format"));
  binder.bindValue("--save", "MODEL", options.modelPath, parseText, Text::tr("Write the model, for predict"));
  bindSceneOptions(binder, options.scene);
  bindTestSetOptions(binder, options.scene.testSet);
}

void bindOptions(const OptionBinder& binder, PredictOptions& options) {
  binder.bindValue("MODEL", "", options.modelPath, parseText, Text::tr("A model written by train --save"))
      ->required();
  bindInputFile(binder, options.scene)->required();
  binder.bindKeyword("--format", options.format, Text::tr("The output format"));
  bindReadingOptions(binder, options.scene.reading);
}

void bindOptions(const OptionBinder& binder, AnalyzeOptions& options) {
  bindInputFile(binder, options.scene)->required();
  binder.bindKeyword("--format", options.format, Text::tr("The output format"));
  bindBiasOptions(binder, options.scene.training);
  bindReadingOptions(binder, options.scene.reading);
  bindPreprocessingOptions(binder, options.scene.preprocessing);
}

void bindOptions(const OptionBinder& binder, ExperimentOptions& options) {
  bindInputFile(binder, options.scene);
  binder.bindValue("--new-points", "N", options.newPointCount, createIntegerParser(1, limits::maxPoints),
                   Text::tr("In place of FILE: for each run, a new target line and this many new points"));
  binder
      .bindValue("--runs", "N", options.runCount, createIntegerParser(1, limits::maxRuns),
                 Text::tr("The number of runs"))
      ->required();
  binder.bindKeyword("--format", options.format, Text::tr("The output format"));
  bindSceneOptions(binder, options.scene);
  bindTestSetOptions(binder, options.scene.testSet);
}

void bindOptions(const OptionBinder& binder, CheckOptions& options) {
  bindInputFile(binder, options.scene);
  binder.bindPaths("ANSWER", options.answerPaths,
                   Text::tr("A text file with a table, or a directory that is searched recursively"));
  binder.bindValue(
      "--exercise", "N", options.exerciseNumber, createIntegerParser(1, maxExercises),
      Text::tr("In place of FILE: an exercise of the worksheet that the other options identify"));
  binder.bindValue("--require-order", "yes|no", options.requireOrder, parseYesOrNo,
                   Text::tr("Whether the points must come as the pick rule takes them"));
  binder.bindValue("--read-as", "point,w,b", options.answerColumns, parseList,
                   Text::tr("What the answers' columns are; - leaves one out"));
  binder.bindValue("--answer-encoding", "NAME", options.answerEncoding, parseEncoding,
                   Text::tr("The answers' text encoding (default UTF-8)"));
  binder.bindValue("-o,--output", "OUT", options.outputPath, parseText,
                   Text::tr("The file to write (default standard output)"));
  binder.bindKeyword("--format", options.format,
                     Text::tr("The output format (default by the extension of OUT)"));
  bindTableOptions(binder, options.scene);
  bindSceneOptions(binder, options.scene);
}

void bindOptions(const OptionBinder& binder, ExportOptions& options) {
  bindInputFile(binder, options.scene);
  bindLesson(binder, options.scene);
  binder
      .bindValue("-o,--output", "OUT", options.outputPath, parseText,
                 Text::tr("The file to write: %1").arg(ui::formatExportExtensions()))
      ->required();
  binder.bindValue("--format", "EXTENSION", options.format, parseText,
                   Text::tr("In place of the extension, as for a pipe (default png there)"));
  binder.bindKeyword("--figure", options.figure, Text::tr("The figure"));
  binder.bindValue("--step", "K|last|all|A-B", options.steps, parseStepSelection,
                   Text::tr("One step, or a range for frames, a GIF or a PDF handout"));
  binder.bindValue("--size", "WxH", options.size, parseFigureSize,
                   Text::tr("In pixels (default 1920x1080; 1280x720 for a GIF), or for paper as in 8.5x6cm"));
  binder.bindValue("--without", "heading,caption,legend", options.omittedElements,
                   parseKeywordList<ui::FigureElement>, Text::tr("What a picture leaves out"));
  binder.bindValue("--speed", "X", options.speed, ui::parseInputNumber,
                   Text::tr("How many times as fast as usual a GIF plays"));
  binder.bindFlag("--slides", options.exportsSlides,
                  Text::tr("Make a PDF of the slides, with a page for each slide and step"));
  binder.bindKeyword("--theme", options.theme, Text::tr("The colours"));
  binder.bindValue("--show", "WORD", options.layers, parseKeywordList<ui::Layer>,
                   OptionBinder::appendKeywords<ui::Layer>(Text::tr("Layers to add, split by commas")));
  binder.bindValue("--runs", "N", options.runCount, createIntegerParser(1, limits::maxRuns),
                   Text::tr("Run an experiment, for the histograms or for its lines on the canvas"));
  bindTableOptions(binder, options.scene);
  bindSceneOptions(binder, options.scene);
  bindTestSetOptions(binder, options.scene.testSet);
}

void bindOptions(const OptionBinder& binder, GenerateOptions& options) {
  binder.bindKeyword("KIND", options.shape, Text::tr("The shape"))->required();
  binder.bindValue("--points", "N", options.pointCount, createIntegerParser(2, limits::maxPoints),
                   Text::tr("The number of points (default 40)"));
  binder.bindValue("--seed", "S", options.seed, parseSeed, Text::tr("The seed (default 1)"));
  binder.bindValue("--margin", "M", options.margin, ui::parseInputNumber,
                   Text::tr("The least distance to the hidden line (default 0.5)"));
  binder.bindValue("--noise", "P", options.noise, ui::parseInputNumber,
                   Text::tr("The share of labels to flip"));
  binder.bindValue("-o,--output", "OUT.csv", options.outputPath, parseText,
                   Text::tr("The file to write (default standard output)"));
}

void bindOptions(const OptionBinder& binder, WorksheetOptions& options) {
  bindInputFile(binder, options.scene);
  binder
      .bindValue("-o,--output", "OUT.pdf", options.outputPath, parseText,
                 Text::tr("The exercises; the answers go to OUT-key.pdf"))
      ->required();
  binder.bindValue("--key", "KEY.pdf", options.keyPath, parseText, Text::tr("Another file for the answers"));
  binder.bindValue("--count", "N", options.exerciseCount, createIntegerParser(1, maxExercises),
                   Text::tr("The number of exercises, where there is no FILE (default 4)"));
  bindTableOptions(binder, options.scene);
  bindSceneOptions(binder, options.scene);
}

/// The CLI11 application, and the structs that its options are bound to.
class CommandLineParser {
 public:
  CommandLineParser() {
    app_.set_version_flag("--version", "Perceptron Lab " PERCEPTRON_VERSION);
    app_.require_subcommand(0, 1);
    app_.allow_windows_style_options(false);  // Otherwise an absolute path would be parsed as an option.
    addCommand<TrainOptions>("train", Text::tr("Train, and print the result"));
    addCommand<PredictOptions>("predict", Text::tr("Apply a saved model"));
    addCommand<AnalyzeOptions>(
        "analyze", Text::tr("Separability, the convergence bound, the widest margin and the logistic fit"));
    addCommand<ExperimentOptions>("experiment", Text::tr("Repeat a run over many seeds"));
    addCommand<CheckOptions>("check", Text::tr("Grade typed tables, one for each file"));
    addCommand<ExportOptions>("export",
                              Text::tr("Write a figure, an animation, a handout or the trace table"));
    addCommand<GenerateOptions>("generate", Text::tr("Make a data set"));
    addCommand<WorksheetOptions>("worksheet",
                                 Text::tr("Write exercises as a PDF, and their answers as another"));
    bindCommand<WindowOptions>(app_);
  }

  std::optional<CommandLine> parse(const QStringList& arguments) {
    std::vector<std::string> reversedArguments;
    for (qsizetype k = arguments.size() - 1; k > 0; --k)
      reversedArguments.push_back(arguments[k].toStdString());
    try {
      app_.parse(reversedArguments);
    } catch (const CLI::Success& request) {
      std::ostringstream text;
      app_.exit(request, text);
      printBytes(QByteArray::fromStdString(text.str()));
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      throw UsageError(Message::tr("%1. See --help").arg(error.what()));
    }
    if (app_.get_subcommands().empty()) return commandLines_.at(&app_);

    const auto isWindowOption = [](const CLI::Option* option) { return option->get_name() != "--language"; };
    if (std::ranges::any_of(app_.parse_order(), isWindowOption))
      throw UsageError(Message::tr("the command comes first, before its file and options"));
    CommandLine commandLine = commandLines_.at(app_.get_subcommands().front());
    if (const std::optional<QString>& language = commandLines_.at(&app_).language) {
      if (commandLine.language.value_or(*language) != *language)
        throw UsageError(Message::tr("--language is given twice, with different values"));
      commandLine.language = language;
    }
    return commandLine;
  }

 private:
  template <class Options>
  void addCommand(const char* name, const QString& help) {
    bindCommand<Options>(*app_.add_subcommand(name, help.toStdString()));
  }

  template <class Options>
  void bindCommand(CLI::App& command) {
    CommandLine& commandLine = commandLines_[&command];
    const OptionBinder binder(command);
    binder.bindValue("--language", "en|zh_CN", commandLine.language, parseLanguage,
                     Text::tr("The language of messages and pictures"));
    bindOptions(binder, commandLine.command.emplace<Options>());
  }

  CLI::App app_{
      Text::tr("Perceptron Lab: teach and learn the perceptron. With no command it opens the window.")
          .toStdString(),
      "perceptron-lab"};
  /// A map, because CLI11 holds references into the values.
  std::map<const CLI::App*, CommandLine> commandLines_;
};

}  // namespace

std::optional<CommandLine> parseCommandLine(const QStringList& arguments) {
  std::optional<CommandLine> commandLine = CommandLineParser().parse(arguments);
  auto* check = commandLine ? std::get_if<CheckOptions>(&commandLine->command) : nullptr;
  // --exercise replaces FILE, so the first positional argument is an answer.
  if (check != nullptr && check->exerciseNumber && check->scene.path)
    check->answerPaths.prepend(*std::exchange(check->scene.path, std::nullopt));
  return commandLine;
}

}  // namespace perceptron::app
