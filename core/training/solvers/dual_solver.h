#pragma once

#include <unordered_map>
#include <utility>

#include "core/model/classifier.h"
#include "core/model/point_block.h"
#include "core/model/rbf_sign_accumulator.h"
#include "core/numeric/decimal_grid.h"
#include "core/support/progress.h"
#include "core/training/rules/perceptron.h"
#include "core/training/simd/loss_summary.h"
#include "core/training/update_coefficients.h"

namespace perceptron {

/// The Solver (see solver.h) of the dual form. It stores α and never computes w. `data` must outlive it.
///
/// Each point's score Σⱼ αⱼyⱼGⱼᵢ + b is a running sum, to which an update on point j adds ηyⱼ(Gⱼᵢ + 1). Up to
/// maxGramMatrixPoints points, the rows of the Gram matrix are cached and each update changes all scores.
/// Above that, no matrix is stored, and the scores of a PointBlock are updated when one of them is read.
class DualSolver {
 public:
  static constexpr std::size_t maxGramMatrixPoints = 2048;  // 32 MiB

  /// `progress` is polled during the lazy updates, which can be slow. It must outlive the solver.
  DualSolver(const Dataset& data, Settings settings, const Progress& progress);

  /// yᵢ(Σⱼ αⱼyⱼGⱼᵢ + b)
  double margin(std::size_t i) {
    if (!cachesGramMatrix_ && appliedUpdateCounts_[i / PointBlock::width] < updateHistory_.size())
      applyPendingUpdates(i / PointBlock::width);
    return data_->y(i) * scores_[i];
  }

  bool needsUpdate(std::size_t i, TiePolicy tiePolicy) {
    return triggersPerceptronUpdate(*this, i, tiePolicy, settings_.minMargin);
  }
  static double computeLoss(double margin) { return computePerceptronLoss(margin); }
  Decimal computePointLoss(std::size_t i) { return computePerceptronLoss(exactMargin(i)); }
  static bool hasDiverged() { return false; }

  /// αᵢ ← αᵢ + η, b ← b + ηyᵢ
  void update(std::size_t i);

  /// See PrimalSolver::updateSequentially() and PrimalSolver::takeSequentialLoss().
  std::size_t updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                 std::vector<PointIndex>& updatedPoints);
  double takeSequentialLoss() { return std::exchange(sequentialLoss_, 0); }

  /// Returns the LossSummary of the points in [first, end), or nullopt if a score is within tolerance() of 0.
  std::optional<LossSummary> trySummarizeLoss(std::size_t first, std::size_t end);

  const Dataset& data() const { return *data_; }
  double tolerance() const { return tolerance_; }
  Decimal exactMargin(std::size_t i);
  int computeExactSign(std::size_t i);

 private:
  /// The cached sum of a point whose floating-point margin was too close to 0, as it is likely to be again.
  /// It includes the first `appliedUpdateCount` entries of updateHistory_.
  template <class Sum>
  struct RunningSum {
    Sum sum;
    std::size_t appliedUpdateCount = 0;
  };

  /// Adds the effect of an update on point `j` to the elements of `scores` that belong to `block`.
  void addTerms(std::size_t j, std::size_t block, std::vector<double>& scores) const {
    blocks_[block].addTerms(settings_.kernel, data_->x(j), coefficients_.stepSize * data_->y(j),
                            coefficients_.biasGain, &scores[block * PointBlock::width]);
  }
  /// Brings the scores of `block` up to date with updateHistory_.
  void applyPendingUpdates(std::size_t block);
  /// Applies an update on point `j` to every score, from the cached row of the Gram matrix.
  void addToAllScores(std::size_t j);
  /// Counts `termCount` kernel evaluations, and polls progress_ once enough work has accumulated.
  void pollPeriodically(std::size_t termCount);
  /// Returns the sign of the RBF score of point `i`, or nullopt if that needs exact arithmetic.
  std::optional<int> tryComputeRbfSign(std::size_t i);
  /// Σⱼ αⱼyⱼGⱼᵢ / η
  const Decimal& computeExactKernelSum(std::size_t i);

  const Dataset* data_;
  Settings settings_;
  UpdateCoefficients<double> coefficients_;
  const Progress* progress_;
  std::size_t operationsSincePoll_ = 0;
  bool cachesGramMatrix_;
  std::vector<std::uint32_t> updateCounts_;  // αᵢ / η
  std::vector<PointIndex> updateHistory_;    // the point of each update, in order
  std::vector<PointIndex> supportPoints_;    // the points with α > 0
  std::int64_t labelSum_ = 0;                // Σ αᵢyᵢ / η
  std::vector<PointBlock> blocks_;
  std::vector<double> scores_;                      // padded to a multiple of PointBlock::width
  std::vector<std::vector<double>> updateRows_;     // change of scores_ per update; filled on first use
  std::vector<std::uint32_t> appliedUpdateCounts_;  // per block: entries of updateHistory_ in scores_
  std::unordered_map<std::size_t, RunningSum<RbfSignAccumulator>> rbfSums_;
  std::unordered_map<std::size_t, RunningSum<Decimal>> exactSums_;
  UpdateCoefficients<Decimal> exactCoefficients_;
  DecimalGrid coefficientGrid_;  // contains b and every α
  DecimalGrid marginGrid_;
  double maxScoreChange_ = 0;  // bounds the change of any score in one update
  double scoreBound_;          // bounds the absolute value of every score
  double termError_ = 0;       // bounds the rounding error of the term that one update adds
  double sequentialLoss_ = 0;
  double tolerance_;
};

}  // namespace perceptron
