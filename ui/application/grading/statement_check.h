#pragma once

#include "ui/application/grading/table_columns.h"

namespace perceptron::ui {

/// The result of comparing the lines around a table with the table.
struct StatementCheck {
  /// The first line that states initial or final values which the table contradicts.
  std::optional<ProseLine> contradictedLine;
  /// Whether a line after the last row states every weight that the run has after that row.
  bool statesFinalWeights = false;
};

/// Accounts for every prose line of `table`, whose rows have been graded as `grading`.
/// @throws UnreadableLine for the first line that may contain work and can be neither confirmed nor refuted.
StatementCheck checkStatements(const ParsedTable& table, const Assignment& assignment,
                               const GradingResult& grading, const Progress& progress);

/// Checks the remarks inside rows, whose numbers must be values of their own rows.
/// @throws UnreadableLine for the first remark that has another number.
void checkRowRemarks(const std::vector<ProseLine>& remarks, const Assignment& assignment,
                     const GradingResult& grading);

/// Returns whether the prose lines of an answer with no steps state a result.
/// @throws UnreadableLine for the first line that may contain other work.
bool hasStatedResult(const ParsedTable& table, const Assignment& assignment);

}  // namespace perceptron::ui
