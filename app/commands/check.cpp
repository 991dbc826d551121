#include <QFileInfo>

#include "app/commands/commands.h"
#include "app/input/answer_files.h"
#include "app/input/scene_loader.h"
#include "app/output/output_file.h"
#include "app/output/result_writer.h"
#include "app/output/streams.h"
#include "core/textbooks/exercises.h"
#include "ui/application/analysis/render_state.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/grading/feedback.h"
#include "ui/application/io/file_io.h"

namespace perceptron::app {
namespace {

using ui::Text;

/// The result of grading one file. The optional members are unset if the file could not be graded.
struct AnswerResult {
  QString path;
  ui::AnswerVerdict verdict = ui::AnswerVerdict::Unreadable;
  QString message;
  std::optional<bool> isCorrect;
  std::optional<bool> isFinished;
  std::optional<std::size_t> rowCount;
  std::optional<std::size_t> incorrectRowCount;
  /// One-based, and unset if there is no error.
  std::optional<std::size_t> firstIncorrectLine;
  std::optional<std::size_t> firstIncorrectColumn;
  /// The options of other conventions under which the answer is correct, if there are any.
  std::optional<QString> matchingOptions;
};

ResultWriter formatAnswer(const AnswerResult& answer, ui::OutputFormat format) {
  return ResultWriter(format)
      .add("file", answer.path)
      .add("right", answer.isCorrect)
      .add("finished", answer.isFinished)
      .add("rows", answer.rowCount)
      .add("wrong_rows", answer.incorrectRowCount)
      .add("first_wrong_line", answer.firstIncorrectLine)
      .add("first_wrong_column", answer.firstIncorrectColumn)
      .add("fits", answer.matchingOptions)
      .add("message", answer.message)
      .add("verdict", getKeyword(answer.verdict));
}

/// Formats the options that change the `assigned` conventions into the `matching` ones.
QString formatDifferingOptions(const Conventions& matching, const Conventions& assigned) {
  QStringList options;
  if (matching.multiclass != assigned.multiclass)
    options << "--multiclass " + ui::toQString(getKeyword(matching.multiclass.value()));
  if (matching.tiePolicy != assigned.tiePolicy)
    options << "--on-line " + ui::toQString(getKeyword(matching.tiePolicy));
  if (matching.bias != assigned.bias) options << "--bias " + ui::toQString(getKeyword(matching.bias));
  if (matching.x0 != assigned.x0) options << "--x0=" + ui::formatEditable(matching.x0);
  if (matching.correction != assigned.correction)
    options << "--update " + ui::toQString(getKeyword(matching.correction));
  if (matching.minMargin != assigned.minMargin)
    options << "--min-margin " + ui::formatEditable(matching.minMargin);
  if (matching.arithmetic != assigned.arithmetic)
    options << "--arithmetic " + ui::toQString(getKeyword(matching.arithmetic));
  return options.join(' ');
}

QString describeResult(const ui::GradedAnswer& graded, const ui::Assignment& assignment) {
  if (!graded.schema.uncertainColumns.empty()) {
    return Text::tr(
               "The meaning of the columns with a question mark is uncertain: %1. Name all columns with "
               "--read-as.")
        .arg(ui::listSchemaTitles(graded, assignment).join(", "));
  }
  const QString feedback = ui::createFeedback(graded, assignment).toPlainText();
  if (feedback.isEmpty()) return Text::tr("The file has no rows.");
  return QString(feedback).replace('\n', graded.errorMessage.isEmpty() ? " " : " / ");
}

AnswerResult gradeAnswer(const QString& path, const CheckOptions& options, const ui::Assignment& assignment) {
  AnswerResult answer;
  answer.path = path;
  QString text;
  try {
    text = readAnswerText(path, options.answerEncoding);
  } catch (const ui::FileError& error) {
    answer.message = ui::describeError(error);
    return answer;
  }
  const ui::GradedAnswer graded =
      ui::gradeAnswerText(text, assignment, {}, options.answerColumns, createProgressReporter());
  answer.verdict = graded.getVerdict();
  answer.message = describeResult(graded, assignment);
  if (answer.verdict == ui::AnswerVerdict::Unreadable) return answer;
  const std::span<const GradedRow> rows =
      graded.grading ? graded.grading->rows : std::span<const GradedRow>();
  answer.isCorrect = graded.isCorrectSoFar();
  answer.isFinished = graded.isFinished();
  answer.rowCount = rows.size();
  answer.incorrectRowCount = std::ranges::count(rows, false, &GradedRow::isCorrect);
  if (!graded.matchingConventions.empty()) {
    answer.matchingOptions = formatDifferingOptions(graded.matchingConventions.front(),
                                                    Conventions::fromSettings(assignment.settings));
  }
  answer.firstIncorrectLine = graded.findFirstIncorrectLine();
  if (graded.hasIncorrectCell()) answer.firstIncorrectColumn = graded.firstIncorrectValue().column + 1;
  return answer;
}

ui::Scene loadExerciseScene(const CheckOptions& options) {
  if (!options.exerciseNumber) return loadScene(options.scene).scene;
  const ui::Scene scene = createExerciseTemplate(options.scene);
  return ui::applyExerciseToScene(
      scene, *createExercises(scene.settings, *options.exerciseNumber, scene.rowKind).back());
}

/// Returns the value of --format, or else the format that the extension of -o implies.
ui::OutputFormat getOutputFormat(const CheckOptions& options) {
  const QHash<QString, ui::OutputFormat> formatByExtension{{"csv", ui::OutputFormat::Csv},
                                                           {"json", ui::OutputFormat::Json},
                                                           {"md", ui::OutputFormat::Markdown},
                                                           {"tex", ui::OutputFormat::Latex}};
  const QString extension = QFileInfo(options.outputPath.value_or(QString())).suffix().toLower();
  return options.format.value_or(formatByExtension.value(extension, ui::OutputFormat::Table));
}

void writeResults(std::span<const AnswerResult> answers, const CheckOptions& options) {
  const ui::OutputFormat format = getOutputFormat(options);
  std::vector<ResultWriter> results;
  for (const AnswerResult& answer : answers) results.push_back(formatAnswer(answer, format));
  const QByteArray bytes = format == ui::OutputFormat::Json
                               ? ResultWriter(format).add("answers", results).toBytes()
                               : ResultWriter::formatTable(results);
  if (options.outputPath) return ui::writeFile(*options.outputPath, bytes);
  printBytes(bytes);
}

}  // namespace

void runCommand(const CheckOptions& options) {
  if (options.outputPath)
    validateOutputPath(*options.outputPath, ui::gradingResultsFileKind, options.scene, options.answerPaths);
  const QStringList paths = listAnswerFiles(options.answerPaths, options.outputPath.value_or(QString()));
  ui::Assignment assignment =
      ui::createAssignment(loadExerciseScene(options), options.scene.fallbackNotation());
  assignment.requireOrder = options.requireOrder.value_or(assignment.requireOrder);
  if (assignment.data->empty()) throw UsageError(Message::tr("there are no points to train on"));

  std::vector<AnswerResult> answers;
  for (const QString& path : paths) answers.push_back(gradeAnswer(path, options, assignment));
  writeResults(answers, options);
  QStringList ungradedPaths;
  for (const AnswerResult& answer : answers) {
    if (answer.verdict == ui::AnswerVerdict::Unreadable) ungradedPaths << answer.path;
  }
  if (!ungradedPaths.isEmpty())
    throw ui::FileError(ungradedPaths.join(", "),
                        Text::tr("not graded: the message field of the results gives the reason"));
}

}  // namespace perceptron::app
