#pragma once

#include <QStringList>

#include "core/support/message.h"
#include "ui/application/grading/parsed_cell.h"

namespace perceptron::ui {

/// Thrown for a line of a student's answer that cannot be parsed as part of a table.
class UnreadableLine : public DataError {
 public:
  /// `line` is the 1-based line number in the answer.
  UnreadableLine(std::size_t line, Message message) : DataError(std::move(message)), line_(line) {}
  static UnreadableLine createInvalidRowError(std::size_t line, const QString& text);
  std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

/// A caption, a comment or a sentence.
struct ProseLine {
  /// The 1-based line number in the answer.
  std::size_t number = 0;
  /// The text, without markup.
  QString text;
  /// The number of rows of the ParsedTable that precede the line.
  std::size_t precedingRowCount = 0;
};

/// A student's table, transposed if necessary so that each step is a row. All rows have the same length.
struct ParsedTable {
  struct Cell {
    QString text;
    ParsedCell content;
    /// The 1-based line number in the answer.
    std::size_t line = 0;

    bool isBlank() const { return content.isBlank(); }
  };
  using Row = std::vector<Cell>;

  /// One element per column. A column without a heading has an empty string.
  QStringList headings;
  std::vector<Row> rows;
  /// Every line with content that is neither a header nor a row, in ascending order.
  std::vector<ProseLine> proseLines;
  /// The comments at the ends of rows. Each belongs to the row with index `precedingRowCount` − 1.
  std::vector<ProseLine> rowComments;

  std::size_t columnCount() const { return static_cast<std::size_t>(headings.size()); }
  const QString& heading(std::size_t column) const { return headings[static_cast<qsizetype>(column)]; }
};

/// Parses the table in typed or pasted text. The result has no rows if `text` has no table. Throws
/// UnreadableLine for a malformed line, and DataError if a size limit is exceeded.
ParsedTable parseAnswerTable(const QString& text);

}  // namespace perceptron::ui
