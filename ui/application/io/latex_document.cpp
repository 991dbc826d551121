#include "ui/application/io/latex_document.h"

#include <QRegularExpression>

#include "ui/application/io/latex_encoder.h"

namespace perceptron::ui {
namespace {

// These lengths are in points, for a 10 pt font.
constexpr double pageWidth = 510;
constexpr double columnSpacing = 12;
constexpr double maxColumnWidth = 130;

/// Returns an upper bound on the typeset width of `text`, in points.
double estimateTextWidth(QStringView text) {
  double width = 0;
  for (const QChar c : text) {
    if (c.isDigit() || QStringView(u" .,:;()fijlrt").contains(c)) {
      width += 5;
    } else if (c.isLower() && c.unicode() < 0x80 && c != 'm' && c != 'w') {
      width += 5.6;
    } else {
      width += c.unicode() < 0x2000 && c.isLower() ? 8.7 : 10.6;
    }
    if (c.unicode() >= 0x500 && c.unicode() < 0x2E80) width += 9;  // It may be typeset as its code point.
  }
  return width;
}

bool isPlainNumber(const QString& text) {
  static const QRegularExpression number(R"(^-?\d+(\.\d+)?$)");
  return text.contains(number);
}

/// Breaks `text` at spaces, and inside a word only if it exceeds maxColumnWidth, which no number does.
QStringList wrapText(const QString& text) {
  QStringList lines{QString()};
  for (const QString& word : text.simplified().split(' ')) {
    if (estimateTextWidth(lines.back()) + estimateTextWidth(word) + 5 > maxColumnWidth &&
        !lines.back().isEmpty())
      lines << QString();
    if (!lines.back().isEmpty()) lines.back() += ' ';
    for (const QChar c : word) {
      if (estimateTextWidth(lines.back()) > maxColumnWidth && !c.isLowSurrogate() && !c.isMark())
        lines << QString();
      lines.back() += c;
    }
  }
  return lines;
}

/// Formats the given `columns` of one row. Each line of a wrapped cell is a separate LaTeX row, so that a
/// page break can fall between lines. A cell is truncated to `maxLines`.
QString formatLatexRow(const QStringList& cells, const QList<qsizetype>& columns, qsizetype maxLines,
                       LatexEncoder& encoder) {
  QList<QStringList> lines;
  qsizetype lineCount = 1;
  for (const qsizetype j : columns) {
    lines << wrapText(cells[j]);
    if (lines.back().size() > maxLines) lines.back() = lines.back().first(maxLines - 1) << "…";
    lineCount = std::max(lineCount, lines.back().size());
  }
  QString text;
  for (qsizetype line = 0; line < lineCount; ++line) {
    QStringList parts;
    for (const QStringList& cell : lines) {
      const QString part = cell.value(line);
      parts << (isPlainNumber(part) ? '$' + part + '$' : encoder(part));
    }
    text += parts.join(" & ") + ' ' + (line + 1 < lineCount ? latexRowContinuation : "\\\\") + '\n';
  }
  return text;
}

/// Splits the columns into tables that fit pageWidth, and returns the column indices of each. Column 0
/// identifies the rows, so every table has it.
QList<QList<qsizetype>> partitionColumns(const QList<QStringList>& rows) {
  QList<double> widths(rows.front().size());
  for (const QStringList& row : rows) {
    for (qsizetype j = 0; j < row.size(); ++j)
      widths[j] =
          std::max(widths[j], std::min(estimateTextWidth(row[j]), maxColumnWidth + 20) + columnSpacing);
  }
  QList<QList<qsizetype>> tables{{0}};
  double usedWidth = widths[0];
  for (qsizetype j = 1; j < widths.size(); ++j) {
    if (usedWidth + widths[j] > pageWidth) {
      tables.append(QList<qsizetype>{0});
      usedWidth = widths[0];
    }
    tables.back() << j;
    usedWidth += widths[j];
  }
  return tables;
}

}  // namespace

QString createLatexDocument(const QList<QStringList>& rows) {
  constexpr qsizetype maxHeaderLines = 20;  // The header is repeated on every page.
  LatexEncoder encoder;
  QString body;
  for (const QList<qsizetype>& columns : partitionColumns(rows)) {
    body += "\\begin{longtable}{" + QString(columns.size(), 'r') + "}\n\\hline\n" +
            formatLatexRow(rows.front(), columns, maxHeaderLines, encoder) + "\\hline\n\\endhead\n";
    for (qsizetype k = 1; k < rows.size(); ++k) body += formatLatexRow(rows[k], columns, INT_MAX, encoder);
    body += "\\hline\n\\end{longtable}\n";
  }
  const QString documentClass = encoder.hasChinese()
                                    ? "% Compile with xelatex.\n\\documentclass[10pt]{ctexart}\n"
                                    : "\\documentclass{article}\n";
  return documentClass + "\\usepackage{longtable}\n\\usepackage[a4paper,margin=15mm]{geometry}\n" +
         encoder.formatDeclarations() + "\\begin{document}\n" + body + "\\end{document}\n";
}

}  // namespace perceptron::ui
