#include <array>

#include "core/data/limits.h"
#include "core/reading/formats/formats.h"

// Points in the notation of textbooks and programs: "(3, 3), +1", "x1 = （3，3）, y1 = 1" or "[[3, 3], 1],".

namespace perceptron {
namespace {

/// Converts full-width punctuation to ASCII and all brackets to parentheses, and removes double quotes and
/// transpose signs.
std::string normalizePunctuation(std::string_view line) {
  constexpr auto replacements = std::to_array<std::pair<std::string_view, std::string_view>>({{"（", "("},
                                                                                              {"）", ")"},
                                                                                              {"【", "("},
                                                                                              {"】", ")"},
                                                                                              {"[", "("},
                                                                                              {"]", ")"},
                                                                                              {"，", ","},
                                                                                              {"；", ";"},
                                                                                              {"\"", ""},
                                                                                              {"^T", ""},
                                                                                              {"ᵀ", ""}});
  std::string text;
  while (!line.empty()) {
    const auto replacement =
        std::ranges::find_if(replacements, [&](const auto& pair) { return line.starts_with(pair.first); });
    text += replacement != replacements.end() ? replacement->second : line.substr(0, 1);
    line.remove_prefix(replacement != replacements.end() ? replacement->first.size() : 1);
  }
  return std::string(trimWhitespace(text));
}

/// Splits `text` at any of `separators`, and appends the non-empty trimmed parts to `cells`.
void appendSplitCells(std::string_view text, std::string_view separators, std::vector<std::string>& cells) {
  while (!text.empty()) {
    const std::string_view cell = text.substr(0, text.find_first_of(separators));
    if (!trimWhitespace(cell).empty()) cells.emplace_back(trimWhitespace(cell));
    requireColumnsWithinLimits(0, cells.size());
    text.remove_prefix(std::min(cell.size() + 1, text.size()));
  }
}

/// Returns the cells of `line`, or nullopt unless it is a tuple that starts with a number, followed by at
/// most one more cell.
std::optional<std::vector<std::string>> parseTupleLine(std::string_view line) {
  std::string text = normalizePunctuation(line);
  // A name or a number may come first, as in "x1 = (3, 3), y1 = 1" or "1. (3, 3) +1".
  if (const std::size_t openIndex = text.find_first_of("(,;\t");
      openIndex != std::string::npos && text[openIndex] == '(')
    text.erase(0, openIndex);
  if (const std::size_t equalsIndex = text.rfind('='); equalsIndex != std::string::npos) {
    const std::size_t nameStart = text.find_last_of("),;", equalsIndex) + 1;
    text.erase(nameStart, equalsIndex + 1 - nameStart);
  }
  const std::size_t closeIndex = text.find(')');
  if (!text.starts_with('(') || closeIndex == std::string::npos) return std::nullopt;
  const std::string_view tupleText = std::string_view(text).substr(0, closeIndex);
  std::vector<std::string> cells;
  // If the entries are separated by semicolons, commas are decimal marks.
  appendSplitCells(tupleText, tupleText.contains(';') ? "(;" : "(, \t", cells);
  const std::size_t tupleSize = cells.size();
  appendSplitCells(std::string_view(text).substr(closeIndex), "),;:\t", cells);
  // Parentheses that follow text and are not followed by a label are part of a title.
  const bool isTitle = cells.size() == tupleSize && !normalizePunctuation(line).starts_with('(');
  if (tupleSize < 2 || isTitle || cells.size() > tupleSize + 1 ||
      parseCell(cells.front()).kind == Cell::Kind::Text)
    return std::nullopt;
  for (std::string& cell : cells) {
    if (cell.size() > 2 && cell.starts_with('\'') && cell.ends_with('\''))
      cell = cell.substr(1, cell.size() - 2);
  }
  return cells;
}

/// Whether `line` contains only brackets, separators and spaces.
bool hasOnlyDelimiters(std::string_view line) {
  return normalizePunctuation(line).find_first_not_of("(),; ") == std::string::npos;
}

}  // namespace

std::optional<Table> readTuples(const ReaderInput& input) {
  LineReader lines(input.text);
  const auto advanceToNextRow = [&lines] {
    while (lines.next()) {
      if (!hasOnlyDelimiters(lines.text()) && !startsWithCommentMarker(lines.text())) return true;
    }
    return false;
  };
  // 0xEF and 0xE3 are the first UTF-8 bytes of "（" and "【".
  if (input.text.substr(0, 1 << 16).find_first_of("([\xEF\xE3") == std::string_view::npos ||
      !advanceToNextRow())
    return std::nullopt;
  std::vector<std::string> names;
  std::size_t headerLine = 0;
  if (!parseTupleLine(lines.text())) {
    appendSplitCells(normalizePunctuation(lines.text()), "(),;\t", names);
    headerLine = lines.lineNumber();
    if (std::ranges::any_of(names, [](const std::string& name) { return parseNumber(name).has_value(); }) ||
        !advanceToNextRow())
      return std::nullopt;
  }
  std::optional<std::vector<std::string>> cells = parseTupleLine(lines.text());
  if (!cells) return std::nullopt;

  const bool hasHeader = names.size() == cells->size();
  TableBuilder builder(input, hasHeader ? names : std::vector<std::string>(cells->size()),
                       hasHeader ? headerLine : 0);
  if (headerLine > 0 && !hasHeader)
    builder.table.notes.push_back(Message::tr("Line %1 was taken as a title and left out.").arg(headerLine));
  LineCounter commentedOutRows;
  do {
    if (startsWithCommentMarker(lines.text()) && parseTupleLine(lines.text()))
      commentedOutRows.add(lines.lineNumber());
    if (hasOnlyDelimiters(lines.text()) || startsWithCommentMarker(lines.text())) continue;
    cells = parseTupleLine(lines.text());
    if (!cells)
      throw DataError(Message::tr("line %1: expected a point such as “(3, 3), +1”").arg(lines.lineNumber()));
    builder.addRow(std::vector<std::string_view>(cells->begin(), cells->end()), lines.lineNumber());
    builder.reportProgress(lines.bytesRead());
  } while (lines.next());
  commentedOutRows.addNote(Message::tr("Rows commented out: %1 (the first on line %2)."), builder.table);
  return builder.finish(",");
}

}  // namespace perceptron
