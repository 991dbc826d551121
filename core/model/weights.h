#pragma once

#include "core/data/dataset.h"
#include "core/numeric/decimal.h"

namespace perceptron {

/// Checks the length of a vector.
/// @param actual, expected Its length, and the required length.
/// @throws UsageError if they differ.
void requireDimension(std::size_t actual, std::size_t expected);

/// The exact weight vector w and bias b.
struct Weights {
  std::vector<Decimal> w;
  Decimal b;

  /// @param dimension The number of features.
  /// @param values (w₁, …, wₙ, b), or empty for all zeros.
  /// @return The weights with the shortest decimals that round-trip to `values`.
  /// @throws UsageError if `values` is not empty and does not have `dimension` + 1 elements.
  /// @throws DataError if a value is not finite.
  static Weights fromValues(std::size_t dimension, std::span<const double> values = {});

  /// @param x A point.
  /// @return w·x + b, exactly.
  /// @throws UsageError if the dimensions differ.
  Decimal computeScore(Coordinates x) const;
  /// @param other Weights of the same dimension.
  /// @return The dot product of the augmented vectors: w·other.w + b·other.b.
  /// @throws UsageError if the dimensions differ.
  Decimal dot(const Weights& other) const;
  /// Applies (w, b) ← (w, b) + factor·other.
  /// @param factor The multiple of `other` to add.
  /// @param other Weights of the same dimension.
  /// @throws UsageError if the dimensions differ.
  void add(const Decimal& factor, const Weights& other);
  /// @return Whether w ≠ 0, so that w·x + b = 0 defines a hyperplane.
  bool hasHyperplane() const;
  /// @return (w₁, …, wₙ, b), each rounded to the nearest double.
  std::vector<double> values() const;

  bool operator==(const Weights&) const = default;
};

/// The weights of a multiclass classifier, indexed by class.
using ClassWeights = std::vector<Weights>;

}  // namespace perceptron
