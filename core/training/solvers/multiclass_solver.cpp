#include "core/training/solvers/multiclass_solver.h"

#include "core/data/limits.h"
#include "core/numeric/bounded_value.h"
#include "core/numeric/decimal_grid.h"
#include "core/numeric/simd_vectors.h"
#include "core/training/update_coefficients.h"

namespace perceptron {
namespace {

/// Returns the settings of a solver that only evaluates a classifier and is never updated.
Settings createEvaluationSettings(Multiclass rule, Arithmetic arithmetic) {
  Settings settings;
  settings.multiclass = rule;
  settings.arithmetic = arithmetic;
  return settings;
}

}  // namespace

MulticlassSolver::MulticlassSolver(const Dataset& data, const Classifier& classifier, Multiclass rule)
    : MulticlassSolver(data, *classifier.classWeights(),
                       createEvaluationSettings(rule, classifier.arithmetic())) {}

MulticlassSolver::MulticlassSolver(const Dataset& data, const ClassWeights& initialWeights, Settings settings)
    : data_(&data),
      settings_(std::move(settings)),
      rule_(settings_.multiclass.value_or(Multiclass::Winner)),
      coefficients_(getUpdateCoefficients<double>(settings_)),
      matrix_(initialWeights, data.dimension(), settings_.arithmetic),
      updateSigns_(initialWeights.size()) {
  for (std::size_t k = 0; isExact() && k < initialWeights.size(); ++k) {
    trackers_.emplace_back(data, initialWeights[k], getUpdateCoefficients(settings_));
    trackers_[k].resetErrorBound(matrix_.w(k), matrix_.b(k));
  }
  recomputeTolerance();
}

void MulticlassSolver::roundFromExactWeights(std::size_t k) {
  matrix_.assign(k, trackers_[k].recoverExactWeights(matrix_.w(k), matrix_.b(k)));
  trackers_[k].resetErrorBound(matrix_.w(k), matrix_.b(k));
}

void MulticlassSolver::recomputeTolerance() {
  tolerance_ = 0;
  for (const ExactWeightTracker& tracker : trackers_)
    tolerance_ = std::max(tolerance_, 2 * tracker.tolerance());
}

std::vector<Decimal> MulticlassSolver::computeExactScores(std::size_t i) {
  const std::span<const double> estimates = matrix_.computeScores(*data_, i);
  if (!isExact()) return {estimates.begin(), estimates.end()};
  std::vector<Decimal> exact;
  exact.reserve(trackers_.size());
  for (std::size_t k = 0; k < trackers_.size(); ++k) {
    const DecimalGrid& marginGrid = trackers_[k].marginGrid();
    exact.push_back(marginGrid.canResolve(trackers_[k].tolerance())
                        ? marginGrid.roundToGrid(estimates[k])
                        : trackers_[k].exactWeights().computeScore(data_->x(i)));
  }
  return exact;
}

inline bool MulticlassSolver::isDecisionCertain(int y) const {
  const std::span<const double> scores = matrix_.scores();
  if (rule_ == Multiclass::Winner) {
    const int winner = findWinner(scores);
    return computeMulticlassMargin(scores, winner) > tolerance_;
  }
  const double threshold = rule_ == Multiclass::Rivals ? scores[y] : -settings_.minMargin;
  double minDistance = rule_ == Multiclass::Rivals ? HUGE_VAL : std::abs(scores[y] - settings_.minMargin);
  for (int k = 0; k + 1 < std::ssize(scores); ++k)
    minDistance = std::min(minDistance, std::abs(scores[k + static_cast<int>(k >= y)] - threshold));
  return minDistance > tolerance_ + roundoff * settings_.minMargin;
}

inline bool MulticlassSolver::isCertainlyCorrect(std::size_t i) {
  const int y = data_->y(i);
  const std::span<const double> estimates = matrix_.computeScores(*data_, i);
  const double rivalScore = findBestRivalScore(estimates, y);
  const double excessMargin = rule_ == Multiclass::OneVsRest
                                  ? std::min(estimates[y], -rivalScore) - settings_.minMargin
                                  : estimates[y] - rivalScore;
  return excessMargin > tolerance_ + roundoff * settings_.minMargin;
}

inline bool MulticlassSolver::decideFromScores(std::size_t i) {
  const auto violatesMargin = [minMargin = settings_.minMargin](double score, int label) {
    return label * score < minMargin;
  };
  const int y = data_->y(i);
  return isDecisionCertain(y)
             ? decideUpdateSigns<double>(rule_, matrix_.scores(), y, violatesMargin, updateSigns_)
             : decideExactly(i);
}

bool MulticlassSolver::decideExactly(std::size_t i) {
  MulticlassDecision decision = computeDecision(computeExactScores(i), data_->y(i), settings_);
  updateSigns_ = std::move(decision.updateSigns);
  return decision.needsUpdate;
}

bool MulticlassSolver::decideUpdate(std::size_t i) {
  decidedPoint_ = !isCertainlyCorrect(i) && decideFromScores(i) ? std::optional(i) : std::nullopt;
  return decidedPoint_.has_value();
}

void MulticlassSolver::update(std::size_t i) {
  if (decidedPoint_ == i || decideUpdate(i)) applyUpdate(i);
}

std::size_t MulticlassSolver::updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                                 std::vector<PointIndex>& updatedPoints) {
  std::size_t i = first;
  for (const std::size_t pointCount = data_->size(); i < pointCount && maxUpdateCount > 0; ++i) {
    if (isCertainlyCorrect(i) || !decideFromScores(i)) continue;
    applyUpdate(i);
    updatedPoints.push_back(static_cast<PointIndex>(i));
    --maxUpdateCount;
  }
  return i;
}

inline void MulticlassSolver::applyUpdate(std::size_t i) {
  decidedPoint_.reset();
  // Collect the classes with a nonzero update sign, without branching.
  std::array<std::size_t, limits::maxClasses> updatedClasses;
  std::size_t updatedClassCount = 0;
  for (std::size_t k = 0; k < updateSigns_.size(); ++k) {
    updatedClasses[updatedClassCount] = k;
    updatedClassCount += static_cast<std::size_t>(updateSigns_[k] != 0);
  }
  for (const std::size_t k : std::span(updatedClasses).first(updatedClassCount)) {
    std::span<double> w = matrix_.w(k);
    if (isExact() && w.size() >= minSimdLength) {
      addScaledVector(w, coefficients_.stepSize * updateSigns_[k], data_->x(i).data());
      w = {};  // w is already updated, so applyPerceptronUpdate() changes only b.
    }
    applyPerceptronUpdate(w, matrix_.b(k), data_->x(i).data(), updateSigns_[k], coefficients_);
    if (!isExact()) continue;
    trackers_[k].recordUpdate(WeightedPoint{static_cast<PointIndex>(i), updateSigns_[k]}, matrix_.w(k),
                              matrix_.b(k));
    tolerance_ = std::max(tolerance_, 2 * trackers_[k].tolerance());
  }
}

int MulticlassSolver::predictClass(std::size_t i) {
  const std::span<const double> estimates = matrix_.computeScores(*data_, i);
  const int bestClass = findWinner(estimates);
  return computeMulticlassMargin(estimates, bestClass) > tolerance_
             ? bestClass
             : findWinner<Decimal>(computeExactScores(i));
}

LossSummary MulticlassSolver::summarizeLoss(std::size_t first, std::size_t end) {
  LossSummary summary;
  for (std::size_t i = first; i < end; ++i) {
    summary.mistakeCount += static_cast<std::size_t>(predictClass(i) != data_->y(i));
    const double loss = computeMulticlassLoss<double>(rule_, matrix_.scores(), data_->y(i));
    if (loss > tolerance_) summary.loss += loss;
  }
  return summary;
}

Decimal MulticlassSolver::computePointLoss(std::size_t i) {
  return computeMulticlassLoss<Decimal>(rule_, computeExactScores(i), data_->y(i));
}

double MulticlassSolver::margin(std::size_t i) {
  return computeMulticlassMargin(matrix_.computeScores(*data_, i), data_->y(i));
}

ClassWeights MulticlassSolver::weights() {
  ClassWeights exact;
  for (std::size_t k = 0; k < matrix_.classCount(); ++k) {
    if (!isExact()) {
      exact.push_back({{matrix_.w(k).begin(), matrix_.w(k).end()}, Decimal(matrix_.b(k))});
      continue;
    }
    if (!trackers_[k].isUpToDate()) roundFromExactWeights(k);
    exact.push_back(trackers_[k].exactWeights());
  }
  recomputeTolerance();
  return exact;
}

}  // namespace perceptron
