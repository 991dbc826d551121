#include <set>

#include "core/data/limits.h"
#include "core/reading/formats/csv_dialect.h"
#include "core/reading/roles.h"
#include "core/support/parallel.h"

namespace perceptron {
namespace {

/// Classifies a line that starts with a comment marker as a comment, a commented-out row or a data row.
class CommentClassifier {
 public:
  enum class Kind { Comment, CommentedOutRow, DataRow };

  CommentClassifier(const CsvDialect& dialect, std::size_t columnCount)
      : dialect_(dialect), columnCount_(columnCount) {
    for (const SampleRow& row : dialect.rows) firstCells_.insert(row.cells.front());
  }

  Kind classifyLine(const RecordReader& records) const {
    const SampleRow row = createSampleRow(records);
    const std::string& firstCell = row.cells.front();
    const bool matchesWidth = row.width >= dialect_.filledWidth && row.cells.size() <= columnCount_;
    // A spreadsheet writes "####" for a number too wide for its column.
    const bool isOverflowMarker =
        firstCell.size() > 2 && firstCell.find_first_not_of('#') == std::string::npos;
    if (matchesWidth && (isSpreadsheetError(firstCell) || (isOverflowMarker && row.numberCount > 0)))
      return Kind::DataRow;
    const bool matchesWidthAfterMarker = dialect_.separator == " " && row.cells.size() == columnCount_ + 1;
    if (row.numberCount == 0 || !(matchesWidth || matchesWidthAfterMarker)) return Kind::Comment;
    // In a text column, "#2" and "#ff0000" are values. But "#cat" is commented out if "cat" occurs in the
    // column.
    const bool isTextValue =
        firstCell.size() > 1 && firstCell[0] == '#' && firstCell[1] != ' ' && !dialect_.isNumericColumn(0);
    const bool isLiteralValue =
        isTextValue && (dialect_.isHashPrefixData || !firstCells_.contains(firstCell.substr(1)));
    return matchesWidth && isLiteralValue ? Kind::DataRow : Kind::CommentedOutRow;
  }

 private:
  const CsvDialect& dialect_;
  std::size_t columnCount_;
  std::set<std::string> firstCells_;
};

/// Returns the number of cells that a row must have: the usual filled width, minus trailing remarks columns.
std::size_t computeMinCellCount(const CsvDialect& dialect, const Preamble& preamble) {
  std::size_t minCellCount = dialect.filledWidth;
  while (minCellCount > 1 && isRemarksName(preamble.names[minCellCount - 1])) --minCellCount;
  return minCellCount;
}

/// A range of the text's lines, and the rows parsed from it.
struct Chunk {
  std::string_view text;
  std::size_t precedingLineCount = 0;
  Table table = {};
  LineCounter commentedOutRows = {};
  LineCounter hashPrefixedRows = {};
};

/// Splits a long text into two halves to parse in parallel, unless a quoted cell might span them.
std::vector<Chunk> splitIntoChunks(std::string_view text) {
  const std::size_t middle = text.find('\n', text.size() / 2);
  if (text.size() < 1'000'000 || middle == std::string_view::npos || text.contains('"')) return {{text}};
  return {{text.substr(0, middle + 1)}, {text.substr(middle + 1)}};
}

/// Parses the text of `chunk` into its table and line counts.
void readRows(Chunk& chunk, const ReaderInput& input, const CsvDialect& dialect, const Preamble& preamble) {
  TableBuilder builder(input, preamble.names, preamble.headerLine);
  const CommentClassifier classifier(dialect, preamble.names.size());
  const std::size_t minCellCount = computeMinCellCount(dialect, preamble);
  for (RecordReader records(LineReader(chunk.text, chunk.precedingLineCount), dialect.separator);
       records.next();) {
    bool isDataRow = records.lineNumber() >= preamble.firstDataLine;
    if (startsWithCommentMarker(records.text()) && records.lineNumber() > preamble.headerLine) {
      const CommentClassifier::Kind kind = classifier.classifyLine(records);
      if (kind == CommentClassifier::Kind::CommentedOutRow) chunk.commentedOutRows.add(records.lineNumber());
      isDataRow = kind == CommentClassifier::Kind::DataRow;
      if (isDataRow && !dialect.isHashPrefixData && !isSpreadsheetError(records.cells().front()))
        chunk.hashPrefixedRows.add(records.lineNumber());
    }
    if (!isDataRow) continue;
    builder.addRow(records.cells(), records.lineNumber(), minCellCount);
    builder.reportProgress(records.bytesRead());
  }
  chunk.table = std::move(builder.table);
}

/// Appends the rows and line counts of `next` to `target`.
void appendChunk(Chunk& target, const Chunk& next) {
  Table& table = target.table;
  requireColumnsWithinLimits(table.rowCount() + next.table.rowCount(), table.columns.size());
  table.lineNumbers.insert(table.lineNumbers.end(), next.table.lineNumbers.begin(),
                           next.table.lineNumbers.end());
  forEachInParallel(table.columns.size(), {}, [&](std::size_t j, const Progress&) {
    table.columns[j].appendAll(next.table.columns[j]);
  });
  target.commentedOutRows.add(next.commentedOutRows);
  target.hashPrefixedRows.add(next.hashPrefixedRows);
}

}  // namespace

Table readDelimited(const ReaderInput& input) {
  const CsvDialect dialect = detectDialect(input);
  const Preamble preamble = parsePreamble(dialect);
  if (preamble.firstDataLine == 0) return {};
  std::vector<Chunk> chunks = splitIntoChunks(input.text);
  forEachInParallel(chunks.size(), input.progress, [&](std::size_t k, const Progress& progress) {
    if (k > 0) chunks[k].precedingLineCount = LineReader::countLineEnds(chunks.front().text);
    readRows(chunks[k], {input.text, progress, input.options}, dialect, preamble);
  });
  if (chunks.size() > 1) appendChunk(chunks.front(), chunks.back());
  Chunk& merged = chunks.front();

  TableBuilder builder(input, {}, 0);
  builder.table = std::move(merged.table);
  if (preamble.hasRowNames) builder.table.columns.front().role = ImportRole::Ignored;
  for (const std::size_t line : preamble.titleLines)
    builder.table.notes.push_back(Message::tr("Line %1 was taken as a title and left out.").arg(line));
  merged.commentedOutRows.addNote(Message::tr("Rows commented out: %1 (the first on line %2)."),
                                  builder.table);
  merged.hashPrefixedRows.addNote(
      Message::tr("Rows whose first word begins with #, and which are used: %1 (the first on line %2)."),
      builder.table);
  return applyPandasConventions(builder.finish(dialect.separator));
}

}  // namespace perceptron
