#include <span>

#include "ui/application/text/text.h"
#include "ui/render/figures/charts/step_chart_builder.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

/// Returns the values that a chart plots for one run.
using CurveSelector = std::function<std::span<const double>(const RunCurves&)>;

void addRunCurve(StepChartBuilder& builder, const QString& name,
                 const std::shared_ptr<const RunCurves>& curves, std::span<const double> values,
                 const QColor& colour, Series::Style style = Series::Style::Line) {
  if (!values.empty())
    builder.addSeries(name, curves, values.size(), [&](std::size_t k) { return values[k]; }, colour, style);
}

/// `name` is the legend entry if there are no pinned runs.
void addMainRunCurve(StepChartBuilder& builder, const RenderState& renderState,
                     std::span<const double> values, const QString& name = {}) {
  addRunCurve(builder, renderState.analysis->pinnedRuns.empty() ? name : Text::tr("run %1").arg('A'),
              renderState.analysis->curves, values, getThemeColours(renderState.appearance.theme).foreground);
}

void addPinnedRunCurves(StepChartBuilder& builder, const RenderState& renderState,
                        const CurveSelector& selectValues) {
  const auto& pinned = renderState.analysis->pinnedRuns;
  for (std::size_t k = 0; k < pinned.size(); ++k) {
    addRunCurve(builder, Text::tr("run %1").arg(QChar('B' + static_cast<int>(k))), pinned[k],
                selectValues(*pinned[k]), getThemeColours(renderState.appearance.theme).pinnedRuns[k],
                k == 0 ? Series::Style::Line : Series::Style::Dashed);
  }
}

/// Returns a chart with one series for the main run and one for each pinned run.
Chart buildChartOfAllRuns(const RenderState& renderState, Figure figure, RenderCache& cache,
                          const CurveSelector& selectValues) {
  StepChartBuilder builder(renderState, figure, cache);
  addMainRunCurve(builder, renderState, selectValues(*renderState.analysis->curves));
  addPinnedRunCurves(builder, renderState, selectValues);
  return builder.chart();
}

Chart buildLossChart(const RenderState& renderState, RenderCache& cache) {
  Chart chart = buildChartOfAllRuns(renderState, Figure::Loss, cache,
                                    [](const RunCurves& curves) { return std::span(curves.perStep.loss); });
  const EvaluatedClassifier& state = renderState.shownState();
  chart.valueText = formatNumber(state.loss);  // It is more precise than the plotted value.
  if (state.loss.sign() == 0 && !state.mistakes.empty() && renderState.cursor <= 1)
    chart.note = Text::tr("L = 0 although points are wrong:\na margin of 0 adds nothing to the loss.");
  return chart;
}

QString getDistanceUnavailableReason(const RenderState& renderState) {
  if (!renderState.capabilities().isBinaryLinear)
    return Text::tr("Under a kernel there is no w to measure distances by.");
  return getCurvesUnavailableReason(renderState);
}

Chart buildDistanceChart(const RenderState& renderState, RenderCache& cache) {
  Chart chart = buildChartOfAllRuns(renderState, Figure::Distance, cache, [](const RunCurves& curves) {
    return std::span(curves.perStep.totalDistance);
  });
  // Only the perceptron's loss is the summed distance times ‖w‖.
  if (!renderState.run().capabilities().isMistakeDriven()) return chart;
  const EvaluatedClassifier& state = renderState.shownState();
  const double weightNorm = norm(state.classifier.coefficients());
  chart.valueText = weightNorm > 0 ? formatApproximate(state.loss.toDouble() / weightNorm, 6)
                                   : Text::tr("undefined at w = 0");
  return chart;
}

Chart buildMistakesChart(const RenderState& renderState, RenderCache& cache) {
  const QColor& aggregateColour = getThemeColours(renderState.appearance.theme).pocket;
  const auto& curves = renderState.analysis->curves;
  const std::vector<double>& mistakes = curves->perStep.mistakeCount;
  const RunCapabilities& capabilities = renderState.run().capabilities();
  const bool hasSecondCurve = capabilities.hasPocket || !curves->aggregateMistakes.empty();
  StepChartBuilder builder(renderState, Figure::Mistakes, cache);
  addMainRunCurve(builder, renderState, mistakes, hasSecondCurve ? Text::tr("current line") : QString());
  if (capabilities.hasPocket) {
    builder.addSeries(
        Text::tr("pocket"), curves, mistakes.size(),
        [&](std::size_t k) { return mistakes[renderState.run().pocketStepAt(k)]; }, aggregateColour);
  }
  addRunCurve(builder,
              capabilities.aggregation == WeightAggregation::Mean ? Text::tr("average") : Text::tr("vote"),
              curves, curves->aggregateMistakes, aggregateColour);
  // For a pinned run, the mistakes of its averaged or voted model are plotted, if it has one.
  addPinnedRunCurves(builder, renderState, [](const RunCurves& pinned) {
    return std::span(pinned.aggregateMistakes.empty() ? pinned.perStep.mistakeCount
                                                      : pinned.aggregateMistakes);
  });
  builder.chart().hasIntegerYTicks = true;
  builder.chart().valueText =
      formatApproximate(static_cast<double>(renderState.shownState().mistakes.size()), 9);
  return builder.chart();
}

QString getTestErrorUnavailableReason(const RenderState& renderState) {
  if (!renderState.scene().testSet) return Text::tr("There is no test set. Load one from the File menu.");
  return getCurvesUnavailableReason(renderState);
}

Chart buildTestErrorChart(const RenderState& renderState, RenderCache& cache) {
  return buildChartOfAllRuns(renderState, Figure::TestError, cache,
                             [](const RunCurves& curves) { return std::span(curves.testError); });
}

}  // namespace

constexpr FigureDescriptor lossFigure{
    .getName =
        [](const Symbols& symbols) {
          return Text::tr("Loss %1").arg("L(" + symbols.parameters().toPlainText() + ')');
        },
    .analyses = {AnalysisKind::Curves},
    .getUnavailableReason = getCurvesUnavailableReason,
    .buildChart = buildLossChart,
    .getStepAtX = getNearestIndex,
};

constexpr FigureDescriptor distanceFigure{
    .getName = [](const Symbols&) { return Text::tr("Summed distance"); },
    .requirements = {AlgorithmRequirement::TwoClasses},
    .analyses = {AnalysisKind::Curves},
    .getUnavailableReason = getDistanceUnavailableReason,
    .buildChart = buildDistanceChart,
    .getStepAtX = getNearestIndex,
};

constexpr FigureDescriptor mistakesFigure{
    .getName = [](const Symbols&) { return Text::tr("Mistakes"); },
    .analyses = {AnalysisKind::Curves},
    .getUnavailableReason = getCurvesUnavailableReason,
    .buildChart = buildMistakesChart,
    .getStepAtX = getNearestIndex,
};

constexpr FigureDescriptor testErrorFigure{
    .getName = [](const Symbols&) { return Text::tr("Test error"); },
    .analyses = {AnalysisKind::Curves},
    .getUnavailableReason = getTestErrorUnavailableReason,
    .inputs = {FigureInput::Training, FigureInput::Step, FigureInput::Notation, FigureInput::TestSet},
    .buildChart = buildTestErrorChart,
    .getStepAtX = getNearestIndex,
};

}  // namespace perceptron::ui
