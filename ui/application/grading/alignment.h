#pragma once

#include "ui/application/grading/line_splitting.h"
#include "ui/application/grading/parsed_table.h"

// Assigns the cells of lines of unequal length to table columns.

namespace perceptron::ui {

/// A CellLine with parsed cells.
struct ParsedLine {
  std::size_t number = 0;
  /// Never empty.
  ParsedTable::Row cells;
  /// This member and the following ones are copied from the CellLine.
  QList<qsizetype> endOffsets;
  QString text = {};
  bool isComment = false;

  bool isSpaceDelimited() const { return !endOffsets.isEmpty(); }
};

/// Returns the texts of the cells of `line`, joined by spaces.
QString joinCellTexts(const ParsedLine& line);

/// Builds a table with one row per line. Throws UnreadableLine if the columns that a short line omits cannot
/// be determined.
ParsedTable buildRowMajorTable(std::optional<ParsedLine> header, std::vector<ParsedLine> lines);
/// Builds a table with one column per line, whose first cell is the heading. Throws UnreadableLine if the
/// cells that a short line omits cannot be determined.
ParsedTable buildTransposedTable(const std::vector<ParsedLine>& lines);

}  // namespace perceptron::ui
