#pragma once

#include "ui/application/grading/alignment.h"

// Decides which lines of an answer are headers, which are rows, and which are prose.

namespace perceptron::ui {

/// A header and the rows under it. A table that is too wide for its page continues in another block.
struct TableBlock {
  std::optional<ParsedLine> header;
  std::vector<ParsedLine> rows;
};

/// The classification of an answer's lines. Each line is in exactly one block or in `proseLines`, unless it
/// repeats a header.
struct TableLayout {
  /// Never empty.
  std::vector<TableBlock> blocks;
  /// Whether there is a single block, each line of which is a column of the table.
  bool isTransposed = false;
  std::vector<ParsedLine> proseLines;
};

/// Converts a comment that lists the headings, such as "# step w b", to a header. The # may be a heading
/// itself.
void uncommentHeaders(std::vector<ParsedLine>& lines);

TableLayout findTableLayout(std::vector<ParsedLine> lines);

/// Returns the number of well-formed rows that have the most common cell count, plus a bonus for their
/// header.
std::size_t scoreRegularity(const std::vector<ParsedLine>& lines);

/// Returns whether `text` is only a caption such as "Epoch 2".
bool isEpochCaption(const QString& text);

}  // namespace perceptron::ui
