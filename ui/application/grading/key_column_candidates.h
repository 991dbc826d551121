#pragma once

#include "ui/application/grading/table_columns.h"

namespace perceptron::ui {

/// A hypothesis about the key columns, which suffice to replay a table: the counter, the point and the
/// weights. The other columns are derived from these, and have an empty role here.
struct KeyColumnCandidate {
  std::vector<ColumnRole> roles;
  RowKind rowKind = RowKind::Updates;
  /// Prior cost in mismatched cells per row. Candidates with a lower cost are evaluated first.
  double priorCost = 0;
  /// Whether the headings, or else the column shapes, leave no plausible alternative.
  bool isUnambiguous = false;
};

/// Returns whether a column with `role` is a key column.
bool isKeyRole(const ColumnRole& role);

/// Returns the plausible candidates in ascending order of prior cost.
std::vector<KeyColumnCandidate> listKeyColumnCandidates(const TableColumns& columns);

}  // namespace perceptron::ui
