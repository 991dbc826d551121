#pragma once

#include "core/training/run.h"

namespace perceptron {

/// A classifier and its evaluation on the training set.
struct EvaluatedClassifier {
  Classifier classifier;
  /// The misclassified points, in ascending order.
  std::vector<PointIndex> mistakes;
  Decimal loss;

  bool misclassifies(PointIndex point) const { return std::ranges::binary_search(mistakes, point); }
};

/// One update, with the states before and after it. The panel, the table, the figures and the command line
/// all read this record.
struct Step {
  std::size_t number = 0;
  /// The points of the update: none at step 0, all that trigger an update in batch descent, and otherwise
  /// one.
  std::vector<PointIndex> points;
  /// y·f(x) before the update, summed over the points.
  Decimal margin;
  /// At step 0, both are the initial state.
  std::shared_ptr<const EvaluatedClassifier> before;
  std::shared_ptr<const EvaluatedClassifier> after;

  /// Returns the points that are classified correctly before the update and misclassified after it.
  std::vector<PointIndex> findNewMistakes() const;
};

/// Computes one step of `run`.
/// @param number The step number, from 0 to `run.updates()`.
/// @param cachedStep Null, or any step of the same run. The states that it shares with the result are reused.
/// @throws UsageError If `number` is out of range.
Step computeStep(const Run& run, std::size_t number, const Step* cachedStep = nullptr,
                 const Progress& progress = {});

/// Returns the points that contribute to the gradient of the run's loss in `state`, in ascending order.
std::vector<PointIndex> findGradientPoints(const Run& run, const EvaluatedClassifier& state);

/// Returns the margin y·f(x) of `point`. For a multiclass model, it is the score of the true class minus the
/// highest score of any other class.
Decimal computeMargin(const Classifier& classifier, const Dataset& data, std::size_t point);

/// Returns the points that were visited without an update before the point of `step`, in visit order.
std::vector<PointIndex> listSkippedPoints(const Run& run, std::size_t step);

}  // namespace perceptron
