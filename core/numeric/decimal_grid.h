#pragma once

#include "core/numeric/decimal.h"
#include "core/numeric/round_to_integer.h"

namespace perceptron {

/// The integer multiples of 10^exponent. A value that is known to lie on the grid can be recovered exactly
/// from a sufficiently accurate estimate. On coarse grids this resolves ties without arbitrary-precision
/// arithmetic.
class DecimalGrid {
 public:
  /// An unknown grid, for which canResolve() is always false.
  DecimalGrid() = default;
  explicit DecimalGrid(int exponent) : exponent_(exponent), spacing_(std::pow(10.0, exponent)) {}

  /// Returns whether an estimate with the bound `error` identifies a unique grid value.
  bool canResolve(double error) const { return error < spacing_ / 4; }
  /// Returns whether `estimate` and its bound `error` prove that the exact value is 0.
  bool isZero(double estimate, double error) const {
    return canResolve(error) && std::abs(estimate) < spacing_ / 2;
  }
  /// Returns the grid value nearest to `estimate`, in units of 10^exponent.
  std::int64_t toGridUnits(double estimate) const { return roundToInt64(estimate / spacing_); }
  /// Returns the grid value nearest to `estimate`.
  Decimal roundToGrid(double estimate) const {
    return Decimal::fromInteger(toGridUnits(estimate), exponent_);
  }

 private:
  int exponent_ = 0;
  double spacing_ = 0;
};

}  // namespace perceptron
