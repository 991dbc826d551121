#include "core/training/solvers/sgd_solver.h"

#include <numeric>

#include "core/training/update_coefficients.h"

namespace perceptron {

SgdSolver::SgdSolver(const Dataset& data, Settings settings, const GradientRule& rule,
                     const Weights& initialWeights, std::size_t completedSteps)
    : data_(&data),
      settings_(std::move(settings)),
      rule_(&rule),
      w_(initialWeights.values()),
      biasGain_(getUpdateCoefficients<double>(settings_).biasGain),
      maxAbsCoordinates_(computeMaxAbsCoordinates(data)),
      maxDotProduct_(dot(maxAbsCoordinates_, maxAbsCoordinates_) + biasGain_) {
  const double b = w_.back();
  w_.pop_back();
  state_ = {b, computeScoreBound(w_, b), completedSteps};
  onWeightsChanged();
}

std::size_t SgdSolver::updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                          std::vector<PointIndex>& updatedPoints) {
  const std::size_t end =
      rule_->updateSequentially(*this, first, std::min(data_->size(), first + maxUpdateCount));
  const auto previousSize = std::ssize(updatedPoints);
  updatedPoints.resize(updatedPoints.size() + end - first);
  std::iota(updatedPoints.begin() + previousSize, updatedPoints.end(), static_cast<PointIndex>(first));
  return end;
}

SgdSolver::GradientTerms SgdSolver::computeGradientTerms(std::span<const PointIndex> points) const {
  GradientTerms terms{0, std::vector<double>(w_.size())};
  for (const PointIndex i : points) {
    const double negativeGradient = rule_->computeNegativeGradient(data_->y(i), computeScore(i));
    terms.negativeGradientSum += negativeGradient;
    for (std::size_t j = 0; j < w_.size(); ++j)
      terms.weightedPointSum[j] += negativeGradient * data_->x(i)[j];
  }
  return terms;
}

void SgdSolver::applyBatchStep(std::span<const PointIndex> points) {
  const GradientTerms terms = computeGradientTerms(points);
  const double maxScoreChange =
      computeScoreBound(terms.weightedPointSum, terms.negativeGradientSum * biasGain_);
  diverged_ =
      !tryApplyStep(w_, state_, terms.weightedPointSum.data(), 1, terms.negativeGradientSum, maxScoreChange);
  onWeightsChanged();
}

Weights SgdSolver::weights() const {
  std::vector<double> values = w_;
  values.push_back(state_.b);
  return Weights::fromValues(w_.size(), values);
}

Decimal SgdSolver::exactMargin(std::size_t i) {
  if (!roundedWeights_) roundedWeights_ = rule_->roundWeights(weights(), *data_);
  return data_->y(i) * roundedWeights_->computeScore(data_->x(i));
}

}  // namespace perceptron
