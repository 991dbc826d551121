#include "ui/render/primitives/formula_text.h"

#include <QFontMetricsF>
#include <algorithm>

#include "ui/render/primitives/style.h"

namespace perceptron::ui {

QList<QTextLayout::FormatRange> createFormulaFormats(const Formula& formula, std::optional<Theme> theme) {
  QList<QTextLayout::FormatRange> formats;
  for (const Formula::Span& span : formula.listSpans()) {
    QTextCharFormat format;
    if (span.kind == Formula::Kind::Variable) {
      format.setFontItalic(true);
    } else if (theme && span.kind == Formula::Kind::Point) {
      format.setForeground(getThemeColours(*theme).accent);
    } else if (theme && span.kind == Formula::Kind::OldWeights) {
      format.setForeground(getThemeColours(*theme).muted);
    } else {
      continue;
    }
    formats.append({static_cast<int>(span.start), static_cast<int>(span.length), format});
  }
  return formats;
}

FormulaText::FormulaText(const Formula& formula, const QFont& font, Qt::TextElideMode elideMode,
                         double maxWidth)
    : layout_(formula.toPlainText(), font) {
  QList<QTextLayout::FormatRange> formats = createFormulaFormats(formula);
  if (elideMode != Qt::ElideNone) {
    const QString fullText = layout_.text();
    const QString elidedText = QFontMetricsF(font).elidedText(fullText, elideMode, maxWidth);
    const qsizetype ellipsisIndex = std::ranges::mismatch(fullText, elidedText).in1 - fullText.begin();
    const auto removedLength = static_cast<int>(fullText.size() - elidedText.size());
    formats.removeIf([&](const QTextLayout::FormatRange& range) {
      return range.start >= ellipsisIndex && range.start <= ellipsisIndex + removedLength;
    });
    for (QTextLayout::FormatRange& range : formats) {
      if (range.start > ellipsisIndex) range.start -= removedLength;
    }
    layout_.setText(elidedText);
  }
  layout_.setFormats(formats);
  layout_.beginLayout();
  const QTextLine line = layout_.createLine();
  layout_.endLayout();
  size_ = {line.naturalTextWidth(), 1.05 * font.pixelSize()};
}

void FormulaText::paint(QPainter& painter, QPointF centre, const QColor& colour) const {
  painter.setPen(colour);
  const double baseline = 0.3 * size_.height();
  layout_.draw(&painter, centre + QPointF(-size_.width() / 2, baseline - layout_.lineAt(0).ascent()));
}

}  // namespace perceptron::ui
