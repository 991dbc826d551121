#pragma once

#include "core/model/weights.h"
#include "core/numeric/decimal_grid.h"

namespace perceptron {

/// Determines the sign of b + Σ factor·K under the RBF kernel, when the sum is too close to 0 for plain
/// floating-point summation.
///
/// If σ is small or large relative to the distances between the points, most values of K are close to 0 or 1.
/// The integer parts then cancel, and their rounding error exceeds the remainder that determines the sign.
/// This class therefore accumulates the parts separately.
class RbfSignAccumulator {
 public:
  /// Adds the term `factor`·`kernelValue`.
  void add(double factor, double kernelValue);
  /// Returns the sign of the sum (−1, 0 or 1), or nullopt if it needs arbitrary-precision arithmetic. The
  /// exact b and every factor must lie on `grid`, and `b` must be within `biasError` of the exact b.
  std::optional<int> sign(double b, double biasError, const DecimalGrid& grid) const;

 private:
  /// A sum, and the sum of its terms' absolute values, from which its rounding error is bounded.
  struct PartialSum {
    double sum = 0;
    double absoluteSum = 0;

    void add(double term) {
      sum += term;
      absoluteSum += std::abs(term);
    }
  };

  /// A K close to 1 is split into 1 minus its complement, which is an integer multiple of 10⁻¹⁷.
  PartialSum unitTerms_;
  PartialSum complements_;
  /// The remaining terms, scaled up so that none is subnormal.
  PartialSum otherTerms_;
  /// Σ |factor| over the terms whose K is subnormal and therefore has few significant digits.
  double subnormalFactorSum_ = 0;
  double termCount_ = 0;
};

}  // namespace perceptron
