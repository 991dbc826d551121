#include "core/data/limits.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Formats the equation of a fitted line with 4 significant digits, and with ≈ if that rounds a coefficient.
Formula formatFittedEquation(const RenderState& renderState, std::vector<double> w, double b) {
  w.push_back(b);
  const double magnitude = norm(w);
  bool isRounded = false;
  for (double& value : w) {
    const Decimal precise = std::abs(value) < 1e-12 * magnitude || !std::isfinite(value)
                                ? Decimal()
                                : Decimal(value).roundToDigits(11);
    isRounded = isRounded || precise != precise.roundToDigits(4);
    value = precise.roundToDigits(4).toDouble();
  }
  const Formula equation = renderState.symbols().formatHyperplane(Weights::fromValues(w.size() - 1, w));
  return isRounded ? equation.replaceToken("=", "≈") : equation;
}

/// Appends "w = Σ αᵢyᵢxᵢ = 2·1·(3, 3) + 5·(−1)·(1, 1) = (1, 1)", and the same for b.
void appendDualExpansion(Explanation& explanation, const RenderState& renderState) {
  const Dataset& data = renderState.data();
  const Settings& settings = renderState.settings();
  const KernelExpansion expansion =
      createExpansion(data, renderState.run().updateCountsAt(renderState.shownStep()), settings);
  const bool showsTerms = !expansion.alpha.empty() && expansion.alpha.size() <= 3 && data.dimension() <= 3;
  NumberFormatter formatter;
  std::vector<Formula> weightTerms;
  std::vector<Formula> biasTerms;
  for (std::size_t j = 0; j < expansion.alpha.size() && showsTerms; ++j) {
    biasTerms.push_back(formatter(expansion.alpha[j]) + "·" +
                        formatter.formatFactor(Decimal::fromInteger(expansion.support.y(j))));
    weightTerms.push_back(biasTerms.back() + "·" + formatter.formatTuple(toDecimals(expansion.support.x(j))));
  }
  const auto appendEquation = [&](const Formula& name, const std::vector<Formula>& terms,
                                  const Formula& value) {
    explanation.addFormula(name +
                           (showsTerms ? formatter.equalsSign() + joinFormulas(terms, " + ") : Formula()) +
                           formatter.equalsSign() + value);
  };
  if (const Weights* weights = renderState.shownState().classifier.weights())
    appendEquation("w = Σ αᵢyᵢxᵢ", weightTerms, formatter.formatTuple(weights->w));
  if (renderState.symbols().learnsBias() && std::abs(settings.x0) == 1)
    appendEquation("b = Σ αᵢyᵢ", biasTerms, formatter(expansion.b));
  if (std::abs(settings.x0) != 1)
    explanation.addFormula(
        formatMaths("b = x₀² Σ αᵢyᵢ = %1", {Formula::createNumber(formatNumber(expansion.b))}));
  if (!renderState.run().capabilities().isBinaryLinear) {
    explanation.addNote(Text::tr(
        "Under a kernel there is no w in the plane, so there is no arrow: the boundary is drawn from α."));
    return;
  }
  explanation.addNote(
      Text::tr("Products in one test: %1 in the primal form, one for each feature; %2 in the dual, "
               "one for each point with α > 0.")
          .arg(formatCount(data.dimension()), formatCount(expansion.alpha.size())));
}

}  // namespace

QString describeMissingLogisticFit() {
  return Text::tr(
      "No finite fit exists: some line has no point on its wrong side, so larger weights always fit better.");
}

Explanation explainConvergence(const RenderState& renderState) {
  const SceneAnalysis& analysis = *renderState.analysis;
  Explanation explanation;
  if (!analysis.separability)
    return explanation.addNote(analysis.getUnavailableReason(AnalysisKind::Separability));
  const QString noBoundReason = getNoBoundReason(analysis);
  if (!renderState.capabilities().isBinaryLinear ||
      analysis.separabilityStatus() == SeparabilityStatus::NotComputed)
    return explanation.addParagraph(noBoundReason);
  if (!renderState.revealsOutcome())
    return explanation.addNote(
        Text::tr("The verdict and the bound are hidden until the run ends, with all else that is ahead."));

  const Separability& separability = *analysis.separability;
  if (separability.status == SeparabilityStatus::NotSeparable) {
    explanation.addFailure(describeNonSeparability(renderState.settings()));
    const QString cause =
        renderState.symbols().learnsBias()
            ? Text::tr("These alone make it impossible, because the hulls of their two classes meet: %1.")
            : Text::tr("These alone make it impossible: %1.");
    explanation.addParagraph(cause.arg(describePoints(separability.witnesses)));
    if (analysis.curves && analysis.curves->cycle) {
      explanation.addParagraph(Text::tr("From step %1 the run repeats every %2, for ever.")
                                   .arg(formatCount(analysis.curves->cycle->firstStep),
                                        formatUpdateCount(analysis.curves->cycle->period)));
    }
    return explanation.addNote(noBoundReason);
  }
  const Formula gamma = renderState.symbols().gamma();
  const bool hasMaximumMargin = analysis.marginAnalysis && analysis.marginAnalysis->maximumMargin;
  explanation.addSuccess(hasMaximumMargin
                             ? Text::tr("Linearly separable: the gap between the hulls is %1.")
                                   .arg(formatApproximate(2 * analysis.marginAnalysis->maximumMargin->margin))
                             : Text::tr("Linearly separable"));
  if (separability.optimalWeights.empty()) return explanation.addParagraph(noBoundReason);
  explanation.addFormula(formatNamedValue("R", separability.radius) + ",  " +
                         formatNamedValue(gamma, separability.gamma) + ",  " +
                         formatNamedValue("(R/" + gamma + ")²", separability.mistakeBound));
  if (!noBoundReason.isEmpty()) return explanation.addParagraph(noBoundReason);
  const QString messageTemplate = renderState.step && renderState.run().stopReason() == StopReason::Converged
                                      ? Text::tr("At most %1 can happen. This run takes %2.")
                                      : Text::tr("At most %1 can happen. This run stops after %2.");
  const QString boundText = separability.mistakeBound < 1e15
                                ? formatUpdateCount(static_cast<std::size_t>(separability.mistakeBound))
                                : Text::tr("%1 updates").arg(formatApproximate(separability.mistakeBound));
  explanation.addParagraph(renderState.step
                               ? messageTemplate.arg(boundText, formatCount(renderState.run().updates()))
                               : QString());
  if (!renderState.symbols().learnsBias())
    return explanation.addNote(
        Text::tr("R and %1 are about lines through the origin.").arg(gamma.toPlainText()));
  return explanation.addNote(Text::tr("R and %1 are measured with a %2 added to each point.")
                                 .arg(gamma.toPlainText(), formatNumber(Decimal(renderState.settings().x0))));
}

Explanation explainGram(const RenderState& renderState) {
  Explanation explanation;
  if (renderState.data().empty()) return explanation.addNote(Text::tr("There are no points yet."));
  if (!renderState.capabilities().supportsDualForm) {
    return explanation.addParagraph(
        Text::tr("The dual form starts from α = 0 and adds η for one mistake at a time, so it does not "
                 "describe this run."));
  }
  if (!renderState.step)
    return explanation.addNote(renderState.analysis->getUnavailableReason(AnalysisKind::Run));
  const Step& step = *renderState.step;
  if (!renderState.run().capabilities().isBinaryLinear)
    explanation.addFormula("K(x, z) = " + getDisplayName(renderState.settings().kernel));
  const std::vector<PointIndex> testedPoints = renderState.highlightedPoints();
  if (testedPoints.empty()) {
    explanation.addParagraph(
        renderState.run().capabilities().isBinaryLinear
            ? Text::tr("G holds every dot product xᵢ·xⱼ. Each test reads one column.")
            : Text::tr("The kernel takes the place of the dot product. Each test reads one column."));
  } else {
    explanation.addHeading(Text::tr("The test of point %1 reads column %1").arg(testedPoints.front() + 1));
    const bool isIdle = renderState.idleVisitsSinceStep > 0;
    const ScoreBreakdown test =
        computeDualScoreBreakdown(renderState.run(), isIdle ? step.number : step.number - 1,
                                  (isIdle ? step.after : step.before)->classifier, testedPoints.front());
    explanation.addFormula(formatDualTest(renderState.run(), test, renderState.symbols()));
  }
  explanation.addHeading(Text::tr("αᵢ = nᵢ·%1 counts the updates on each point")
                             .arg(formatAlphaTerm(renderState.settings()).toPlainText()));
  appendDualExpansion(explanation, renderState);
  return explanation;
}

Explanation explainGradient(const RenderState& renderState) {
  Explanation explanation;
  if (!renderState.capabilities().isBinaryLinear)
    return explanation.addParagraph(Text::tr("Under a kernel there is no w to measure distances by."));
  if (!renderState.step)
    return explanation.addNote(renderState.analysis->getUnavailableReason(AnalysisKind::Run));
  const Step& step = *renderState.step;
  const Run& run = renderState.run();
  const EvaluatedClassifier& state = *step.before;
  const std::vector<PointIndex> points = findGradientPoints(run, state);
  if (points.empty())
    return explanation.addParagraph(
        Text::tr("No point is misclassified, so the loss and its gradient are 0."));
  // The loss is written with y = ±1 and the standard update, whichever textbook is selected.
  Settings standardSettings = renderState.settings();
  standardSettings.correction = Correction::Label;
  standardSettings.x0 = 1;
  const Symbols symbols(renderState.symbols().includesBiasInWeights() && renderState.settings().x0 == 1
                            ? Textbook::Lin
                            : Textbook::LiHang,
                        standardSettings);
  const bool hasSeparateBias = symbols.learnsBias() && !symbols.includesBiasInWeights();
  const Formula g = getNegativeGradientSymbol(standardSettings, symbols);
  const auto computeGradient = [&](std::span<const PointIndex> indices) {
    Weights gradient = Weights::fromValues(renderState.data().dimension());
    gradient.add(Decimal::fromInteger(-1),
                 run.rule()
                     .computeUpdate(renderState.data(), standardSettings, state.classifier, indices, 1)
                     .direction);
    return gradient;
  };
  const Weights totalGradient = computeGradient(points);
  explanation.addHeading(step.number == 0
                             ? Text::tr("The gradient at the start")
                             : Text::tr("The gradient before step %1").arg(formatCount(step.number)));
  explanation.addFormula(formatEquation("∂L/∂w = −Σ " + g + "ᵢxᵢ", symbols.getWeightVector(totalGradient)));
  if (hasSeparateBias) explanation.addFormula(formatEquation("∂L/∂b = −Σ " + g + "ᵢ", totalGradient.b));
  if (standardSettings.minMargin > 0)
    explanation.addNote(Text::tr("With a least margin M, this is the gradient of Σ max(0, M − margin)."));
  explanation.addHeading(run.capabilities().isMistakeDriven()
                             ? Text::tr("One term for each misclassified point")
                             : Text::tr("One term for each point"));

  constexpr std::size_t maxListedPoints = 5;
  std::vector<PointIndex> listedPoints = points;
  listedPoints.resize(std::min(points.size(), maxListedPoints));
  if (step.points.size() == 1 && step.points.front() > listedPoints.back())
    listedPoints.back() = step.points.front();
  for (const PointIndex i : listedPoints) {
    const Weights term = computeGradient({&i, 1});
    const Formula negativeGradient = "−" + g + formatSubscript(i + 1);
    explanation.addFormula(
        formatEquation(negativeGradient + "x" + formatSubscript(i + 1), symbols.getWeightVector(term)) +
            (hasSeparateBias ? ",  " + formatEquation(negativeGradient, term.b) : Formula()),
        std::ranges::binary_search(step.points, i));
  }
  if (points.size() > listedPoints.size())
    explanation.addNote(Text::tr("And %1 more.").arg(formatCount(points.size() - listedPoints.size())));
  explanation.addNote(run.capabilities().isSingleSample
                          ? Text::tr("SGD steps against one term, not the whole sum.")
                          : Text::tr("Batch descent steps against the whole sum."));
  const bool showsPerpendiculars = run.capabilities().isMistakeDriven() &&
                                   renderState.scene().hasLineBoundary() &&
                                   state.classifier.weights()->hasHyperplane();
  return explanation.addNote(
      showsPerpendiculars ? Text::tr("The red perpendiculars to that line add up to L / ‖w‖.") : QString());
}

Explanation explainReferenceLines(const RenderState& renderState) {
  const SceneAnalysis& analysis = *renderState.analysis;
  Explanation explanation;
  if (renderState.data().empty()) return explanation.addNote(Text::tr("There are no points yet."));
  if (!renderState.capabilities().isBinaryLinear)
    return explanation.addParagraph(
        Text::tr("These are straight lines in the plane, so they step aside under a kernel."));
  if (renderState.data().dimension() > limits::maxAnalysedFeatures)
    return explanation.addParagraph(describeFeatureLimit());
  if (!analysis.marginAnalysis || !analysis.logisticFit)
    return explanation.addNote(analysis.getUnavailableReason(
        analysis.marginAnalysis ? AnalysisKind::Logistic : AnalysisKind::MarginAnalysis));

  explanation.addHeading(Text::tr("Widest gap"));
  if (const auto& maximumMargin = analysis.marginAnalysis->maximumMargin) {
    explanation.addFormula(formatFittedEquation(renderState, maximumMargin->w, maximumMargin->b));
    explanation.addNote(
        Text::tr("It keeps a distance of %1 from the nearest: %2.")
            .arg(formatApproximate(maximumMargin->margin), describePoints(maximumMargin->support)));
  } else {
    explanation.addNote(renderState.data().hasMultipleClasses() ? Text::tr("No line separates this data")
                                                                : Text::tr("Only one class so far"));
  }
  explanation.addHeading(Text::tr("Logistic regression"));
  if (const auto& fit = *analysis.logisticFit) {
    if (norm(fit->w) == 0) {
      explanation.addParagraph(Text::tr("w = 0: it gives the same probability everywhere."));
    } else {
      explanation.addFormula(formatFittedEquation(renderState, fit->w, fit->b));
    }
    explanation.addNote(Text::tr("Every point pulls on it, and it gives a probability, shown as shading."));
  } else {
    explanation.addNote(describeMissingLogisticFit());
  }
  return explanation;
}

}  // namespace perceptron::ui
