#include "core/training/update_coefficients.h"

namespace perceptron {

Alphas computeAlphas(std::span<const std::uint32_t> updateCounts, const Settings& settings) {
  const auto coefficients = getUpdateCoefficients(settings);
  Alphas alphas;
  for (PointIndex i = 0; i < updateCounts.size(); ++i) {
    if (updateCounts[i] > 0) alphas.emplace_hint(alphas.end(), i, coefficients.computeAlpha(updateCounts[i]));
  }
  return alphas;
}

KernelExpansion createExpansion(const Dataset& data, std::span<const std::uint32_t> updateCounts,
                                const Settings& settings) {
  std::int64_t labelSum = 0;
  for (std::size_t i = 0; i < updateCounts.size(); ++i) labelSum += data.y(i) * std::int64_t{updateCounts[i]};
  const auto [stepSize, biasGain] = getUpdateCoefficients(settings);
  return KernelExpansion::fromAlphas(
      data, settings.kernel, computeAlphas(updateCounts, settings),
      Decimal(settings.initialBias()) + Decimal::fromInteger(labelSum) * stepSize * biasGain);
}

}  // namespace perceptron
