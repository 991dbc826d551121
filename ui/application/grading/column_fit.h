#pragma once

#include "ui/application/grading/table_schema.h"

// Assigns a role to each column that is derived from the key columns, such as the score, the output and the
// error.

namespace perceptron::ui {

/// The number of cells that differ from their expected values, and the number of cells compared.
struct MismatchCount {
  std::size_t mismatches = 0;
  std::size_t cells = 0;

  /// Returns whether enough cells match to rule out a coincidence.
  bool isSignificantMatch() const {
    return mismatches == 0 || (cells >= 3 && mismatches == 1) || 4 * mismatches <= cells;
  }
};

/// A schema, and the cost of its fit to the table. A lower cost is a better fit.
struct ScoredSchema {
  TableSchema schema;
  std::size_t mismatchCount = 0;
  /// The mismatches, with penalties for unusual choices and unread columns.
  double cost = 0;
};

/// Compares `column`, interpreted as `role`, with rows that were graded without it. `evaluator` determines
/// the label encoding.
MismatchCount countMismatches(const TableColumns& columns, std::size_t column, const ColumnRole& role,
                              const TraceRowEvaluator& evaluator, const GradingResult& grading, RowKind kind);

/// Chooses a role for each column of `scored` that has none, and adds the mismatches to its cost. A column
/// takes only a role that its heading allows, and two columns share a role only if their headings allow no
/// alternative.
void fitDerivedColumns(ScoredSchema& scored, const TableColumns& columns, const GradingResult& grading);

}  // namespace perceptron::ui
