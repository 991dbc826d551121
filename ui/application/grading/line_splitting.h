#pragma once

#include <QStringList>
#include <vector>

// Splits typed or pasted text into lines of cells, and removes their markup.

namespace perceptron::ui {

/// One line of an answer, split into cell texts.
struct CellLine {
  /// The 1-based line number in the answer.
  std::size_t number = 0;
  QStringList cells;
  /// The offset at which each cell ends in a fixed-width font. Empty unless the line is space-delimited, in
  /// which case an empty cell cannot be detected from the delimiters.
  QList<qsizetype> endOffsets = {};
  /// The whole line, with its markup.
  QString text = {};
  /// Whether the line is a comment, or text outside a LaTeX table.
  bool isComment = false;
};

/// Returns the comment at the end of a line, with its "#" or "//", or an empty string.
QString findTrailingComment(const QString& line);

/// Converts a cell or a line of LaTeX or Markdown to plain text.
QString removeMarkup(QString text);

/// Returns the lines of `text` split by each plausible delimiter, the least ambiguous delimiter first. Omits
/// only lines without content: blank lines, horizontal rules and LaTeX markup.
std::vector<std::vector<CellLine>> listSplittings(const QString& text);

}  // namespace perceptron::ui
