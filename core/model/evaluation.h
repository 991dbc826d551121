#pragma once

#include "core/model/classifier.h"
#include "core/support/progress.h"

// The evaluation of a classifier on a dataset. Every decision is exact.

namespace perceptron {

/// The mistakes and the loss of a classifier on a dataset.
struct Evaluation {
  /// The indices M of the misclassified points, in ascending order.
  std::vector<PointIndex> mistakes;
  /// For the perceptron, −Σ y·f(x) over M. It is exact up to 2,000 multiplications. Above that it is rounded
  /// to the significant digits that the error bound guarantees: 12, or at least six for a kernel expansion.
  Decimal loss;
};

/// The number of points for each pair of true and predicted labels.
struct ConfusionMatrix {
  /// The label of each row and of the column with the same index.
  std::vector<int> labels;
  /// Indexed as counts[true class][predicted class].
  std::vector<std::vector<std::size_t>> counts;
};

/// @param classifier, data Must have the same number of features.
/// @param tiePolicy Decides a score of 0.
/// @param progress Observes and can cancel the computation.
/// @return Classifier::predict() for each point. The result does not depend on the labels.
/// @throws UsageError if the numbers of features differ.
std::vector<int> predictAll(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                            const Progress& progress = {});

/// Finds the mistakes as training defines them: under TiePolicy::Mistake, a score of 0 is one for both
/// labels. For voted and multiclass classifiers, a mistake is an incorrect prediction.
/// @param classifier, data Must have the same number of features.
/// @param tiePolicy Decides a score of 0.
/// @param progress Observes and can cancel the computation.
/// @return The indices of the misclassified points, in ascending order.
/// @throws UsageError if the numbers of features differ, or a binary classifier gets multiclass data.
std::vector<PointIndex> findMistakes(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                                     const Progress& progress = {});

/// @param classifier, data Must have the same number of features.
/// @param tiePolicy Decides a score of 0.
/// @param progress Observes and can cancel the computation.
/// @return The number of points whose prediction differs from their label.
/// @throws UsageError if the numbers of features differ, or a binary classifier gets multiclass data.
std::size_t countErrors(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                        const Progress& progress = {});

/// Evaluates a linear or kernel classifier.
/// @param classifier, data Must have the same number of features.
/// @param tiePolicy Decides a score of 0.
/// @param progress Observes and can cancel the computation.
/// @return The result of findMistakes(), and the perceptron loss.
/// @throws UsageError if the numbers of features differ, or either argument is multiclass.
Evaluation evaluateClassifier(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                              const Progress& progress = {});

/// Counts the predictions by class. `classifier` and `data` must have the same classes.
/// @param classifier, data Must have the same number of features.
/// @param tiePolicy Decides a score of 0.
/// @param progress Observes and can cancel the computation.
/// @return The confusion matrix.
/// @throws UsageError if the numbers of features or of classes differ.
ConfusionMatrix computeConfusionMatrix(const Classifier& classifier, const Dataset& data, TiePolicy tiePolicy,
                                       const Progress& progress = {});

}  // namespace perceptron
