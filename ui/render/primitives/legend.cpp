#include "ui/render/primitives/legend.h"

#include "core/data/limits.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {
namespace {

constexpr double entryFontSize = 13;
constexpr double rowHeight = 22;

double getSymbolWidth(const LegendEntry& entry, const Appearance& appearance) {
  return (entry.symbol == LegendEntry::Symbol::Stroke ? 30 : 21) * appearance.scale;
}

/// Returns the rectangle of each entry, relative to the legend's top left corner. Rows wrap at `width`.
std::vector<QRectF> layOutEntries(const std::vector<LegendEntry>& entries, double width,
                                  const Appearance& appearance) {
  const QFontMetricsF metrics(createTextFont(appearance, entryFontSize));
  std::vector<QRectF> entryRects;
  QPointF nextPosition;
  for (const LegendEntry& entry : entries) {
    const QString widestText = entry.longestText.isEmpty() ? entry.text : entry.longestText;
    const QSizeF size(getSymbolWidth(entry, appearance) + metrics.horizontalAdvance(widestText),
                      rowHeight * appearance.scale);
    if (nextPosition.x() > 0 && nextPosition.x() + size.width() > width)
      nextPosition = {0, nextPosition.y() + size.height()};
    entryRects.emplace_back(nextPosition, size);
    nextPosition.rx() += size.width() + 16 * appearance.scale;
  }
  return entryRects;
}

}  // namespace

std::vector<LegendEntry> createClassLegendEntries(const Names& names, const Symbols& symbols) {
  std::vector<LegendEntry> entries;
  if (names.classes.size() > limits::maxStyledClasses) return entries;
  for (const int y : listLabels(names.classes.size()))
    entries.push_back({.text = formatClassName(names, y, symbols),
                       .colour = {},
                       .symbol = LegendEntry::Symbol::Marker,
                       .label = y});
  return entries;
}

std::vector<LegendEntry> createPointLegendEntries(const RenderState& renderState) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  std::vector<LegendEntry> entries =
      createClassLegendEntries(renderState.scene().names(), renderState.symbols());
  // At a large scale, save space by omitting the entries for markers that already show their + or − sign.
  if (renderState.appearance.scale > 1.2 && entries.size() == 2 && entries[0].text == formatSignedLabel(1) &&
      entries[1].text == formatSignedLabel(-1))
    entries.clear();
  if (renderState.showsLayer(Layer::MistakeRings)) {
    QString pattern = renderState.capabilities().isAveragedOrVoted()
                          ? Text::tr("wrong by the current line: %1")
                          : Text::tr("misclassified: %1");
    if (renderState.data().size() > maxIndividualMarkers)
      pattern = Text::tr("misclassified (strong colour): %1");
    entries.push_back({pattern.arg(renderState.step ? formatCount(renderState.shownMistakes().size()) : "…"),
                       colours.foreground, LegendEntry::Symbol::Ring, Qt::SolidLine,
                       pattern.arg(createCountPlaceholder(renderState.data().size()))});
  }
  if (renderState.showsPointHighlight()) {
    entries.push_back({Text::tr("this step"),
                       renderState.idleVisitsSinceStep > 0 ? colours.success : colours.accent,
                       LegendEntry::Symbol::Highlight,
                       Qt::SolidLine,
                       {},
                       renderState.highlightedPoints().empty()});
  }
  return entries;
}

QString createCountPlaceholder(std::size_t maxCount) {
  return replaceDigitsWithZeros(formatCount(std::max<std::size_t>(maxCount, 10)));
}

double computeLegendHeight(const std::vector<LegendEntry>& entries, double width,
                           const Appearance& appearance) {
  return entries.empty() ? 0 : layOutEntries(entries, width, appearance).back().bottom();
}

void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& strip,
                 const Appearance& appearance) {
  using enum LegendEntry::Symbol;
  const PlotPainter plot{painter, {}, appearance};
  const std::vector<QRectF> entryRects = layOutEntries(entries, strip.width(), appearance);
  for (std::size_t k = 0; k < entries.size(); ++k) {
    const LegendEntry& entry = entries[k];
    if (entry.isHidden) continue;
    const QRectF entryRect = entryRects[k].translated(strip.topLeft());
    const QPointF centre(entryRect.left() + plot.px(8), entryRect.center().y());
    if (entry.symbol == Stroke) {
      painter.setPen(plot.createPen(entry.colour, entry.style == Qt::SolidLine ? 3 : 1.8, entry.style));
      painter.drawLine(QLineF(entryRect.left(), centre.y(), entryRect.left() + plot.px(24), centre.y()));
    } else if (entry.symbol == Ring) {
      plot.drawRing(centre, plot.px(7), plot.createPen(entry.colour, 1.8));
    } else if (entry.symbol == Highlight) {
      plot.drawRing(centre, plot.px(7.5), plot.createPen(entry.colour, 1.8), applyOpacity(entry.colour, 0.2));
    } else if (entry.symbol == Patch) {
      painter.setPen(plot.createPen(entry.colour, 1));
      painter.setBrush(applyOpacity(entry.colour, 0.4));
      painter.drawRect(QRectF(centre - QPointF(7, 7) * appearance.scale, QSizeF(14, 14) * appearance.scale));
    } else {
      plot.drawMarker(centre, entry.label, plot.px(entry.symbol == HollowMarker ? 6 : 7.5),
                      entry.symbol == HollowMarker);
    }
    painter.setFont(createTextFont(appearance, entryFontSize));
    painter.setPen(plot.colours().foreground);
    painter.drawText(entryRect.adjusted(getSymbolWidth(entry, appearance), 0, 0, 0),
                     Qt::AlignVCenter | Qt::TextDontClip, entry.text);
  }
}

QRectF paintLegendAbove(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& area,
                        const Appearance& appearance) {
  paintLegend(painter, entries, area, appearance);
  return area.adjusted(0, computeLegendHeight(entries, area.width(), appearance) + 4 * appearance.scale, 0,
                       0);
}

}  // namespace perceptron::ui
