#pragma once

#include "ui/application/io/table_writer.h"
#include "ui/application/tables/column_layout.h"

// Formats a run's table as text.

namespace perceptron::ui {

/// The precision of the numbers in a table.
enum class TablePrecision {
  /// Few significant digits, with "≈" on rounded values. For the screen and for printing.
  Display,
  /// Up to 15 significant digits, with ASCII signs. For files and terminals.
  Full
};

/// Formats `value` with ASCII signs, to 15 significant digits for a Decimal and 12 for a double.
QString formatPlainNumber(const Decimal& value);
QString formatPlainNumber(double value);

QStringList listColumnTitles(const ColumnLayout& layout);
/// Returns the text of one cell, or an empty string if `traceRow` has no value for `column`.
QString formatTableCell(const TraceRowEvaluator& evaluator, const TraceRow& traceRow,
                        const TableColumn& column, const Symbols& symbols, TablePrecision precision);
QStringList formatTableRow(const TraceRowEvaluator& evaluator, const TraceRow& traceRow,
                           const ColumnLayout& layout, const Symbols& symbols, TablePrecision precision);

/// An inclusive range of step numbers.
struct StepRange {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// The options for writing a table to a file.
struct TableExportOptions {
  RowKind rowKind = RowKind::Updates;
  Symbols symbols;
  /// Selects createBookLayout() instead of createFullLayout().
  bool usesBookLayout = false;
  /// Whether the output is for scripts, so that a CSV file needs stable column names.
  bool usesStableColumnNames = false;
};

/// Writes the rows that describe the steps in `range` to `sink`. Throws UsageError if the run has no rows of
/// the kind `options.rowKind`.
void writeTable(const Run& run, const Names& names, const TableExportOptions& options, StepRange range,
                OutputFormat format, const TableWriter::Sink& sink, const Progress& progress = {});

}  // namespace perceptron::ui
