#pragma once

#include "core/training/pocket.h"
#include "core/training/run.h"

namespace perceptron {

/// The model parameters after a number of updates. Stepper computes the next state.
struct TrainingState {
  Classifier classifier;
  /// Contains at least the α values that a table shows.
  Alphas alphas;
  /// The number of updates so far.
  std::size_t step = 0;
  /// Used only by the pocket algorithm.
  Pocket pocket = {};
};

/// Returns the complete state of `run` at `step`, from which a Stepper can continue.
TrainingState computeTrainingState(const Run& run, std::size_t step);

/// Trains on `data` and returns two states: with the last weights, and with the algorithm's result. They
/// differ for the pocket, the averaged and the voted perceptron.
std::vector<std::shared_ptr<const TrainingState>> computeFinalStates(std::shared_ptr<const Dataset> data,
                                                                     const Settings& settings,
                                                                     const Progress& progress);

}  // namespace perceptron
