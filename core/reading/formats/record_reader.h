#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/reading/formats/line_reader.h"

namespace perceptron {

/// Iterates over the rows of a delimited table, split into trimmed cells. Skips empty rows.
class RecordReader {
 public:
  /// Continues from the current position of `lines`. The separator " " matches any run of spaces and tabs.
  RecordReader(LineReader lines, std::string_view separator) : lines_(lines), separator_(separator) {}

  /// Advances to the next row. Returns false at the end of the text. Throws DataError for an unclosed quote.
  bool next();
  /// Valid until the next call of next().
  const std::vector<std::string_view>& cells() const { return cells_; }
  /// The number of the line on which the row begins.
  std::size_t lineNumber() const { return lineNumber_; }
  /// The unparsed text of that line.
  std::string_view text() const { return text_; }
  std::size_t bytesRead() const { return lines_.bytesRead(); }

 private:
  /// Splits `line` at every separator, without interpreting quotes.
  void splitPlain(std::string_view line);
  /// Splits the current row with libcsv. A quoted cell may span several lines.
  void splitQuoted();

  LineReader lines_;
  std::string_view separator_;
  std::size_t lineNumber_ = 0;
  std::string_view text_;
  std::vector<std::string_view> cells_;
  std::vector<std::string> unquotedCells_;
};

}  // namespace perceptron
