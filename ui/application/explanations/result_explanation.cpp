#include "core/model/votes.h"
#include "core/training/result.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Returns w and b as one vector.
std::vector<Decimal> flattenWeights(const Weights& weights, const Symbols& symbols) {
  std::vector<Decimal> entries = symbols.getWeightVector(weights);
  if (symbols.hasBias() && !symbols.includesBiasInWeights())
    entries.push_back(symbols.convertBias(weights.b));
  return entries;
}

/// Returns the number of samples so far after which the weights of the current step were in effect.
std::size_t countSurvivalTime(const RenderState& renderState) {
  const std::size_t step = renderState.step->number;
  return renderState.countVisitsAt(step) + (step > 0 ? 1 : 0) - getVisitOfStep(renderState.run(), step);
}

void appendAverage(Explanation& explanation, const RenderState& renderState, const Classifier& aggregated) {
  const Symbols& symbols = renderState.symbols();
  const MeanWeights& mean = *aggregated.mean();
  const Weights& current = *renderState.step->after->classifier.weights();
  const std::size_t survivalTime = countSurvivalTime(renderState);
  Weights previousTotal = mean.total;
  previousTotal.add(Decimal::fromInteger(-static_cast<std::int64_t>(survivalTime)), current);
  NumberFormatter formatter;
  const Formula sum = formatter.formatTuple(flattenWeights(previousTotal, symbols)) + " + " +
                      Formula::createNumber(formatCount(survivalTime)) + "·" +
                      formatter.formatTuple(flattenWeights(current, symbols));
  const Formula total = formatter.formatTuple(flattenWeights(mean.total, symbols));
  const bool showsTerms = renderState.data().dimension() <= 3;
  explanation.addFormula(Text::tr("sum") + (showsTerms ? formatter.equalsSign() + sum : Formula()) +
                         formatter.equalsSign() + total);
  NumberFormatter roundingFormatter(6, 4);
  const Formula value = roundingFormatter.formatTuple(flattenWeights(*aggregated.weights(), symbols));
  explanation.addFormula(
      formatMaths(Text::tr("average = sum / %1"), {Formula::createNumber(formatCount(mean.count))}) +
          roundingFormatter.equalsSign() + value,
      true);
}

void appendVotes(Explanation& explanation, const RenderState& renderState, const Votes& votes) {
  const std::size_t voterCount = votes.counts.size() - (votes.counts.front() == 0 ? 1 : 0);
  explanation.addParagraph(
      Text::tr("These weights have %1 of the %2 votes: one for each visit that they last. Voters so far: %3.")
          .arg(formatCount(countSurvivalTime(renderState)),
               formatCount(renderState.countVisitsAt(renderState.step->number)), formatCount(voterCount)));
}

void appendLogisticLoss(Explanation& explanation, const RenderState& renderState) {
  const auto& fit = renderState.analysis->logisticFit;
  constexpr std::size_t maxCoordinateCount = 200'000;  // The loss is summed on the GUI thread.
  if (!fit || !*fit || renderState.data().coordinates().size() > maxCoordinateCount) return;
  double minimumLoss = 0;
  for (std::size_t i = 0; i < renderState.data().size(); ++i)
    minimumLoss += renderState.run().rule().computeLoss(
        renderState.data().y(i) * (dot((*fit)->w, renderState.data().x(i)) + (*fit)->b));
  explanation.addNote(
      Text::tr("The loss is %1. The logistic fit has the least that there is, %2.")
          .arg(formatApproximate(renderState.step->after->loss.toDouble()), formatApproximate(minimumLoss)));
}

}  // namespace

void appendAggregatedResult(Explanation& explanation, const RenderState& renderState) {
  const Run& run = renderState.run();
  if (run.capabilities().hasLogisticLoss) appendLogisticLoss(explanation, renderState);
  const std::size_t step = renderState.step->number;
  if (!run.capabilities().isAveragedOrVoted() || renderState.countVisitsAt(step) == 0) return;
  const Classifier aggregated = computeResult(run, step, renderState.countVisitsAt(step));
  const bool isVote = aggregated.votes() != nullptr;
  if (isVote) {
    appendVotes(explanation, renderState, *aggregated.votes());
  } else {
    appendAverage(explanation, renderState, aggregated);
  }
  constexpr std::size_t maxMultiplicationCount = 400'000;  // The errors are counted on the GUI thread.
  if (renderState.data().coordinates().size() * (isVote ? step + 1 : 1) > maxMultiplicationCount) return;
  const auto formatErrorCount = [&](const Classifier& classifier) {
    return formatCount(countErrors(classifier, renderState.data(), renderState.settings().tiePolicy));
  };
  explanation.addNote(
      (isVote ? Text::tr("Wrong predictions: %1 by the current line, %2 by the vote.")
              : Text::tr("Wrong predictions: %1 by the current line, %2 by the average."))
          .arg(formatErrorCount(renderState.step->after->classifier), formatErrorCount(aggregated)));
}

}  // namespace perceptron::ui
