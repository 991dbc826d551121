#include "ui/render/figures/explanation_figure.h"

#include <QTextLayout>

#include "ui/render/primitives/formula_text.h"
#include "ui/render/primitives/line_breaks.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

using Kind = ExplanationBlock::Kind;

/// The text style of one kind of Block. `lineHeight` is in pixels at scale 1.
struct BlockStyle {
  QFont font;
  QColor colour;
  double lineHeight = 20;
};

BlockStyle getBlockStyle(Kind kind, const Appearance& appearance) {
  const Colours& colours = getThemeColours(appearance.theme);
  if (appearance.isOnSlide) {
    const std::map<Kind, QColor> coloursByKind{{Kind::HighlightedFormula, colours.accent},
                                               {Kind::Success, colours.success},
                                               {Kind::Failure, colours.error}};
    if (kind == Kind::Heading) return {createTextFont(appearance, 13, QFont::DemiBold), colours.muted, 19};
    return {createMathFont(appearance, 20),
            coloursByKind.contains(kind) ? coloursByKind.at(kind) : colours.foreground, 27};
  }
  switch (kind) {
    case Kind::Heading: return {createTextFont(appearance, 14, QFont::DemiBold), colours.foreground, 22};
    case Kind::Formula: return {createMathFont(appearance, 16), colours.foreground, 22};
    case Kind::HighlightedFormula: return {createMathFont(appearance, 16), colours.accent, 22};
    case Kind::Success: return {createTextFont(appearance, 14, QFont::Medium), colours.success};
    case Kind::Failure: return {createTextFont(appearance, 14, QFont::Medium), colours.error};
    case Kind::Paragraph: return {createTextFont(appearance, 14), colours.foreground};
    case Kind::Note: break;
  }
  return {createTextFont(appearance, 13.5), colours.muted, 19};
}

/// Lays out `block`, paints it unless `painter` is null, and returns its height.
double layOutBlock(QPainter* painter, QPointF topLeft, double width, const ExplanationBlock& block,
                   const Appearance& appearance) {
  const BlockStyle style = getBlockStyle(block.kind, appearance);
  const double hangingIndent = block.isFormula() ? 22 * appearance.scale : 0;
  const double lineSpacing = style.lineHeight * appearance.scale;
  QTextLayout layout(insertLineBreaks(block, style.font, width, hangingIndent), style.font);
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setTextOption(option);
  const auto theme = block.kind == Kind::Formula ? std::optional(appearance.theme) : std::nullopt;
  layout.setFormats(
      shiftFormats(createFormulaFormats(block.content, theme), block.content.toPlainText(), layout.text()));
  layout.beginLayout();
  double height = 0;
  for (QTextLine line = layout.createLine(); line.isValid();
       line = layout.createLine(), height += lineSpacing) {
    const double indent = height > 0 ? hangingIndent : 0;
    line.setLineWidth(width - indent);
    line.setPosition({indent, height + 0.74 * lineSpacing - line.ascent()});
  }
  layout.endLayout();
  if (painter == nullptr) return height;
  if (block.kind == Kind::HighlightedFormula) {
    painter->fillRect(QRectF(topLeft - QPointF(3, 0), QSizeF(width + 3, height)),
                      applyOpacity(style.colour, 0.13));
  }
  painter->setPen(style.colour);
  layout.draw(painter, topLeft);
  return height;
}

/// Paints a heading's `number` in a circle.
void paintBadge(QPainter& painter, QPointF topLeft, int number, bool isHighlighted,
                const Appearance& appearance) {
  const Colours& colours = getThemeColours(appearance.theme);
  const QRectF badge(topLeft + QPointF(0, appearance.scale), QSizeF(20, 20) * appearance.scale);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(isHighlighted ? colours.accent : mixColours(colours.card, colours.foreground, 0.1));
  painter.drawEllipse(badge);
  painter.setPen(isHighlighted ? colours.card : colours.foreground);
  painter.setFont(createTextFont(appearance, 13, QFont::DemiBold));
  painter.drawText(badge, Qt::AlignCenter, QString::number(number));
}

}  // namespace

double layOutExplanation(QPainter* painter, QPointF topLeft, double width, const Explanation& explanation,
                         const Appearance& appearance, int highlightedNumber) {
  const bool isNumbered = std::ranges::any_of(
      explanation.blocks, [](const ExplanationBlock& block) { return block.sectionNumber > 0; });
  const double indent = isNumbered ? 28 * appearance.scale : 0;
  double height = 0;
  for (const ExplanationBlock& block : explanation.blocks) {
    if (block.kind == Kind::Heading && height > 0)
      height += (appearance.isOnSlide ? 13 : 6) * appearance.scale;
    if (painter != nullptr && block.sectionNumber > 0)
      paintBadge(*painter, topLeft + QPointF(0, height), block.sectionNumber,
                 block.sectionNumber == highlightedNumber, appearance);
    height += layOutBlock(painter, topLeft + QPointF(indent, height), std::max(width - indent, 40.0), block,
                          appearance);
  }
  return height;
}

Appearance fitAppearance(const Explanation& explanation, QSizeF availableSize, Appearance appearance,
                         double minScale) {
  while (appearance.scale > minScale && layOutExplanation(nullptr, {}, availableSize.width(), explanation,
                                                          appearance) > availableSize.height()) {
    appearance.scale = std::max(minScale, appearance.scale - 0.065);
  }
  return appearance;
}

}  // namespace perceptron::ui
