#pragma once

#include "core/training/run.h"

namespace perceptron {

/// Incrementally computes the averaged perceptron's mean of the weights after each visit. `run` must outlive
/// this object.
class Averager {
 public:
  explicit Averager(const Run& run);

  /// Returns the mean weights at `step`.
  /// @param step Must not be less than in the previous call.
  /// @param totalVisits The number of visits to average over, as in computeResult().
  MeanWeights computeMean(std::size_t step, std::size_t totalVisits);

 private:
  const Run& run_;
  std::size_t step_ = 0;
  /// The sum of the updates up to `step_`, each multiplied by the number of visits that preceded it.
  Weights weightedUpdateSum_;
};

}  // namespace perceptron
