#include "ui/application/grading/graded_answer.h"

#include <QRegularExpression>

#include "core/grading/convention_search.h"
#include "core/grading/rounding.h"
#include "core/grading/row_structure.h"
#include "core/support/keywords.h"
#include "ui/application/grading/uncertain_columns.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Throws DataError unless `headings` has one entry for each column. The heading "-" empties its column.
void replaceHeadings(ParsedTable& table, const QStringList& headings) {
  if (headings.size() != table.headings.size())
    throw DataError(Message::tr("expected %1 column names, one for each column of the table, but found %2")
                        .arg(table.columnCount())
                        .arg(static_cast<std::size_t>(headings.size())));
  table.headings = headings;
  for (ParsedTable::Row& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (table.heading(column) == "-") row[column].content = {};
    }
  }
}

/// Returns whether the weights, bias and α in `row` are those at the end of the run.
bool containsFinalWeights(const WrittenRow& row, const Assignment& assignment, const Progress& progress) {
  const TraceRowEvaluator evaluator(*assignment.data, assignment.settings, false);
  const TraceRow last = TraceRow::createWithoutUpdate(
      computeFinalStates(assignment.data, assignment.settings, progress).front());
  return last.after->step > 1 && std::ranges::all_of(row, [&](const WrittenValue& written) {
           return !written.field.isParameter() || matchesExpectedValue(evaluator, last, written);
         });
}

/// Returns whether the table has one set of weights after the initial ones, which is not the first step.
bool containsOnlyResult(const WrittenTable& writtenTable, const GradingResult& grading,
                        const Assignment& assignment, const Progress& progress) {
  const bool hasInitialRow = grading.rows.front().role == GradedRow::Role::Initial;
  const WrittenRow& row = writtenTable.rows.back();
  const auto isState = [](const WrittenValue& written) { return written.field.isParameter(); };
  if (writtenTable.rows.size() != (hasInitialRow ? 2U : 1U) || std::ranges::none_of(row, isState))
    return false;
  if (!grading.firstError)
    return writtenTable.rowKind == RowKind::Epochs && findValue(row, Quantity::Epoch) == nullptr;
  return !grading.rows.back().isCorrect() &&
         (std::ranges::all_of(row, isState) || containsFinalWeights(row, assignment, progress));
}

/// The user's overrides for gradeParsedTable(), and whether it searches for matching conventions.
struct SchemaOptions {
  ColumnOverrides overrides = {};
  bool hasUserHeadings = false;
  bool searchesConventions = true;
};

/// Determines the schema of `table` and grades its rows. Does not check the prose lines.
GradedAnswer gradeParsedTable(const ParsedTable& table, const Assignment& assignment,
                              const SchemaOptions& schemaOptions, const Progress& progress) {
  GradedAnswer answer;
  answer.table = table;
  const TableColumns columns(answer.table, assignment);
  answer.shapes = columns.shapes();
  for (std::size_t column = 0; column < columns.size(); ++column)
    answer.possibleRoles.push_back(columns.listPossibleRoles(column));
  const ColumnOverrides& overrides = schemaOptions.overrides;
  TableSchema& schema = answer.schema;
  schema = overrides.shapes == answer.shapes
               ? createSchemaFromRoles(columns, overrides.roles, progress.createSubtask(0, 3))
               : inferSchema(columns, progress.createSubtask(0, 3));
  answer.writtenTable = schema.toWrittenTable(columns);

  const GradingOptions options{.requiresSampleOrder = assignment.requireOrder};
  GradingResult grading =
      gradeWrittenTable(answer.writtenTable, assignment, options, progress.createSubtask(1, 3));
  if (schema.uncertainColumns.empty() &&
      containsOnlyResult(answer.writtenTable, grading, assignment, progress)) {
    answer.absentWork = AbsentWork::Steps;
    return answer;
  }
  const bool lacksColumns = grading.missingWork && grading.missingWork->kind == MissingWork::Kind::Columns;
  if (schemaOptions.searchesConventions && (grading.firstError || lacksColumns)) {
    answer.matchingConventions = findMatchingConventions(
        assignment.data, assignment.settings, answer.writtenTable, options, progress.createSubtask(2, 3));
  }
  const auto hasRole = [&](std::size_t column) { return !schema.roles[column].empty(); };
  if (grading.firstError && !answer.matchingConventions.empty() &&
      std::ranges::all_of(schema.uncertainColumns, hasRole)) {
    schema.uncertainColumns.clear();  // A schema that is fully correct under other conventions is certain.
  } else if (schema.uncertainColumns.empty() && schema.isInferred && !schemaOptions.hasUserHeadings) {
    schema.uncertainColumns = findUncertainColumns(columns, schema, answer.writtenTable, grading);
  }
  // The values alone never select an unusual role over a usual one under which a single cell is wrong.
  if (!grading.firstError && schema.uncertainColumns.empty())
    schema.uncertainColumns = schema.ambiguousColumns;
  if (schema.uncertainColumns.empty()) answer.grading = std::move(grading);
  return answer;
}

/// Under the wrong conventions a wrong schema may be inferred, so that the first row fails and no convention
/// matches. Infers a schema under each textbook's conventions, and keeps the first under which the table is
/// correct for that textbook.
void tryTextbookSchemas(GradedAnswer& answer, const Assignment& assignment, const Progress& progress) {
  constexpr std::size_t maxRowCount = 100;
  const bool mayBeMisread =
      answer.hasIncorrectCell() && answer.matchingConventions.empty() && answer.grading->firstError->row == 0;
  if (!mayBeMisread || answer.table.rows.size() > maxRowCount || assignment.settings.multiclass) return;
  std::vector<Conventions> triedConventions{Conventions::fromSettings(assignment.settings)};
  for (const Textbook textbook : listEnumValues<Textbook>()) {
    Assignment textbookAssignment = assignment;
    textbookAssignment.settings = applyConventions(assignment.settings, getConventions(textbook));
    textbookAssignment.symbols = Symbols(textbook, textbookAssignment.settings, assignment.names);
    if (std::ranges::contains(triedConventions, Conventions::fromSettings(textbookAssignment.settings)))
      continue;
    triedConventions.push_back(Conventions::fromSettings(textbookAssignment.settings));
    const GradedAnswer textbookAnswer =
        gradeParsedTable(answer.table, textbookAssignment, {.searchesConventions = false}, progress);
    if (!textbookAnswer.isCorrectSoFar()) continue;
    GradedAnswer regraded = gradeParsedTable(
        answer.table, assignment, {{textbookAnswer.shapes, textbookAnswer.schema.roles}}, progress);
    if (regraded.matchingConventions.empty() || !regraded.hasIncorrectCell()) continue;
    answer = std::move(regraded);
    return;
  }
}

/// Returns the text in the rows that is not graded as a value: comments, columns of words, and the words
/// before a value.
std::vector<ProseLine> listRowRemarks(const GradedAnswer& answer) {
  static const QRegularExpression word("[A-Za-z]{4}");
  std::vector<ProseLine> remarks = answer.table.rowComments;
  for (std::size_t row = 0; row < answer.table.rows.size(); ++row) {
    for (std::size_t column = 0; column < answer.shapes.size(); ++column) {
      const ParsedTable::Cell& cell = answer.table.rows[row][column];
      // A user who has confirmed the schema has chosen to leave the columns of words unread.
      const bool isRemark = answer.shapes[column].kind == ColumnShape::Kind::Text && answer.schema.isInferred;
      if (isRemark || cell.content.name.contains(word))
        remarks.push_back({cell.line, isRemark ? cell.text : cell.content.name, row + 1});
    }
  }
  return remarks;
}

}  // namespace

AnswerVerdict GradedAnswer::getVerdict() const {
  if (absentWork) return AnswerVerdict::Incomplete;
  if (!grading) return AnswerVerdict::Unreadable;
  if (grading->firstError || statements.contradictedLine) return AnswerVerdict::Incorrect;
  return isFinished() ? AnswerVerdict::Correct : AnswerVerdict::Incomplete;
}

bool GradedAnswer::isCorrectSoFar() const {
  return grading && !grading->firstError && !grading->missingWork && !statements.contradictedLine;
}

bool GradedAnswer::isFinished() const {
  return grading && grading->isFinished && !grading->missingWork &&
         (!grading->omitsLastUpdate || statements.statesFinalWeights);
}

std::optional<std::size_t> GradedAnswer::findFirstIncorrectLine() const {
  if (hasIncorrectCell()) return firstIncorrectCell().line;
  return statements.contradictedLine ? std::optional(statements.contradictedLine->number) : std::nullopt;
}

std::optional<Grade> GradedAnswer::getCellGrade(std::size_t row, std::size_t column) const {
  std::optional<Grade> worst;
  for (std::size_t k = 0; grading && k < writtenTable.rows[row].size(); ++k) {
    if (writtenTable.rows[row][k].column == column)
      worst = std::max(worst.value_or(Grade::Correct), grading->rows[row].grades[k]);
  }
  return worst;
}

GradedAnswer gradeAnswerText(const QString& text, const Assignment& assignment,
                             const ColumnOverrides& overrides, const QStringList& headings,
                             const Progress& progress) {
  GradedAnswer answer;
  try {
    ParsedTable table = parseAnswerTable(text);
    if (table.rows.empty()) {
      if (!table.headings.isEmpty()) answer.absentWork = AbsentWork::Rows;
      if (hasStatedResult(table, assignment)) answer.absentWork = AbsentWork::Steps;
      if (!answer.absentWork && !table.proseLines.empty())
        throw UnreadableLine::createInvalidRowError(table.proseLines.front().number,
                                                    table.proseLines.front().text);
      return answer;
    }
    if (!headings.isEmpty()) replaceHeadings(table, headings);
    answer =
        gradeParsedTable(table, assignment, {overrides, !headings.isEmpty()}, progress.createSubtask(0, 2));
    if (overrides.shapes != answer.shapes)
      tryTextbookSchemas(answer, assignment, progress.createSubtask(1, 2));
    if (answer.grading) {
      answer.statements = checkStatements(table, assignment, *answer.grading, progress);
      checkRowRemarks(listRowRemarks(answer), assignment, *answer.grading);
    }
    // The steps may be written as sentences around the one row.
    if (answer.absentWork && hasStatedResult(table, assignment))
      throw UnreadableLine::createInvalidRowError(table.proseLines.front().number,
                                                  table.proseLines.front().text);
  } catch (const DataError& error) {
    answer = GradedAnswer();
    answer.errorMessage = describeError(error);
    if (const auto* unreadable = dynamic_cast<const UnreadableLine*>(&error))
      answer.errorLine = unreadable->line();
  }
  return answer;
}

}  // namespace perceptron::ui
