#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// The part of the pseudocode that is highlighted.
enum class PseudocodeStage { Start, Select, Update, Check, End };

PseudocodeStage getPseudocodeStage(const RenderState& renderState) {
  if (renderState.isAtEnd() && renderState.phase >= 1) return PseudocodeStage::End;
  if (renderState.idleVisitsSinceStep > 0) return PseudocodeStage::Select;
  if (renderState.stepNumber() == 0) return PseudocodeStage::Start;
  const int animationStage = getAnimationStage(renderState.mainRunPhase());
  if (animationStage == 1) return PseudocodeStage::Select;
  return animationStage == 2 ? PseudocodeStage::Update : PseudocodeStage::Check;
}

Formula formatLoopLine(const RenderState& renderState) {
  const RunCapabilities capabilities = renderState.capabilities();
  const Formula condition = formatUpdateCondition(renderState.settings(), renderState.symbols());
  if (capabilities.isMulticlass) return formatProse(Text::tr("while there is a point where %1"), {condition});
  if (capabilities.hasFixedEpochCount)
    return Text::tr("for each of %1 passes").arg(formatCount(renderState.settings().epochLimit().value()));
  return formatProse(Text::tr("while some point has %1"), {condition});
}

QString formatSelectionLine(const RenderState& renderState) {
  const RunCapabilities capabilities = renderState.capabilities();
  const QString sampleOrder = getDisplayName(renderState.settings().sampleOrder);
  if (capabilities.isAveragedOrVoted()) return Text::tr("for each point (%1)").arg(sampleOrder);
  switch (capabilities.trigger) {
    case Trigger::Mistake:
      return capabilities.isSingleSample ? Text::tr("pick one (%1)").arg(sampleOrder)
                                         : Text::tr("take all such points");
    case Trigger::ImprovingMistake: return Text::tr("pick one that lowers the mistakes, or stop");
    case Trigger::EverySample:
      return capabilities.isSingleSample ? Text::tr("for each point (%1)").arg(sampleOrder)
                                         : Text::tr("take all points");
  }
  return {};
}

QString formatReturnLine(WeightAggregation aggregation) {
  switch (aggregation) {
    case WeightAggregation::Last: break;
    case WeightAggregation::Pocket: return Text::tr("return the pocket");
    case WeightAggregation::Mean: return Text::tr("return the sum, divided by the number of visits");
    case WeightAggregation::Votes: return Text::tr("return all the weights, with their votes");
  }
  return Text::tr("return the weights");
}

}  // namespace

Explanation createPseudocode(const RenderState& renderState) {
  const Settings& settings = renderState.settings();
  const Symbols& symbols = renderState.symbols();
  const RunCapabilities capabilities = renderState.capabilities();
  const PseudocodeStage stage = getPseudocodeStage(renderState);
  const Formula indent = "    ";
  Explanation explanation;
  explanation.addFormula(
      capabilities.usesDualForm
          ? formatDualState("α = 0", createInitialClassifier(renderState.data(), settings), symbols)
                .replaceToken("=", "←")
          : Text::tr("choose the start"),
      stage == PseudocodeStage::Start);
  if (symbols.testsOutput()) explanation.addFormula(formatOutputRule(settings, symbols));
  explanation.addFormula(
      formatLoopLine(renderState),
      stage == PseudocodeStage::Check && capabilities.aggregation == WeightAggregation::Last);
  explanation.addFormula(indent + formatSelectionLine(renderState), stage == PseudocodeStage::Select);
  const Formula innerIndent =
      !capabilities.hasFixedEpochCount || !capabilities.isSingleSample ? indent : indent + indent;
  if (const Formula negativeGradient = formatNegativeGradient(getRule(settings)); !negativeGradient.isEmpty())
    explanation.addFormula(innerIndent + "s ← " + symbols.score() + ",  g ← " + negativeGradient,
                           stage == PseudocodeStage::Select);
  if (symbols.usesZeroOneLabels())
    explanation.addFormula(innerIndent + "e ← " + symbols.outputError(), stage == PseudocodeStage::Select);
  if (capabilities.isAveragedOrVoted())
    explanation.addFormula(
        innerIndent + formatProse(Text::tr("if %1"), {formatUpdateCondition(settings, symbols)}),
        stage == PseudocodeStage::Select);
  for (const Formula& formula : formatUpdateRule(settings, symbols))
    explanation.addFormula(innerIndent + (capabilities.isAveragedOrVoted() ? indent : Formula()) + formula,
                           stage == PseudocodeStage::Update);
  if (capabilities.aggregation == WeightAggregation::Mean)
    explanation.addFormula(innerIndent + Text::tr("add the weights to the sum"),
                           stage == PseudocodeStage::Check);
  if (capabilities.aggregation == WeightAggregation::Votes)
    explanation.addFormula(innerIndent + Text::tr("give the weights one more vote"),
                           stage == PseudocodeStage::Check);
  if (capabilities.hasPocket)
    explanation.addFormula(indent + Text::tr("if fewer mistakes than ever: pocket it"),
                           stage == PseudocodeStage::Check);
  explanation.addFormula(formatReturnLine(capabilities.aggregation), stage == PseudocodeStage::End);
  return explanation.addNote(Text::tr("To go line by line, set the speed to Beats."));
}

}  // namespace perceptron::ui
