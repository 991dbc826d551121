#pragma once

#include <QStringList>
#include <variant>

#include "core/data/generators.h"
#include "core/data/preprocessing.h"
#include "core/reading/table.h"
#include "core/textbooks/setting_overrides.h"
#include "ui/application/io/table_writer.h"
#include "ui/application/text/text.h"
#include "ui/application/view/appearance.h"
#include "ui/render/export/export.h"

// The parsed command line. An optional field is empty if its option was not given.

namespace perceptron::app {

/// Options that share a heading in --help, and that a command can reject together.
struct OptionGroup {
  /// The names of the group's options that are on the command line.
  QStringList givenNames;
};

/// The fields that --table and --textbook set are in the base class.
struct TrainingOptions : OptionGroup, SettingOverrides {};

/// The options that control how a data file is parsed and which of its columns and classes are used.
struct ReadingOptions : OptionGroup {
  std::optional<QStringList> columns;
  std::optional<QString> label;
  std::optional<QString> positive;
  std::optional<QString> negative;
  std::optional<bool> header;
  std::optional<QString> sheet;
  std::optional<DecimalMark> decimalMark;
  std::optional<QString> encoding;
};

struct PreprocessingOptions : OptionGroup {
  std::optional<Scaling> scaling;
  std::optional<DerivedFeatures> derivedFeatures;
};

struct TestSetOptions : OptionGroup {
  std::optional<QString> path;
  std::optional<double> fraction;
  std::optional<std::uint32_t> seed;
  /// --test-columns and the other options for the test file alone.
  ReadingOptions reading;
};

/// The source of a scene, and the options that modify it. A command binds only the groups that it supports.
struct SceneOptions {
  std::optional<QString> path;
  std::optional<QString> lesson;
  std::optional<Textbook> notation;
  TrainingOptions training;
  ReadingOptions reading;
  PreprocessingOptions preprocessing;
  TestSetOptions testSet;

  /// The notation of a scene that has no textbook.
  Textbook fallbackNotation() const { return notation.value_or(Textbook::LiHang); }
};

struct WindowOptions {
  SceneOptions scene;
  bool startsPresentation = false;
};

struct TrainOptions {
  SceneOptions scene;
  bool printsTrace = false;
  ui::OutputFormat format = ui::OutputFormat::Table;
  std::optional<QString> modelPath;
};

struct PredictOptions {
  QString modelPath;
  SceneOptions scene;
  ui::OutputFormat format = ui::OutputFormat::Table;
};

struct AnalyzeOptions {
  SceneOptions scene;
  ui::OutputFormat format = ui::OutputFormat::Table;
};

struct ExperimentOptions {
  SceneOptions scene;
  std::optional<std::size_t> newPointCount;
  std::size_t runCount = 1;
  ui::OutputFormat format = ui::OutputFormat::Table;
};

struct CheckOptions {
  SceneOptions scene;
  /// Files and directories.
  QStringList answerPaths;
  std::optional<std::size_t> exerciseNumber;
  std::optional<bool> requireOrder;
  QStringList answerColumns;
  QString answerEncoding;
  std::optional<ui::OutputFormat> format;
  std::optional<QString> outputPath;
};

/// The value of --step. The keyword "last" is stored as limits::maxUpdates.
using StepSelection = std::variant<std::size_t, ui::StepRange>;

/// The value of --size.
struct FigureSize {
  QSize pixels;
  /// The paper size in points. If set, it replaces `pixels`.
  std::optional<QSizeF> paper;
};

struct ExportOptions {
  SceneOptions scene;
  QString outputPath;
  /// Replaces the extension of `outputPath`.
  QString format;
  std::optional<ui::Figure> figure;
  std::optional<StepSelection> steps;
  std::optional<FigureSize> size;
  std::optional<std::vector<ui::FigureElement>> omittedElements;
  std::optional<double> speed;
  bool exportsSlides = false;
  std::optional<ui::Theme> theme;
  std::optional<std::vector<ui::Layer>> layers;
  std::optional<std::size_t> runCount;
};

struct GenerateOptions {
  Shape shape = Shape::Separable;
  std::optional<std::size_t> pointCount;
  std::optional<std::uint32_t> seed;
  std::optional<double> margin;
  std::optional<double> noise;
  std::optional<QString> outputPath;
};

struct WorksheetOptions {
  SceneOptions scene;
  QString outputPath;
  std::optional<QString> keyPath;
  std::optional<std::size_t> exerciseCount;
};

struct CommandLine {
  /// "en" or "zh_CN".
  std::optional<QString> language;
  std::variant<WindowOptions, TrainOptions, PredictOptions, AnalyzeOptions, ExperimentOptions, CheckOptions,
               ExportOptions, GenerateOptions, WorksheetOptions>
      command;
};

}  // namespace perceptron::app
