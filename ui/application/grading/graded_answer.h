#pragma once

#include "ui/application/grading/answer_verdict.h"
#include "ui/application/grading/statement_check.h"
#include "ui/application/grading/table_schema.h"

namespace perceptron::ui {

/// Column roles that the user has specified. They apply while the column shapes equal `shapes`.
struct ColumnOverrides {
  std::vector<ColumnShape> shapes;
  std::vector<ColumnRole> roles;

  bool operator==(const ColumnOverrides&) const = default;
};

/// What an answer lacks if it has no table to grade: any row, or the steps that lead to its result.
enum class AbsentWork { Rows, Steps };

/// The result of parsing and grading a typed or pasted answer.
struct GradedAnswer {
  /// The error message if the text cannot be parsed, and the number of the offending line, if known.
  QString errorMessage;
  std::optional<std::size_t> errorLine;

  ParsedTable table;
  std::vector<ColumnShape> shapes;
  /// One list per column.
  std::vector<std::vector<ColumnRole>> possibleRoles;
  TableSchema schema;
  WrittenTable writtenTable;
  /// Empty if there are no steps, or if the role of any column is uncertain.
  std::optional<GradingResult> grading;
  std::optional<AbsentWork> absentWork;
  StatementCheck statements;
  /// Other conventions under which an incorrect or incomplete table is correct, the most likely first.
  std::vector<Conventions> matchingConventions;

  AnswerVerdict getVerdict() const;
  /// Returns whether the table was graded, its rows lack no value, and all values and statements are correct.
  /// The table may end before the run does.
  bool isCorrectSoFar() const;
  /// Returns whether the table continues to the end of the run.
  bool isFinished() const;
  /// Returns the line number of the first incorrect cell, or else of the contradicted statement.
  std::optional<std::size_t> findFirstIncorrectLine() const;

  /// The first incorrect value and its cell. Both accessors require hasIncorrectCell().
  const WrittenValue& firstIncorrectValue() const {
    return writtenTable.rows[grading->firstError->row][grading->firstError->valueIndex];
  }
  const ParsedTable::Cell& firstIncorrectCell() const {
    return table.rows[grading->firstError->row][firstIncorrectValue().column];
  }
  bool hasIncorrectCell() const { return grading && grading->firstError; }
  /// Returns the worst grade among a cell's values, or nothing if the cell was not checked.
  std::optional<Grade> getCellGrade(std::size_t row, std::size_t column) const;
};

/// Parses and grades `text`. Non-empty `headings` replace the table's headings, and "-" excludes a column.
/// `assignment` must have at least one point.
GradedAnswer gradeAnswerText(const QString& text, const Assignment& assignment,
                             const ColumnOverrides& overrides = {}, const QStringList& headings = {},
                             const Progress& progress = {});

}  // namespace perceptron::ui
