#include "core/model/evaluation.h"

#include "core/model/batch_scores.h"
#include "core/model/class_scores.h"
#include "core/model/class_weight_matrix.h"
#include "core/model/point_sums.h"
#include "core/model/ties.h"
#include "core/model/votes.h"
#include "core/numeric/bounded_value.h"
#include "core/numeric/decimal_grid.h"
#include "core/support/message.h"

namespace perceptron {
namespace {

/// Returns the decimal grid that contains every score w·x + b at every point of `data`, or a
/// default-constructed grid if none is known.
DecimalGrid createScoreGrid(const Classifier& classifier, const Dataset& data) {
  const std::optional<int> decimalPlaces = data.decimalPlaces();
  if (classifier.allWeights().empty() || classifier.mean() != nullptr || !decimalPlaces) return {};
  int exponent = std::numeric_limits<int>::max();
  for (const Weights& weights : classifier.allWeights()) {
    exponent = std::min(exponent, weights.b.exponent());
    for (const Decimal& w : weights.w) exponent = std::min(exponent, w.exponent() - *decimalPlaces);
  }
  return DecimalGrid(exponent);
}

/// Returns the perceptron loss −Σ y·f(x) over `mistakes`, computed with Decimal.
Decimal computeExactLoss(const Classifier& classifier, const Dataset& data,
                         std::span<const PointIndex> mistakes, const Progress& progress) {
  const Weights* weights = classifier.weights();
  if (weights != nullptr && classifier.mean() == nullptr && classifier.arithmetic() == Arithmetic::Exact)
    return -weights->dot(sumSignedPoints(data, mistakes));
  Decimal loss;
  for (std::size_t k = 0; k < mistakes.size(); ++k) {
    progress.report(k, mistakes.size());
    loss += -data.y(mistakes[k]) * classifier.computeScore(data.x(mistakes[k]));
  }
  return loss;
}

/// Calls `onMistake(i, margin)` for each misclassified point, in ascending index order.
template <class Callback>
void forEachMistake(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                    const Progress& progress, Callback onMistake) {
  requireBinaryLabels(data);
  const DecimalGrid scoreGrid = createScoreGrid(classifier, data);
  const BatchScores scores(classifier, data, progress);
  const std::size_t pollInterval = classifier.weights() != nullptr ? 4096 : 16;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (i % pollInterval == 0) progress.poll();
    BoundedValue margin = scores.at(i);
    margin.value *= data.y(i);
    if (margin.value > margin.error) continue;
    int sign = -1;
    if (!(margin.value < -margin.error)) {
      sign = scoreGrid.canResolve(margin.error) ? 0 : data.y(i) * classifier.computeSign(data.x(i));
    }
    if (isMistake(sign, data.y(i), tiePolicy)) onMistake(static_cast<PointIndex>(i), margin);
  }
}

/// Returns the predicted class of each point. Only a near tie needs more than floating-point arithmetic.
std::vector<int> predictClasses(const Classifier& classifier, const Dataset& data, const Progress& progress) {
  ClassWeightMatrix matrix(*classifier.classWeights(), data.dimension(), classifier.arithmetic());
  const bool isExact = classifier.arithmetic() == Arithmetic::Exact;
  const DecimalGrid scoreGrid = isExact ? createScoreGrid(classifier, data) : DecimalGrid();
  const std::vector<double> maxAbsCoordinates = computeMaxAbsCoordinates(data);
  double tolerance = 0;  // The error bound of the difference of two scores.
  for (std::size_t k = 0; isExact && k < matrix.classCount(); ++k)
    tolerance = std::max(tolerance, 2 * estimateScore(matrix.w(k), matrix.b(k), maxAbsCoordinates).error);

  const auto predictClass = [&](std::size_t i) {
    const std::span<const double> scores = matrix.computeScores(data, i);
    const int winner = findWinner(scores);
    const double margin = computeMulticlassMargin(scores, winner);
    if (margin > tolerance || (!isExact && margin == 0)) return winner;
    if (!scoreGrid.canResolve(tolerance)) return classifier.predict(data.x(i), TiePolicy::Mistake);
    const auto isTied = [&](double score) { return scoreGrid.isZero(score - scores[winner], tolerance); };
    return static_cast<int>(std::ranges::find_if(scores, isTied) - scores.begin());
  };
  std::vector<int> predictions(data.size());
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (i % 64 == 0) progress.poll();
    predictions[i] = predictClass(i);
  }
  return predictions;
}

/// The mistakes of these classifiers are defined by their predictions, not by the sign of a margin.
bool isVotedOrMulticlass(const Classifier& classifier) {
  return classifier.votes() != nullptr || classifier.classWeights() != nullptr;
}

}  // namespace

std::vector<int> predictAll(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                            const Progress& progress) {
  if (classifier.classWeights() != nullptr) return predictClasses(classifier, data, progress);
  std::vector<int> predictions;
  predictions.reserve(data.size());
  if (const Votes* votes = classifier.votes()) {
    for (const std::int64_t total : votes->computeTotals(data, progress, {}))
      predictions.push_back(
          predictFromSign(static_cast<int>(std::clamp<std::int64_t>(total, -1, 1)), tiePolicy));
    return predictions;
  }
  const BatchScores scores(classifier, data, progress);
  const auto predict = [&](std::size_t i) {
    const auto [score, error] = scores.at(i);
    if (!(std::abs(score) > error)) return classifier.predict(data.x(i), tiePolicy);
    return score > 0 ? 1 : -1;
  };
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (i % 64 == 0) progress.poll();
    predictions.push_back(predict(i));
  }
  return predictions;
}

std::vector<PointIndex> findMistakes(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                                     const Progress& progress) {
  std::vector<PointIndex> mistakes;
  if (isVotedOrMulticlass(classifier)) {
    const std::vector<int> predictions = predictAll(classifier, data, tiePolicy, progress);
    for (PointIndex i = 0; i < data.size(); ++i) {
      if (predictions[i] != data.y(i)) mistakes.push_back(i);
    }
    return mistakes;
  }
  forEachMistake(classifier, data, tiePolicy, progress,
                 [&](PointIndex i, BoundedValue) { mistakes.push_back(i); });
  return mistakes;
}

Evaluation evaluateClassifier(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                              const Progress& progress) {
  Evaluation result;
  BoundedValue loss;
  double compensation = 0;  // Kahan summation: its rounding error does not grow with the term count.
  forEachMistake(classifier, data, tiePolicy, progress.createSubtask(0, 2),
                 [&](PointIndex i, BoundedValue margin) {
                   result.mistakes.push_back(i);
                   const double term = -margin.value - compensation;
                   const double sum = loss.value + term;
                   compensation = (sum - loss.value) - term;
                   loss = {sum, loss.error + margin.error};
                 });
  const KernelExpansion* expansion = classifier.expansion();
  const std::size_t productCount =
      result.mistakes.size() *
      (expansion != nullptr ? expansion->support.coordinates().size() : data.dimension());
  const std::optional<Decimal> roundedLoss =
      productCount > maxExactProductCount
          ? roundToCertainDigits(loss, expansion != nullptr ? minDisplayedDigits : 12)
          : std::nullopt;
  result.loss = roundedLoss
                    ? *roundedLoss
                    : computeExactLoss(classifier, data, result.mistakes, progress.createSubtask(1, 2));
  return result;
}

std::size_t countErrors(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                        const Progress& progress) {
  return findMistakes(classifier, data, toPredictionPolicy(tiePolicy), progress).size();
}

ConfusionMatrix computeConfusionMatrix(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                                       const Progress& progress) {
  const ClassWeights* classWeights = classifier.classWeights();
  if ((classWeights != nullptr ? classWeights->size() : 0) != data.classCount())
    throw UsageError(Message::tr("the classifier and the dataset have different numbers of classes"));
  ConfusionMatrix confusion{listLabels(data.classCount()), {}};
  const std::size_t labelCount = confusion.labels.size();
  confusion.counts.assign(labelCount, std::vector<std::size_t>(labelCount));
  const std::vector<int> predictions = predictAll(classifier, data, tiePolicy, progress);
  for (std::size_t i = 0; i < data.size(); ++i)
    ++confusion.counts[getLabelIndex(data.y(i), data.classCount())]
                      [getLabelIndex(predictions[i], data.classCount())];
  return confusion;
}

}  // namespace perceptron
