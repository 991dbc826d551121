#include "core/training/initial_weights.h"
#include "core/training/train.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/explanations/multiclass_explanation.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

void appendInitialState(Explanation& explanation, const RenderState& renderState) {
  const Run& run = renderState.run();
  const Settings& settings = renderState.settings();
  const Symbols& symbols = renderState.symbols();
  const EvaluatedClassifier& initialState = *renderState.step->after;
  explanation.addHeading(Text::tr("Start"));
  explanation.addFormula(formatSolverState(run, 0, symbols));
  for (std::size_t j = renderState.scene().names().features.size(); j < renderState.data().dimension(); ++j)
    explanation.addFormula(symbols.formatFeatureName(renderState.scene().preprocessing, j));
  if (run.capabilities().isMulticlass) {
    explanation.addNote(Text::tr("Each class has a vector of its own, and the highest score wins.") + ' ' +
                        describeConventions(settings, symbols));
    return;
  }
  if (run.capabilities().usesKernel) {
    explanation.addFormula("K(x, z) = " + getDisplayName(settings.kernel));
  } else if (initialState.classifier.weights()->hasHyperplane()) {
    explanation.addFormula(symbols.formatHyperplane(*initialState.classifier.weights()));
  }
  if (const std::string_view loss = run.rule().description().lossFormula; !loss.empty()) {
    explanation.addFormula("L = Σ " + formatMaths(toQString(loss)) + ",  s = " + symbols.score());
    explanation.addNote(Text::tr("Every point makes an update, whether it is misclassified or not."));
  } else if (startsAtZero(settings) && settings.initialBias() == 0 &&
             treatsZeroAsMistake(settings.tiePolicy)) {
    explanation.addNote(
        Text::tr("There is no line yet. Every margin is 0, so every point counts as misclassified, although "
                 "the loss is 0."));
  } else if (!initialState.mistakes.empty()) {
    explanation.addNote(Text::tr("Misclassified: %1.").arg(describePoints(initialState.mistakes)));
  }
  if ((Conventions::fromSettings(settings) != Conventions() && !run.capabilities().isGradientRule) ||
      run.capabilities().isAveragedOrVoted())
    explanation.addNote(describeConventions(settings, symbols));
}

/// Returns a heading in which %1 is the point's number, %2 its coordinates and %3 its label.
QString getTestTitleTemplate(const RenderState& renderState, PointIndex point) {
  if (renderState.idleVisitsSinceStep > 0) return Text::tr("Point %1 at %2, %3, needs no update");
  if (renderState.step->number <= renderState.run().trainingLog().manualPickCount)
    return Text::tr("Point %1 at %2, %3, is picked by hand");
  if (!renderState.run().capabilities().isMistakeDriven()) return Text::tr("Point %1 at %2, %3, is next");
  return renderState.step->before->misclassifies(point)
             ? Text::tr("Point %1 at %2, %3, is misclassified")
             : Text::tr("Point %1 at %2, %3, is within the margin");
}

void appendPointTest(Explanation& explanation, const RenderState& renderState, const ScoreBreakdown& test) {
  const Run& run = renderState.run();
  const Symbols& symbols = renderState.symbols();
  const QString label =
      symbols.y().toPlainText() + " = " + symbols.formatLabel(renderState.data().y(test.point));
  explanation.addHeading(getTestTitleTemplate(renderState, test.point)
                             .arg(QString::number(test.point + 1),
                                  formatTuple(toDecimals(renderState.data().x(test.point))), label),
                         1);
  for (const Formula& line : formatPointTest(run, test, symbols)) explanation.addFormula(line);
  if (isTie(test.margin, renderState.settings()))
    explanation.addNote(describeTiePolicy(renderState.settings(), symbols));
  if (!run.capabilities().isGradientRule || test.negativeGradient.sign() != 0) return;
  const bool isRoundedPastHinge = run.rule().computeLoss(test.margin.toDouble() - 1e-9) > 0 &&
                                  run.rule().computeLoss(test.margin.toDouble() + 1e-9) == 0;
  if (isRoundedPastHinge) {
    explanation.addNote(Text::tr("In doubles this margin comes out a hair above 1, so g is 0."));
  } else if (renderState.settings().weightDecay == 0) {
    explanation.addNote(
        Text::tr("With g = 0 the weights stay as they are. It counts as a step all the same."));
  }
}

void appendSampleWithoutUpdate(Explanation& explanation, const RenderState& renderState, const Visit& visit) {
  appendPointTest(
      explanation, renderState,
      computeScoreBreakdown(renderState.run(), visit.step, renderState.step->after->classifier, visit.point));
  if (renderState.step->after->misclassifies(visit.point))
    explanation.addNote(
        Text::tr("Refused, as the mistakes would not fall: %1.").arg(describePoints({&visit.point, 1})));
  explanation.addHeading(Text::tr("Nothing changes"), 2)
      .addFormula(formatSolverState(renderState.run(), visit.step, renderState.symbols()));
}

void appendEpochProgress(Explanation& explanation, const RenderState& renderState) {
  if (renderState.rowKind() != RowKind::Visits || renderState.rowIndex() == 0) return;
  const Run& run = renderState.run();
  const std::size_t epoch = getVisit(run, renderState.rowIndex()).epoch;
  const bool endsEpoch =
      renderState.rowIndex() == countVisits(run) || getVisit(run, renderState.rowIndex() + 1).epoch > epoch;
  const QString updates = formatUpdateCount(renderState.step->number - getStepAfterEpoch(run, epoch - 1));
  explanation.addNote(
      (endsEpoch ? Text::tr("Pass %1 ends, with %2.") : Text::tr("Pass %1 has had %2 so far."))
          .arg(formatCount(epoch), updates));
}

void appendBatchTest(Explanation& explanation, const RenderState& renderState) {
  const Step& step = *renderState.step;
  if (renderState.run().capabilities().isMistakeDriven()) {
    const QString title = renderState.settings().minMargin > 0 ? Text::tr("Short of the margin: %1")
                                                               : Text::tr("Misclassified: %1");
    explanation.addHeading(title.arg(describePoints(step.points)), 1);
    explanation.addFormula(
        formatNamedValue("Σ " + renderState.symbols().margin(), step.margin.toDouble(), 9));
  } else {
    explanation.addHeading(Text::tr("All %1 points at once").arg(formatCount(step.points.size())), 1);
    explanation.addFormula("g = " + formatNegativeGradient(renderState.run().rule()) +
                           ",  s = " + renderState.symbols().score());
  }
}

void appendStepTest(Explanation& explanation, const RenderState& renderState,
                    const StepBreakdown& breakdown) {
  if (!breakdown.scoreBreakdown) return appendBatchTest(explanation, renderState);
  const Step& step = *renderState.step;
  appendPointTest(explanation, renderState, *breakdown.scoreBreakdown);
  if (renderState.rowKind() == RowKind::Visits) return;
  std::vector<PointIndex> correctPoints;
  std::vector<PointIndex> rejectedPoints;
  for (const PointIndex i : listSkippedPoints(renderState.run(), step.number))
    (step.before->misclassifies(i) ? rejectedPoints : correctPoints).push_back(i);
  if (!correctPoints.empty())
    explanation.addNote(Text::tr("Passed over as already right: %1.").arg(describePoints(correctPoints)));
  if (!rejectedPoints.empty())
    explanation.addNote(
        Text::tr("Refused, as the mistakes would not fall: %1.").arg(describePoints(rejectedPoints)));
}

void appendStepUpdate(Explanation& explanation, const RenderState& renderState,
                      const StepBreakdown& breakdown) {
  explanation.addHeading(
      breakdown.alpha
          ? Text::tr("Add %1 to its α").arg(formatAlphaTerm(renderState.settings()).toPlainText())
          : Text::tr("Update with %1")
                .arg(formatUpdateTerm(renderState.settings(), renderState.symbols(), "·").toPlainText()),
      2);
  for (const Formula& line :
       formatStepUpdate(renderState.run(), *renderState.step, breakdown, renderState.symbols()))
    explanation.addFormula(line);
}

void appendStepResult(Explanation& explanation, const RenderState& renderState) {
  const Run& run = renderState.run();
  const RunCapabilities& capabilities = run.capabilities();
  const Step& step = *renderState.step;
  const Classifier& classifier = step.after->classifier;
  explanation.addHeading(Text::tr("Result"), 3);
  explanation.addFormula(classifier.weights() != nullptr
                             ? renderState.symbols().formatHyperplane(*classifier.weights())
                             : formatAlphas(run, step.number));
  if (!capabilities.isSingleSample) {
    explanation.addNote(
        Text::tr("Mistakes: %1 before, %2 after.")
            .arg(formatCount(step.before->mistakes.size()), formatCount(step.after->mistakes.size())));
  } else if (!capabilities.isMistakeDriven()) {
    const auto formatLoss = [&](const Decimal& margin) {
      return formatApproximate(run.rule().computeLoss(margin.toDouble()));
    };
    explanation.addNote(
        Text::tr("Its loss went from %1 to %2.")
            .arg(formatLoss(step.margin),
                 formatLoss(computeMargin(classifier, renderState.data(), step.points.front()))));
  } else if (!capabilities.isAveragedOrVoted()) {  // Otherwise appendAggregatedResult() reports it.
    const PointIndex point = step.points.front();
    const QString messageTemplate = step.after->misclassifies(point)
                                        ? Text::tr("Its margin rose from %1 to %2: still wrong.")
                                        : Text::tr("Its margin rose from %1 to %2: now right.");
    const Decimal margin = computeMargin(classifier, renderState.data(), point);
    if (margin == step.margin) {
      explanation.addNote(
          Text::tr("The point is the origin, and the bias is not learned, so nothing can change."));
    } else if (renderState.symbols().testsOutput()) {
      explanation.addNote(step.after->misclassifies(point) ? Text::tr("The point is still wrong.")
                                                           : Text::tr("The point is now on its own side."));
    } else {
      explanation.addNote(messageTemplate.arg(formatNumber(step.margin), formatNumber(margin)));
    }
  }
  if (const auto newMistakes = step.findNewMistakes(); !newMistakes.empty())
    explanation.addNote(Text::tr("This update made %1 wrong.").arg(describePoints(newMistakes)));

  if (!capabilities.hasPocket) return;
  const std::size_t pocketStep = run.pocketStepAt(step.number);
  if (pocketStep == step.number) {
    explanation.addSuccess(Text::tr("Fewest mistakes so far (%1): into the pocket.")
                               .arg(formatCount(step.after->mistakes.size())));
  } else {
    explanation.addNote(
        Text::tr("The pocket keeps step %1: %2.")
            .arg(formatCount(pocketStep),
                 renderState.symbols().formatWeights(run.weightsAt(pocketStep)).toPlainText()));
  }
}

void appendConvergenceCheck(Explanation& explanation, const RenderState& renderState) {
  const Dataset& data = renderState.data();
  if (renderState.run().capabilities().isAveragedOrVoted()) {
    explanation.addNote(Text::tr(
        "The current line makes no more updates, and its share of the answer grows with each pass."));
    return;
  }
  if (data.size() > 6 || data.classCount() > 0 || renderState.rowKind() == RowKind::Visits) {
    explanation.addSuccess(Text::tr("Clean check: all %1 points are right.").arg(formatCount(data.size())));
    return;
  }
  QStringList margins;
  for (std::size_t i = 0; i < data.size(); ++i)
    margins << formatNumber(computeMargin(renderState.step->after->classifier, data, i));
  explanation.addSuccess(
      Text::tr("Clean check: the margins are %1. None is wrong.").arg(margins.join(Text::tr(", "))));
}

void appendStuckReason(Explanation& explanation, const RenderState& renderState) {
  const std::vector<PointIndex>& mistakes = renderState.step->after->mistakes;
  explanation.addFailure(Text::tr("Stuck: no update would lower the number of mistakes, now %1.")
                             .arg(formatCount(mistakes.size())));
  for (const PointIndex i : std::span(mistakes).first(std::min<std::size_t>(mistakes.size(), 3))) {
    explanation.addNote(
        Text::tr("An update on point %1 would leave %2.")
            .arg(i + 1)
            .arg(formatCount(countMistakesAfterUpdate(renderState.run(), renderState.step->number, i))));
  }
}

void appendLimitReason(Explanation& explanation, const RenderState& renderState) {
  if (isLossDiverging(renderState)) return;  // A higher limit would only increase the loss.
  const RunCapabilities& capabilities = renderState.run().capabilities();
  // A line through the origin may have to contain a point, which some tie policies count as correct.
  const HyperplaneFamily lineFamily = HyperplaneFamily::fromSettings(renderState.settings());
  const bool mayConvergeWithTies = !lineFamily.isUnconstrained() && lineFamily.fixedBiasSign == 0 &&
                                   !treatsZeroAsMistake(renderState.settings().tiePolicy);
  const bool neverConverges = !capabilities.hasFixedEpochCount && !mayConvergeWithTies &&
                              capabilities.isBinaryLinear &&
                              renderState.analysis->separabilityStatus() == SeparabilityStatus::NotSeparable;
  explanation.addNote(neverConverges
                          ? Text::tr("The run stops here, at its limit. It would never finish.")
                          : Text::tr("The run stops here, at its limit. Raise it under Settings."));
}

/// Appends any cycle, floating-point divergence or growing loss, and at the last step the reason for
/// stopping.
void appendRunOutcome(Explanation& explanation, const RenderState& renderState) {
  const Run& run = renderState.run();
  const Step& step = *renderState.step;
  const auto& curves = renderState.analysis->curves;
  if (curves && curves->cycle && step.number >= curves->cycle->firstStep + curves->cycle->period) {
    explanation.addFailure(
        Text::tr("Same weights and same place as at step %1: the run repeats every %2, for ever.")
            .arg(formatCount(step.number - curves->cycle->period), formatUpdateCount(curves->cycle->period)));
  }
  if (showsArithmeticDivergence(renderState))
    explanation.addParagraph(
        describeArithmeticDivergence(**renderState.analysis->arithmeticDivergence, renderState.settings()));
  const bool isLast =
      step.number == run.updates() && (renderState.rowKind() != RowKind::Visits || renderState.isAtEnd() ||
                                       countIdleVisitsAfter(run, step.number) == 0);
  if (isLossDiverging(renderState) && !(isLast && run.stopReason() == StopReason::Diverged))
    explanation.addFailure(Text::tr("The loss is growing.") + ' ' + getLearningRateAdvice());
  if (!isLast) return;
  switch (run.stopReason()) {
    case StopReason::Converged: appendConvergenceCheck(explanation, renderState); break;
    case StopReason::Stuck: appendStuckReason(explanation, renderState); break;
    case StopReason::Diverged:
      explanation.addFailure(Text::tr("The next update would overflow.") + ' ' + getLearningRateAdvice());
      break;
    case StopReason::Limit: appendLimitReason(explanation, renderState); break;
  }
}

}  // namespace

bool showsArithmeticDivergence(const RenderState& renderState) {
  if (!renderState.analysis->arithmeticDivergence || !*renderState.analysis->arithmeticDivergence)
    return false;
  const ArithmeticDivergence& divergence = **renderState.analysis->arithmeticDivergence;
  const bool isAtDivergence = renderState.rowKind() == RowKind::Visits
                                  ? renderState.rowIndex() == divergence.visit
                                  : renderState.stepNumber() == divergence.step + 1;
  return isAtDivergence || renderState.isAtEnd();
}

Explanation explainStep(const RenderState& renderState, int sectionCount) {
  Explanation explanation;
  if (renderState.data().empty()) {
    return explanation.addHeading(Text::tr("No points yet"))
        .addParagraph(
            Text::tr("Click the canvas to place a point of the class chosen above it. A right click "
                     "places the other class."));
  }
  if (!renderState.step)
    return explanation.addNote(renderState.analysis->getUnavailableReason(AnalysisKind::Run));
  if (renderState.run().capabilities().isMulticlass && !renderState.highlightedPoints().empty()) {
    appendMulticlassVisit(explanation, renderState, sectionCount);
    if (sectionCount < 3 && renderState.idleVisitsSinceStep == 0) return explanation;
  } else if (const std::optional<Visit> idleVisit = renderState.idleVisit()) {
    appendSampleWithoutUpdate(explanation, renderState, *idleVisit);
  } else if (renderState.step->number == 0) {
    appendInitialState(explanation, renderState);
  } else {
    const StepBreakdown breakdown = computeStepBreakdown(renderState.run(), *renderState.step);
    appendStepTest(explanation, renderState, breakdown);
    if (sectionCount >= 2) appendStepUpdate(explanation, renderState, breakdown);
    if (sectionCount < 3) return explanation;
    appendStepResult(explanation, renderState);
  }
  appendAggregatedResult(explanation, renderState);
  appendEpochProgress(explanation, renderState);
  appendRunOutcome(explanation, renderState);
  return explanation;
}

}  // namespace perceptron::ui
