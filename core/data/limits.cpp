#include "core/data/limits.h"

#include <algorithm>

#include "core/support/message.h"

namespace perceptron {

void requireWithinLimits(std::size_t pointCount, std::size_t featureCount) {
  if (pointCount > limits::maxPoints)
    throw DataError(Message::tr("more than 2,000,000 points, which is the limit"));
  if (featureCount > limits::maxFeatures)
    throw DataError(Message::tr("more than 1,000 features, which is the limit"));
  if (pointCount * featureCount > limits::maxCells) {
    throw DataError(Message::tr("more than 50 million cells, which is the limit"));
  }
}

void requireColumnsWithinLimits(std::size_t rowCount, std::size_t columnCount) {
  constexpr std::size_t nonFeatureCount = limits::maxColumns - limits::maxFeatures;
  requireWithinLimits(rowCount, std::max(columnCount, nonFeatureCount) - nonFeatureCount);
}

}  // namespace perceptron
