#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace perceptron {

/// The number of misclassified points, which is exact, and the loss, which is accurate enough for plotting.
struct LossSummary {
  std::size_t mistakeCount = 0;
  double loss = 0;
  /// −Σ y·f(x) over the misclassified points. For the perceptron it equals `loss`.
  double perceptronLoss = 0;
};

// These functions compute the perceptron's LossSummary with the widest SIMD instructions available. They
// return nullopt if any score is within `tolerance` of 0.

/// `scores` has one element for each element of `labels`.
std::optional<LossSummary> summarizeScores(const double* scores, std::span<const std::int8_t> labels,
                                           double tolerance);
/// Scores two-dimensional points with `line` = {w₁, w₂, b}.
/// @param columns The values yx⁽¹⁾ of all points, then the values yx⁽²⁾, then the labels y.
std::optional<LossSummary> summarizePlaneLoss(std::array<double, 3> line, std::span<const double> columns,
                                              double tolerance);

}  // namespace perceptron
