#include "ui/application/grading/line_splitting.h"

#include <QRegularExpression>

#include "ui/application/grading/program_output.h"
#include "ui/application/io/latex_document.h"
#include "ui/application/io/table_writer.h"
#include "ui/application/text/input_parsing.h"

namespace perceptron::ui {
namespace {

/// Replaces each match of `pattern` with the result of `replacement`, and preserves the later line numbers.
QString replaceMatches(const QString& text, const QRegularExpression& pattern,
                       const std::function<QString(const QRegularExpressionMatch&)>& replacement) {
  QString result;
  qsizetype copiedLength = 0;
  for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
    result += text.mid(copiedLength, match.capturedStart() - copiedLength) + replacement(match).remove('\n');
    result += QString(match.captured().count('\n'), '\n');
    copiedLength = match.capturedEnd();
  }
  return result + text.mid(copiedLength);
}

/// Adds each line of `text` that has more than layout commands to `lines`, as a comment.
void appendLatexProse(QString text, std::size_t firstLineNumber, std::vector<CellLine>& lines) {
  static const QRegularExpression layout(
      R"(\\(?:documentclass|usepackage|begin|end|(?:re)?newcommand|set(?:length|counter)|[vh]space|geometry|)"
      R"(label|(?:resize|scale)box|fontsize|includegraphics|c(?:midrule|line)|\w*pagestyle)\*?)"
      R"((?:\[[^\]\n]*\]|\{(?:[^{}\n]|\{[^{}\n]*\})*\})*|[\d.]+(?:pt|[cm]m|in|e[mx])\b)");
  std::size_t lineNumber = firstLineNumber;
  for (const QString& line : text.remove(layout).split('\n')) {
    if (!removeMarkup(line).isEmpty()) lines.push_back({lineNumber, {removeMarkup(line)}, {}, line, true});
    ++lineNumber;
  }
}

/// Returns the rows of the tables, with each vector in brackets. Appends the other text to `proseLines`.
QString extractLatexRows(QString text, std::vector<CellLine>& proseLines) {
  static const QRegularExpression comment(R"((?<!\\)%.*)");
  static const QRegularExpression matrix(R"(\\begin\{(?:[pb]|small)?matrix\}([^{}]*)\\end\{\w+\})");
  static const QRegularExpression matrixSeparator(R"(\\\\|&)");
  static const QRegularExpression multicolumn(
      R"(\\multicolumn\{(\d\d?)\}\{[^}]*\}\{((?:[^{}]|\{[^{}]*\})*)\})");
  static const QRegularExpression outsideTable(
      R"((?:\A|\\end\{(?:tabular|longtable|array)\}).*?(?:\\begin\{(?:tabular|longtable|array)\}(?:\[\w\])?\{(?:[^{}]|\{[^{}]*\})*\}|\z))",
      QRegularExpression::DotMatchesEverythingOption);
  text.replace(latexRowContinuation, "\\newline").remove(comment);
  text = replaceMatches(text, matrix, [](const auto& match) {
    return '(' + match.captured(1).replace(matrixSeparator, ",") + ')';
  });
  text = replaceMatches(text, multicolumn, [](const auto& match) {
    return QStringList(std::max(1, match.captured(1).toInt()), match.captured(2)).join('&');
  });
  if (!text.contains("\\begin{")) return text;
  std::size_t lineNumber = 1;
  qsizetype countedLength = 0;
  return replaceMatches(text, outsideTable, [&](const QRegularExpressionMatch& match) {
    const qsizetype start = std::exchange(countedLength, match.capturedStart());
    lineNumber +=
        static_cast<std::size_t>(QStringView(text).sliced(start, countedLength - start).count(u'\n'));
    appendLatexProse(match.captured(), lineNumber, proseLines);
    return QString("\\\\");
  });
}

std::vector<CellLine> splitLatexTable(const QString& text) {
  static const QRegularExpression ampersand(R"((?<!\\)&)");
  static const QRegularExpression leadingMarkup(R"(^(?:\s|\[[\d.]+[a-z]{2}\]|\\(?:hline|endhead|\w+rule))*)");
  std::vector<CellLine> lines;
  std::size_t number = 1;
  for (const QString& row : extractLatexRows(text, lines).split("\\\\")) {
    const QString leadingText = leadingMarkup.match(row).captured();
    CellLine line{number + static_cast<std::size_t>(leadingText.count('\n')), {}};
    for (const QString& part : row.mid(leadingText.size()).split("\\newline")) {
      const QStringList cells = part.split(ampersand);
      line.cells.resize(std::max(line.cells.size(), cells.size()));
      for (qsizetype j = 0; j < cells.size(); ++j)
        line.cells[j] = removeMarkup(line.cells[j] + ' ' + cells[j]);
    }
    if (line.cells.size() > 1) {
      QStringList distinctCells = line.cells;  // A cell that spans several columns is repeated in each.
      distinctCells.removeDuplicates();
      line.text = (distinctCells.size() == 1 ? distinctCells : line.cells).join(' ');
      lines.push_back(std::move(line));
    } else {
      appendLatexProse(row, number, lines);
    }
    number += static_cast<std::size_t>(row.count('\n'));
  }
  std::ranges::stable_sort(lines, {}, &CellLine::number);
  return lines;
}

/// Returns `line` with the text inside brackets, quotes or dollar signs masked, so that no delimiter matches
/// there.
QString maskGroups(const QString& line) {
  QString mask = line;
  int depth = 0;
  bool isQuoted = false;
  for (QChar& c : mask) {
    const bool wasInside = depth > 0 || isQuoted;
    if (c == '"' || c == '$') isQuoted = !isQuoted;
    if (c == '(' || c == '[') ++depth;
    if (c == ')' || c == ']') depth = std::max(0, depth - 1);
    if (wasInside && (depth > 0 || isQuoted) && c != 'x') c = '0';
  }
  return mask;
}

/// Splits `line` at the offsets where `separator` matches in `mask`, which has the same length.
CellLine splitAt(const QString& line, const QString& mask, const QRegularExpression& separator,
                 bool isSpaceDelimited) {
  CellLine split;
  qsizetype start = 0;
  qsizetype width = 0;
  qsizetype measuredLength = 0;
  const auto appendCell = [&](qsizetype end) {
    width += computeTerminalWidth(line.mid(measuredLength, end - measuredLength));
    measuredLength = end;
    split.cells << removeMarkup(line.mid(start, end - start));
    if (isSpaceDelimited) split.endOffsets << width;
  };
  for (const QRegularExpressionMatch& match : separator.globalMatch(mask)) {
    const bool isIndent =
        match.capturedStart() == 0 && match.captured().trimmed().isEmpty() && isSpaceDelimited;
    if (!isIndent) appendCell(match.capturedStart());
    start = match.capturedEnd();
  }
  if (start < line.size() || !isSpaceDelimited) appendCell(line.size());
  return split;
}

/// Returns whether `left` and `right` are parts of one formula, as in "w = (1, 1)" or "3x1 − 2".
bool continuesFormula(const QString& left, const QString& right) {
  static const QRegularExpression openEnd(R"([=<>≤≥·*×]$|[xpfw](?:\(?\d*\)?) [-+]$|\S \+$)");
  static const QRegularExpression openStart("^[=<>≤≥·*]");
  static const QRegularExpression term(R"([xpfw]\(?\d*\)?$)");
  const bool isSign = right == "+" || right == "-";
  return left.contains(openEnd) || right.contains(openStart) || (isSign && left.contains(term));
}

CellLine splitAtSpacesAndPunctuation(const QString& line) {
  static const QRegularExpression separator(R"(\s*[,;]\s*|\s+)");
  const CellLine words = splitAt(line, maskGroups(line), separator, true);
  CellLine joined;
  for (qsizetype j = 0; j < words.cells.size(); ++j) {
    if (j > 0 && continuesFormula(joined.cells.back().right(40), words.cells[j])) {
      joined.cells.back() += ' ' + words.cells[j];
      joined.endOffsets.back() = words.endOffsets[j];
    } else {
      joined.cells << words.cells[j];
      joined.endOffsets << words.endOffsets[j];
    }
  }
  return joined;
}

CellLine splitAtPipes(QString line) {
  static const QRegularExpression outerPipes(R"(^\s*[|│]|(?<!\\)[|│]\s*$)");
  static const QRegularExpression pipe(R"((?<!\\)[|│])");
  line.remove(outerPipes);
  return splitAt(line, line, pipe, false);
}

std::vector<CellLine> splitLines(const QStringList& texts,
                                 const std::function<CellLine(const QString&)>& split) {
  static const QRegularExpression noContent(R"(^\s*(?:[-=+|:*_`\s─-╿]*|```\w*\s*)$)");
  static const QRegularExpression comment(R"(^\s*(?:```|%|//|#(?!\s*[,;|\t])\s*[^\d\s]))");
  std::vector<CellLine> lines;
  for (qsizetype k = 0; k < texts.size(); ++k) {
    if (texts[k].contains(noContent)) continue;
    CellLine line = split(texts[k].chopped(findTrailingComment(texts[k]).size()));
    line.number = static_cast<std::size_t>(k) + 1;
    line.text = texts[k];
    line.isComment = texts[k].contains(comment) || line.cells.join("").isEmpty();
    if (line.cells.isEmpty()) line.cells << QString();
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace

QString findTrailingComment(const QString& line) {
  static const QRegularExpression comment(R"(\s(?:# |//).*)");
  return line.contains('|') ? QString() : comment.match(line).captured();
}

QString removeMarkup(QString text) {
  static const std::vector<std::pair<QRegularExpression, QString>> rewrites{
      {QRegularExpression(R"(\\[dt]?frac\s*(?:\{([^{}]*)\}|(\d))\s*(?:\{([^{}]*)\}|(\d)))"), "\\1\\2/\\3\\4"},
      {QRegularExpression(R"(\\(?:hat|\^)\s*\{?y\}?)"), "ŷ"},
      {QRegularExpression(R"(\\alpha\s*)"), "α"},
      {QRegularExpression(R"(\\theta\s*)"), "θ"},
      {QRegularExpression(R"(\\eta\s*)"), "η"},
      {QRegularExpression(R"(\\Delta\s*)"), "Δ"},
      {QRegularExpression(R"(\\cdot(?!s)\s*)"), "·"},
      {QRegularExpression(R"(\\times)"), "×"},
      {QRegularExpression(R"(\\(?:top|intercal))"), "T"},
      {QRegularExpression(R"(\\checkmark)"), "✓"},
      {QRegularExpression(R"(\\leq?\b)"), "≤"},
      {QRegularExpression(R"(\\geq?\b)"), "≥"},
      {QRegularExpression(R"(\\multirow\{[^}]*\}\{[^}]*\}|\\(?:cline|cmidrule|rowcolor|cellcolor)\{[^}]*\})"),
       ""},
      {QRegularExpression(R"(\\[,;: ]|~)"), " "},
      {QRegularExpression(R"(\\[a-zA-Z]+|\\[()!]|\*\*|</?su[bp]>|[\\${}^_`"])"), ""}};
  const auto isMarkup = [](QChar c) { return QStringView(u"\\${}^_`\"*~<").contains(c); };
  if (std::ranges::any_of(text, isMarkup)) {
    for (const auto& [markup, plain] : rewrites) text.replace(markup, plain);
  }
  return text.simplified();
}

std::vector<std::vector<CellLine>> listSplittings(const QString& text) {
  static const QRegularExpression lineBreak("\r\n?");
  static const QRegularExpression arrow(R"(→|(?<=\s)->(?=\s))");  // "old → new" is parsed as "old = new".
  static const QRegularExpression tab("\t");
  static const QRegularExpression semicolon(";");
  static const QRegularExpression comma(",");
  static const QRegularExpression multipleSpaces(R"(^\s+|\s{2,})");
  const QString plain = removeNumPyWrappers(normalizeInputText(text).replace(lineBreak, "\n"))
                            .replace(u'≈', ' ')
                            .replace(arrow, "=");
  if (plain.contains('&') && plain.contains("\\\\") && !plain.trimmed().startsWith('|'))
    return {splitLatexTable(plain)};

  const QStringList texts = plain.split('\n');
  if (std::vector<CellLine> programOutput = parseProgramOutput(texts); !programOutput.empty())
    return {std::move(programOutput)};
  const auto createSplitter = [](const QRegularExpression& separator, bool isSpaceDelimited = false) {
    return [&separator, isSpaceDelimited](const QString& line) {
      return splitAt(line, maskGroups(line), separator, isSpaceDelimited);
    };
  };
  std::vector<std::vector<CellLine>> splittings;
  if (plain.contains('|') || plain.contains(u'│')) splittings.push_back(splitLines(texts, splitAtPipes));
  if (plain.contains('\t'))
    splittings.push_back(
        splitLines(texts, [](const QString& line) { return splitAt(line, line, tab, false); }));
  if (plain.contains(';')) splittings.push_back(splitLines(texts, createSplitter(semicolon)));
  splittings.push_back(splitLines(texts, splitAtSpacesAndPunctuation));
  if (plain.contains(',')) splittings.push_back(splitLines(texts, createSplitter(comma)));
  if (plain.contains("  ")) splittings.push_back(splitLines(texts, createSplitter(multipleSpaces, true)));
  return splittings;
}

}  // namespace perceptron::ui
