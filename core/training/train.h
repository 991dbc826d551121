#pragma once

#include "core/support/message.h"
#include "core/training/run.h"

namespace perceptron {

/// Trains until convergence or a limit. The arithmetic is exact, except under Arithmetic::Double and for
/// Adaline, logistic and hinge descent.
/// @param data The training set, which the run shares.
/// @param settings The algorithm and its hyperparameters. The points in `manualPicks` are used up to the
///   first that triggers no update: see Run::rejectedManualPickIndex().
/// @param progress Observes and can cancel the computation.
/// @return The run, which is never null.
/// @throws UsageError if `settings` are invalid for `data`, or `data` is null.
std::shared_ptr<const Run> train(std::shared_ptr<const Dataset> data, const Settings& settings,
                                 const Progress& progress = {});

/// Like the overload above, without a Progress.
/// @param data The training set, which the run takes over.
/// @param settings The default is the primal perceptron with η = 1 and zero initial weights.
/// @return The run, which is never null.
/// @throws UsageError if `settings` are invalid for `data`.
inline std::shared_ptr<const Run> train(Dataset data, const Settings& settings = {}) {
  return train(std::make_shared<const Dataset>(std::move(data)), settings);
}

/// Checks that the manually chosen points in Settings::manualPicks were used.
/// @param run The result of train().
/// @throws UsageError with the update number and the point if one was rejected.
void requireManualPicksApplied(const Run& run);

/// Evaluates a hypothetical update, as the greedy variant does.
/// @param run, step The weights before the update.
/// @param point A valid index into the dataset of `run`.
/// @return The number of mistakes after an update on `point`.
/// @throws UsageError for a kernel or multiclass run, or if `step` is out of range.
std::size_t countMistakesAfterUpdate(const Run& run, std::size_t step, PointIndex point);

}  // namespace perceptron
