#include "core/reading/formats/record_reader.h"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "core/data/dataset.h"
#include "core/data/limits.h"
#include "core/reading/cell.h"
#include "core/support/message.h"

namespace perceptron {
namespace {

/// Rows are truncated to this many cells, which bounds the memory for a very long line. Such a row is
/// rejected later.
constexpr std::size_t maxCellsPerRow = 20 * limits::maxFeatures;

}  // namespace

bool RecordReader::next() {
  while (lines_.next()) {
    lineNumber_ = lines_.lineNumber();
    text_ = lines_.text();
    cells_.clear();
    const bool hasQuotedCells = separator_.size() == 1 && lines_.hasQuote();
    // An unmatched quote in a comment must not consume the following lines.
    if (hasQuotedCells && !(startsWithCommentMarker(text_) && std::ranges::count(text_, '"') % 2 != 0)) {
      splitQuoted();
    } else {
      splitPlain(text_);
    }
    if (!std::ranges::all_of(cells_, &std::string_view::empty)) return true;
  }
  return false;
}

void RecordReader::splitPlain(std::string_view line) {
  const bool splitsAtWhitespace = separator_.front() == ' ';
  const auto findCellEnd = [&](std::size_t position) {
    if (!splitsAtWhitespace)
      return separator_.size() == 1 ? line.find(separator_[0], position) : line.find(separator_, position);
    while (position < line.size() && line[position] != ' ' && line[position] != '\t') ++position;
    return position;
  };
  for (std::size_t position = 0; position <= line.size() && cells_.size() < maxCellsPerRow;) {
    const std::size_t end = std::min(findCellEnd(position), line.size());
    const std::string_view cell = trimWhitespace(line.substr(position, end - position));
    if (splitsAtWhitespace && cell == "#" && !cells_.empty()) return;  // The rest of the line is a comment.
    if (!splitsAtWhitespace || !cell.empty()) cells_.push_back(cell);
    position = end + separator_.size();
  }
}

void RecordReader::splitQuoted() {
  struct RowState {
    std::vector<std::string>& cells;
    bool skipsEmptyCells;
    bool isComplete = false;
  } row{unquotedCells_, separator_ == " "};
  const auto onCell = [](void* text, std::size_t size, void* target) {
    RowState& state = *static_cast<RowState*>(target);
    if ((text == nullptr && state.skipsEmptyCells) || state.cells.size() == maxCellsPerRow) return;
    state.cells.emplace_back(text == nullptr ? "" : static_cast<const char*>(text), size);
  };
  const auto onRowEnd = [](int, void* target) { static_cast<RowState*>(target)->isComplete = true; };

  csv_parser parser{};
  csv_init(&parser, CSV_EMPTY_IS_NULL | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> parserGuard(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(separator_[0]));
  csv_set_blk_size(&parser, 1 << 12);
  unquotedCells_.clear();
  constexpr std::size_t maxLinesPerRow = 100;  // A longer row indicates an unmatched quote.
  do {
    std::string line = std::string(lines_.text()) + '\n';
    if (row.skipsEmptyCells) std::ranges::replace(line, '\t', ' ');
    csv_parse(&parser, line.data(), line.size(), onCell, onRowEnd, &row);
  } while (!row.isComplete && lines_.lineNumber() < lineNumber_ + maxLinesPerRow && lines_.next());
  if (!row.isComplete)
    throw DataError(Message::tr("line %1: a quote is opened and never closed").arg(lineNumber_));
  for (const std::string& cell : unquotedCells_) cells_.push_back(trimWhitespace(cell));
}

}  // namespace perceptron
