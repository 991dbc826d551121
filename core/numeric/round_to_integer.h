#pragma once

#include <cmath>
#include <cstdint>

namespace perceptron {

/// Rounds `value` to the nearest integer, ties to even. Requires |value| < 2^51. Unlike std::round, it can be
/// auto-vectorized.
constexpr double roundHalfToEven(double value) {
  constexpr double shift = 0x1.8p52;  // At this magnitude a double has no fractional bits.
  return value + shift - shift;
}

/// Rounds `value` half away from zero. Requires |value| < 2^51. Unlike std::llround, it needs no library
/// call.
inline std::int64_t roundToInt64(double value) {
  return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

}  // namespace perceptron
