#pragma once

#include "core/training/rules/gradient_rule.h"
#include "core/training/solvers/solver.h"

namespace perceptron {

/// The Solver (see solver.h) of a GradientRule. It stores w and b in plain floating point. `data` must
/// outlive it.
class SgdSolver {
 public:
  /// The sums that a step adds, before scaling by η. gᵢ is the negative gradient at point i.
  struct GradientTerms {
    /// Σ gᵢ
    double negativeGradientSum = 0;
    /// Σ gᵢxᵢ
    std::vector<double> weightedPointSum;
  };

  /// `initialWeights` are those after `completedSteps` steps. The learning rate depends on that count.
  SgdSolver(const Dataset& data, Settings settings, const GradientRule& rule, const Weights& initialWeights,
            std::size_t completedSteps);

  double margin(std::size_t i) const { return data_->y(i) * computeScore(i); }
  static bool needsUpdate(std::size_t /*i*/, TiePolicy /*tiePolicy*/) { return true; }
  double computeLoss(double margin) const { return rule_->computeLoss(margin); }
  double computePointLoss(std::size_t i) const { return computeLoss(margin(i)); }
  void update(std::size_t i) { rule_->updateSequentially(*this, i, i + 1); }
  void applyBatchStep(std::span<const PointIndex> points);
  /// Updates on the points sequentially from `first`, and appends each to `updatedPoints`. Stops after
  /// `maxUpdateCount` updates, after the last point, or before an update that would overflow. Returns the
  /// index of the next point.
  std::size_t updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                 std::vector<PointIndex>& updatedPoints);
  /// Implements GradientRule::updateSequentially(). The concrete `FinalRule` lets its gradient be inlined.
  template <class FinalRule>
  std::size_t updateWithRule(const FinalRule& rule, std::size_t first, std::size_t end);
  /// Returns whether the last update was rejected because it would have overflowed.
  bool hasDiverged() const { return diverged_; }
  GradientTerms computeGradientTerms(std::span<const PointIndex> points) const;

  const Dataset& data() const { return *data_; }
  /// An upper bound on the difference between margin() and the margin after Rule::roundWeights().
  double tolerance() const { return tolerance_; }
  Decimal exactMargin(std::size_t i);
  int computeExactSign(std::size_t i) { return exactMargin(i).sign(); }

  Coordinates w() const { return w_; }
  double b() const { return state_.b; }
  double computeWeightNorm() const { return norm(w_); }
  /// Returns the weights at full precision, so that a solver created from them continues identically.
  Weights weights() const;

 private:
  /// The state that a step changes, other than w.
  struct ScalarState {
    double b = 0;
    /// An upper bound on computeScoreBound() of the weights that is cheaper to maintain.
    double scoreBound = 0;
    std::size_t stepCount = 0;
  };

  double computeScore(std::size_t i) const { return dot(w_, data_->x(i)) + state_.b; }
  /// Returns Σ |wⱼ| max|xⱼ| + |b|, which bounds every score.
  double computeScoreBound(Coordinates w, double b) const {
    double sum = std::abs(b);
    for (std::size_t j = 0; j < w.size(); ++j) sum += std::abs(w[j]) * maxAbsCoordinates_[j];
    return sum;
  }
  /// Invalidates the cached rounded weights and recomputes the tolerance.
  void onWeightsChanged() {
    roundedWeights_.reset();
    tolerance_ = 1e-12 * computeScoreBound(w_, state_.b);
  }
  /// Applies w ← (1 − ηλ)w + η·factor·x and b ← b + η·negativeGradient. `maxScoreChange` bounds what factor·x
  /// and `negativeGradient` add to any score. Returns false, and leaves the weights unchanged, if a score
  /// might overflow.
  template <class Vector>
  bool tryApplyStep(Vector& w, ScalarState& state, const double* x, double factor, double negativeGradient,
                    double maxScoreChange) const;

  const Dataset* data_;
  Settings settings_;
  const GradientRule* rule_;
  std::vector<double> w_;
  ScalarState state_;
  double biasGain_;
  std::vector<double> maxAbsCoordinates_;
  double maxDotProduct_;  // bounds x̂ᵢ·x̂ⱼ over all pairs of points
  std::optional<Weights> roundedWeights_;
  double tolerance_ = 0;
  bool diverged_ = false;
};

template <class Vector>
inline bool SgdSolver::tryApplyStep(Vector& w, ScalarState& state, const double* x, double factor,
                                    double negativeGradient, double maxScoreChange) const {
  constexpr double maxScore = 1e140;  // Keeps a sum of squared scores finite.
  const double rate = settings_.learningRateAt(state.stepCount + 1);
  const double decayFactor = 1 - rate * settings_.weightDecay;
  const auto nextScoreBound = [&] {
    return std::max(1.0, std::abs(decayFactor)) * state.scoreBound + rate * maxScoreChange;
  };
  if (!(nextScoreBound() < maxScore)) {
    state.scoreBound = computeScoreBound(w, state.b);
    if (!(nextScoreBound() < maxScore)) return false;
  }
  state.scoreBound = nextScoreBound();
  ++state.stepCount;
  if (maxScoreChange == 0 && decayFactor == 1) return true;
  for (std::size_t j = 0; j < w.size(); ++j) w[j] = decayFactor * w[j] + rate * factor * x[j];
  state.b += rate * negativeGradient * biasGain_;
  return true;
}

template <class FinalRule>
std::size_t SgdSolver::updateWithRule(const FinalRule& rule, std::size_t first, std::size_t end) {
  // Local copies, which the compiler can keep in registers.
  const auto runLoop = [&](auto w) {
    ScalarState state = state_;
    std::size_t i = first;
    for (const double* x = data_->x(first).data(); i < end; ++i, x += w.size()) {
      const double negativeGradient =
          rule.computeNegativeGradient(data_->y(i), dot(w, {x, w.size()}) + state.b);
      if (!tryApplyStep(w, state, x, negativeGradient, negativeGradient,
                        std::abs(negativeGradient) * maxDotProduct_))
        break;
    }
    if (w.data() != w_.data()) std::ranges::copy(w, w_.begin());
    state_ = state;
    return i;
  };
  const std::size_t stopIndex = w_.size() == 2 ? runLoop(std::array{w_[0], w_[1]}) : runLoop(std::span(w_));
  diverged_ = stopIndex < end;
  onWeightsChanged();
  return stopIndex;
}

}  // namespace perceptron
