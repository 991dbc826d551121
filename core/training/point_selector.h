#pragma once

#include <functional>
#include <set>

#include "core/support/random.h"
#include "core/training/solvers/point_scanner.h"
#include "core/training/visit_schedule.h"

namespace perceptron {

/// Selects the point of each update according to `settings.sampleOrder`. A point `i` is eligible if
/// `isEligible(i)` is true, which means that it triggers an update. The selection depends only on exact
/// decisions, so every solver selects the same points. `settings` must outlive this object.
class PointSelector {
 public:
  PointSelector(const Settings& settings, std::size_t pointCount)
      : sampleOrder_(settings.sampleOrder),
        settings_(settings),
        pointCount_(pointCount),
        scanner_(0, pointCount, settings.tiePolicy),
        visitOrder_(getEpochOrder(settings, pointCount, 1)) {
    if (sampleOrder_ == SampleOrder::Random) random_.emplace(settings.seed);
  }

  /// Returns the next point, or nullopt if none is eligible. `skipsSomeMistakes` must be true if a
  /// misclassified point can be ineligible.
  template <Solver SolverType, class Predicate>
  std::optional<PointIndex> selectNext(SolverType& solver, Predicate isEligible, bool skipsSomeMistakes) {
    hasWrapped_ = false;
    switch (sampleOrder_) {
      case SampleOrder::Random: return selectRandom(isEligible);
      case SampleOrder::Worst: return selectWorst(solver, isEligible, skipsSomeMistakes);
      case SampleOrder::First: cursor_ = 0; return selectSequential(isEligible);
      case SampleOrder::Cyclic:
      case SampleOrder::Shuffled:
      case SampleOrder::Reshuffled: return selectSequential(isEligible);
      case SampleOrder::Batch: break;  // A batch step selects no single point.
    }
    return std::nullopt;
  }

  /// Fast path for SampleOrder::Cyclic: the solver continues the current epoch in its own loop, making at
  /// most `maxUpdates` updates that need no special handling, and appends their points to `updatedPoints`.
  template <class SolverType>
  void updateSequentially(SolverType& solver, std::size_t maxUpdates,
                          std::vector<PointIndex>& updatedPoints) {
    cursor_ = solver.updateSequentially(cursor_, maxUpdates, updatedPoints);
  }

  /// Returns whether the last selectNext() call wrapped around into a new epoch.
  bool hasWrapped() const { return hasWrapped_; }

  /// Moves the cursor to the position after the manually chosen `point`.
  void resumeAfter(PointIndex point) {
    const auto position = std::ranges::find(visitOrder_, point) - visitOrder_.begin();
    cursor_ = 1 + (visitOrder_.empty() ? point : static_cast<std::size_t>(position));
  }

 private:
  /// Searches from the cursor to the end of the epoch, then wraps around into the next epoch.
  template <class Predicate>
  std::optional<PointIndex> selectSequential(Predicate isEligible) {
    if (const auto point = findFirstEligible(cursor_, pointCount_, isEligible)) return point;
    hasWrapped_ = true;
    if (sampleOrder_ != SampleOrder::Reshuffled) return findFirstEligible(0, cursor_, isEligible);
    visitOrder_ = getEpochOrder(settings_, pointCount_, ++epoch_);
    return findFirstEligible(0, pointCount_, isEligible);
  }

  /// Returns the first eligible point at the positions [from, to) of the epoch order, and moves the cursor
  /// past it.
  template <class Predicate>
  std::optional<PointIndex> findFirstEligible(std::size_t from, std::size_t to, Predicate isEligible) {
    const PointIndex* order = visitOrder_.empty() ? nullptr : visitOrder_.data();
    for (std::size_t position = from; position < to; ++position) {
      const auto i = order != nullptr ? order[position] : static_cast<PointIndex>(position);
      if (!isEligible(i)) continue;
      cursor_ = position + 1;
      return i;
    }
    return std::nullopt;
  }

  /// Samples uniformly from the eligible points. Tries rejection sampling first, then draws from the list of
  /// all eligible points; both have the same distribution.
  template <class Predicate>
  std::optional<PointIndex> selectRandom(Predicate isEligible) {
    for (std::size_t remainingAttempts = pointCount_ / 8; remainingAttempts > 0; --remainingAttempts) {
      const auto i = static_cast<PointIndex>(random_->nextInt(pointCount_));
      if (isEligible(i)) return i;
    }
    const std::vector<PointIndex> points = listEligible(isEligible);
    if (points.empty()) return std::nullopt;
    return points[random_->nextInt(points.size())];
  }

  /// Returns the eligible point with the lowest exact margin. A tie goes to the first candidate.
  template <Solver SolverType, class Predicate>
  std::optional<PointIndex> selectWorst(SolverType& solver, Predicate isEligible, bool skipsSomeMistakes) {
    std::vector<PointIndex> points =
        skipsSomeMistakes ? listEligible(isEligible) : scanner_.findMinMarginCandidates(solver);
    removeDuplicates(points, solver.data());
    if (!skipsSomeMistakes) std::erase_if(points, std::not_fn(isEligible));
    if (points.empty()) return std::nullopt;
    if (points.size() == 1) return points.front();
    std::pair best{solver.exactMargin(points.front()), points.front()};
    for (const PointIndex i : points) {
      if (Decimal margin = solver.exactMargin(i); margin < best.first) best = {std::move(margin), i};
    }
    return best.second;
  }

  /// Keeps only the first of the points with equal coordinates and label. The others cannot be selected, and
  /// each would cost an exact margin computation.
  static void removeDuplicates(std::vector<PointIndex>& points, const Dataset& data) {
    const auto isLess = [&data](PointIndex i, PointIndex k) {
      return data.y(i) != data.y(k) ? data.y(i) < data.y(k)
                                    : std::ranges::lexicographical_compare(data.x(i), data.x(k));
    };
    std::set<PointIndex, decltype(isLess)> uniquePoints(isLess);
    std::erase_if(points, [&](PointIndex i) { return !uniquePoints.insert(i).second; });
  }

  template <class Predicate>
  std::vector<PointIndex> listEligible(Predicate isEligible) const {
    std::vector<PointIndex> points;
    for (PointIndex i = 0; i < pointCount_; ++i) {
      if (isEligible(i)) points.push_back(i);
    }
    return points;
  }

  SampleOrder sampleOrder_;
  const Settings& settings_;
  std::size_t pointCount_;
  PointScanner scanner_;
  std::optional<Random> random_;
  /// The point indices in the order of the current epoch. Empty for the dataset order.
  std::vector<PointIndex> visitOrder_;
  std::size_t epoch_ = 1;
  /// The position in the epoch order at which the next search begins.
  std::size_t cursor_ = 0;
  bool hasWrapped_ = false;
};

}  // namespace perceptron
