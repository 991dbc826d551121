#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/numeric/interval.h"
#include "core/numeric/vector_operations.h"

namespace perceptron {

/// The zero-based index of a point in its dataset. Users see one-based numbers.
using PointIndex = std::uint32_t;

/// An immutable list of labelled points. Each coordinate represents the shortest decimal that round-trips to
/// its double.
class Dataset {
 public:
  /// Creates an empty two-dimensional dataset.
  Dataset() : Dataset(2, {}, {}) {}
  /// @param dimension The number of features.
  /// @param coordinates The points in row-major order.
  /// @param labels One per point: ±1 if `classCount` is 0, otherwise a class index in [0, classCount).
  /// @param classCount 0 for binary labels, or from 2 to 100.
  /// @throws DataError if the sizes are inconsistent, a label is invalid or a limit is exceeded.
  Dataset(std::size_t dimension, std::vector<double> coordinates, std::vector<std::int8_t> labels,
          std::size_t classCount = 0);
  /// @param rows Each holds the coordinates of a point followed by its label.
  /// @param classCount As in the constructor.
  /// @return The dataset with those points.
  /// @throws DataError if a row is malformed.
  static Dataset fromRows(std::initializer_list<std::initializer_list<double>> rows,
                          std::size_t classCount = 0);
  /// @param a, b Datasets with the same dimension and class count.
  /// @return The points of `a` followed by those of `b`. The size limits do not apply to the result.
  /// @throws UsageError if the dimensions or the class counts differ.
  static Dataset concatenate(const Dataset& a, const Dataset& b);

  /// @return The number of points.
  std::size_t size() const { return labels_.size(); }
  /// @return Whether there are no points.
  bool empty() const { return labels_.empty(); }
  /// @return The number of features.
  std::size_t dimension() const { return dimension_; }
  /// @param i The index of a point, below size(). It is not checked.
  /// @return Its feature vector.
  Coordinates x(std::size_t i) const { return {coordinates_.data() + i * dimension_, dimension_}; }
  /// @param i The index of a point, below size(). It is not checked.
  /// @return Its label.
  int y(std::size_t i) const { return labels_[i]; }
  /// @return All points in row-major order.
  const std::vector<double>& coordinates() const { return coordinates_; }
  /// @return The label of each point.
  const std::vector<std::int8_t>& labels() const { return labels_; }

  /// @return The number of classes of a multiclass dataset, or 0 if the labels are ±1. A class may have no
  ///   points.
  std::size_t classCount() const { return classCount_; }
  /// @return The number of points with the label 1.
  std::size_t positiveCount() const { return positiveCount_; }
  /// @return Whether there are at least two distinct labels.
  bool hasMultipleClasses() const { return hasDistinctLabels_; }
  /// @param feature The index of a feature, below dimension(). It is not checked.
  /// @return Its minimum and its maximum.
  const Interval& range(std::size_t feature) const { return ranges_[feature]; }
  /// @return The number of decimal places p for which every coordinate is n × 10^−p with an integer n of at
  ///   most 15 digits, or std::nullopt if there is none.
  std::optional<int> decimalPlaces() const { return decimalPlaces_; }

  bool operator==(const Dataset&) const = default;

 private:
  /// Validates the points and computes the cached statistics.
  void validateAndSummarize();

  std::size_t dimension_;
  std::vector<double> coordinates_;
  std::vector<std::int8_t> labels_;
  std::vector<Interval> ranges_;
  std::size_t classCount_;
  std::size_t positiveCount_ = 0;
  bool hasDistinctLabels_ = false;
  std::optional<int> decimalPlaces_;
};

/// @param classCount The class count of a Dataset.
/// @return Its possible labels: {1, −1} for 0, and otherwise 0 to classCount − 1.
std::vector<int> listLabels(std::size_t classCount);
/// @param y A label.
/// @param classCount The class count of its Dataset.
/// @return The index of `y` in listLabels(classCount).
inline std::size_t getLabelIndex(int y, std::size_t classCount) {
  return static_cast<std::size_t>(classCount > 0 ? y : (1 - y) / 2);
}

/// @param data The dataset to check.
/// @throws UsageError if `data` is multiclass, that is, if its labels are not ±1.
void requireBinaryLabels(const Dataset& data);

/// @param data Any dataset.
/// @return The maximum absolute value of each feature.
std::vector<double> computeMaxAbsCoordinates(const Dataset& data);

/// @param feature The index of an unnamed feature.
/// @return Its name: "x1" for index 0.
std::string getDefaultFeatureName(std::size_t feature);

}  // namespace perceptron
