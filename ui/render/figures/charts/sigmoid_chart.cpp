#include <cmath>

#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

/// Plots the step function and the sigmoid against the score.
Chart buildSigmoidChart(const RenderState& renderState, RenderCache& /*cache*/) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  Series sigmoid{Text::tr("logistic regression: P(y = +1)"), {}, colours.logistic};
  for (int tenths = -60; tenths <= 60; ++tenths)
    sigmoid.points << QPointF(tenths / 10.0, 1 / (1 + std::exp(-tenths / 10.0)));
  Chart chart;
  chart.xAxisLabel = renderState.symbols().score().toPlainText();
  chart.series = {{Text::tr("perceptron: all or nothing"), QPolygonF{{-6, 0}, {0, 0}, {0, 1}, {6, 1}},
                   colours.foreground},
                  sigmoid};
  chart.xRange = {-6, 6};
  return chart;
}

}  // namespace

constexpr FigureDescriptor sigmoidFigure{
    .getName = [](const Symbols&) { return Text::tr("Sign against sigmoid"); },
    .requirements = {AlgorithmRequirement::TwoClasses},
    .needsPoints = false,
    .analyses = {AnalysisKind::Logistic},
    .inputs = {FigureInput::Notation},
    .buildChart = buildSigmoidChart,
};

}  // namespace perceptron::ui
