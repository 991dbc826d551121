#pragma once

#include "core/training/run.h"
#include "core/training/training_log.h"
#include "core/training/visit_schedule.h"

// Access to a run by visit and by epoch, both counted from 1. The last epoch is a complete epoch without
// updates, unless a limit was reached first or the number of epochs is fixed. All functions except
// countVisits() require a run that has epochs.

namespace perceptron {

/// The presentation of one sample to the algorithm.
struct Visit {
  std::size_t number = 0;
  /// The epoch that contains the visit.
  std::size_t epoch = 0;
  PointIndex point = 0;
  /// Whether the sample triggered an update.
  bool hasUpdate = false;
  /// The current step after the visit.
  std::size_t step = 0;
};

/// Returns the total number of visits, or 0 for a run without epochs.
std::size_t countVisits(const Run& run);
/// Returns the visit with the given `number`.
/// @throws UsageError unless 1 ≤ number ≤ countVisits(run).
Visit getVisit(const Run& run, std::size_t number);
/// Returns the number of the visit that made update `step`, or 0 for step 0.
std::size_t getVisitOfStep(const Run& run, std::size_t step);
/// Returns the number of visits between `step` and the next update, or the end of the run.
std::size_t countIdleVisitsAfter(const Run& run, std::size_t step);

/// Returns the number of epochs, including an incomplete last one.
std::size_t countEpochs(const Run& run);
/// Returns the current step at the end of `epoch`, or 0 for epoch 0.
std::size_t getStepAfterEpoch(const Run& run, std::size_t epoch);

/// Calls `callback(step, visit)` for each step in (from, to], with the number of the visit that made it.
template <class Callback>
void forEachUpdateVisit(const Run& run, std::size_t from, std::size_t to, Callback callback) {
  std::size_t epoch = run.getEpoch(from);
  for (std::size_t step = from + 1; step <= to; ++step) {
    while (getStepAfterEpoch(run, epoch) < step) ++epoch;
    callback(step, step <= run.trainingLog().manualPickCount
                       ? step
                       : run.visitSchedule().getVisitNumber(run.pointIndexAt(step), epoch));
  }
}

}  // namespace perceptron
