#include "ui/application/explanations/arithmetic.h"

#include "ui/application/explanations/multiclass_explanation.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

Formula formatMinMargin(const Settings& settings) {
  return Formula::createNumber(formatEditable(settings.minMargin));
}

Formula formatRelation(const Decimal& left, const Decimal& right) {
  if (left == right) return " = ";
  return left < right ? " < " : " > ";
}

/// Formats the end of a margin test: the comparison with the minimum margin or 0, or the prediction for a
/// score of 0.
Formula formatMarginComparison(const Decimal& margin, int y, const Settings& settings,
                               const Symbols& symbols) {
  if (settings.minMargin > 0)
    return (margin <= Decimal(settings.minMargin) ? " ≤ " : " > ") + formatMinMargin(settings);
  if (margin.sign() > 0) return " > 0";
  if (treatsZeroAsMistake(settings.tiePolicy)) return " ≤ 0";
  if (margin.sign() < 0) return " < 0";
  return Formula(", ") +
         Text::tr("so predicted %1").arg(symbols.formatLabel(isMistake(0, y, settings.tiePolicy) ? -y : y));
}

/// "name = y·(terms) = margin ≤ 0"
Formula formatMarginTest(const Formula& name, const Formula& terms, NumberFormatter& formatter,
                         const Run& run, const ScoreBreakdown& test, const Symbols& symbols) {
  const int y = run.data().y(test.point);
  Formula substitution =
      terms.isEmpty() ? Formula()
                      : formatter.equalsSign() + formatter(Decimal::fromInteger(y)) + "·(" + terms + ")";
  const Formula value = formatter(test.margin);
  return name + std::move(substitution) + formatter.equalsSign() + value +
         formatMarginComparison(test.margin, y, run.settings(), symbols);
}

/// " + 1", " − 0.2" for a threshold, or nothing.
Formula formatBiasAddend(const ScoreBreakdown& test, NumberFormatter& formatter, const Symbols& symbols) {
  if (!symbols.hasBias()) return {};
  return symbols.biasForm() == BiasForm::Threshold ? " − " + formatter.formatFactor(-test.bias)
                                                   : formatter.formatAddend(test.bias);
}

/// Formats the terms of the score: "3·1 + 3·1 + 1". Empty if there are too many features to list.
Formula formatPrimalTerms(const Run& run, const ScoreBreakdown& test, NumberFormatter& formatter,
                          const Symbols& symbols, bool includesBias = true) {
  if (test.isTruncated) return {};
  Formula terms;
  if (symbols.includesBiasInWeights())
    terms =
        formatter(symbols.convertBias(test.bias)) + "·" + formatter.formatFactor(Decimal(run.settings().x0));
  for (const std::vector<Decimal>& product : test.products)
    terms += (terms.isEmpty() ? formatter(product[0]) : formatter.formatAddend(product[0])) + "·" +
             formatter.formatFactor(product[1]);
  if (includesBias && !symbols.includesBiasInWeights()) terms += formatBiasAddend(test, formatter, symbols);
  return terms;
}

/// "s = w·x + b = 0.3·1 + 0.1 = 0.4", or the same without the bias.
Formula formatScoreEquation(const Formula& name, const Run& run, const ScoreBreakdown& test,
                            const Symbols& symbols, bool includesBias) {
  NumberFormatter formatter;
  const Formula terms = formatPrimalTerms(run, test, formatter, symbols, includesBias);
  Formula substitution = terms.isEmpty() ? Formula() : formatter.equalsSign() + terms;
  const Formula value = formatter(includesBias ? test.score : test.score - test.bias);
  return name + " = " + (includesBias ? symbols.score() : symbols.dotProduct()) + std::move(substitution) +
         formatter.equalsSign() + value;
}

/// "g = y − s = (−1) − 0.4 = −1.4"
Formula evaluateNegativeGradient(const Run& run, const ScoreBreakdown& test) {
  NumberFormatter formatter;
  const Formula formula = formatNegativeGradient(run.rule());
  const Formula withNumbers =
      formula.replaceToken("y", formatter.formatFactor(Decimal::fromInteger(run.data().y(test.point))))
          .replaceToken("s", formatter.formatFactor(test.score));
  const Formula prefix = "g = " + formula + formatter.equalsSign() + withNumbers;
  const Formula value = formatter(test.negativeGradient);
  return prefix + formatter.equalsSign() + value;
}

/// Whether the notation compares w·x with a fixed threshold θ.
bool comparesWithThreshold(const Symbols& symbols) {
  return symbols.biasForm() == BiasForm::Threshold && symbols.hasBias() && !symbols.learnsBias();
}

Formula getScoreSymbol(const Symbols& symbols) {
  return *symbols.notation().score != '\0' ? symbols.notation().score : "s";
}

/// "net = w·x = 0.3·1 + 0·1 = 0.3" and "net > θ, so o = 1;  e = t − o = 0 − 1 = −1"
std::vector<Formula> formatOutputTest(const Run& run, const ScoreBreakdown& test, const Symbols& symbols) {
  const Settings& settings = run.settings();
  const bool usesThreshold = comparesWithThreshold(symbols);
  const Formula name = getScoreSymbol(symbols);
  const int y = run.data().y(test.point);
  const int output = computeOutput(test.score, settings);
  Formula reason = name + formatRelation(test.score, {}) + (usesThreshold ? symbols.bias() : "0");
  if (settings.minMargin > 0) {
    const Formula minMargin = formatMinMargin(settings);
    reason = output == 0 ? "|" + name + "| ≤ " + minMargin : name + (output > 0 ? " > " : " < −") + minMargin;
  }
  Formula conclusion =
      formatProse(Text::tr("%1, so %2"), {reason, symbols.output() + " = " + symbols.formatLabel(output)});
  if (symbols.negativeGradient() == symbols.y() || symbols.negativeGradient() == "2" + symbols.y()) {
    conclusion += (output == y ? " = " : " ≠ ") + symbols.y();
  } else {
    const auto toDisplayValue = [&](int label) {
      return Decimal::fromInteger(symbols.usesZeroOneLabels() ? std::max(label, 0) : label);
    };
    NumberFormatter formatter;
    conclusion += (symbols.usesZeroOneLabels() ? ";  e = " : ";  ") + symbols.outputError() + " = " +
                  formatter(toDisplayValue(y)) + " − " + formatter.formatFactor(toDisplayValue(output)) +
                  " = " + formatter(toDisplayValue(y) - toDisplayValue(output));
  }
  return {formatScoreEquation(name, run, test, symbols, !usesThreshold), conclusion};
}

bool showsLearningRate(const Settings& settings, const Symbols& symbols) {
  return symbols.notation().showsUnitRate || settings.learningRate != 1 ||
         getCapabilities(settings).isGradientRule;
}

/// "b ← 1 + 1·(−1) = 0"
Formula formatBiasUpdate(const Run& run, const StepBreakdown& breakdown, const Symbols& symbols) {
  NumberFormatter formatter;
  const Formula rate =
      showsLearningRate(run.settings(), symbols) ? formatter(breakdown.update.learningRate) + "·" : Formula();
  Formula sum = symbols.bias() + " ← " + formatter(symbols.convertBias(breakdown.bias.before)) + " + " +
                rate + formatter.formatFactor(symbols.convertBias(breakdown.update.direction.b));
  const Formula value = formatter(symbols.convertBias(breakdown.bias.after));
  return std::move(sum) + formatter.equalsSign() + value;
}

/// Returns the factor after η·y in the bias update: "x₀", "x₀²" or nothing.
Formula formatBiasFactor(const Settings& settings, const Symbols& symbols) {
  if (std::abs(settings.x0) == 1)
    return symbols.biasForm() == BiasForm::Weight && settings.x0 < 0 ? "x₀" : "";
  return symbols.biasForm() == BiasForm::Weight ? "x₀" : "x₀²";
}

Formula formatBiasRule(const Formula& coefficient, const Settings& settings, const Symbols& symbols) {
  const Formula sign = symbols.biasForm() == BiasForm::Threshold ? " − " : " + ";
  return symbols.bias() + " ← " + symbols.bias() + sign + coefficient + formatBiasFactor(settings, symbols);
}

/// The largest point count for which α is formatted as a tuple.
constexpr std::size_t maxAlphaTupleSize = 8;

std::vector<Decimal> listAlphas(const Run& run, std::size_t step) {
  Alphas alphas = run.alphasAt(step);
  std::vector<Decimal> values(run.data().size());
  for (PointIndex i = 0; i < values.size(); ++i) values[i] = alphas[i];
  return values;
}

/// Formats the first non-zero entries of α: "α₁ = 2, α₃ = 5". Empty if there are none.
Formula formatNamedAlphas(const Run& run, std::size_t step) {
  constexpr std::size_t maxNamedAlphas = 4;
  NumberFormatter formatter;
  std::vector<Formula> parts;
  for (const auto& [i, alpha] : run.alphasAt(step)) {
    if (parts.size() == maxNamedAlphas) return joinFormulas(parts, ", ") + ", …";
    const Formula value = formatter(alpha);
    parts.push_back("α" + formatSubscript(i + 1) + formatter.equalsSign() + value);
  }
  return joinFormulas(parts, ", ");
}

/// "η·y", or "η Σ y" in batch descent.
Formula formatStepCoefficient(const Settings& settings, const Symbols& symbols,
                              const Formula& multiplicationSign) {
  const Formula rate = showsLearningRate(settings, symbols) ? symbols.rate() + multiplicationSign : Formula();
  const Formula sum = multiplicationSign.isEmpty() && !rate.isEmpty() ? " Σ " : "Σ ";
  const Formula negativeGradient = getNegativeGradientSymbol(settings, symbols);
  if (!getCapabilities(settings).isSingleSample) return rate + sum + negativeGradient;
  return negativeGradient == "2" + symbols.y() ? "2" + rate + symbols.y() : rate + negativeGradient;
}

/// Formats the updates of w and b. `run` must have a linear classifier.
std::vector<Formula> formatWeightUpdate(const Run& run, const Step& step, const StepBreakdown& breakdown,
                                        const Symbols& symbols) {
  const Update& update = breakdown.update;
  const bool hasWeightDecay = update.decayFactor != Decimal::fromInteger(1);
  NumberFormatter formatter;
  Formula line = symbols.w() + " ← " + (hasWeightDecay ? formatter(update.decayFactor) + "·" : Formula());
  line +=
      markAsOldWeights(formatter.formatTuple(symbols.getWeightVector(*step.before->classifier.weights())));
  line += " + ";
  const bool showsRate = showsLearningRate(run.settings(), symbols);
  if (showsRate) line += formatter(update.learningRate) + "·";
  if (run.capabilities().isSingleSample) {
    line += formatter.formatFactor(update.negativeGradient) + "·";
    line += markAsPoint(formatter.formatTuple(symbols.getInputVector(run.data().x(step.points.front()))));
  } else {
    const Formula sum = formatter.formatTuple(symbols.getWeightVector(update.direction));
    line += showsRate ? markAsPoint(sum) : sum;
  }
  const Formula value = formatter.formatTuple(symbols.getWeightVector(*step.after->classifier.weights()));
  std::vector<Formula> lines;
  lines.push_back(std::move(line) + formatter.equalsSign() + value);
  if (symbols.learnsBias() && !symbols.includesBiasInWeights())
    lines.push_back(formatBiasUpdate(run, breakdown, symbols));
  return lines;
}

}  // namespace

std::vector<Formula> formatPointTest(const Run& run, const ScoreBreakdown& test, const Symbols& symbols) {
  if (run.capabilities().usesDualForm) return {formatDualTest(run, test, symbols)};
  if (run.capabilities().isGradientRule)
    return {formatScoreEquation("s", run, test, symbols, true), evaluateNegativeGradient(run, test)};
  if (symbols.testsOutput()) return formatOutputTest(run, test, symbols);
  NumberFormatter formatter;
  const Formula terms = formatPrimalTerms(run, test, formatter, symbols);
  return {formatMarginTest(symbols.margin(), terms, formatter, run, test, symbols)};
}

Formula formatDualTest(const Run& run, const ScoreBreakdown& test, const Symbols& symbols) {
  NumberFormatter formatter;
  std::vector<Formula> products;
  for (const std::vector<Decimal>& product : test.products)
    products.push_back(formatter(product[0]) + "·" + formatter.formatFactor(product[1]) + "·" +
                       formatter.formatFactor(product[2]));
  if (test.isTruncated) products.emplace_back("…");
  const Formula terms =
      (products.empty() ? "0" : joinFormulas(products, " + ")) + formatBiasAddend(test, formatter, symbols);
  const Formula name = formatMaths(
      "y%1(Σ αⱼyⱼ%2ⱼ%1%3)",
      {formatSubscript(test.point + 1), run.capabilities().isBinaryLinear ? "G" : "K", symbols.biasTerm()});
  return formatMarginTest(name, terms, formatter, run, test, symbols);
}

std::vector<Formula> formatStepUpdate(const Run& run, const Step& step, const StepBreakdown& breakdown,
                                      const Symbols& symbols) {
  if (!breakdown.alpha) return formatWeightUpdate(run, step, breakdown, symbols);
  NumberFormatter formatter;
  Formula sum = "α" + formatSubscript(breakdown.scoreBreakdown->point + 1) + " ← " +
                formatter(breakdown.alpha->before) + " + " +
                formatter(breakdown.alpha->after - breakdown.alpha->before);
  const Formula value = formatter(breakdown.alpha->after);
  std::vector<Formula> lines{std::move(sum) + formatter.equalsSign() + value};
  if (symbols.learnsBias()) lines.push_back(formatBiasUpdate(run, breakdown, symbols));
  return lines;
}

Formula getNegativeGradientSymbol(const Settings& settings, const Symbols& symbols) {
  return getCapabilities(settings).isGradientRule ? "g" : symbols.negativeGradient();
}

Formula formatNegativeGradient(const Rule& rule) {
  return formatMaths(toQString(rule.description().gradientFormula));
}

Formula formatUpdateTerm(const Settings& settings, const Symbols& symbols,
                         const Formula& multiplicationSign) {
  return formatStepCoefficient(settings, symbols, multiplicationSign) +
         (multiplicationSign.isEmpty() ? symbols.x() : multiplicationSign + symbols.inputFactor());
}

Formula formatAlphaTerm(const Settings& settings) {
  return settings.correction == Correction::Difference ? "2η" : "η";
}

std::vector<Formula> formatUpdateRule(const Settings& settings, const Symbols& symbols) {
  if (settings.multiclass) return formatMulticlassUpdateRule(settings, symbols);
  const bool isDual = getCapabilities(settings).usesDualForm;
  const Formula multiplicationSign =
      symbols.usesZeroOneLabels() || symbols.y().nodes.size() > 1 ? "·" : "";  // "ηex" would read as a word.
  const Formula decayedWeights = settings.weightDecay != 0 ? "(1 − ηλ)" + symbols.w() : symbols.w();
  std::vector<Formula> formulas{isDual ? "αᵢ ← αᵢ + " + formatAlphaTerm(settings)
                                       : symbols.w() + " ← " + decayedWeights + " + " +
                                             formatUpdateTerm(settings, symbols, multiplicationSign)};
  if (symbols.learnsBias() && !symbols.includesBiasInWeights())
    formulas.push_back(formatBiasRule(isDual ? formatAlphaTerm(settings) + "yᵢ"
                                             : formatStepCoefficient(settings, symbols, multiplicationSign),
                                      settings, symbols));
  return formulas;
}

Formula formatUpdateCondition(const Settings& settings, const Symbols& symbols) {
  const RunCapabilities capabilities = getCapabilities(settings);
  if (capabilities.isMulticlass) return describeMulticlassTrigger(settings);
  if (symbols.testsOutput()) return symbols.output() + " ≠ " + symbols.y();
  if (!treatsZeroAsMistake(settings.tiePolicy) && settings.minMargin == 0)
    return "sign(" + (capabilities.usesDualForm ? "f(x)" : symbols.score()) + ") ≠ " + symbols.y();
  const Formula margin =
      capabilities.usesDualForm
          ? formatMaths("yᵢ(Σ αⱼyⱼ%1ⱼᵢ%2)", {capabilities.isBinaryLinear ? "G" : "K", symbols.biasTerm()})
          : symbols.margin();
  return margin + " ≤ " + formatMinMargin(settings);
}

Formula formatOutputRule(const Settings& settings, const Symbols& symbols) {
  const bool usesThreshold = comparesWithThreshold(symbols);
  const Formula score = usesThreshold ? symbols.dotProduct() : symbols.score();
  const Formula threshold = usesThreshold ? symbols.bias() : formatMinMargin(settings);

  if (settings.minMargin > 0 || treatsZeroAsMistake(settings.tiePolicy)) {
    const Formula lowerThreshold = settings.minMargin > 0 ? "−" + formatMinMargin(settings) : "0";
    return formatMaths(Text::tr("%1 = +1 if %2 > %3, −1 if it is below %4, else 0"),
                       {symbols.output(), symbols.score(), formatMinMargin(settings), lowerThreshold});
  }
  const Formula test = score + (settings.tiePolicy == TiePolicy::Positive ? " ≥ " : " > ") + threshold;
  return formatMaths(Text::tr("%1 = %2 if %3, else %4"),
                     {symbols.output(), symbols.formatLabel(1), test, symbols.formatLabel(-1)});
}

Formula formatAlphaValues(const Run& run, std::size_t step) {
  if (run.data().size() > maxAlphaTupleSize) {
    const Formula namedAlphas = formatNamedAlphas(run, step);
    return namedAlphas.isEmpty() ? "0" : namedAlphas;
  }
  NumberFormatter formatter;
  return formatter.markIfRounded(formatter.formatTuple(listAlphas(run, step), maxAlphaTupleSize));
}

Formula formatAlphas(const Run& run, std::size_t step) {
  if (run.data().size() > maxAlphaTupleSize) {
    const Formula namedAlphas = formatNamedAlphas(run, step);
    return namedAlphas.isEmpty() ? "α = 0" : namedAlphas;
  }
  NumberFormatter formatter;
  const Formula values = formatter.formatTuple(listAlphas(run, step), maxAlphaTupleSize);
  return "α" + formatter.equalsSign() + values;
}

Formula formatDualState(Formula alphas, const Classifier& classifier, const Symbols& symbols) {
  if (symbols.hasBias())
    alphas += ", " + formatEquation(symbols.bias(), symbols.convertBias(classifier.exactBias()));
  return alphas;
}

Formula formatSolverState(const Run& run, std::size_t step, const Symbols& symbols) {
  if (run.capabilities().isMulticlass)
    return formatClassWeights(*run.classifierAt(step).classWeights(), symbols);
  if (!run.capabilities().usesDualForm) return symbols.formatWeights(run.weightsAt(step));
  return formatDualState(step == 0 ? "α = 0" : formatAlphas(run, step), run.classifierAt(step), symbols);
}

QString formatLabelledPoint(const Dataset& data, PointIndex point, const Symbols& symbols) {
  const QString name = symbols.formatPointName(point).toPlainText();
  const QString x = formatTuple(symbols.getInputVector(data.x(point)));
  const QString label = symbols.formatLabel(data.y(point));
  QString text = name.startsWith('x')
                     ? QString("%1 = %2, y%3 = %4").arg(name, x, name.mid(1), label)
                     : QString("%1: %2 = %3, %4 = %5")
                           .arg(name, symbols.x().toPlainText(), x, symbols.y().toPlainText(), label);
  return text.replace(' ', QChar::Nbsp);
}

}  // namespace perceptron::ui
