#pragma once

#include "core/training/run.h"

namespace perceptron {

/// Descriptive statistics of a list of values.
struct SummaryStatistics {
  double mean = 0;
  /// The sample standard deviation.
  double standardDeviation = 0;
  double min = 0;
  double median = 0;
  double max = 0;
};

/// Computes the descriptive statistics of `values`.
/// @param values Must not be empty.
SummaryStatistics computeSummary(std::vector<double> values);

/// A histogram with bins of equal width. The first bin starts at `lowerEdge`.
struct Histogram {
  double lowerEdge = 0;
  double binWidth = 1;
  std::vector<double> counts;
};

/// Computes a histogram in which every bin covers the same number of possible values.
/// @param values Integer multiples of `unit`.
Histogram computeHistogram(const std::vector<double>& values, double unit);

/// The results of training repeatedly with the seeds s, s + 1, …
struct Experiment {
  /// The number of updates of each run.
  std::vector<double> updateCounts;
  /// The error rate of each run on the test set. Empty if there is no test set.
  std::vector<double> testErrors;
  /// For each run, the fraction of the square that its result and its target line classify differently. Empty
  /// if there are no target lines.
  std::vector<double> disagreements;
  /// The number of runs that converged.
  std::size_t convergedCount = 0;
  /// The classifiers of the first runs, limited to a number that can be plotted. For the voted perceptron,
  /// the last voter.
  std::vector<Classifier> classifiers;
};

/// Trains on `data` `runCount` times, with consecutive seeds from `settings.seed`.
/// @param testSet The points on which `testErrors` is measured. May be null.
/// @throws UsageError If `settings` is invalid or `runCount` is out of range.
Experiment runExperiment(const std::shared_ptr<const Dataset>& data, const Settings& settings,
                         std::size_t runCount, const Dataset* testSet, const Progress& progress = {});

/// Trains `runCount` times on random data. Each run has a new target line through two uniform points of the
/// square [−1, 1]², and `pointCount` new uniform points labelled by that line.
/// @throws UsageError If `settings` is invalid, if `runCount` is out of range, or if the result is not a
///   single line (a kernel, the voted perceptron or a multiclass model).
Experiment runRandomTargetExperiment(std::size_t pointCount, const Settings& settings, std::size_t runCount,
                                     const Progress& progress = {});

}  // namespace perceptron
