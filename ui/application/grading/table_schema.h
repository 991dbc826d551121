#pragma once

#include "core/grading/grader.h"
#include "ui/application/grading/table_columns.h"

namespace perceptron::ui {

/// The interpretation of a table: the role of each column, the row kind and the label encoding.
struct TableSchema {
  /// One element per column.
  std::vector<ColumnRole> roles;
  RowKind rowKind = RowKind::Updates;
  bool usesZeroOneLabels = false;
  /// The indices of the columns whose role is uncertain.
  std::vector<std::size_t> uncertainColumns;
  /// The columns whose more usual role makes exactly one more cell wrong.
  std::vector<std::size_t> ambiguousColumns = {};
  /// Whether the roles were inferred, and not specified by the user or by a header that the program prints.
  bool isInferred = true;

  WrittenTable toWrittenTable(const TableColumns& columns) const;
};

/// Grades `table`. A row 0 that does not contain the initial weights may be the first step, counted from 0.
/// If the table is correct when read that way, sets `table.beginsWithStep` and returns that result.
GradingResult gradeWrittenTable(WrittenTable& table, const Assignment& assignment,
                                const GradingOptions& options, const Progress& progress);

/// Returns the schema that best fits the table, based on its headings first and its values second.
TableSchema inferSchema(const TableColumns& columns, const Progress& progress = {});

/// Returns a schema with the user-specified `roles`, and infers the row kind and the label encoding.
TableSchema createSchemaFromRoles(const TableColumns& columns, const std::vector<ColumnRole>& roles,
                                  const Progress& progress = {});

}  // namespace perceptron::ui
