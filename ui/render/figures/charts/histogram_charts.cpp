#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

/// Returns the histogram of `values`, which are multiples of `unit`.
Chart buildHistogramChart(const RenderState& renderState, const std::vector<double>& values, double unit,
                          const QString& xAxisLabel) {
  const Histogram histogram = computeHistogram(values, unit);
  Series bars{{}, {}, getThemeColours(renderState.appearance.theme).accent, Series::Style::Bars};
  for (std::size_t k = 0; k < histogram.counts.size(); ++k) {
    bars.points << QPointF(histogram.lowerEdge + (static_cast<double>(k) + 0.5) * histogram.binWidth,
                           histogram.counts[k]);
  }
  Chart chart;
  chart.series = {bars};
  chart.valueText = formatNamedValue(Text::tr("mean"), computeSummary(values).mean).toPlainText();
  chart.xAxisLabel = xAxisLabel;
  chart.xRange = {histogram.lowerEdge - histogram.binWidth,
                  bars.points.back().x() + 1.5 * histogram.binWidth};
  chart.yRange = {0, std::ranges::max(histogram.counts)};
  chart.hasIntegerYTicks = true;
  chart.barWidth = 0.85 * histogram.binWidth;
  return chart;
}

QString getExperimentUnavailableReason(const RenderState& renderState) {
  if (renderState.analysis->experiment) return {};
  return Text::tr("No experiment has been run with these points and settings.");
}

Chart buildUpdatesHistogram(const RenderState& renderState, RenderCache& /*cache*/) {
  return buildHistogramChart(renderState, renderState.analysis->experiment->updateCounts, 1,
                             Text::tr("updates"));
}

QString getErrorHistogramUnavailableReason(const RenderState& renderState) {
  if (renderState.analysis->experiment && renderState.analysis->experiment->testErrors.empty())
    return Text::tr("There is no test set. Load one from the File menu.");
  return getExperimentUnavailableReason(renderState);
}

Chart buildErrorHistogram(const RenderState& renderState, RenderCache& /*cache*/) {
  return buildHistogramChart(renderState, renderState.analysis->experiment->testErrors,
                             1 / static_cast<double>(renderState.scene().testSet->size()),
                             Text::tr("test error"));
}

}  // namespace

constexpr FigureDescriptor updatesHistogramFigure{
    .getName = [](const Symbols&) { return Text::tr("Runs by number of updates"); },
    .needsPoints = false,
    .getUnavailableReason = getExperimentUnavailableReason,
    .inputs = {FigureInput::Training, FigureInput::Experiment},
    .buildChart = buildUpdatesHistogram,
};

constexpr FigureDescriptor errorHistogramFigure{
    .getName = [](const Symbols&) { return Text::tr("Runs by test error"); },
    .needsPoints = false,
    .getUnavailableReason = getErrorHistogramUnavailableReason,
    .inputs = {FigureInput::Training, FigureInput::Experiment, FigureInput::TestSet},
    .buildChart = buildErrorHistogram,
};

}  // namespace perceptron::ui
