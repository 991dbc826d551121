#include "ui/application/explanations/explain.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

using enum StatusMessage::Tone;

/// Returns the final status of a run with a fixed number of epochs.
StatusMessage getFixedEpochStatus(const RenderState& renderState) {
  if (isLossDiverging(renderState)) return {Text::tr("The loss grows: lower η"), Failure};
  const auto& curves = renderState.analysis->curves;
  if (renderState.run().capabilities().isAveragedOrVoted()) {
    if (!curves || curves->aggregateMistakes.empty()) return {Text::tr("Finished")};
    const bool isVote = renderState.run().capabilities().aggregation == WeightAggregation::Votes;
    return {(isVote ? Text::tr("Finished. Mistakes of the vote: %1")
                    : Text::tr("Finished. Mistakes of the average: %1"))
                .arg(formatCount(static_cast<std::size_t>(curves->aggregateMistakes.back())))};
  }
  const std::size_t mistakeCount = renderState.step->after->mistakes.size();
  if (mistakeCount == 0) return {"✓ " + Text::tr("Finished, with no mistakes"), Success};
  return {Text::tr("Finished. Mistakes: %1").arg(formatCount(mistakeCount))};
}

StatusMessage getFinalStatus(const RenderState& renderState, SeparabilityStatus separability) {
  const Run& run = renderState.run();
  if (run.capabilities().hasFixedEpochCount && run.stopReason() != StopReason::Diverged)
    return getFixedEpochStatus(renderState);
  switch (run.stopReason()) {
    case StopReason::Converged:
      return {"✓ " + Text::tr("Separated after %1").arg(formatUpdateCount(run.updates())), Success};
    case StopReason::Stuck:
      return {Text::tr("Stuck after %1").arg(formatUpdateCount(run.updates())), Failure};
    case StopReason::Diverged: return {Text::tr("Diverged: lower η"), Failure};
    case StopReason::Limit: break;
  }
  if (separability == SeparabilityStatus::NotSeparable)
    return {describeNonSeparability(renderState.settings()), Failure};
  const bool wouldConverge =
      separability == SeparabilityStatus::Separable && run.capabilities().trigger == Trigger::Mistake;
  return {wouldConverge ? Text::tr("Stopped at the limit; this data is separable, so it would finish")
                        : Text::tr("Stopped at the limit")};
}

}  // namespace

bool isLossDiverging(double initialLoss, const Decimal& loss) {
  // Larger than the normal fluctuation of the loss.
  constexpr double maxGrowthFactor = 10;
  return loss.toDouble() > maxGrowthFactor * initialLoss;
}

bool isLossDiverging(const RenderState& renderState) {
  const auto& curves = renderState.analysis->curves;
  return !renderState.run().capabilities().isMistakeDriven() && curves &&
         isLossDiverging(curves->perStep.loss.front(), renderState.step->after->loss);
}

QString getLearningRateAdvice() {
  return Text::tr("η is too large for these points. Lower it, or standardise them.");
}

StatusMessage getRunStatus(const RenderState& renderState) {
  const bool hasHyperplane = renderState.capabilities().isBinaryLinear;
  const SeparabilityStatus separability =
      hasHyperplane ? renderState.analysis->separabilityStatus() : SeparabilityStatus::NotComputed;
  if (renderState.data().empty()) return {Text::tr("No points yet")};
  if (!renderState.data().hasMultipleClasses()) return {Text::tr("Only one class so far")};
  if (!renderState.revealsOutcome()) return {};
  if (renderState.isAtEnd()) return getFinalStatus(renderState, separability);
  if (renderState.capabilities().isMulticlass)
    return {Text::tr("%1 classes").arg(renderState.data().classCount())};
  switch (separability) {
    case SeparabilityStatus::Separable: return {"✓ " + Text::tr("Linearly separable"), Success};
    case SeparabilityStatus::NotSeparable: return {describeNonSeparability(renderState.settings()), Failure};
    case SeparabilityStatus::NotComputed: break;
  }
  return {hasHyperplane && renderState.analysis->separability ? describeFeatureLimit() : QString()};
}

QString formatStepCounter(const RenderState& renderState) {
  if (renderState.rowKind() == RowKind::Visits && renderState.cursor == renderState.stepNumber()) {
    if (!renderState.revealsOutcome() || !renderState.step)
      return Text::tr("Visit %1").arg(formatCount(renderState.rowIndex()));
    return Text::tr("Visit %1 of %2")
        .arg(formatCount(renderState.rowIndex()), formatCount(countVisits(renderState.run())));
  }
  if (!renderState.revealsOutcome() || !renderState.step || !renderState.analysis->hasAllRuns())
    return Text::tr("Step %1").arg(formatCount(renderState.cursor));
  return Text::tr("Step %1 of %2")
      .arg(formatCount(renderState.cursor), formatCount(renderState.analysis->maxRunLength()));
}

}  // namespace perceptron::ui
