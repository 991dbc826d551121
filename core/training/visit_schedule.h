#pragma once

#include <mutex>

#include "core/training/settings.h"

namespace perceptron {

/// Returns the point indices in the order of their visits in `epoch`. Empty for the dataset order.
/// @param epoch Counted from 1.
std::vector<PointIndex> getEpochOrder(const Settings& settings, std::size_t pointCount, std::size_t epoch);

/// Maps between visit numbers, epochs and points for a sample order that has epochs. A visit is the
/// presentation of one sample, with or without an update. Visits and epochs are counted from 1. The manually
/// chosen points are the first visits, and the first epoch resumes after the position of the last of them.
/// Thread-safe.
class VisitSchedule {
 public:
  /// @param settings Must outlive this object.
  /// @param manualCount The number of leading elements of `settings.manualPicks` that the run used.
  VisitSchedule(const Settings& settings, std::size_t pointCount, std::size_t manualCount);

  /// Returns the epoch that contains `visit`.
  std::size_t getEpoch(std::size_t visit) const;
  /// Returns the index of the point presented at `visit`.
  PointIndex getPoint(std::size_t visit) const;
  /// Returns the number of the visit at which the sample order reaches `point` in `epoch`.
  std::size_t getVisitNumber(PointIndex point, std::size_t epoch) const;
  /// Returns the number of the last visit of `epoch`.
  std::size_t getLastVisit(std::size_t epoch) const {
    return epoch * pointCount_ + manualCount_ - skippedCount_;
  }

 private:
  bool usesDatasetOrder() const { return !isShuffled(settings_.sampleOrder) && settings_.visitOrder.empty(); }
  /// Returns the zero-based position of `point` in the order of `epoch`.
  std::size_t getPosition(PointIndex point, std::size_t epoch) const;
  /// Fills `order_` and `positions_` for `epoch`, unless they are cached. The caller must hold `mutex_`.
  void cacheEpochOrder(std::size_t epoch) const;

  const Settings& settings_;
  std::size_t pointCount_;
  std::size_t manualCount_;
  /// The number of leading positions of the first epoch that the manually chosen points replace.
  std::size_t skippedCount_ = 0;
  mutable std::mutex mutex_;
  /// The epoch that `order_` and `positions_` describe, or 0 if they are empty.
  mutable std::size_t cachedEpoch_ = 0;
  mutable std::vector<PointIndex> order_;
  /// The inverse permutation of `order_`.
  mutable std::vector<PointIndex> positions_;
};

}  // namespace perceptron
