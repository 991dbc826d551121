#include <set>

#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

/// Returns the margin of the current point before any update on it, if there is a single current point.
std::optional<double> getCurrentMargin(const RenderState& renderState) {
  const std::vector<PointIndex> highlighted = renderState.highlightedPoints();
  if (highlighted.size() != 1 || !renderState.capabilities().isSingleSample) return std::nullopt;
  const Decimal margin =
      renderState.idleVisitsSinceStep > 0
          ? computeMargin(renderState.classifierAfter(), renderState.data(), highlighted.front())
          : renderState.step->margin;
  return std::clamp(margin.toDouble(), -1e100, 1e100);
}

/// Returns the first algorithm that uses each loss function.
std::vector<Algorithm> listAlgorithmsWithDistinctLoss() {
  std::vector<Algorithm> chosen;
  for (const Algorithm algorithm : listEnumValues<Algorithm>()) {
    const auto hasSameLoss = [&](Algorithm other) {
      return getMethod(other).rule.description().lossFormula ==
             getMethod(algorithm).rule.description().lossFormula;
    };
    if (std::ranges::none_of(chosen, hasSameLoss)) chosen.push_back(algorithm);
  }
  return chosen;
}

/// Plots each loss function against the margin, with the current point marked on the run's loss.
Chart buildLossesChart(const RenderState& renderState, RenderCache& /*cache*/) {
  constexpr int samplesPerSide = 60;
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const Rule& activeRule = getRule(renderState.settings());
  const std::optional<double> margin = getCurrentMargin(renderState);
  const double maxAbsMargin =
      std::max(3.0, std::exp2(std::ceil(std::log2(1.1 * std::abs(margin.value_or(0)) + 1e-9))));

  Chart chart;
  chart.xAxisLabel = Text::tr("margin %1").arg(renderState.symbols().margin().toPlainText());
  chart.xRange = {-maxAbsMargin, maxAbsMargin};
  chart.yRange = {0, std::max(maxAbsMargin + 1, margin ? 1.1 * activeRule.computeLoss(*margin) : 0)};
  chart.series = {{"0/1", QPolygonF{{-maxAbsMargin, 1}, {0, 1}, {0, 0}, {maxAbsMargin, 0}}, colours.muted,
                   Series::Style::Dashed}};
  const std::array seriesColours{colours.foreground, colours.maximumMargin, colours.logistic, colours.pocket};
  for (const Algorithm algorithm : listAlgorithmsWithDistinctLoss()) {
    const Rule& rule = getMethod(algorithm).rule;
    const std::string_view loss = rule.description().lossFormula;
    Series series{loss.empty() ? Text::tr("Perceptron") : getDisplayName(algorithm),
                  {},
                  seriesColours[(chart.series.size() - 1) % seriesColours.size()],
                  loss == activeRule.description().lossFormula ? Series::Style::Bold : Series::Style::Thin};
    std::set<double> margins{1};  // The hinge loss is not differentiable at 1.
    for (int k = -samplesPerSide; k <= samplesPerSide; ++k) margins.insert(maxAbsMargin * k / samplesPerSide);
    for (const double sampleMargin : margins)
      series.points << QPointF(sampleMargin, rule.computeLoss(sampleMargin));
    chart.series.push_back(std::move(series));
  }
  if (!margin) return chart;
  chart.cursor = QPointF(*margin, activeRule.computeLoss(*margin));
  chart.valueText =
      Text::tr("%1 at %2").arg(formatApproximate(chart.cursor->y(), 3), formatApproximate(*margin, 3));
  return chart;
}

}  // namespace

constexpr FigureDescriptor lossesFigure{
    .getName = [](const Symbols&) { return Text::tr("Losses against the margin"); },
    .requirements = {AlgorithmRequirement::TwoClasses},
    .needsPoints = false,
    .buildChart = buildLossesChart,
};

}  // namespace perceptron::ui
