#pragma once

#include "core/training/run.h"

namespace perceptron {

/// A periodic run: from `firstStep` on, its state repeats every `period` updates indefinitely.
struct Cycle {
  std::size_t firstStep = 0;
  std::size_t period = 0;
};

/// Detects a return to earlier weights at the same position within an epoch.
/// @return `std::nullopt` if there is no cycle. Only exact, linear runs that stopped at a limit and
///   have a deterministic sample order are examined.
std::optional<Cycle> findCycle(const Run& run, const Progress& progress = {});

}  // namespace perceptron
