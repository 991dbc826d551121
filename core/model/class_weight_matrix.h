#pragma once

#include <boost/align/aligned_allocator.hpp>

#include "core/model/classifier.h"
#include "core/numeric/simd_vectors.h"

namespace perceptron {

/// The weights of a multiclass classifier in floating point, laid out to score all classes at once.
class ClassWeightMatrix {
 public:
  /// Rounds `weights` to doubles. Throws UsageError unless each class has `dimension` weights.
  ClassWeightMatrix(const ClassWeights& weights, std::size_t dimension, Arithmetic arithmetic)
      : dimension_(dimension),
        arithmetic_(arithmetic),
        w_(weights.size() * dimension),
        b_(weights.size()),
        scores_(weights.size()) {
    for (std::size_t k = 0; k < weights.size(); ++k) assign(k, weights[k]);
  }

  std::size_t classCount() const { return b_.size(); }
  /// The weight vector and the bias of class `k`.
  std::span<double> w(std::size_t k) { return {w_.data() + k * dimension_, dimension_}; }
  double& b(std::size_t k) { return b_[k]; }

  /// Sets the weights of class `k` to the doubles nearest to `weights`.
  void assign(std::size_t k, const Weights& weights) {
    requireDimension(dimension_, weights.w.size());
    std::ranges::transform(weights.w, w(k).begin(), &Decimal::toDouble);
    b_[k] = weights.b.toDouble();
  }

  /// Computes the score of each class at point `i` of `data`, and returns scores(). They are estimates under
  /// Arithmetic::Exact, and the result itself under Arithmetic::Double.
  std::span<const double> computeScores(const Dataset& data, std::size_t i) {
    const Coordinates x = data.x(i);
    if (arithmetic_ == Arithmetic::Double) {
      for (std::size_t k = 0; k < scores_.size(); ++k) scores_[k] = computeFloatScore(w(k), b_[k], x);
    } else if (x.size() >= minSimdLength) {
      multiplyMatrixVector(w_, x, data.x(std::min(i + 2, data.size() - 1)).data(), scores_);
      for (std::size_t k = 0; k < scores_.size(); ++k) scores_[k] += b_[k];
    } else if (x.size() == 2) {
      for (std::size_t k = 0; k < scores_.size(); ++k)
        scores_[k] = w_[2 * k] * x[0] + w_[2 * k + 1] * x[1] + b_[k];
    } else {
      if (i + 16 < data.size()) prefetch(data.x(i + 16));
      for (std::size_t k = 0; k < scores_.size(); ++k) scores_[k] = dot(w(k), x) + b_[k];
    }
    return scores_;
  }
  /// The result of the last computeScores() call.
  std::span<const double> scores() const { return scores_; }

 private:
  std::size_t dimension_;
  Arithmetic arithmetic_;
  std::vector<double, boost::alignment::aligned_allocator<double, 64>> w_;  // one row per class
  std::vector<double> b_;
  std::vector<double> scores_;
};

}  // namespace perceptron
