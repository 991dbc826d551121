#pragma once

#include "core/training/run.h"

namespace perceptron {

/// Training curves for plotting, with one value for each step from 0. Values that are reported as numbers
/// come from `Step` instead. If scoring every point at every step would take seconds, the later steps are
/// subsampled and the skipped values are NaN.
struct Curves {
  /// The loss L on the training set.
  std::vector<double> loss;
  /// L / ‖w‖, the summed distance of the misclassified points from the hyperplane.
  /// NaN where w = 0, and empty if the model has no single weight vector.
  std::vector<double> totalDistance;
  /// The number of misclassified training points.
  std::vector<double> mistakeCount;
};

/// Replays `run` and evaluates the curves on its training set.
Curves computeCurves(const Run& run, const Progress& progress = {});

/// Computes the loss of each epoch: the sum of the losses of the points that it updates on, each evaluated
/// just before its update. A converged run ends with an epoch that has no update and a loss of 0.
/// @param maxExactTerms The sums are exact up to this total number of products, and floating-point above.
/// @return One loss for each epoch. Empty if the sample order has no epochs.
std::vector<double> computeEpochLosses(const Run& run, const Progress& progress = {},
                                       std::size_t maxExactTerms = 50'000);

/// Returns the loss of the updates in the epoch of `step`, up to and including `step`.
double computePartialEpochLoss(const Run& run, std::size_t step, const Progress& progress = {});

/// Returns the error rate on `testSet` at each step, of the classifier that the algorithm would return if it
/// stopped there. See training/result.h.
std::vector<double> computeTestErrorRates(const Run& run, const Dataset& testSet,
                                          const Progress& progress = {});

}  // namespace perceptron
