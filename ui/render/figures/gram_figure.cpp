#include "core/training/update_coefficients.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

/// Renders the kernel matrix, subsampled to at most 120 × 120 entries.
QImage renderHeatMap(const RenderState& renderState) {
  const Dataset& data = renderState.data();
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const std::size_t side = std::min<std::size_t>(data.size(), 120);
  std::vector<double> values;
  double maxAbs = std::numeric_limits<double>::min();
  for (std::size_t k = 0; k < side * side; ++k) {
    values.push_back(renderState.settings().kernel(data.x(k / side * data.size() / side),
                                                   data.x(k % side * data.size() / side)));
    if (std::isfinite(values.back())) maxAbs = std::max(maxAbs, std::abs(values.back()));
  }
  QImage image(static_cast<int>(side), static_cast<int>(side), QImage::Format_RGB32);
  for (std::size_t k = 0; k < values.size(); ++k) {
    const double intensity = std::isfinite(values[k]) ? std::abs(values[k]) / maxAbs : 1;
    image.setPixelColor(
        static_cast<int>(k % side), static_cast<int>(k / side),
        mixColours(colours.card, values[k] > 0 ? colours.foreground : colours.error, intensity));
  }
  return image.scaled(480, 480);  // PDF and SVG viewers would blur a smaller image.
}

/// Paints the heat map with a bar chart of `updateCounts`, the number of updates on each point.
void paintHeatMap(QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
                  const std::vector<std::uint32_t>& updateCounts) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const double scale = renderState.appearance.scale;
  const double side = std::max(1.0, std::min(area.height() - 24 * scale, area.width() * 0.7));
  const QRectF mapRect(area.center().x() - 0.7 * side, area.top() + 22 * scale, side, side);
  const RenderCache::Key key{{renderState.runKey()}, {static_cast<double>(renderState.appearance.theme)}};
  painter.drawImage(mapRect, cache.get("heat map", key, [&] { return renderHeatMap(renderState); }));
  painter.setPen(colours.muted);
  painter.setFont(createTextFont(renderState.appearance, 13));
  const QRectF barsRect(mapRect.right() + 10 * scale, mapRect.top(), 0.36 * side, side);
  painter.drawText(QPointF(mapRect.left(), mapRect.top() - 7 * scale),
                   Text::tr("%1 × %1, stronger is larger").arg(formatCount(updateCounts.size())));
  painter.drawText(QPointF(barsRect.left() + barsRect.width() / 2, mapRect.top() - 7 * scale), "α");

  std::vector<std::uint32_t> maxCountPerRow(std::min<std::size_t>(updateCounts.size(), 120));
  for (std::size_t i = 0; i < updateCounts.size(); ++i) {
    std::uint32_t& rowMaximum = maxCountPerRow[i * maxCountPerRow.size() / updateCounts.size()];
    rowMaximum = std::max(rowMaximum, updateCounts[i]);
  }
  const double maxCount = std::max(1U, std::ranges::max(maxCountPerRow));
  const double rowHeight = side / static_cast<double>(maxCountPerRow.size());
  for (std::size_t k = 0; k < maxCountPerRow.size(); ++k) {
    if (maxCountPerRow[k] == 0) continue;
    painter.fillRect(QRectF(barsRect.left(), barsRect.top() + rowHeight * static_cast<double>(k),
                            std::max(1.0, barsRect.width() * maxCountPerRow[k] / maxCount), rowHeight),
                     colours.accent);
  }
  if (renderState.highlightedPoints().size() != 1) return;
  const double x = mapRect.left() + side * (renderState.highlightedPoints().front() + 0.5) /
                                        static_cast<double>(updateCounts.size());
  painter.setPen(QPen(colours.accent, 2 * scale));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(
      QRectF(x - rowHeight / 2 - scale, mapRect.top() - scale, rowHeight + 2 * scale, side + 2 * scale));
}

/// Paints the matrix as a table of numbers, with a column for α computed from `updateCounts`.
void paintMatrix(QPainter& painter, const QRectF& area, const RenderState& renderState,
                 const std::vector<std::uint32_t>& updateCounts) {
  const Dataset& data = renderState.data();
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const auto n = static_cast<double>(data.size());
  const double scale = renderState.appearance.scale * (renderState.appearance.isOnSlide ? 1.3 : 1);
  const QSizeF cell(std::min((area.width() - 4) / (n + 2.3), 76 * scale),
                    std::min((area.height() - 4) / (n + 1), 36 * scale));
  const QPointF topLeft(area.center().x() - cell.width() * (n + 2.3) / 2,
                        area.center().y() - cell.height() * (n + 1) / 2);
  const auto getCellRect = [&](double column, double row) {
    return QRectF(topLeft + QPointF(column * cell.width(), row * cell.height()), cell);
  };
  const auto drawFittedText = [&](const QRectF& box, const QString& text, const QColor& colour) {
    const double textWidth = QFontMetricsF(createMathFont({}, 16 * scale)).horizontalAdvance(text);
    painter.setFont(createMathFont(
        {}, 16 * scale * std::min({1.0, (box.width() - 4) / textWidth, box.height() / (20 * scale)})));
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
  };
  for (const PointIndex point : renderState.highlightedPoints()) {
    const double gridIndex = point + 1;
    painter.fillRect(getCellRect(gridIndex, 0).united(getCellRect(gridIndex, n)),
                     applyOpacity(colours.accent, 0.18));
    if (renderState.isUpdateApplied() && renderState.idleVisitsSinceStep == 0)
      painter.fillRect(getCellRect(n + 1.3, gridIndex), applyOpacity(colours.accent, 0.18));
  }
  painter.setPen(QPen(colours.axis, 1));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(getCellRect(1, 1).united(getCellRect(n, n)));
  painter.drawRect(getCellRect(n + 1.3, 1).united(getCellRect(n + 1.3, n)));
  drawFittedText(getCellRect(0, 0), renderState.capabilities().isBinaryLinear ? "G" : "K",
                 colours.foreground);
  drawFittedText(getCellRect(n + 1.3, 0), "α", colours.foreground);
  for (std::size_t j = 0; j < data.size(); ++j) {
    const auto row = static_cast<double>(j + 1);
    const QString pointName = 'x' + formatSubscript(j + 1).toPlainText();
    drawFittedText(getCellRect(row, 0), pointName, colours.getLabelColour(data.y(j)));
    drawFittedText(getCellRect(0, row), pointName, colours.getLabelColour(data.y(j)));
    drawFittedText(getCellRect(n + 1.3, row),
                   formatNumber(getUpdateCoefficients(renderState.settings()).computeAlpha(updateCounts[j])),
                   colours.foreground);
    for (std::size_t i = 0; i < data.size(); ++i) {
      NumberFormatter format(5, 3);
      const QString text =
          format.formatText(renderState.settings().kernel.evaluateExactly(data.x(j), data.x(i)));
      drawFittedText(getCellRect(static_cast<double>(i + 1), row), format.markIfRounded(text).remove(' '),
                     colours.foreground);
    }
  }
}

/// Paints the Gram or kernel matrix, with the current point's column highlighted and α beside it. A small
/// matrix is a table; a large one is a heat map of evenly spaced rows and columns.
void paintGram(QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
               const CanvasExtras& /*extras*/) {
  constexpr std::size_t maxTableSize = 9;
  if (renderState.data().empty() || !renderState.capabilities().supportsDualForm) return;
  const auto& updateCounts =
      cache.get("gram counts", {{renderState.runKey()}, {static_cast<double>(renderState.shownStep())}}, [&] {
        return renderState.step ? renderState.run().updateCountsAt(renderState.shownStep())
                                : std::vector<std::uint32_t>(renderState.data().size());
      });
  painter.save();
  if (updateCounts.size() <= maxTableSize) {
    paintMatrix(painter, area, renderState, updateCounts);
  } else {
    paintHeatMap(painter, area, renderState, cache, updateCounts);
  }
  painter.restore();
}

QString getGramUnavailableReason(const RenderState& renderState) {
  return renderState.data().empty() || !renderState.capabilities().supportsDualForm
             ? explainGram(renderState).toPlainText()
             : QString();
}

}  // namespace

constexpr FigureDescriptor gramFigure{
    .getName = [](const Symbols&) { return Text::tr("Gram matrix"); },
    .requirements = {AlgorithmRequirement::TwoClasses, AlgorithmRequirement::UpdatesOnMistakes},
    .needsPoints = false,
    .getUnavailableReason = getGramUnavailableReason,
    .paint = paintGram,
    .isMatrix = true,
};

}  // namespace perceptron::ui
