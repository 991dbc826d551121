#pragma once

#include <array>
#include <span>

namespace perceptron {

/// A read-only view of a feature vector or a weight vector.
using Coordinates = std::span<const double>;

/// @param a, b Vectors of the same length.
/// @return The dot product a·b.
inline double dot(Coordinates a, Coordinates b) {
  // Four partial sums, so that consecutive additions are independent.
  std::array<double, 4> sums{};
  const std::size_t unrolledLength = a.size() - a.size() % 4;
  for (std::size_t j = 0; j < unrolledLength; j += 4) {
    for (std::size_t k = 0; k < 4; ++k) sums[k] += a[j + k] * b[j + k];
  }
  // −0.0 is the additive identity, so the compiler can omit the first addition.
  double sum = unrolledLength == 0 ? -0.0 : (sums[0] + sums[2]) + (sums[1] + sums[3]);
  for (std::size_t j = unrolledLength; j < a.size(); ++j) sum += a[j] * b[j];
  return sum;
}

/// @param a Any vector.
/// @return The Euclidean norm ‖a‖, even if the squares overflow or underflow.
double norm(Coordinates a);

/// @param w, b The weights and the bias.
/// @param x A point with w.size() features.
/// @return w·x + b, summed from left to right to match the rounding of a straightforward program.
inline double computeFloatScore(Coordinates w, double b, Coordinates x) {
  double sum = 0;
  for (std::size_t j = 0; j < x.size(); ++j) sum += w[j] * x[j];
  return sum + b;
}

/// Applies w ← w + factor·x.
/// @param w A vector of doubles.
/// @param factor The multiple of `x` to add.
/// @param x Points to w.size() values.
template <class Vector>
void addScaled(Vector& w, double factor, const double* x) {
  for (std::size_t j = 0; j < w.size(); ++j) w[j] += factor * x[j];
}

}  // namespace perceptron
