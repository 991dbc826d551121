#include "core/training/update_coefficients.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/charts/step_chart_builder.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

QString getProofUnavailableReason(const RenderState& renderState) {
  const SceneAnalysis& analysis = *renderState.analysis;
  if (renderState.step && analysis.proof) return {};
  const QString reason = analysis.separability ? getNoBoundReason(analysis) : QString();
  return reason.isEmpty() ? analysis.getUnavailableReason(AnalysisKind::Proof) : reason;
}

/// Plots `value`, a quantity from the proof of the convergence theorem, and its `bound` as a dashed line.
/// `relation` is the inequality sign between them.
Chart buildProofChart(const RenderState& renderState, Figure figure, RenderCache& cache,
                      const ValueFunction& value, const QString& relation,
                      const std::function<double(double)>& bound) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const auto& proof = renderState.analysis->proof;
  StepChartBuilder builder(renderState, figure, cache);
  builder.addSeries({}, proof, proof->alignment.size(), value, colours.foreground);
  builder.addSeries(
      {}, proof, proof->alignment.size(), [&](std::size_t k) { return bound(static_cast<double>(k)); },
      colours.accent, Series::Style::Dashed);
  const QString valueText = formatApproximate(value(renderState.shownStep()));
  QString boundText = formatApproximate(bound(static_cast<double>(renderState.shownStep())));
  if (valueText.startsWith(u'≈')) boundText.remove("≈ ");
  builder.chart().valueText =
      std::isnan(value(renderState.shownStep())) ? QString() : valueText + relation + boundText;
  return builder.chart();
}

Chart buildAlignmentChart(const RenderState& renderState, RenderCache& cache) {
  const double learningRate = getUpdateCoefficients(renderState.settings()).stepSize.toDouble();
  const double gamma = renderState.analysis->separability->gamma;
  const ProofCurves& proof = *renderState.analysis->proof;
  return buildProofChart(
      renderState, Figure::Alignment, cache, [&](std::size_t k) { return proof.alignment[k]; }, " ≥ ",
      [&](double k) { return k * learningRate * gamma; });
}

Chart buildSquaredNormChart(const RenderState& renderState, RenderCache& cache) {
  const double learningRate = getUpdateCoefficients(renderState.settings()).stepSize.toDouble();
  const double radius = renderState.analysis->separability->radius;
  const ProofCurves& proof = *renderState.analysis->proof;
  return buildProofChart(
      renderState, Figure::Length, cache, [&](std::size_t k) { return proof.squaredNorm[k]; }, " ≤ ",
      [&](double k) { return k * learningRate * learningRate * radius * radius; });
}

Chart buildCosineChart(const RenderState& renderState, RenderCache& cache) {
  const Separability& separability = *renderState.analysis->separability;
  const ProofCurves& proof = *renderState.analysis->proof;
  Chart chart = buildProofChart(
      renderState, Figure::Cosine, cache,
      [&](std::size_t k) { return proof.alignment[k] / std::sqrt(proof.squaredNorm[k]); }, " ≥ ",
      [&](double k) { return std::sqrt(k) * separability.gamma / separability.radius; });
  chart.yRange.high = 1;
  return chart;
}

}  // namespace

constexpr FigureDescriptor alignmentFigure{
    .getName =
        [](const Symbols& symbols) {
          return QString("%1·%1* ≥ k%2%3")
              .arg(symbols.augmentedWeights().toPlainText(), symbols.rateFactor().toPlainText(),
                   symbols.gamma().toPlainText());
        },
    .requirements = {AlgorithmRequirement::TwoClasses, AlgorithmRequirement::UpdatesOnMistakes},
    .analyses = {AnalysisKind::Proof, AnalysisKind::Curves},
    .getUnavailableReason = getProofUnavailableReason,
    .buildChart = buildAlignmentChart,
    .getStepAtX = getNearestIndex,
};

constexpr FigureDescriptor lengthFigure{
    .getName =
        [](const Symbols& symbols) {
          return QString("‖%1‖² ≤ k%2²R²")
              .arg(symbols.augmentedWeights().toPlainText(), symbols.rateFactor().toPlainText());
        },
    .requirements = {AlgorithmRequirement::TwoClasses, AlgorithmRequirement::UpdatesOnMistakes},
    .analyses = {AnalysisKind::Proof, AnalysisKind::Curves},
    .getUnavailableReason = getProofUnavailableReason,
    .buildChart = buildSquaredNormChart,
    .getStepAtX = getNearestIndex,
};

constexpr FigureDescriptor cosineFigure{
    .getName =
        [](const Symbols& symbols) {
          return QString("cos(%1, %1*) ≥ √k·%2/R")
              .arg(symbols.augmentedWeights().toPlainText(), symbols.gamma().toPlainText());
        },
    .requirements = {AlgorithmRequirement::TwoClasses, AlgorithmRequirement::UpdatesOnMistakes},
    .analyses = {AnalysisKind::Proof, AnalysisKind::Curves},
    .getUnavailableReason = getProofUnavailableReason,
    .buildChart = buildCosineChart,
    .getStepAtX = getNearestIndex,
};

}  // namespace perceptron::ui
