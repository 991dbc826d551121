#include "core/training/initial_weights.h"

#include <algorithm>

namespace perceptron {

std::span<const double> getTrainedInitialWeights(const Settings& settings) {
  const std::span<const double> values = settings.initialWeights;
  return settings.bias == Bias::Fixed && !values.empty() ? values.first(values.size() - 1) : values;
}

bool startsAtZero(const Settings& settings) {
  return std::ranges::all_of(getTrainedInitialWeights(settings), [](double value) { return value == 0; });
}

double getFixedBias(const Settings& settings) {
  return settings.bias == Bias::Fixed && !settings.multiclass ? settings.initialBias() : 0;
}

std::vector<double> createZeroInitialWeights(const Settings& settings, std::size_t dimension) {
  if (getFixedBias(settings) == 0) return {};
  std::vector<double> values(dimension);
  values.push_back(getFixedBias(settings));
  return values;
}

ClassWeights createInitialWeights(const Dataset& data, const Settings& settings) {
  const std::size_t vectorCount = std::max<std::size_t>(data.classCount(), 1);
  const std::size_t vectorLength = settings.initialWeights.empty() ? 0 : data.dimension() + 1;
  requireDimension(settings.initialWeights.size(), vectorCount * vectorLength);
  ClassWeights weights;
  for (std::size_t k = 0; k < vectorCount; ++k)
    weights.push_back(Weights::fromValues(
        data.dimension(), std::span(settings.initialWeights).subspan(k * vectorLength, vectorLength)));
  return weights;
}

}  // namespace perceptron
