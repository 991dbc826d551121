#include "core/training/settings.h"

#include <ranges>

#include "core/data/limits.h"
#include "core/training/compatibility.h"
#include "core/training/rules/method.h"
#include "core/training/run_capabilities.h"

namespace perceptron {
namespace {

void require(bool condition, const Message& errorMessage) {
  if (!condition) throw UsageError(errorMessage);
}

/// Throws UsageError unless the multiclass rule and the initial weights match the classes of `data`.
void validateClasses(const Settings& settings, const Dataset& data) {
  require(settings.multiclass || data.classCount() == 0,
          Message::tr("a multiclass dataset requires a multiclass rule"));
  if (!settings.multiclass) return;
  require(data.classCount() > 0,
          Message::tr("a multiclass rule requires a multiclass dataset, but the labels are +1 and −1"));
  const std::size_t vectorLength = data.dimension() + 1;
  require(
      settings.initialWeights.empty() || settings.initialWeights.size() == data.classCount() * vectorLength,
      Message::tr("the initial weights must be %1 numbers: w and then b for each class")
          .arg(data.classCount() * vectorLength));
  for (std::size_t end = vectorLength; end <= settings.initialWeights.size() && settings.bias == Bias::None;
       end += vectorLength)
    require(settings.initialWeights[end - 1] == 0,
            Message::tr("the initial b must be 0 in a model with no bias"));
}

}  // namespace

std::size_t Settings::updateLimit() const {
  return maxUpdates.value_or(getCapabilities(*this).hasFixedEpochCount ? limits::maxUpdates : 10'000);
}

std::optional<std::size_t> Settings::epochLimit() const {
  if (!getCapabilities(*this).hasFixedEpochCount) return maxEpochs;
  return maxEpochs.value_or(10);
}

void validateSettings(const Settings& settings, std::size_t dimension) {
  require(settings.learningRate > 0 && limits::isValidMagnitude(settings.learningRate),
          Message::tr("the learning rate η must be from 1e-100 to 1e100"));
  require(settings.initialWeights.empty() || settings.initialWeights.size() == dimension + 1 ||
              settings.multiclass,
          Message::tr("the initial weights must be %1 numbers: one weight for each feature, then b")
              .arg(dimension + 1));
  require(std::ranges::all_of(settings.initialWeights, limits::isValidMagnitude),
          Message::tr("each initial weight must be 0 or have a magnitude from 1e-100 to 1e100"));
  require(settings.weightDecay >= 0 && limits::isValidMagnitude(settings.weightDecay),
          Message::tr("the weight decay λ must be 0, or from 1e-100 to 1e100"));
  require(settings.updateLimit() <= limits::maxUpdates,
          Message::tr("the limit on updates can be at most 10,000,000"));
  require(settings.maxEpochs != std::size_t{0} && settings.maxEpochs.value_or(1) <= limits::maxUpdates,
          Message::tr("the limit on epochs must be from 1 to 10,000,000"));
  require(settings.kernel.degree >= 1 && settings.kernel.degree <= limits::maxDegree,
          Message::tr("the degree must be from 1 to 10"));
  require(settings.kernel.sigma > 0 && limits::isValidMagnitude(settings.kernel.sigma),
          Message::tr("σ must be from 1e-100 to 1e100"));
  require(settings.x0 != 0 && limits::isValidMagnitude(settings.x0),
          Message::tr("x₀ must have a magnitude from 1e-100 to 1e100"));
  require(settings.minMargin >= 0 && limits::isValidMagnitude(settings.minMargin),
          Message::tr("the minimum margin must be 0, or from 1e-100 to 1e100"));
  requireCompatible(settings);
}

void validateSettings(const Settings& settings, const Dataset& data) {
  validateSettings(settings, data.dimension());
  validateClasses(settings, data);
  require(!getCapabilities(settings).isAveragedOrVoted() ||
              settings.epochLimit().value() * data.size() <= limits::maxVisits,
          Message::tr("the number of epochs times the number of points can be at most 100,000,000,000"));
  if (settings.visitOrder.empty()) return;
  std::vector<PointIndex> sorted = settings.visitOrder;
  std::ranges::sort(sorted);
  require(std::ranges::equal(sorted, std::views::iota(std::size_t{0}, data.size())),
          Message::tr("a custom sample order must list each of the points 1 to %1 exactly once")
              .arg(data.size()));
}

}  // namespace perceptron
