#include "app/input/input_file.h"

#include <QFileInfo>

#include "app/options/rejection.h"
#include "app/output/streams.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/io/scene_file.h"
#include "ui/application/io/zip.h"

namespace perceptron::app {
namespace {

using ui::Text;

bool isPrimaryScene(const SceneOptions& options) { return !options.path || ui::isSceneFile(*options.path); }

/// Whether the test file inherits the option `name` of FILE. The columns of a data file are matched by
/// name instead, because the test file may have them at other indices or on another sheet.
bool isInheritedByTestFile(const SceneOptions& options, const QString& name) {
  if (options.testSet.reading.givenNames.contains("--test" + name.mid(1))) return false;
  return isPrimaryScene(options) || !QStringList{"--columns", "--label", "--sheet"}.contains(name);
}

/// A pipe is not inspected, because reading would consume its bytes.
bool isWorkbookFile(const QString& path) {
  QFile file(path);
  return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && ui::isZip(file.read(8));
}

/// Returns why the reading option `name` has no effect on the file at `path`, or an empty string.
QString getUnusedReason(const QString& name, const QString& path, SceneUsage usage) {
  const bool selectsData = QStringList{"--columns", "--label", "--positive", "--negative"}.contains(name);
  if (ui::isSceneFile(path) && !(selectsData && usage == SceneUsage::AsTable))
    return Text::tr("%1 is a scene, not a data file").arg(path);
  if (name == "--encoding" && isWorkbookFile(path)) return Text::tr("%1 is not a text file").arg(path);
  return {};
}

}  // namespace

InputFile InputFile::createPrimary(const SceneOptions& options) {
  InputFile file;
  file.path_ = options.path.value();
  file.options_ = options.reading;
  file.isMulticlass_ = options.training.multiclass.has_value();
  return file;
}

InputFile InputFile::createTest(const SceneOptions& options) {
  InputFile file;
  file.path_ = options.testSet.path.value();
  file.options_ = options.testSet.reading;
  file.isMulticlass_ = options.training.multiclass.has_value();
  file.isTestFile_ = true;
  const auto inherit = [&](const char* name, auto field) {
    if (isInheritedByTestFile(options, name)) file.options_.*field = options.reading.*field;
  };
  inherit("--columns", &ReadingOptions::columns);
  inherit("--label", &ReadingOptions::label);
  inherit("--positive", &ReadingOptions::positive);
  inherit("--negative", &ReadingOptions::negative);
  inherit("--header", &ReadingOptions::header);
  inherit("--sheet", &ReadingOptions::sheet);
  inherit("--decimal-mark", &ReadingOptions::decimalMark);
  inherit("--encoding", &ReadingOptions::encoding);
  return file;
}

bool InputFile::isScene() const { return ui::isSceneFile(path_); }

ui::TableOptions InputFile::tableOptions() const {
  return {options_.encoding.value_or(QString()), options_.sheet.value_or(QString()), options_.header,
          options_.decimalMark, isTestFile_ ? "--test-encoding" : "--encoding"};
}

ChoiceRequest InputFile::request() const {
  const auto toUtf8 = [](const std::optional<QString>& text) {
    return text.value_or(QString()).toStdString();
  };
  ChoiceRequest request{
      {}, toUtf8(options_.label), toUtf8(options_.positive), toUtf8(options_.negative), isMulticlass_};
  for (const QString& column : options_.columns.value_or(QStringList()))
    request.columns.push_back(column.toStdString());
  return request;
}

Table InputFile::readTable() const {
  if (isScene()) return ui::createPointsTable(ui::readScene(path_).scene);
  Table table =
      callWithErrorContext([&] { return ui::parseTableFile(ui::readDataFile(path_), tableOptions()); });
  const QString headerOption = isTestFile_ ? "--test-header" : "--header";
  if (table.naming == ColumnNaming::Index && options_.header == true &&
      options_.givenNames.contains(headerOption))
    rejectOption(headerOption, Text::tr("%1 is in LIBSVM format, which has no header").arg(path_));
  return table;
}

void InputFile::reportSelection(const Selection& selection) const {
  for (const QString& line : ui::describeSelection(selection)) deferNote(path_ + ": " + line);
}

QString InputFile::describeAmbiguity(const AmbiguousDataError& error) const {
  const QString option = QString(error.option()).replace("--", isTestFile_ ? "--test-" : "--");
  return Text::tr("%1. Decide with %2").arg(ui::describeError(error), option);
}

void rejectUnusedReadingOptions(const SceneOptions& options, SceneUsage usage) {
  const std::optional<QString>& testPath = options.testSet.path;
  for (const QString& name : options.testSet.reading.givenNames) {
    if (!testPath) throw UsageError(Message::tr("%1 needs %2").arg(name.toStdString()).arg("--test"));
    const QString reason = getUnusedReason(QString(name).remove("test-"), *testPath, SceneUsage::AsTable);
    if (!reason.isEmpty()) rejectOption(name, reason);
  }
  for (const QString& name : options.reading.givenNames) {
    const bool appliesToTestFile = testPath && isInheritedByTestFile(options, name) &&
                                   getUnusedReason(name, *testPath, SceneUsage::AsTable).isEmpty();
    const QString reason =
        options.path ? getUnusedReason(name, *options.path, usage) : Text::tr("no data file is given");
    if (!appliesToTestFile && !reason.isEmpty()) rejectOption(name, reason);
  }
}

}  // namespace perceptron::app
