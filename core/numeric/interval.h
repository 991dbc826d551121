#pragma once

#include <algorithm>
#include <cmath>

namespace perceptron {

/// The closed interval [low, high].
struct Interval {
  double low = 0;
  double high = 0;

  /// @return high − low.
  double width() const { return high - low; }
  /// @return The midpoint. Halving each bound first avoids overflow.
  double midpoint() const { return low / 2 + high / 2; }
  /// @return The maximum absolute value in the interval.
  double maxAbs() const { return std::max(std::abs(low), std::abs(high)); }
  bool operator==(const Interval&) const = default;
};

}  // namespace perceptron
