#pragma once

#include <cstddef>
#include <string_view>

namespace perceptron {

/// Iterates over the lines of a text. Accepts LF, CRLF and CR line endings.
class LineReader {
 public:
  /// `precedingLineCount` is the number of lines in the file before `text`.
  explicit LineReader(std::string_view text, std::size_t precedingLineCount = 0)
      : text_(text), nextLineFeed_(text.find('\n')), lineNumber_(precedingLineCount) {}

  /// Counts the line endings in `text`.
  static std::size_t countLineEnds(std::string_view text);

  /// Advances to the next line. Returns false at the end of the text.
  bool next();
  std::string_view text() const { return line_; }
  /// Whether the current line contains a double quote.
  bool hasQuote() const { return hasQuote_; }
  /// The 1-based number of the current line.
  std::size_t lineNumber() const { return lineNumber_; }
  std::size_t bytesRead() const { return position_; }

 private:
  std::string_view text_;
  std::string_view line_;
  std::size_t nextLineFeed_;
  /// There is no quote or carriage return between the current line and this offset.
  std::size_t plainTextEnd_ = 0;
  bool hasQuote_ = false;
  std::size_t position_ = 0;
  std::size_t lineNumber_;
};

/// Whether `line` starts with a comment marker or a Markdown code fence.
bool startsWithCommentMarker(std::string_view line);

}  // namespace perceptron
