#include "ui/application/grading/feedback.h"

#include "core/reading/cell.h"
#include "core/support/keywords.h"
#include "core/training/train.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/tables/table_formatting.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Returns `detail` after the name of the verdict.
QString prefixVerdict(AnswerVerdict verdict, const QString& detail) {
  switch (verdict) {
    case AnswerVerdict::Correct: return Text::tr("Correct. %1").arg(detail);
    case AnswerVerdict::Incorrect: return Text::tr("Incorrect. %1").arg(detail);
    case AnswerVerdict::Incomplete: return Text::tr("Incomplete. %1").arg(detail);
    case AnswerVerdict::Unreadable: return Text::tr("Unreadable. %1").arg(detail);
  }
  return detail;
}

QString formatRowNumber(const GradedRow& row) { return formatCount(row.expectedRow.number); }

/// Returns the expected value of the first incorrect cell, in the format in which that cell was written.
QString formatExpectedValue(const GradedAnswer& answer, const Assignment& assignment) {
  const std::size_t column = answer.firstIncorrectValue().column;
  const ColumnRole& role = answer.schema.roles[column];
  TableColumn columnFormat{
      {}, role, role.size() > 1 ? TableColumn::Style::Vector : TableColumn::Style::Number};
  if (answer.shapes[column].kind == ColumnShape::Kind::Formula)
    columnFormat.style = TableColumn::Style::Formula;
  if (answer.shapes[column].kind == ColumnShape::Kind::YesOrNo)
    columnFormat.style = TableColumn::Style::YesOrNo;
  const TraceRowEvaluator evaluator(*assignment.data, assignment.settings, answer.schema.usesZeroOneLabels);
  return formatTableCell(evaluator, answer.grading->rows[answer.grading->firstError->row].expectedRow,
                         columnFormat, assignment.symbols, TablePrecision::Display);
}

/// Appends the first error, the expected value and the later rows that are also incorrect.
void appendFirstError(Explanation& explanation, const GradedAnswer& answer, const Assignment& assignment) {
  constexpr qsizetype maxListedCount = 12;
  const GradingResult& grading = *answer.grading;
  const FirstError& firstError = *grading.firstError;
  const GradedRow& row = grading.rows[firstError.row];
  explanation.addFailure(prefixVerdict(
      AnswerVerdict::Incorrect,
      Text::tr("Row %1: %2")
          .arg(formatRowNumber(row), describeFirstError(answer.writtenTable, grading, assignment))));
  const bool isPointError = firstError.category >= ErrorCategory::PointMismatch &&
                            firstError.category <= ErrorCategory::NotFinished;
  if (const QString expected = formatExpectedValue(answer, assignment);
      !isPointError && !expected.isEmpty()) {
    const QString title = getRoleTitle(answer.schema.roles[answer.firstIncorrectValue().column],
                                       assignment.createLayoutContext(answer.writtenTable.rowKind));
    explanation.addParagraph(
        Text::tr("Under %1, expected %2 and not %3.")
            .arg(title, expected, QString(answer.firstIncorrectCell().text).replace('-', u'−')));
  }
  if (std::ranges::contains(row.grades, Grade::CarriedForward))
    explanation.addNote(Text::tr("The rest of the row follows from that."));

  QStringList laterIncorrectRows;
  for (const GradedRow& other : std::span(grading.rows).subspan(firstError.row + 1)) {
    if (!other.isCorrect()) laterIncorrectRows << formatRowNumber(other);
  }
  if (laterIncorrectRows.size() > maxListedCount)
    laterIncorrectRows = laterIncorrectRows.first(maxListedCount) << "…";
  if (!laterIncorrectRows.isEmpty()) {
    explanation.addNote(Text::tr("Going on from your values, these rows are wrong too: %1.")
                            .arg(laterIncorrectRows.join(Text::tr(", "))));
  } else if (firstError.row + 1 < grading.rows.size()) {
    explanation.addNote(Text::tr("Going on from your values, every later row follows."));
  }
}

void appendContradictedStatement(Explanation& explanation, const ProseLine& line) {
  explanation.addFailure(
      prefixVerdict(AnswerVerdict::Incorrect,
                    Text::tr("Line %1 does not agree with your table: “%2”")
                        .arg(formatCount(line.number),
                             isolateBidiText(toQString(createExcerpt(line.text.toStdString()))))));
}

/// Describes the values that each row of a complete table must contain, in the course's notation.
QString describeRequiredWork(const Assignment& assignment) {
  const QString parameters =
      getCapabilities(assignment.settings).usesDualForm ? "α" : assignment.symbols.parameters().toPlainText();
  return Text::tr("A complete answer has a row for each step, with the values of %1 after it.")
      .arg(parameters);
}

QString describeMissingWork(const GradedAnswer& answer, const Assignment& assignment) {
  const MissingWork& missing = *answer.grading->missingWork;
  if (missing.kind == MissingWork::Kind::Steps) return Text::tr("The table has only the initial weights.");
  ColumnRole fields = missing.fields;
  for (Field& field : fields) {
    if (field.quantity == Quantity::Bias && !missing.column) field.biasForm = assignment.symbols.biasForm();
  }
  const QString title = getRoleTitle(fields, assignment.createLayoutContext(answer.writtenTable.rowKind));
  if (missing.kind == MissingWork::Kind::Columns)
    return Text::tr("The table has no values for %1.").arg(title);
  return Text::tr("Row %1 has no value for %2.")
      .arg(formatRowNumber(answer.grading->rows[missing.row]), title);
}

/// Appends whether the run has ended after the last row, and which points are still misclassified.
void appendFinalState(Explanation& explanation, const GradedAnswer& answer, const Assignment& assignment) {
  const GradingResult& grading = *answer.grading;
  if (grading.isFinished && !answer.isFinished()) {
    explanation.addNote(Text::tr("Add a last row with the weights after the last update."));
    return;
  }
  const QString remainingPoints =
      grading.remainingPoints.empty() ? QString() : describePoints(grading.remainingPoints);
  if (remainingPoints.isEmpty()) {
    explanation.addNote(assignment.settings.multiclass ? Text::tr("No point needs another update.")
                                                       : Text::tr("Your last line separates the points."));
  } else if (!getCapabilities(assignment.settings).isMistakeDriven()) {
    explanation.addNote(Text::tr("Misclassified: %1.").arg(remainingPoints));
  } else if (grading.isFinished) {
    explanation.addNote(Text::tr("The run stops here too."));
  } else {
    explanation.addNote((assignment.settings.minMargin > 0
                             ? Text::tr("Not finished. Still within the margin: %1.")
                             : Text::tr("Not finished. Still misclassified: %1."))
                            .arg(remainingPoints));
  }
}

void appendUncheckedContent(Explanation& explanation, const GradedAnswer& answer) {
  QStringList columns;
  for (std::size_t column = 0; column < answer.shapes.size(); ++column) {
    const bool isEmpty = answer.shapes[column].kind == ColumnShape::Kind::Empty;
    if (answer.schema.roles[column].empty() && !isEmpty) columns << QString::number(column + 1);
  }
  if (!columns.isEmpty())
    explanation.addNote(Text::tr("Columns that are not checked: %1.").arg(columns.join(Text::tr(", "))));
  const auto hasCalculation = [](const ParsedTable::Row& row) {
    return std::ranges::any_of(row,
                               [](const ParsedTable::Cell& cell) { return cell.content.hasCalculation; });
  };
  if (std::ranges::any_of(answer.table.rows, hasCalculation))
    explanation.addNote(Text::tr("Where a cell shows its working, only the result is checked."));
}

QString describeConvention(TiePolicy tiePolicy, const Assignment& assignment) {
  if (treatsZeroAsMistake(tiePolicy)) return Text::tr("a tie always counts as a mistake");
  return Text::tr("a tie outputs %1")
      .arg(assignment.symbols.formatLabel(tiePolicy == TiePolicy::Positive ? 1 : -1));
}

QString describeConvention(Bias bias) {
  switch (bias) {
    case Bias::Learned: return Text::tr("the bias is learned");
    case Bias::Fixed: return Text::tr("the bias stays fixed");
    case Bias::None: return Text::tr("there is no bias");
  }
  return {};
}

/// Returns how `other` differs from the conventions of the assignment, as in "there is no bias".
QString describeDifferences(const Conventions& other, bool isZeroOne, const Assignment& assignment) {
  const Conventions current = Conventions::fromSettings(assignment.settings);
  QStringList parts;
  if (other.multiclass != current.multiclass) parts << describeChoice(other.multiclass.value());
  if (other.bias != current.bias) parts << describeConvention(other.bias);
  if (other.tiePolicy != current.tiePolicy) parts << describeConvention(other.tiePolicy, assignment);
  if (other.x0 != current.x0 && other.bias == Bias::Learned)
    parts << Text::tr("the bias input is %1").arg(formatNumber(Decimal(other.x0)));
  if (other.correction != current.correction) {
    parts << (isZeroOne && other.correction == Correction::Label
                  ? Text::tr("the outputs are 0 and 1, so that an error is ±1 and not ±2")
                  : Text::tr("an update adds %1").arg(getDisplayName(other.correction)));
  }
  if (other.minMargin != current.minMargin)
    parts << Text::tr("the minimum margin is %1").arg(formatEditable(other.minMargin));
  if (other.arithmetic != current.arithmetic)
    parts << (other.arithmetic == Arithmetic::Double ? Text::tr("it is computed in floating point")
                                                     : Text::tr("it is computed exactly"));
  return parts.join(Text::tr(" and "));
}

void appendMatchingConventions(Explanation& explanation, const GradedAnswer& answer,
                               const Assignment& assignment) {
  const Conventions& bestMatch = answer.matchingConventions.front();
  const std::optional<Textbook> textbook = findMatchingTextbook(bestMatch, answer.writtenTable);
  QString comment = textbook ? Text::tr("That is the rule of “%1”.").arg(getDisplayName(*textbook))
                             : Text::tr("Does your course say so?");
  if (bestMatch.arithmetic == Arithmetic::Double && assignment.settings.arithmetic == Arithmetic::Exact)
    comment =
        Text::tr("Floating-point rounding moves a score off an exact tie, as it does in a correct program.");
  explanation.addHeading(
      Text::tr("Every row is right if %1.")
          .arg(describeDifferences(bestMatch, answer.writtenTable.hasZeroOneLabels, assignment)) +
      ' ' + comment);
  for (const Conventions& other : std::span(answer.matchingConventions).subspan(1)) {
    explanation.addNote(
        Text::tr("In a hand calculation, the same table results if %1.")
            .arg(describeDifferences(other, answer.writtenTable.hasZeroOneLabels, assignment)));
  }
}

void appendGradingResult(Explanation& explanation, const GradedAnswer& answer, const Assignment& assignment) {
  const GradingResult& grading = *answer.grading;
  const AnswerVerdict verdict = answer.getVerdict();
  if (grading.firstError) {
    appendFirstError(explanation, answer, assignment);
  } else if (answer.statements.contradictedLine) {
    appendContradictedStatement(explanation, *answer.statements.contradictedLine);
  } else if (grading.missingWork) {
    explanation.addHeading(prefixVerdict(verdict, describeMissingWork(answer, assignment)))
        .addNote(describeRequiredWork(assignment));
  } else {
    const QString summary = Text::tr("Every row is right: %1.")
                                .arg(formatUpdateCount(grading.rows.back().expectedRow.after->step));
    explanation.addBlock(
        verdict == AnswerVerdict::Correct ? ExplanationBlock::Kind::Success : ExplanationBlock::Kind::Heading,
        prefixVerdict(verdict, summary));
    appendFinalState(explanation, answer, assignment);
  }
  if (grading.orderDeviation && !grading.missingWork && !assignment.requireOrder) {
    explanation.addNote(Text::tr("Your order is valid, but in row %1 the pick rule takes point %2.")
                            .arg(formatRowNumber(grading.rows[grading.orderDeviation->row]),
                                 formatCount(grading.orderDeviation->expectedPoint + 1)));
  }
  appendUncheckedContent(explanation, answer);
  if (!answer.matchingConventions.empty()) appendMatchingConventions(explanation, answer, assignment);
}

}  // namespace

QString getRoleTitle(const ColumnRole& role, const LayoutContext& layoutContext) {
  if (role.empty()) return Text::tr("not read");
  if (role.size() == 1) return getFieldTitle(role.front(), layoutContext);
  QStringList componentTitles;
  for (Field field : role) {
    field.isBeforeUpdate = false;
    componentTitles << getFieldTitle(field, layoutContext);
  }
  if (componentTitles.size() > 3)
    componentTitles = QStringList{componentTitles.front(), "…", componentTitles.back()};
  const QString vector = '(' + componentTitles.join(", ") + ')';
  return role.front().isBeforeUpdate ? Text::tr("%1 before").arg(vector) : vector;
}

QStringList listSchemaTitles(const GradedAnswer& answer, const Assignment& assignment) {
  QStringList titles;
  for (std::size_t column = 0; column < answer.shapes.size(); ++column) {
    const ColumnRole& role = answer.schema.roles[column];
    const bool isFormula = answer.shapes[column].kind == ColumnShape::Kind::Formula && !role.empty();
    QString title = isFormula
                        ? assignment.symbols.score().toPlainText()
                        : getRoleTitle(role, assignment.createLayoutContext(answer.writtenTable.rowKind));
    if (std::ranges::contains(answer.schema.uncertainColumns, column))
      title = role.empty() ? "?" : title + " ?";
    titles << title;
  }
  return titles;
}

std::optional<Textbook> findMatchingTextbook(const Conventions& conventions,
                                             const WrittenTable& writtenTable) {
  std::optional<std::pair<int, Textbook>> best;
  for (const Textbook textbook : listEnumValues<Textbook>()) {
    const int similarity =
        (Notation::fromTextbook(textbook).hasZeroOneLabels == writtenTable.hasZeroOneLabels ? 2 : 0) +
        (getRowKind(textbook) == writtenTable.rowKind ? 1 : 0);
    if (getConventions(textbook) == conventions && (!best || similarity > best->first))
      best = {similarity, textbook};
  }
  return best ? std::optional(best->second) : std::nullopt;
}

QString createExampleTable(const Assignment& assignment) {
  const std::size_t featureCount = assignment.data->dimension();
  const std::size_t pointCount = std::min(assignment.data->size(), maxAlphaColumns + 1);
  std::vector<double> coordinates(featureCount * pointCount, 2);
  for (std::size_t j = 1; j < coordinates.size(); j += 2) coordinates[j] = 5;
  Settings settings = assignment.settings;
  settings.manualPicks.clear();
  settings.visitOrder.clear();
  settings.maxUpdates = 1;
  const std::size_t classCount = assignment.data->classCount();
  const std::int8_t label = settings.tiePolicy == TiePolicy::Positive && classCount == 0 ? -1 : 1;
  const auto run = train(
      Dataset(featureCount, std::move(coordinates), std::vector(pointCount, label), classCount), settings);
  const RowKind rowKind = resolveRowKind(assignment.rowKind, run->capabilities());
  RunTable table(*run, rowKind, assignment.symbols.usesZeroOneLabels());
  ColumnLayout layout = createBookLayout(assignment.createLayoutContext(rowKind));
  std::erase_if(layout,
                [](const TableColumn& column) { return column.style == TableColumn::Style::Formula; });
  const QStringList cells =
      formatTableRow(table.evaluator(), table.computeRow(std::min<std::size_t>(1, table.lastRow())), layout,
                     assignment.symbols, TablePrecision::Display);
  return listColumnTitles(layout).join("   ") + '\n' + cells.join("   ");
}

Explanation createFeedback(const GradedAnswer& answer, const Assignment& assignment) {
  Explanation explanation;
  const AnswerVerdict verdict = answer.getVerdict();
  if (answer.grading) {
    appendGradingResult(explanation, answer, assignment);
  } else if (answer.absentWork) {
    const QString detail = answer.absentWork == AbsentWork::Rows
                               ? Text::tr("The table has no rows.")
                               : Text::tr("The answer gives a result without the steps that lead to it.");
    explanation.addHeading(prefixVerdict(verdict, detail)).addNote(describeRequiredWork(assignment));
  } else if (!answer.errorMessage.isEmpty()) {
    explanation.addHeading(prefixVerdict(verdict, capitalizeFirst(answer.errorMessage)))
        .addNote(Text::tr("A table has a row to a line, with or without a header, like this:"));
    for (const QString& line : createExampleTable(assignment).split('\n')) explanation.addParagraph(line);
  } else if (!answer.table.rows.empty()) {
    explanation
        .addHeading(
            prefixVerdict(verdict, Text::tr("The meaning of the columns with a question mark is uncertain.")))
        .addNote(Text::tr("Click a heading to say what its column is."));
  }
  return explanation;
}

}  // namespace perceptron::ui
