#pragma once

#include "core/training/run.h"

namespace perceptron {

/// The first decision in which a floating-point run differs from the exact run.
struct ArithmeticDivergence {
  /// The number of updates that the two runs have in common.
  std::size_t step = 0;
  /// The point on which only one of the runs updates next.
  PointIndex point = 0;
  /// The number of the visit to `point`, and its epoch. Both are 0 if the sample order has no epochs.
  std::size_t visit = 0;
  std::size_t epoch = 0;
  /// The margin y·f(x) of `point` after `step` updates, in exact and in floating-point arithmetic.
  Decimal exactMargin;
  Decimal floatMargin;
};

/// Repeats `run` in the other arithmetic and compares the two sequences of updates.
/// @return The first difference. `std::nullopt` if the updates are identical, if the algorithm is defined in
///   only one arithmetic or uses batch updates, if the floating-point run diverges, or if there are more than
///   `limits::maxComparedPoints` points.
std::optional<ArithmeticDivergence> findArithmeticDivergence(const Run& run, const Progress& progress = {});

/// Returns `settings` with the arithmetic switched from exact to floating point, or the reverse.
Settings toggleArithmetic(Settings settings);

}  // namespace perceptron
