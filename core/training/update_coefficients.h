#pragma once

#include "core/model/point_sums.h"
#include "core/training/settings.h"

namespace perceptron {

/// Returns the factor of ηyx in an update: 1, or 2 for the update rule η(y − ŷ)x.
inline int getCorrectionFactor(const Settings& settings) {
  return settings.correction == Correction::Difference ? 2 : 1;
}

/// The coefficients of a perceptron update, which adds stepSize·y·x to w and stepSize·y·biasGain to b.
/// `Number` is double or Decimal, and the member functions are for Decimal.
template <class Number>
struct UpdateCoefficients {
  /// η times getCorrectionFactor().
  Number stepSize;
  /// x₀², or 0 if b is not learned.
  Number biasGain;

  /// Returns α = nη for a point with n = `updateCount` updates.
  Decimal computeAlpha(std::uint32_t updateCount) const {
    return Decimal::fromInteger(updateCount) * stepSize;
  }

  /// Applies one update to `weights` for each index in `points`.
  void applyUpdates(Weights& weights, const Dataset& data, std::span<const PointIndex> points) const {
    applySum(weights, sumSignedPoints(data, points));
  }
  /// Like applyUpdates(), given the precomputed `sum` Σ y·(x, 1) over the points.
  void applySum(Weights& weights, Weights sum) const {
    sum.b = biasGain * sum.b;
    weights.add(stepSize, sum);
  }
};

template <class Number = Decimal>
UpdateCoefficients<Number> getUpdateCoefficients(const Settings& settings) {
  const Number biasInput(settings.biasInput());
  return {getCorrectionFactor(settings) * Number(settings.learningRate), biasInput * biasInput};
}

/// Returns the α of each point that has an update.
/// @param updateCounts The number of updates on each point.
Alphas computeAlphas(std::span<const std::uint32_t> updateCounts, const Settings& settings);

/// Returns the decision function of the dual form after `updateCounts` updates on the points of `data`.
KernelExpansion createExpansion(const Dataset& data, std::span<const std::uint32_t> updateCounts,
                                const Settings& settings);

}  // namespace perceptron
