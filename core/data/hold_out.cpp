#include "core/data/hold_out.h"

#include <map>
#include <numeric>

#include "core/data/edits.h"
#include "core/support/message.h"
#include "core/support/random.h"

namespace perceptron {

HoldOut createHoldOut(const Dataset& data, double testFraction, std::uint32_t seed) {
  if (!(testFraction > 0 && testFraction < 1))
    throw UsageError(Message::tr("the test fraction must be between 0 and 1"));
  const auto computeTestCount = [testFraction](std::size_t count) {
    return static_cast<std::size_t>(std::round(testFraction * static_cast<double>(count)));
  };
  const std::size_t testCount = computeTestCount(data.size());
  if (testCount == 0 || testCount == data.size()) {
    throw UsageError(
        Message::tr("the test fraction would hold out %1 of %2 points, which leaves one set empty")
            .arg(testCount)
            .arg(data.size()));
  }

  // Each class's quota comes from rounding the cumulative count, with the classes in order of first
  // appearance. The split therefore does not depend on the class names.
  std::map<int, std::size_t> quotas;
  std::size_t cumulativeCount = 0;
  for (const int y : data.labels()) {
    if (quotas.contains(y)) continue;
    const std::size_t previousTestCount = computeTestCount(cumulativeCount);
    cumulativeCount += static_cast<std::size_t>(std::ranges::count(data.labels(), y));
    quotas[y] = computeTestCount(cumulativeCount) - previousTestCount;
  }
  std::vector<PointIndex> order(data.size());
  std::iota(order.begin(), order.end(), 0);
  Random(seed).shuffle(order);
  HoldOut holdOut{testFraction, seed, {}};
  for (const PointIndex i : order) {
    std::size_t& remainingQuota = quotas[data.y(i)];
    if (remainingQuota == 0) continue;
    --remainingQuota;
    holdOut.testIndices.push_back(i);
  }
  std::ranges::sort(holdOut.testIndices);
  return holdOut;
}

Dataset excludePoints(const Dataset& data, std::span<const PointIndex> testIndices) {
  std::vector<PointIndex> keptIndices;
  for (PointIndex i = 0; i < data.size(); ++i) {
    if (!std::ranges::binary_search(testIndices, i)) keptIndices.push_back(i);
  }
  return selectPoints(data, keptIndices);
}

Dataset mergeSplits(const Dataset& training, const Dataset& test, std::span<const PointIndex> testIndices) {
  std::vector<PointIndex> order;
  PointIndex trainingIndex = 0;
  for (std::size_t k = 0; k < test.size(); ++k) {
    while (trainingIndex < training.size() && (k >= testIndices.size() || order.size() < testIndices[k]))
      order.push_back(trainingIndex++);
    order.push_back(static_cast<PointIndex>(training.size() + k));
  }
  while (trainingIndex < training.size()) order.push_back(trainingIndex++);
  return selectPoints(joinDatasets(training, test), order);
}

}  // namespace perceptron
