#pragma once

#include <span>

#include "core/data/preprocessing.h"
#include "core/support/message.h"
#include "core/support/progress.h"

namespace perceptron {

class Column;

/// The cells of a file, and the metadata that its format declares.
struct Table {
  /// Opaque to users of the installed library, who read the cells through select().
  std::vector<Column> columns;
  /// For each row, its line number in the file.
  std::vector<std::uint32_t> lineNumbers;
  ColumnNaming naming = ColumnNaming::Position;
  /// The line number of the header, if there is one.
  std::uint32_t headerLine = 0;
  /// Whether the first row could be either a header or data. No points can be selected until
  /// reinterpretFirstRow() has resolved it.
  bool isFirstRowAmbiguous = false;
  /// Messages for the user about the input that was skipped.
  std::vector<Message> notes;

  // Defined where Column is complete.
  Table();
  Table(const Table& other);
  Table(Table&& other) noexcept;
  Table& operator=(const Table& other);
  Table& operator=(Table&& other) noexcept;
  ~Table();

  /// @return The number of columns.
  std::size_t columnCount() const;
  /// @return The number of data rows.
  std::size_t rowCount() const { return lineNumbers.size(); }
  /// @param column An index below columnCount().
  /// @return The name of the column, or a default name such as "x3" for the third column.
  std::string getColumnName(std::size_t column) const;
  /// @param column An index below columnCount().
  /// @return The name of the column, or else its 1-based number, for use in messages.
  std::string getColumnTitle(std::size_t column) const;
  /// @param columnIndices Indices below columnCount().
  /// @return The titles of the first few of them, separated by commas.
  std::string joinColumnTitles(std::span<const std::size_t> columnIndices) const;
  /// @param name Its case is ignored only if there is no exact match.
  /// @return The indices of the columns with that name.
  std::vector<std::size_t> findColumnsByName(std::string_view name) const;
};

/// The character that separates the integer part of a number from its fraction.
enum class DecimalMark { Point, Comma };

/// @param mark An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(DecimalMark mark) {
  switch (mark) {
    case DecimalMark::Point: return "point";
    case DecimalMark::Comma: return "comma";
  }
  return {};
}

/// Properties of a text that the caller already knows. An unset option is detected from the text.
struct TextOptions {
  std::optional<DecimalMark> decimalMark;
  /// Set for a plain delimited table, such as a sheet of a workbook.
  std::optional<char> separator;
};

/// Parses a table, detecting its format.
/// @param text UTF-8 text in any of the text formats of docs/files.md.
/// @param progress Observes and can cancel the computation.
/// @param options The properties that are not to be detected.
/// @return A table with at least one row and one column.
/// @throws DataError for malformed input. The message names the line.
Table readTable(std::string_view text, const Progress& progress = {}, const TextOptions& options = {});

/// @param table The result of readTable().
/// @param hasHeader If true, the first row becomes the header. If false, the header becomes the first row.
/// @return `table` with its first row reinterpreted, unless it is already interpreted that way.
/// @throws DataError if no data row would remain.
Table reinterpretFirstRow(Table table, bool hasHeader);

/// @param points The rows of the table.
/// @param preprocessing Has a name for each feature and class of `points`.
/// @return A table with a column for each feature, followed by the label.
Table createTable(const Dataset& points, const Preprocessing& preprocessing);

}  // namespace perceptron
