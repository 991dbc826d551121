#pragma once

#include <cmath>
#include <cstddef>

/// The maximum supported sizes, which docs/files.md documents.
namespace perceptron::limits {

inline constexpr std::size_t maxPoints = 2'000'000;
inline constexpr std::size_t maxFeatures = 1'000;
/// The maximum number of table columns: the features plus the label, row names and similar columns.
inline constexpr std::size_t maxColumns = maxFeatures + 20;
inline constexpr std::size_t maxCells = 50'000'000;
inline constexpr std::size_t maxFileBytes = std::size_t{512} << 20;
inline constexpr std::size_t maxUpdates = 10'000'000;
/// The maximum of epochs × points, for the averaged and the voted perceptron.
inline constexpr std::size_t maxVisits = 100'000'000'000;
inline constexpr std::size_t maxClasses = 100;
/// The maximum number of classes that are drawn with distinct colours and marker shapes.
inline constexpr std::size_t maxStyledClasses = 10;
/// The maximum number of runs in an experiment.
inline constexpr std::size_t maxRuns = 1'000'000;
/// The maximum dimension for the separability analysis, the maximum margin and logistic regression.
inline constexpr std::size_t maxAnalysedFeatures = 20;
/// The maximum number of points for which exact and floating-point runs are compared.
inline constexpr std::size_t maxComparedPoints = 2'000;
/// The maximum size of a table submitted for grading.
inline constexpr std::size_t maxGradedCharacters = 1'000'000;
inline constexpr std::size_t maxGradedRows = 5'000;
inline constexpr std::size_t maxGradedColumns = 100;
/// The maximum degree of the polynomial kernel.
inline constexpr int maxDegree = 10;

/// Returns whether `value` is 0 or has a magnitude in [1e-100, 1e100]. It is false for NaN and infinity.
inline bool isValidMagnitude(double value) {
  return value == 0 || (std::abs(value) >= 1e-100 && std::abs(value) <= 1e100);
}

/// Returns the finite `value` if isValidMagnitude() accepts it, and otherwise 0 or ±1e100.
inline double clampMagnitude(double value) {
  if (isValidMagnitude(value)) return value;
  return std::abs(value) < 1 ? 0 : std::copysign(1e100, value);
}

}  // namespace perceptron::limits

namespace perceptron {

/// @throws DataError if `pointCount`, `featureCount` or their product exceeds its limit.
void requireWithinLimits(std::size_t pointCount, std::size_t featureCount);

/// Like requireWithinLimits(), for a table, which may have a few columns that are not features.
void requireColumnsWithinLimits(std::size_t rowCount, std::size_t columnCount);

}  // namespace perceptron
