#include "core/data/dataset_change.h"

#include <numeric>

namespace perceptron {

namespace {

/// Returns the points with indices in [first, end).
Dataset slicePoints(const Dataset& data, std::size_t first, std::size_t end) {
  std::vector<PointIndex> points(end - first);
  std::iota(points.begin(), points.end(), static_cast<PointIndex>(first));
  return selectPoints(data, points);
}

}  // namespace

DatasetChange::DatasetChange(const Dataset& before, const Dataset& after) {
  const auto arePointsEqual = [&](std::size_t i, std::size_t k) {
    return before.y(i) == after.y(k) && std::ranges::equal(before.x(i), after.x(k));
  };
  const std::size_t minSize = std::min(before.size(), after.size());
  while (prefixLength_ < minSize && arePointsEqual(prefixLength_, prefixLength_)) ++prefixLength_;
  std::size_t suffixLength = 0;
  while (prefixLength_ + suffixLength < minSize &&
         arePointsEqual(before.size() - 1 - suffixLength, after.size() - 1 - suffixLength))
    ++suffixLength;
  removed_ = slicePoints(before, prefixLength_, before.size() - suffixLength);
  added_ = slicePoints(after, prefixLength_, after.size() - suffixLength);
}

}  // namespace perceptron
