#include "core/training/visits.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/explanations/multiclass_explanation.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {

QString describeTiePolicy(const Settings& settings, const Symbols& symbols) {
  if (settings.multiclass) return describeMulticlassTie(settings);
  if (settings.minMargin > 0)
    return Text::tr("An exact tie: the margin is %1, and these rules then update.")
        .arg(formatEditable(settings.minMargin));
  const bool hasThreshold = symbols.biasForm() == BiasForm::Threshold && symbols.hasBias();
  const QString tieCondition =
      (hasThreshold ? symbols.dotProduct() + " = " + symbols.bias() : symbols.score() + " = 0").toPlainText();
  if (treatsZeroAsMistake(settings.tiePolicy))
    return Text::tr("An exact tie: %1, which these rules count as a mistake.").arg(tieCondition);
  return Text::tr("An exact tie: %1, and these rules then output %2.")
      .arg(tieCondition, symbols.formatLabel(settings.tiePolicy == TiePolicy::Positive ? 1 : -1));
}

QString describeArithmeticDivergence(const ArithmeticDivergence& divergence, const Settings& settings) {
  const QString location = divergence.visit > 0
                               ? Text::tr("at visit %1 (pass %2, point %3)")
                                     .arg(formatCount(divergence.visit), formatCount(divergence.epoch),
                                          formatCount(divergence.point + 1))
                               : Text::tr("after step %1 (point %2)")
                                     .arg(formatCount(divergence.step), formatCount(divergence.point + 1));
  const Decimal threshold(settings.minMargin);
  const QString roundingError =
      toQString((divergence.floatMargin - threshold).roundToDigits(2).str()).replace('-', u'−');
  const QString cause =
      divergence.exactMargin == threshold
          ? Text::tr("The exact margin is %1, and rounding moves it by %2.")
                .arg(formatNumber(threshold), roundingError)
          : Text::tr("The exact margin is %1, but doubles make it %2.")
                .arg(formatNumber(divergence.exactMargin), formatNumber(divergence.floatMargin));
  return Text::tr("A program in doubles, such as NumPy, parts from the exact run %1.").arg(location) + ' ' +
         cause;
}

QString describeConventions(const Settings& settings, const Symbols& symbols) {
  const RunCapabilities capabilities = getCapabilities(settings);
  QStringList sentences;
  if (symbols.testsOutput()) sentences << formatOutputRule(settings, symbols).toPlainText() + Text::tr(".");
  std::vector<Formula> formulas;
  if (symbols.usesZeroOneLabels()) formulas.push_back("e = " + symbols.outputError());
  if (capabilities.isGradientRule) {
    formulas.push_back("s = " + symbols.score());
    formulas.push_back("g = " + formatNegativeGradient(getMethod(settings.algorithm).rule));
  }
  std::ranges::move(formatUpdateRule(settings, symbols), std::back_inserter(formulas));
  if (symbols.learnsBias() && (symbols.includesBiasInWeights() || settings.x0 != 1))
    formulas.push_back(symbols.x() + "₀ = " + formatNumber(Decimal(settings.x0)));
  QString trigger = formatUpdateCondition(settings, symbols).toPlainText();
  if (!capabilities.isMulticlass) {  // Multiclass rules contain words, so they may wrap.
    for (Formula& formula : formulas) formula = formula.preventLineBreaks();
    trigger.replace(' ', QChar::Nbsp);
  }
  const QString update = joinFormulas(formulas, ";  ").toPlainText();
  sentences << (capabilities.isGradientRule ? Text::tr("On every point: %1.").arg(update)
                                            : Text::tr("Where %1: %2.").arg(trigger, update));
  if (!capabilities.isGradientRule && !capabilities.isMulticlass && !symbols.testsOutput() &&
      settings.minMargin == 0)
    sentences << Text::tr("A point on the line is %1.").arg(getDisplayName(settings.tiePolicy));
  if (capabilities.aggregation == WeightAggregation::Mean)
    sentences << Text::tr("The answer is the average of the weights after each visit.");
  if (capabilities.aggregation == WeightAggregation::Votes)
    sentences << Text::tr("The answer is a vote among the weights after each visit.");
  if (settings.bias == Bias::Fixed)
    sentences << Text::tr("%1 stays fixed.").arg(symbols.bias().toPlainText());
  if (!settings.visitOrder.empty())
    sentences << Text::tr("Each pass takes the points in the order %1.")
                     .arg(formatPointList(settings.visitOrder, 20));
  if (settings.arithmetic == Arithmetic::Double && !capabilities.isGradientRule)
    sentences << Text::tr("It is computed in doubles.");
  return sentences.join(' ');
}

QString describeNonSeparability(const Settings& settings) {
  const HyperplaneFamily lineFamily = HyperplaneFamily::fromSettings(settings);
  if (lineFamily.isUnconstrained()) return Text::tr("No line separates this data");
  return lineFamily.fixedBiasSign == 0 ? Text::tr("No line through the origin separates this data")
                                       : Text::tr("No line with this bias separates this data");
}

}  // namespace perceptron::ui
