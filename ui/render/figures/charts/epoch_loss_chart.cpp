#include <bit>
#include <span>

#include "ui/application/text/text.h"
#include "ui/render/figures/charts/step_chart_builder.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

QString getEpochLossUnavailableReason(const RenderState& renderState) {
  if (!renderState.capabilities().hasEpochs) return Text::tr("This pick rule does not go in passes.");
  return getCurvesUnavailableReason(renderState);
}

Chart buildEpochChart(const RenderState& renderState, RenderCache& cache) {
  using Style = Series::Style;
  const std::vector<double>& losses = renderState.analysis->curves->epochLoss;
  const std::size_t step = renderState.shownStep();
  const bool hasConverged = renderState.isAtEnd() && renderState.run().stopReason() == StopReason::Converged;
  const std::size_t epoch =
      hasConverged || (renderState.isAtEnd() && renderState.run().capabilities().isAveragedOrVoted())
          ? losses.size()
          : renderState.run().getEpoch(step);
  const double currentLoss =
      renderState.isAtEnd()
          ? losses.back()
          : cache.get("partial epoch loss", {{renderState.analysis->run}, {static_cast<double>(step)}},
                      [&] { return computePartialEpochLoss(renderState.run(), step); });
  const std::size_t epochSpan =
      renderState.hidesFutureSteps ? std::bit_ceil(std::max<std::size_t>(epoch, 8)) : losses.size();
  const ValueFunction getValue = [&](std::size_t k) { return k == epoch ? currentLoss : losses[k - 1]; };

  Chart chart;
  chart.valueText = formatApproximate(currentLoss, 6);
  chart.xAxisLabel = Text::tr("pass");
  chart.xRange = {0.4, static_cast<double>(epochSpan) + 0.6};
  const std::span revealedLosses =
      std::span(losses).first(renderState.hidesFutureSteps ? epoch - 1 : losses.size());
  chart.yRange = {
      0, revealedLosses.empty() ? currentLoss : std::max(currentLoss, std::ranges::max(revealedLosses))};
  Series series{{},
                {},
                getThemeColours(renderState.appearance.theme).foreground,
                epochSpan <= 60 ? Style::Bars : Style::Line};
  if (epochSpan > 600) series.style = Style::Band;
  if (series.style == Style::Band) series.points = computeBand(getValue, 1, epoch + 1, epochSpan / 300);
  for (std::size_t k = 1; k <= epoch && series.style != Style::Band; ++k)
    series.points << QPointF(static_cast<double>(k), getValue(k));
  chart.series = {series};
  chart.cursor = QPointF(static_cast<double>(epoch), currentLoss);
  return chart;
}

std::size_t getStepAtEpoch(const RenderState& renderState, double x) {
  const std::size_t epoch = getNearestIndex(renderState, x);
  if (epoch == 0 || !renderState.step) return 0;
  const auto& epochStarts = renderState.run().trainingLog().epochStartSteps;
  return epoch <= epochStarts.size() ? epochStarts[epoch - 1] : renderState.run().updates();
}

}  // namespace

constexpr FigureDescriptor epochLossFigure{
    .getName = [](const Symbols&) { return Text::tr("Loss per pass"); },
    .analyses = {AnalysisKind::Curves},
    .getUnavailableReason = getEpochLossUnavailableReason,
    .buildChart = buildEpochChart,
    .needsAxisLabel = true,
    .getStepAtX = getStepAtEpoch,
};

}  // namespace perceptron::ui
