#include <cctype>

#include "core/data/limits.h"
#include "core/reading/formats/formats.h"

// A Markdown pipe table: a header, a delimiter row of dashes, and data rows up to the first line with no "|".

namespace perceptron {
namespace {

bool isDelimiterRow(std::string_view line) {
  return line.find_first_not_of("|-: \t") == std::string_view::npos && line.contains('|') &&
         line.contains('-');
}

/// Returns `cell` without enclosing bold, italic, code or math delimiters.
std::string stripInlineMarkup(std::string_view cell) {
  cell = trimWhitespace(cell);
  while (cell.size() > 2 && cell.front() == cell.back() && cell.find_first_of("*_`$") == 0)
    cell = trimWhitespace(cell.substr(1, cell.size() - 2));
  return std::string(cell);
}

std::vector<std::string> splitMarkdownRow(std::string_view line) {
  line = trimWhitespace(line);
  if (line.starts_with('|')) line.remove_prefix(1);
  std::vector<std::string> cells;
  std::string cell;
  for (std::size_t k = 0; k < line.size(); ++k) {
    if (line[k] == '|') {
      cells.push_back(stripInlineMarkup(cell));
      cell.clear();
      requireColumnsWithinLimits(0, cells.size());
      continue;
    }
    if (line[k] == '\\' && k + 1 < line.size() && std::ispunct(static_cast<unsigned char>(line[k + 1])) != 0)
      ++k;
    cell += line[k];
  }
  if (!cell.empty()) cells.push_back(stripInlineMarkup(cell));
  return cells;
}

/// Whether `line` is neither blank nor a code fence.
bool isProse(std::string_view line) {
  return !trimWhitespace(line).empty() && !trimWhitespace(line).starts_with("```");
}

}  // namespace

std::optional<Table> readMarkdown(const ReaderInput& input) {
  constexpr std::size_t maxLinesBeforeTable = 1000;
  LineReader lines(input.text);
  LineCounter skippedLines;
  std::string_view header;
  while (lines.next() && !isDelimiterRow(lines.text())) {
    if (lines.lineNumber() > maxLinesBeforeTable) return std::nullopt;
    if (isProse(header)) skippedLines.add(lines.lineNumber() - 1);
    header = lines.text();
  }
  if (!isDelimiterRow(lines.text()) || !header.contains('|')) return std::nullopt;

  std::vector<std::string> names = splitMarkdownRow(header);
  names.resize(std::max(names.size(), splitMarkdownRow(lines.text()).size()));
  const bool hasHeader = !std::ranges::all_of(names, &std::string::empty);
  TableBuilder builder(input, names, hasHeader ? lines.lineNumber() - 1 : 0);
  bool isInTable = true;
  while (lines.next()) {
    const bool hasPipe = lines.text().contains('|');
    isInTable = isInTable && (hasPipe || trimWhitespace(lines.text()).empty());
    if (isDelimiterRow(lines.text()) && lines.text().contains("--"))
      throw DataError(Message::tr("line %1: a second table begins here. A file can have only one")
                          .arg(lines.lineNumber() - 1));
    if (isInTable && hasPipe) {
      const std::vector<std::string> cells = splitMarkdownRow(lines.text());
      builder.addRow(std::vector<std::string_view>(cells.begin(), cells.end()), lines.lineNumber());
      builder.reportProgress(lines.bytesRead());
    } else if (isProse(lines.text())) {
      skippedLines.add(lines.lineNumber());
    }
  }
  skippedLines.addNote(Message::tr("Lines outside the table, left out: %1 (the first is line %2)."),
                       builder.table);
  Table table = builder.finish();
  // Markdown requires a header, so a table without column names has its first data row there.
  const auto isNumber = [](const std::string& name) { return parseNumber(name).has_value(); };
  if (std::ranges::count_if(names, isNumber) >= 2) table = reinterpretFirstRow(std::move(table), false);
  return applyPandasConventions(std::move(table));
}

}  // namespace perceptron
