#pragma once

#include "core/reading/column.h"
#include "core/reading/table.h"

namespace perceptron {

/// The input of a reader: the text, the progress reporter and the options.
struct ReaderInput {
  std::string_view text;
  const Progress& progress;
  TextOptions options;
};

/// Throws DataError for a row at `line` that has the wrong number of cells.
[[noreturn]] void throwCellCountError(std::size_t line, std::size_t expectedCount, std::size_t actualCount);

/// Builds a table row by row, and enforces the size limits.
class TableBuilder {
 public:
  /// If there is no header, `headerLine` is 0 and each of `names` is empty.
  TableBuilder(const ReaderInput& input, std::vector<std::string> names, std::size_t headerLine);

  Table table;

  /// Appends a row. Cells that are absent after the first `minCellCount` count as empty, and empty cells
  /// beyond the last column are dropped. Throws DataError for any other number of cells.
  void addRow(std::span<const std::string_view> cells, std::size_t line, std::size_t minCellCount);
  void addRow(std::span<const std::string_view> cells, std::size_t line) {
    addRow(cells, line, table.columns.size());
  }
  /// Registers a row at `line`, for a reader that appends the cells to the columns itself.
  void registerRow(std::size_t line);
  /// Reports progress every `rowsPerReport` rows. The first report also reserves memory for the estimated row
  /// count.
  void reportProgress(std::size_t bytesRead);
  /// Records the numbers whose decimal mark is ambiguous, and returns the table. `separator` is evidence of
  /// the file's locale.
  Table finish(std::string_view separator = " ");

 private:
  static constexpr std::size_t rowsPerReport = 4096;

  const ReaderInput& input_;
  std::size_t nextReportRowCount_ = rowsPerReport;
};

/// Counts the lines of one kind, such as skipped lines, for a note to the user.
struct LineCounter {
  std::size_t count = 0;
  std::size_t firstLine = 0;

  void add(std::size_t line) {
    if (count++ == 0) firstLine = line;
  }
  void add(const LineCounter& other) {
    if (count == 0) firstLine = other.firstLine;
    count += other.count;
  }
  /// Adds `note` to `table`, with the count and the first line as its arguments. Does nothing if the count is
  /// 0.
  void addNote(const Message& note, Table& table) const {
    if (count > 0) table.notes.push_back(note.arg(count).arg(firstLine));
  }
};

}  // namespace perceptron
