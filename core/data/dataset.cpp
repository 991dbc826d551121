#include "core/data/dataset.h"

#include <numeric>
#include <utility>

#include "core/data/limits.h"
#include "core/numeric/round_to_integer.h"
#include "core/support/message.h"

namespace perceptron {
namespace {

/// Returns whether value · scale is an integer for all `values`. The scaled magnitudes must be below 2^51. A
/// decimal with at most 15 digits round-trips through a double, so the equality test is exact.
bool areIntegersWhenScaled(double scale, Coordinates values) {
  double mismatchFlag = 0;  // A double, with no early exit, so that the loop can be vectorized.
  for (const double value : values)
    mismatchFlag = roundHalfToEven(value * scale) / scale != value ? 1 : mismatchFlag;
  return mismatchFlag == 0;
}

/// Returns the fewest decimal places that represent all `values` with at most 15 digits, or std::nullopt if
/// there is no such number. `maxMagnitude` is the maximum of |value|.
std::optional<int> findCommonDecimalPlaces(Coordinates values, double maxMagnitude) {
  constexpr double significandLimit = 1e15;
  constexpr int maxDecimalPlaces = 22;  // 1e22 is the largest power of ten that is an exact double.
  constexpr std::size_t blockSize = 256;
  if (maxMagnitude >= significandLimit) return std::nullopt;
  int decimalPlaces = 0;
  double scale = 1;
  for (std::size_t first = 0; first < values.size(); first += blockSize) {
    while (!areIntegersWhenScaled(scale, values.subspan(first, std::min(blockSize, values.size() - first)))) {
      scale *= 10;
      if (++decimalPlaces > maxDecimalPlaces || maxMagnitude * scale >= significandLimit) return std::nullopt;
    }
  }
  return decimalPlaces;
}

/// Returns the range of each feature. Throws DataError if a coordinate is outside the limits.
std::vector<Interval> computeFeatureRanges(Coordinates values, std::size_t dimension) {
  std::vector<Interval> ranges(dimension);
  // Each block holds several points, so that the inner loop is long enough to be vectorized.
  const std::size_t blockSize = std::min(values.size(), dimension * (1 + 32 / dimension));
  std::vector<double> low(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(blockSize));
  std::vector<double> high = low;
  std::vector<double> invalidCounts(blockSize);
  for (std::size_t first = 0; first < values.size(); first += blockSize) {
    const Coordinates row = values.subspan(first, std::min(blockSize, values.size() - first));
    for (std::size_t j = 0; j < row.size(); ++j) {
      low[j] = std::min(low[j], row[j]);
      high[j] = std::max(high[j], row[j]);
      invalidCounts[j] += limits::isValidMagnitude(row[j]) ? 0.0 : 1.0;
    }
  }
  for (std::size_t j = 0; j < blockSize; ++j) {
    if (invalidCounts[j] > 0)
      throw DataError(Message::tr("a coordinate must be 0 or have a magnitude from 1e-100 to 1e100"));
    Interval& range = ranges[j % dimension];
    range = j < dimension ? Interval{low[j], high[j]}
                          : Interval{std::min(range.low, low[j]), std::max(range.high, high[j])};
  }
  return ranges;
}

[[noreturn]] void throwMalformedPoints() {
  throw DataError(
      Message::tr("all points must have the same number of features, and a label of 1, -1 or a class index"));
}

}  // namespace

Dataset::Dataset(std::size_t dimension, std::vector<double> coordinates, std::vector<std::int8_t> labels,
                 std::size_t classCount)
    : dimension_(dimension),
      coordinates_(std::move(coordinates)),
      labels_(std::move(labels)),
      classCount_(classCount) {
  if (classCount == 1 || classCount > limits::maxClasses)
    throw DataError(Message::tr("expected 2 to 100 classes, found %1").arg(classCount));
  requireWithinLimits(size(), dimension_);
  validateAndSummarize();
}

Dataset Dataset::concatenate(const Dataset& a, const Dataset& b) {
  if (a.dimension() != b.dimension())
    throw UsageError(Message::tr("expected %1 features, found %2").arg(a.dimension()).arg(b.dimension()));
  if (a.classCount() != b.classCount())
    throw UsageError(Message::tr("the two datasets have different numbers of classes"));
  Dataset result = a;
  result.coordinates_.insert(result.coordinates_.end(), b.coordinates_.begin(), b.coordinates_.end());
  result.labels_.insert(result.labels_.end(), b.labels_.begin(), b.labels_.end());
  result.validateAndSummarize();
  return result;
}

void Dataset::validateAndSummarize() {
  positiveCount_ = static_cast<std::size_t>(std::ranges::count(labels_, 1));
  hasDistinctLabels_ = std::ranges::adjacent_find(labels_, std::not_equal_to()) != labels_.end();
  const auto isValidLabel = [this](int y) {
    return classCount_ == 0 ? y * y == 1 : y >= 0 && std::cmp_less(y, classCount_);
  };
  if (dimension_ == 0 || coordinates_.size() != size() * dimension_ ||
      !std::ranges::all_of(labels_, isValidLabel))
    throwMalformedPoints();
  ranges_ = computeFeatureRanges(coordinates_, dimension_);
  decimalPlaces_ =
      findCommonDecimalPlaces(coordinates_, std::ranges::max(ranges_, {}, &Interval::maxAbs).maxAbs());
}

Dataset Dataset::fromRows(std::initializer_list<std::initializer_list<double>> rows, std::size_t classCount) {
  if (rows.size() == 0) return {2, {}, {}, classCount};
  std::vector<double> coordinates;
  std::vector<std::int8_t> labels;
  for (const auto& row : rows) {
    if (row.size() < 2 || row.size() != rows.begin()->size()) throwMalformedPoints();
    const double label = *std::prev(row.end());
    if (label != std::floor(label) || std::abs(label) > limits::maxClasses) throwMalformedPoints();
    coordinates.insert(coordinates.end(), row.begin(), std::prev(row.end()));
    labels.push_back(static_cast<std::int8_t>(label));
  }
  return {rows.begin()->size() - 1, std::move(coordinates), std::move(labels), classCount};
}

std::vector<int> listLabels(std::size_t classCount) {
  if (classCount == 0) return {1, -1};
  std::vector<int> labels(classCount);
  std::iota(labels.begin(), labels.end(), 0);
  return labels;
}

void requireBinaryLabels(const Dataset& data) {
  if (data.classCount() > 0)
    throw UsageError(
        Message::tr("expected two classes with the labels 1 and -1, found a multiclass dataset"));
}

std::vector<double> computeMaxAbsCoordinates(const Dataset& data) {
  std::vector<double> maxima(data.dimension());
  for (std::size_t j = 0; j < maxima.size(); ++j) maxima[j] = data.range(j).maxAbs();
  return maxima;
}

std::string getDefaultFeatureName(std::size_t feature) { return 'x' + std::to_string(feature + 1); }

}  // namespace perceptron
