#include "core/data/edits.h"

namespace perceptron {
namespace {

/// Returns `original` with `count` elements starting at `first` replaced by `replacement`.
template <class T>
std::vector<T> spliceValues(std::span<const T> original, std::size_t first, std::size_t count,
                            std::span<const T> replacement) {
  std::vector<T> values;
  values.reserve(original.size() - count + replacement.size());
  for (const auto part : {original.first(first), replacement, original.subspan(first + count)}) {
    values.insert(values.end(), part.begin(), part.end());
  }
  return values;
}

}  // namespace

Dataset splicePoints(const Dataset& data, std::size_t first, std::size_t count, const Dataset& replacement) {
  if (count == data.size()) return replacement;
  const std::size_t dimension = data.dimension();
  return {dimension,
          spliceValues<double>(data.coordinates(), first * dimension, count * dimension,
                               replacement.coordinates()),
          spliceValues<std::int8_t>(data.labels(), first, count, replacement.labels()),
          replacement.classCount()};
}

Dataset createSinglePointDataset(Coordinates x, int y, std::size_t classCount) {
  return {x.size(), {x.begin(), x.end()}, {static_cast<std::int8_t>(y)}, classCount};
}

Dataset selectPoints(const Dataset& data, std::span<const PointIndex> points) {
  std::vector<double> coordinates;
  std::vector<std::int8_t> labels;
  coordinates.reserve(points.size() * data.dimension());
  for (const PointIndex i : points) {
    coordinates.insert(coordinates.end(), data.x(i).begin(), data.x(i).end());
    labels.push_back(data.labels()[i]);
  }
  return {data.dimension(), std::move(coordinates), std::move(labels), data.classCount()};
}

}  // namespace perceptron
