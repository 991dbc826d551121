#include "core/reading/formats/formats.h"

#include "core/reading/roles.h"

namespace perceptron {
namespace {

/// Tries each format reader in order, and falls back to readDelimited().
Table readAnyFormat(const ReaderInput& input) {
  for (const auto reader :
       {readArff, readLibsvm, readMarkdown, readOrange, readRTable, readPrintedDataFrame, readTuples}) {
    // A known separator means a delimited table, which may still have an Orange header.
    if (input.options.separator && reader != readOrange) continue;
    if (std::optional<Table> table = reader(input)) return std::move(*table);
  }
  // Split at its commas, a nested list would be one long row of numbers and text.
  if (const std::string_view prefix = trimWhitespace(input.text.substr(0, 256));
      prefix.starts_with('[') && trimWhitespace(prefix.substr(1)).find_first_of("[(") == 0) {
    throw DataError(Message::tr(
        "this is a nested JSON or Python list. Write one point on each line, such as “[3, 3, 1]”"));
  }
  return readDelimited(input);
}

/// A spreadsheet that opens a file with the wrong separator puts each line into one cell, and saves it in
/// quotes. Returns those cells, each on its original line, or nullopt if some row has more than one cell.
std::optional<std::string> unquoteLines(std::string_view text) {
  std::string unquoted;
  std::size_t line = 1;
  for (RecordReader records(LineReader(text), ","); records.next();) {
    const std::string_view cell = records.cells().front();
    if (records.cells().size() > 1 || cell.contains('\n')) return std::nullopt;
    unquoted.append(records.lineNumber() - line, '\n').append(cell);
    line = records.lineNumber();
  }
  return unquoted;
}

bool isEmptyTable(const Table& table) { return table.rowCount() == 0 || table.columns.empty(); }

}  // namespace

Table readTable(std::string_view text, const Progress& progress, const TextOptions& options) {
  if (text.contains('\0')) throw DataError(Message::tr("this is not a text table"));
  Table table = readAnyFormat({text, progress, options});
  if (isEmptyTable(table)) {
    if (const std::optional<std::string> unquoted = unquoteLines(text))
      table = readAnyFormat({*unquoted, progress, {options.decimalMark, {}}});
  }
  if (isEmptyTable(table)) throw DataError(Message::tr("there are no rows of numbers"));
  convertNaClasses(table);
  return table;
}

}  // namespace perceptron
