#pragma once

#include "core/trace/field.h"
#include "core/trace/row_kind.h"

namespace perceptron {

/// One number as a student wrote it. The exponent of `value` records the number of digits written.
struct WrittenValue {
  Field field;
  Decimal value;
  /// The column of its cell. The values of one cell, such as the components of a vector, share a column.
  std::size_t column = 0;
};

/// The values of one row of a student's table.
using WrittenRow = std::vector<WrittenValue>;

/// A cell that has no value, in a column that is graded.
struct BlankCell {
  std::size_t row = 0;
  std::size_t column = 0;
  /// The fields of the column. Never empty.
  std::vector<Field> fields;
  /// Whether it holds a dash or a word such as "same".
  bool isMarkedUnchanged = false;
};

/// A student's table, with its columns resolved to fields. It may have an initial row for the initial
/// weights, and a final row that has no point.
struct WrittenTable {
  RowKind rowKind = RowKind::Updates;
  std::vector<WrittenRow> rows;
  /// Whether labels and outputs are 0 and 1 instead of −1 and +1.
  bool hasZeroOneLabels = false;
  /// Whether the first row is known to be a step and not the initial row, from cells that are not in `rows`.
  bool beginsWithStep = false;
  /// In ascending order of rows.
  std::vector<BlankCell> blankCells = {};
};

}  // namespace perceptron
