#pragma once

#include "core/model/classifier.h"
#include "core/numeric/bounded_value.h"
#include "core/support/progress.h"

namespace perceptron {

/// Floating-point estimates of the score f(x) for every point of a dataset. For a kernel expansion in exact
/// arithmetic, the constructor computes them in parallel SIMD blocks; otherwise at() computes them on demand.
/// `classifier` and `data` must outlive this object.
class BatchScores {
 public:
  BatchScores(const Classifier& classifier, const Dataset& data, const Progress& progress);

  /// Returns the score of point `i` with an error bound. The per-point bound, which can be much tighter, is
  /// computed only if the shared bound does not determine the sign.
  BoundedValue at(std::size_t i) const {
    if (!scores_.empty() && std::abs(scores_[i]) > sharedErrorBound_) return {scores_[i], sharedErrorBound_};
    return classifier_.estimateScore(data_.x(i));
  }

 private:
  /// Adds every kernel term to the scores of the points in the PointBlock with index `block`.
  void accumulateBlock(std::size_t block, const Progress& progress);
  /// Returns a rounding error bound that holds for every element of `scores_`.
  double computeSharedErrorBound() const;

  const Classifier& classifier_;
  const Dataset& data_;
  std::vector<double> scores_;
  double sharedErrorBound_ = 0;
};

}  // namespace perceptron
