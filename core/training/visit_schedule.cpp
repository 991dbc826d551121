#include "core/training/visit_schedule.h"

#include <numeric>

#include "core/support/random.h"

namespace perceptron {

std::vector<PointIndex> getEpochOrder(const Settings& settings, std::size_t pointCount, std::size_t epoch) {
  if (!isShuffled(settings.sampleOrder)) return settings.visitOrder;
  std::vector<PointIndex> order(pointCount);
  std::iota(order.begin(), order.end(), 0);
  if (settings.sampleOrder == SampleOrder::Shuffled) {
    Random(settings.seed).shuffle(order);
  } else {
    // Each epoch has its own seed, so its order can be computed without generating the earlier ones.
    RandomSampler<SplitMix>((std::uint64_t{settings.seed} << 32) + epoch).shuffle(order);
  }
  return order;
}

VisitSchedule::VisitSchedule(const Settings& settings, std::size_t pointCount, std::size_t manualCount)
    : settings_(settings), pointCount_(pointCount), manualCount_(manualCount) {
  if (manualCount > 0) skippedCount_ = getPosition(settings.manualPicks[manualCount - 1], 1) + 1;
}

void VisitSchedule::cacheEpochOrder(std::size_t epoch) const {
  if (settings_.sampleOrder != SampleOrder::Reshuffled) epoch = 1;
  if (cachedEpoch_ == epoch) return;
  order_ = getEpochOrder(settings_, pointCount_, epoch);
  positions_.resize(pointCount_);
  for (PointIndex position = 0; position < pointCount_; ++position) positions_[order_[position]] = position;
  cachedEpoch_ = epoch;
}

std::size_t VisitSchedule::getPosition(PointIndex point, std::size_t epoch) const {
  if (usesDatasetOrder()) return point;
  const std::scoped_lock lock(mutex_);
  cacheEpochOrder(epoch);
  return positions_[point];
}

std::size_t VisitSchedule::getEpoch(std::size_t visit) const {
  return visit <= manualCount_ ? 1 : 1 + (visit - 1 - manualCount_ + skippedCount_) / pointCount_;
}

PointIndex VisitSchedule::getPoint(std::size_t visit) const {
  if (visit <= manualCount_) return settings_.manualPicks[visit - 1];
  const std::size_t position = (visit - 1 - manualCount_ + skippedCount_) % pointCount_;
  if (usesDatasetOrder()) return static_cast<PointIndex>(position);
  const std::scoped_lock lock(mutex_);
  cacheEpochOrder(getEpoch(visit));
  return order_[position];
}

std::size_t VisitSchedule::getVisitNumber(PointIndex point, std::size_t epoch) const {
  return (epoch - 1) * pointCount_ + getPosition(point, epoch) + 1 + manualCount_ - skippedCount_;
}

}  // namespace perceptron
