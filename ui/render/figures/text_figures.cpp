#include <numeric>

#include "ui/application/analysis/table_excerpt.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/explanation_figure.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

// The figures that consist of text. They enlarge it beyond the scale of the Appearance as far as it fits.

namespace perceptron::ui {
namespace {

/// At this scale a formula is 28 pixels high.
constexpr double largeTextScale = 1.75;

void paintFittedExplanation(QPainter& painter, const QRectF& area, Explanation explanation,
                            Appearance appearance) {
  // Notes are dropped before the font size is reduced.
  if (appearance.isOnSlide ||
      layOutExplanation(nullptr, {}, area.width(), explanation, appearance) > area.height())
    std::erase_if(explanation.blocks,
                  [](const ExplanationBlock& block) { return block.kind == ExplanationBlock::Kind::Note; });
  if (!appearance.isOnSlide) appearance.scale = std::max(appearance.scale, largeTextScale);
  layOutExplanation(&painter, area.topLeft(), area.width(), explanation,
                    fitAppearance(explanation, area.size(), appearance, 0.5));
}

void paintStepArithmetic(QPainter& painter, const QRectF& area, const RenderState& renderState,
                         RenderCache& /*cache*/, const CanvasExtras& /*extras*/) {
  paintFittedExplanation(
      painter, area,
      renderState.appearance.isOnSlide ? explainStepBriefly(renderState) : explainStep(renderState),
      renderState.appearance);
}

void paintPseudocode(QPainter& painter, const QRectF& area, const RenderState& renderState,
                     RenderCache& /*cache*/, const CanvasExtras& /*extras*/) {
  paintFittedExplanation(painter, area, createPseudocode(renderState), renderState.appearance);
}

QString getTableUnavailableReason(const RenderState& renderState) {
  return renderState.step ? QString() : renderState.analysis->getUnavailableReason(AnalysisKind::Run);
}

QList<double> computeColumnWidths(const QList<QStringList>& cells, const Appearance& appearance) {
  const QFontMetricsF metrics(createMathFont(appearance, 16));
  QList<double> widths(cells.front().size());
  for (const QStringList& row : cells) {
    for (qsizetype j = 0; j < row.size(); ++j)
      widths[j] = std::max(widths[j], metrics.horizontalAdvance(row[j]) + 14 * appearance.scale);
  }
  return widths;
}

/// Paints as many rows of the trace table as fit `area`, ending with the current step's row.
void paintTableExcerpt(QPainter& painter, const QRectF& area, const RenderState& renderState,
                       RenderCache& /*cache*/, const CanvasExtras& /*extras*/) {
  constexpr double rowHeight = 27;
  Appearance appearance = renderState.appearance;
  appearance.scale = std::max(appearance.scale, largeTextScale);
  const double rowCount = std::max(2.0, std::floor(area.height() / (rowHeight * appearance.scale)));
  const QList<QStringList> cells = createTableExcerpt(renderState, static_cast<std::size_t>(rowCount) - 1);
  QList<double> widths = computeColumnWidths(cells, appearance);
  const double widthFactor = area.width() / std::reduce(widths.begin(), widths.end());
  const double height = rowHeight * appearance.scale;
  appearance.scale *= std::min(1.0, widthFactor);

  const Colours& colours = getThemeColours(appearance.theme);
  for (qsizetype row = 0; row < cells.size(); ++row) {
    const QRectF rowRect(area.left(), area.top() + static_cast<double>(row) * height, area.width(), height);
    if (row > 0 && row + 1 == cells.size()) painter.fillRect(rowRect, applyOpacity(colours.accent, 0.16));
    painter.setFont(row == 0 ? createTextFont(appearance, 14, QFont::Medium)
                             : createMathFont(appearance, 16));
    painter.setPen(row == 0 ? colours.muted : colours.foreground);
    QRectF cell(rowRect.topLeft(), QSizeF(0, height));
    for (qsizetype j = 0; j < widths.size(); ++j) {
      cell = {cell.right(), cell.top(), widths[j] * widthFactor, height};
      painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, cells[row][j]);
    }
  }
  painter.setPen(QPen(colours.axis, 1));
  painter.drawLine(QLineF(area.topLeft(), area.topRight()).translated(0, height));
}

}  // namespace

constexpr FigureDescriptor arithmeticFigure{
    .getName = [](const Symbols&) { return Text::tr("The step's arithmetic"); },
    .needsPoints = false,
    .analyses = {AnalysisKind::Curves},
    .paint = paintStepArithmetic,
    .createText = [](const RenderState& renderState) { return explainStep(renderState); },
};

constexpr FigureDescriptor pseudocodeFigure{
    .getName = [](const Symbols&) { return Text::tr("Pseudocode"); },
    .needsPoints = false,
    .paint = paintPseudocode,
    .createText = createPseudocode,
};

constexpr FigureDescriptor tableFigure{
    .getName = [](const Symbols&) { return Text::tr("Table"); },
    .needsPoints = false,
    .getUnavailableReason = getTableUnavailableReason,
    .inputs = {FigureInput::Training, FigureInput::Step, FigureInput::Notation, FigureInput::EpochRows},
    .paint = paintTableExcerpt,
    .createTable = createTableExcerpt,
};

}  // namespace perceptron::ui
