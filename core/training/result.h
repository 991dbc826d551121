#pragma once

#include "core/training/run.h"

// The classifier that an algorithm would return if training stopped at a given step.

namespace perceptron {

/// Returns the number of visits before the update that follows `step`, or all visits if there is none.
std::size_t countVisitsThrough(const Run& run, std::size_t step);

/// Returns the result at `step`: the pocket weights, the averaged or voted classifier, or, for the other
/// algorithms, the classifier of that step.
/// @param totalVisits The number of visits that the average or the vote covers. It must include the visit of
///   `step` and exclude that of the next step. Defaults to countVisitsThrough(run, step).
/// @throws UsageError if `step` is out of range.
Classifier computeResult(const Run& run, std::size_t step, std::optional<std::size_t> totalVisits = {});

}  // namespace perceptron
