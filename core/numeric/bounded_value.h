#pragma once

#include <cmath>
#include <limits>

#include "core/numeric/decimal.h"
#include "core/numeric/vector_operations.h"

namespace perceptron {

/// Twice the maximum relative error of one rounding. The factor of 2 covers the rounding errors in computing
/// the error bounds themselves.
inline constexpr double roundoff = std::numeric_limits<double>::epsilon();
/// An absolute term that is added to error bounds to cover underflow.
inline constexpr double underflow = 1e-300;

/// A floating-point value with an absolute error bound: |value − exact value| ≤ error.
struct BoundedValue {
  double value = 0;
  double error = 0;
};

/// Computes w·x + b in floating point, with an error bound specific to `x`.
/// @param w, b The exact weights, rounded to the nearest doubles.
inline BoundedValue estimateScore(Coordinates w, double b, Coordinates x) {
  double sum = b;
  double absSum = std::abs(b);
  for (std::size_t j = 0; j < x.size(); ++j) {
    sum += w[j] * x[j];
    absSum += std::abs(w[j] * x[j]);
  }
  return {sum, roundoff * static_cast<double>(x.size() + 3) * absSum + underflow};
}

/// The maximum number of products for which an exact sum is fast enough to compute for display only.
inline constexpr std::size_t maxExactProductCount = 2000;
/// The minimum number of certain significant digits for an estimate to be displayed.
inline constexpr int minDisplayedDigits = 6;

/// Rounds `estimate` to the significant digits that its error bound guarantees, at most 14. The last digit is
/// correct to within 1.
/// @return std::nullopt if fewer than `minDigits` digits are certain or the value is not finite.
inline std::optional<Decimal> roundToCertainDigits(BoundedValue estimate, int minDigits) {
  const double digits = std::floor(std::log10(std::abs(estimate.value) / (2 * estimate.error)));
  if (!std::isfinite(estimate.value) || !(digits >= minDigits)) return std::nullopt;
  return Decimal(estimate.value).roundToDigits(static_cast<int>(std::min(digits, 14.0)));
}

}  // namespace perceptron
