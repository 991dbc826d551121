#include "ui/render/figures/landscape_figure.h"

#include "ui/application/text/text.h"
#include "ui/render/figures/canvas/canvas.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {
namespace {

/// Returns the selected loss: the mistake count or the summed distance.
const SampledGrid& getLossGrid(const RenderState& renderState) {
  return renderState.viewState.showsMistakeLandscape ? renderState.analysis->landscape->mistakeCounts
                                                     : renderState.analysis->landscape->distanceSums;
}

QColor getMaxLossColour(const Colours& colours) { return mixColours(colours.card, colours.positive, 0.95); }

std::vector<LegendEntry> buildLandscapeLegend(const RenderState& renderState) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const QString lossText = renderState.viewState.showsMistakeLandscape ? Text::tr("more mistakes")
                                                                       : Text::tr("larger summed distance");
  const QString noSeparatorText = Text::tr("no perfect separator");
  return {{lossText, getMaxLossColour(colours)},
          {Text::tr("path"), colours.foreground},
          {renderState.analysis->landscape->separatorRegions.empty() ? noSeparatorText
                                                                     : Text::tr("perfect separators"),
           colours.success, LegendEntry::Symbol::Ring, Qt::SolidLine, noSeparatorText}};
}

/// Renders `grid` in discrete colour bands, like a contour map, unless `isSmooth` is set. The square root
/// gives low values more of the bands.
QImage renderLossImage(const SampledGrid& grid, const Colours& colours, QSize size, bool isSmooth) {
  constexpr int bandCount = 14;
  const double maxLoss = std::max(std::ranges::max(grid.values), std::numeric_limits<double>::min());
  QImage heights(static_cast<int>(grid.columnCount), static_cast<int>(grid.rowCount),
                 QImage::Format_Grayscale8);
  for (int row = 0; row < heights.height(); ++row) {
    uchar* line = heights.scanLine(heights.height() - 1 - row);
    for (std::size_t column = 0; column < grid.columnCount; ++column) {
      line[column] =
          static_cast<uchar>(255 * std::sqrt(grid.at(column, static_cast<std::size_t>(row)) / maxLoss));
    }
  }
  QImage image = heights.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                     .convertToFormat(QImage::Format_Grayscale8);
  QList<QRgb> palette;
  for (int level = 0; level < 256; ++level) {
    const double height = isSmooth ? level / 255.0 : std::floor(level * bandCount / 256.0) / (bandCount - 1);
    palette << mixColours(colours.card, getMaxLossColour(colours), 0.05 + 0.95 * height * std::sqrt(height))
                   .rgb();
  }
  image.reinterpretAsFormat(QImage::Format_Indexed8);
  image.setColorTable(palette);
  return image.convertToFormat(QImage::Format_RGB32);
}

/// Returns the lines of the most recent steps before the current one.
std::vector<Line> collectRecentLines(const RenderState& renderState) {
  const std::size_t maxSteps = renderState.capabilities().isSingleSample ? 150 : 40;
  std::vector<Line> lines;
  for (std::size_t step = renderState.stepNumber() - std::min(renderState.stepNumber(), maxSteps);
       step < renderState.stepNumber(); ++step) {
    lines.push_back(toBoundaryLine(renderState.run().classifierAt(step)));
  }
  return lines;
}

void paintTrajectory(const PlotPainter& plot, const RenderState& renderState, RenderCache& cache) {
  const LossLandscape& landscape = *renderState.analysis->landscape;
  const Interval offsets = plot.viewport.box.y;
  std::vector<Line> lines =
      cache.get("recent lines", {{renderState.step}}, [&] { return collectRecentLines(renderState); });
  const double halfSide = offsets.high / std::sqrt(2.0);
  const Box dataBox{{landscape.centre[0] - halfSide, landscape.centre[0] + halfSide},
                    {landscape.centre[1] - halfSide, landscape.centre[1] + halfSide}};
  lines.push_back(interpolateLines(toBoundaryLine(renderState.classifierBefore()),
                                   toBoundaryLine(renderState.classifierAfter()),
                                   renderState.mainRunRotationProgress(), dataBox));
  const QPen pen = plot.createPen(applyOpacity(plot.colours().foreground, lines.size() > 30 ? 0.5 : 1),
                                  lines.size() > 30 ? 1 : 1.8);
  const double earlierRadius = lines.size() > 30 ? 1.5 : 3;
  std::optional<Vec2> previous;
  for (const Line& line : lines) {
    if (!line.isValid()) continue;
    Vec2 position = landscape.toPosition(line);
    position[1] = std::clamp(position[1], offsets.low, offsets.high);
    if (previous) {  // The angle is periodic, so the shortest path may cross the plot's edge.
      const double angleShift = std::round(((*previous)[0] - position[0]) / 360) * 360;
      plot.drawSegment(*previous, {position[0] + angleShift, position[1]}, pen);
      if (angleShift != 0) plot.drawSegment({(*previous)[0] - angleShift, (*previous)[1]}, position, pen);
    }
    previous = position;
    const bool isCurrent = &line == &lines.back();
    plot.drawRing(plot.viewport.toPixel(position), plot.px(isCurrent ? 6.5 : earlierRadius),
                  isCurrent ? plot.createPen(plot.colours().card, 1.5) : QPen(Qt::NoPen),
                  isCurrent ? plot.colours().accent : plot.colours().foreground);
  }
}

}  // namespace

QString getLandscapeUnavailableReason(const RenderState& renderState) {
  if (renderState.data().empty()) return Text::tr("There are no points yet.");
  if (renderState.data().dimension() != 2)
    return Text::tr("The landscape shows lines in the plane, so it needs two features.");
  if (!renderState.capabilities().isBinaryLinear)
    return Text::tr("The landscape shows straight lines, and a kernel's boundary is not one.");
  return renderState.analysis->landscape
             ? QString()
             : renderState.analysis->getUnavailableReason(AnalysisKind::Landscape);
}

Viewport computeLandscapeViewport(const QRectF& area, const RenderState& renderState) {
  const Box& box = getLossGrid(renderState).box;
  QRectF plotRect = computePlotRect(area, renderState.appearance, box, true);
  plotRect.setTop(
      area.top() +
      computeLegendHeight(buildLandscapeLegend(renderState), area.width(), renderState.appearance) +
      4 * renderState.appearance.scale);
  return Viewport::fromView({box, false}, plotRect.toRect());
}

void paintLandscape(QPainter& painter, const QRectF& area, const RenderState& renderState,
                    RenderCache& cache) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  if (const QString reason = getLandscapeUnavailableReason(renderState); !reason.isEmpty()) {
    painter.setFont(createTextFont(renderState.appearance, 14));
    painter.setPen(getThemeColours(renderState.appearance.theme).muted);
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, reason);
    return painter.restore();
  }
  const PlotPainter plot{painter, computeLandscapeViewport(area, renderState), renderState.appearance};
  const bool showsMistakeCount = renderState.viewState.showsMistakeLandscape;
  const double pixelRatio = plot.isRaster() ? std::min(painter.deviceTransform().m11(), 3.0) : 2;
  const QSize size = (plot.viewport.rect.size() * pixelRatio).toSize().expandedTo({1, 1});
  const RenderCache::Key key{
      {renderState.analysis->landscape},
      {showsMistakeCount ? 1.0 : 0.0, static_cast<double>(renderState.appearance.theme), 1.0 * size.width(),
       1.0 * size.height()}};
  painter.drawImage(plot.viewport.rect, cache.get("loss image", key, [&] {
    return renderLossImage(getLossGrid(renderState), plot.colours(), size, showsMistakeCount);
  }));
  plot.drawTickLabels();
  plot.drawAxisTitles(area, Text::tr("angle of w, in degrees"),
                      Text::tr("offset from the middle of the data"));
  for (const auto& region : renderState.analysis->landscape->separatorRegions) {
    painter.setPen(plot.createPen(plot.colours().success, 2));
    painter.setBrush(applyOpacity(plot.colours().success, 0.25));
    painter.drawPolygon(plot.viewport.toPixels(region));
  }
  paintTrajectory(plot, renderState, cache);
  paintLegend(painter, buildLandscapeLegend(renderState), area, renderState.appearance);
  painter.restore();
}

constexpr FigureDescriptor landscapeFigure{
    .getName = [](const Symbols&) { return Text::tr("Loss landscape"); },
    .requirements = {AlgorithmRequirement::TwoClasses},
    .analyses = {AnalysisKind::Landscape},
    .getUnavailableReason = getLandscapeUnavailableReason,
    .paint = [](QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
                const CanvasExtras& /*extras*/) { paintLandscape(painter, area, renderState, cache); },
};

}  // namespace perceptron::ui
