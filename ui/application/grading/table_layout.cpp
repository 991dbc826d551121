#include "ui/application/grading/table_layout.h"

#include <QRegularExpression>
#include <ranges>
#include <set>

#include "ui/application/grading/headings.h"

namespace perceptron::ui {
namespace {

using LineIterator = std::vector<ParsedLine>::const_iterator;

bool isTextCell(const ParsedTable::Cell& cell) { return cell.content.kind == ParsedCell::Kind::Text; }
bool isNumberCell(const ParsedTable::Cell& cell) { return cell.content.kind == ParsedCell::Kind::Numbers; }
bool isHeadingCell(const ParsedTable::Cell& cell) { return isKnownHeading(cell.text); }

std::size_t countCells(const ParsedLine& line, bool (*predicate)(const ParsedTable::Cell&)) {
  return static_cast<std::size_t>(std::ranges::count_if(line.cells, predicate));
}

/// Returns whether `line` has no numeric cell other than "1", which is Fausett's heading for the bias input.
bool hasOnlyNames(const ParsedLine& line) {
  return std::ranges::none_of(
      line.cells, [](const ParsedTable::Cell& cell) { return isNumberCell(cell) && cell.text != "1"; });
}

bool hasSentenceWord(const ParsedLine& line) {
  static const QRegularExpression word("^(?:and|are|is|the|we|with)$",
                                       QRegularExpression::CaseInsensitiveOption);
  return std::ranges::any_of(line.cells,
                             [](const ParsedTable::Cell& cell) { return cell.text.contains(word); });
}

bool isHeader(const ParsedLine& line) {
  if (line.isComment || !hasOnlyNames(line) || line.cells.front().text == "1") return false;
  const auto isName = [](const ParsedTable::Cell& cell) {
    return isTextCell(cell) || cell.content.kind == ParsedCell::Kind::YesOrNo;
  };
  const std::size_t knownCount = countCells(line, isHeadingCell);
  return knownCount >= 2 && 2 * knownCount + 1 >= line.cells.size() &&
         std::ranges::any_of(line.cells, isName) && !hasSentenceWord(line) &&
         !isEpochCaption(joinCellTexts(line));
}

bool isCaption(const ParsedLine& line) {
  static const QRegularExpression caption(R"(^\W*iteration\W*\d+\W*$)",
                                          QRegularExpression::CaseInsensitiveOption);
  return line.text.size() < 200 &&
         (isEpochCaption(removeMarkup(line.text)) || joinCellTexts(line).contains(caption));
}

/// Returns whether `line` contains values, optionally after a name or before a remark.
bool isRow(const ParsedLine& line) {
  static const QRegularExpression twoWords(R"([A-Za-z]{2,} [A-Za-z]{2,} |\p{Han}{5})");
  const ParsedTable::Cell& first = line.cells.front();
  if (line.isComment || isHeader(line) || isCaption(line) || first.content.name.contains(twoWords))
    return false;
  const std::size_t valueCount = line.cells.size() - countCells(line, isTextCell);
  return (isNumberCell(first) && line.cells.size() > 1) ||
         (countCells(line, isNumberCell) > 0 && 2 * valueCount > line.cells.size());
}

/// Returns whether the line starts with a word, or with an assignment as "w = (1, 1), b = −3" does.
bool startsWithName(const ParsedLine& line) {
  const ParsedTable::Cell& first = line.cells.front();
  const bool isPhrase =
      first.isBlank() && line.isSpaceDelimited() && line.cells.size() > 1 && isTextCell(line.cells[1]);
  return isTextCell(first) || isPhrase || (first.text.contains('=') && !first.content.hasCalculation);
}

/// Returns whether `line`, which contains values, is a sentence or a key-value pair, given the preceding
/// `rows`.
bool isProseAmongRows(const ParsedLine& line, const std::vector<ParsedLine>& rows, bool followsProse) {
  const std::size_t width = rows.back().cells.size();
  if (startsWithName(line) && !startsWithName(rows.front())) {
    // A row with a mistyped first cell stays a row, so that the error message names that cell.
    return line.isSpaceDelimited() || line.cells.size() != width || line.text.contains('=');
  }
  if (line.cells.size() == 1 && width > 1) return !line.isSpaceDelimited() || followsProse;
  // A sentence may start with a number, as in "2 epochs were needed."
  return line.isSpaceDelimited() && countCells(line, isNumberCell) == 1 && line.cells.size() > 1 &&
         isTextCell(line.cells[1]) && !isTextCell(rows.back().cells[std::min<std::size_t>(1, width - 1)]);
}

/// Returns whether `line`, which has few known headings, can be a header above `below`.
bool canBeHeaderAbove(const ParsedLine& line, const ParsedLine& below) {
  if (line.cells.size() != below.cells.size() || line.isComment || isCaption(line) || isRow(line))
    return false;
  const bool isSentence =
      line.isSpaceDelimited() &&
      (hasSentenceWord(line) || line.text.trimmed().endsWith('.') || line.text.trimmed().endsWith(':'));
  return hasOnlyNames(line) && !isSentence;
}

/// Combines two header lines: "Weights" above "w1" becomes "Weights w1".
ParsedLine mergeHeaders(const ParsedLine& upper, ParsedLine lower) {
  for (std::size_t j = 0; j < lower.cells.size(); ++j) {
    const QString combined = (upper.cells[j].text + ' ' + lower.cells[j].text).trimmed();
    if (lower.cells[j].text.isEmpty() || isKnownHeading(combined)) {
      lower.cells[j].text = combined;
    } else if (!isHeadingCell(lower.cells[j]) && isHeadingCell(upper.cells[j])) {
      lower.cells[j].text = upper.cells[j].text;
    }
  }
  return lower;
}

/// Joins the two words of a row's label, as in "Epoch 2  (1, 1)  0". A transposed table has such a word once,
/// above other lines that start with a name.
void joinRowLabels(std::vector<ParsedLine>& lines) {
  const auto parseLabel = [](const ParsedLine& line) {
    const bool hasLabel = line.isSpaceDelimited() && line.cells.size() > 2 && isTextCell(line.cells.front());
    return hasLabel ? parseAnswerCell(line.cells[0].text + ' ' + line.cells[1].text) : ParsedCell();
  };
  std::vector<ParsedLine*> labelledLines;
  bool hasOtherRows = false;
  for (ParsedLine& line : lines) {
    const bool hasValuesOnly = std::ranges::none_of(line.cells | std::views::drop(2), isTextCell);
    if (const ParsedCell label = parseLabel(line);
        label.isScalar() && !label.name.isEmpty() && hasValuesOnly) {
      labelledLines.push_back(&line);
    } else {
      hasOtherRows = hasOtherRows || isRow(line);
    }
  }
  if (labelledLines.size() == 1 && hasOtherRows) return;
  for (ParsedLine* line : labelledLines) {
    line->cells[1] = {line->cells[0].text + ' ' + line->cells[1].text, parseLabel(*line), line->number};
    line->cells.erase(line->cells.begin());
    line->endOffsets.removeFirst();
  }
}

/// Returns whether each line is a column of the table, with its heading in the first cell.
bool isTransposed(const std::vector<ParsedLine>& lines) {
  const auto startsWithHeading = [](const ParsedLine& line) {
    return isRow(line) && isTextCell(line.cells.front()) && isHeadingCell(line.cells.front());
  };
  const auto startsWithNumber = [](const ParsedLine& line) {
    return isRow(line) && isNumberCell(line.cells.front());
  };
  const auto namedCount = std::ranges::count_if(lines, startsWithHeading);
  if (namedCount < 2 || namedCount <= std::ranges::count_if(lines, startsWithNumber)) return false;
  const auto header = std::ranges::find_if(lines, isHeader);
  if (header == lines.end()) return true;
  const bool isHeaderOfValues = countCells(*header, isTextCell) <= 1 && header != lines.begin();
  return isHeaderOfValues || std::none_of(header + 1, lines.end(), startsWithNumber);
}

TableLayout classifyTransposedLines(const std::vector<ParsedLine>& lines) {
  TableLayout layout{{{}}, true, {}};
  for (const ParsedLine& line : lines) {
    const auto values = std::span(line.cells).subspan(1);
    const bool isColumn = !values.empty() && !line.isComment && !isCaption(line) &&
                          (isRow(line) || std::ranges::none_of(values, isTextCell));
    (isColumn ? layout.blocks.front().rows : layout.proseLines).push_back(line);
  }
  return layout;
}

/// Returns the first line of the table: a header that has a row under it, or else the first row. Heading
/// lines directly above it are included.
LineIterator findTableStart(const std::vector<ParsedLine>& lines) {
  const auto isPlainRow = [](const ParsedLine& line) {
    return isRow(line) && !isTextCell(line.cells.front()) && countCells(line, isTextCell) <= 1;
  };
  const auto includeLineAbove = [&](LineIterator line) {
    return line != lines.begin() && canBeHeaderAbove(*std::prev(line), *line) ? std::prev(line) : line;
  };
  const auto isTableLine = [&](const ParsedLine& line) { return isPlainRow(line) || isHeader(line); };
  std::size_t valueOnlyRowWidth = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (isHeader(*line) && line->cells.size() != valueOnlyRowWidth) {
      const auto below = std::find_if(std::next(line), lines.end(), isTableLine);
      if (below == lines.end() ? valueOnlyRowWidth == 0 : isPlainRow(*below)) return includeLineAbove(line);
    }
    const auto isUnnamedValue = [](const ParsedTable::Cell& cell) {
      return !cell.text.contains('=') && !isTextCell(cell);
    };
    if (isPlainRow(*line) && std::ranges::all_of(line->cells, isUnnamedValue))
      valueOnlyRowWidth = line->cells.size();
  }
  // A sentence that contains values may precede the table.
  auto firstRow = std::ranges::find_if(
      lines, [](const ParsedLine& line) { return isRow(line) && !startsWithName(line); });
  if (firstRow == lines.end()) firstRow = std::ranges::find_if(lines, isRow);
  if (firstRow == lines.end()) return firstRow;
  const LineIterator top = includeLineAbove(firstRow);
  return top != firstRow && top != lines.begin() && isHeader(*std::prev(top)) ? includeLineAbove(top) : top;
}

TableLayout classifyRowMajorLines(const std::vector<ParsedLine>& lines) {
  const LineIterator start = findTableStart(lines);
  TableLayout layout{{{}}, false, {lines.begin(), start}};
  bool followsProse = false;
  for (const ParsedLine& line : std::span(start, lines.end())) {
    TableBlock& block = layout.blocks.back();
    const bool wasAfterProse = std::exchange(followsProse, false);
    const bool isFirstRowUnderHeader = block.rows.empty() && block.header;
    const bool isSentenceUnderHeader =
        isFirstRowUnderHeader && isTextCell(line.cells.front()) && line.text.contains('=');
    if (isRow(line) && !isSentenceUnderHeader &&
        (block.rows.empty() || !isProseAmongRows(line, block.rows, wasAfterProse))) {
      block.rows.push_back(line);
    } else if (&line == &*start) {
      block.header = line;
    } else if (isFirstRowUnderHeader && canBeHeaderAbove(line, *block.header)) {
      block.header = mergeHeaders(*block.header, line);
    } else if (!isHeader(line)) {
      layout.proseLines.push_back(line);
      followsProse = true;
    } else if (isFirstRowUnderHeader) {
      layout.proseLines.push_back(*std::exchange(block.header, line));
    } else if (!block.header || joinCellTexts(*block.header) != joinCellTexts(line)) {
      layout.blocks.push_back({line, {}});
    }
  }
  if (layout.blocks.size() > 1 && layout.blocks.back().rows.empty()) {
    layout.proseLines.push_back(*layout.blocks.back().header);
    layout.blocks.pop_back();
  }
  std::ranges::stable_sort(layout.proseLines, {}, &ParsedLine::number);
  return layout;
}

}  // namespace

bool isEpochCaption(const QString& text) {
  static const QRegularExpression caption(R"(^\W*(?:(?:epoch|pass|round)\W*\d+|第.{1,4}[轮遍])\W*$)",
                                          QRegularExpression::CaseInsensitiveOption);
  return text.contains(caption);
}

void uncommentHeaders(std::vector<ParsedLine>& lines) {
  // "(b)" is the second word of "Bias (b)", so it must not be counted as a column.
  const auto isCompleteHeading = [](const ParsedTable::Cell& cell) {
    return isKnownHeading(cell.text) && !cell.text.startsWith('(');
  };
  std::map<std::size_t, std::size_t> rowCountByWidth;
  for (const ParsedLine& line : lines) {
    if (isRow(line)) ++rowCountByWidth[line.cells.size()];
  }
  for (ParsedLine& line : lines) {
    if (!line.isComment || !line.cells.front().text.startsWith('#')) continue;
    ParsedLine header = line;
    header.isComment = false;
    QString& first = header.cells.front().text;
    if (first != "#") {
      first = first.mid(1).trimmed();
    } else if (header.cells.size() > 1 && std::ranges::all_of(header.cells, isCompleteHeading) &&
               rowCountByWidth[header.cells.size()] < rowCountByWidth[header.cells.size() - 1]) {
      header.cells.erase(header.cells.begin());
      if (header.isSpaceDelimited()) header.endOffsets.removeFirst();
    }
    if (isHeader(header) && rowCountByWidth[header.cells.size()] > 0) line = std::move(header);
  }
}

std::size_t scoreRegularity(const std::vector<ParsedLine>& lines) {
  constexpr std::size_t headerBonus = 3;
  std::map<std::size_t, std::size_t> rowCountByWidth;
  std::set<std::size_t> headerWidths;
  for (const ParsedLine& line : lines) {
    const std::size_t width = line.cells.size();
    if (width < 2) continue;
    if (isHeader(line)) headerWidths.insert(width);
    const bool hasCleanEnd = !isTextCell(line.cells.back()) || width > 3;
    const bool hasCleanStart = !isTextCell(line.cells.front()) || isHeadingCell(line.cells.front());
    if (hasCleanStart && hasCleanEnd && isRow(line) &&
        std::ranges::none_of(std::span(line.cells).subspan(1, width - 2), isTextCell))
      ++rowCountByWidth[width];
  }
  std::size_t bestScore = 0;
  for (const auto& [width, rowCount] : rowCountByWidth)
    bestScore = std::max(bestScore, rowCount + (headerWidths.contains(width) ? headerBonus : 0));
  return bestScore;
}

TableLayout findTableLayout(std::vector<ParsedLine> lines) {
  joinRowLabels(lines);
  return isTransposed(lines) ? classifyTransposedLines(lines) : classifyRowMajorLines(lines);
}

}  // namespace perceptron::ui
