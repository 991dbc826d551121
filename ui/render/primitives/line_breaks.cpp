#include "ui/render/primitives/line_breaks.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace perceptron::ui {
namespace {

constexpr QChar zeroWidthSpace(0x200B);
constexpr QChar wordJoiner(0x2060);

/// Replaces each match of `pattern` in `text` with `transform(match)`.
template <class Transform>
QString replaceMatches(const QString& text, const QRegularExpression& pattern, Transform transform) {
  QString result;
  qsizetype copiedLength = 0;
  for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
    result += text.mid(copiedLength, match.capturedStart() - copiedLength) + transform(match.captured());
    copiedLength = match.capturedEnd();
  }
  return result + text.mid(copiedLength);
}

/// Edits `text`, the plain text of `formula`. Binds each operator to its right operand, and breaks the line
/// before the last = or ≈ if the part before it fits `width`.
void breakAtOperators(QString& text, const Formula& formula, const QFontMetricsF& metrics, double width) {
  qsizetype breakIndex = 0;
  for (const Formula::Span& span : formula.listSpans()) {
    const qsizetype end = span.start + span.length;
    if (span.kind != Formula::Kind::Operator || end >= text.size() || text[end] != ' ') continue;
    const QChar symbol = text[span.start];
    if (QStringView(u"+−=≈≤<>").contains(symbol)) text[end] = QChar::Nbsp;
    if (QStringView(u"=≈").contains(symbol) && span.start > 0 && text[span.start - 1] == ' ')
      breakIndex = span.start - 1;
  }
  if (breakIndex > 4 && metrics.horizontalAdvance(text.left(breakIndex)) <= width)
    text[breakIndex] = QChar::LineSeparator;
}

}  // namespace

QString insertLineBreaks(const ExplanationBlock& block, const QFont& font, double width,
                         double hangingIndent) {
  // PowerPoint breaks its lines with a vertical tab.
  static const QRegularExpression lineEnd("\\r\\n?|[\\n\\x0B\\f]");
  static const QRegularExpression controlCharacter("[\\x00-\\x1F]");
  static const QRegularExpression tuple("\\([−-]?\\d[\\d.e−-]*(, ([−-]?\\d[\\d.e−-]*|…))+\\)");

  static const QRegularExpression unbreakableRun("[^ \\x{2028}]+");
  static const QRegularExpression insideNumber("(?<=\\d[.,]|\\de[−-])(?=\\d)");
  static const QRegularExpression factorBoundary("(?<=·)|(?<=[+−=≈≤<>]\\x{A0})");

  const QFontMetricsF metrics(font);
  const auto fitsOnLine = [&](const QString& part) {
    return metrics.horizontalAdvance(part) <= width - hangingIndent;
  };
  QString text = block.content.toPlainText();
  text.replace(lineEnd, QChar(QChar::LineSeparator)).replace(controlCharacter, " ");
  if (metrics.horizontalAdvance(text) <= width) return text;

  text = replaceMatches(text, tuple, [&](QString tupleText) {
    return fitsOnLine(tupleText) ? tupleText.replace(' ', QChar::Nbsp) : tupleText;
  });
  if (block.isFormula()) breakAtOperators(text, block.content, metrics, width);
  // Let a product that exceeds the line width break between factors. Otherwise Qt breaks it at any character.
  text = replaceMatches(text, unbreakableRun, [&](QString word) {
    return fitsOnLine(word) ? word : word.replace(factorBoundary, zeroWidthSpace);
  });
  // After "(−", Qt would end a line at a decimal point.
  return text.replace(insideNumber, wordJoiner);
}

QList<QTextLayout::FormatRange> shiftFormats(QList<QTextLayout::FormatRange> formats, const QString& text,
                                             const QString& textWithBreaks) {
  int textIndex = 0;
  for (int index = 0; index < textWithBreaks.size() && textIndex < text.size(); ++index) {
    const QChar c = textWithBreaks[index];
    if ((c != zeroWidthSpace && c != wordJoiner) || c == text[textIndex]) {
      ++textIndex;
      continue;
    }
    for (QTextLayout::FormatRange& range : formats) {
      if (range.start >= index) {
        ++range.start;
      } else if (range.start + range.length > index) {
        ++range.length;
      }
    }
  }
  return formats;
}

}  // namespace perceptron::ui
