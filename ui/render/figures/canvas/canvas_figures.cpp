#include "ui/application/analysis/step_fetcher.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"

namespace perceptron::ui {
namespace {

/// The edge-on view computes the score of every point at each step.
bool isCanvasSlow(const RenderState& renderState) {
  return renderState.scene().projection().dependsOnHyperplane() &&
         isStepExpensive(renderState.data(), renderState.settings(), renderState.stepNumber());
}

Chart buildSelectedCurveChart(const RenderState& renderState, RenderCache& cache) {
  return buildChart(renderState, renderState.viewState.curveFigure, cache);
}

}  // namespace

constexpr FigureDescriptor canvasFigure{
    .getName = [](const Symbols&) { return Text::tr("Canvas"); },
    .needsPoints = false,
    .inputs = {FigureInput::Training, FigureInput::Step, FigureInput::Notation, FigureInput::TestSet,
               FigureInput::Experiment, FigureInput::Layers},
    .paint = paintCanvas,
    .hasOptionalLegend = true,
    .isSlow = isCanvasSlow,
};

constexpr FigureDescriptor canvasAndCurveFigure{
    .getName = [](const Symbols&) { return Text::tr("Canvas and curve"); },
    .needsPoints = false,
    .analyses = {AnalysisKind::Curves},
    .inputs = {FigureInput::Training, FigureInput::Step, FigureInput::Notation, FigureInput::TestSet,
               FigureInput::Experiment, FigureInput::Layers},
    .buildChart = buildSelectedCurveChart,
    .paint = paintCanvas,
    .hasOptionalLegend = true,
};

}  // namespace perceptron::ui
