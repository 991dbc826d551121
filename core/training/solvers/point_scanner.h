#pragma once

#include "core/training/solvers/kd_tree_2d.h"
#include "core/training/solvers/solver.h"

namespace perceptron {

/// Answers repeated queries over a range of points, such as the mistake count after each step. It scans the
/// range linearly until the scans have cost about as much as building a KdTree2D. Then it builds one, if the
/// solver is a PrimalSolver and the data is two-dimensional.
class PointScanner {
 public:
  /// Covers the points in [first, end). `plannedQueryCount` is the number of queries that are certain to
  /// follow; if it justifies a tree, the tree is built on first use.
  PointScanner(std::size_t first, std::size_t end, TiePolicy tiePolicy, std::size_t plannedQueryCount = 0)
      : first_(first),
        end_(end),
        tiePolicy_(tiePolicy),
        scanCount_(plannedQueryCount > scansPerTreeBuild ? plannedQueryCount : 0) {}

  /// Returns the LossSummary of the range, by the fastest method that `solver` supports.
  template <Solver SolverType>
  LossSummary summarizeLoss(SolverType& solver) {
    if constexpr (requires { solver.trySummarizeLoss(first_, end_); }) {
      if (const std::optional<LossSummary> summary = solver.trySummarizeLoss(first_, end_)) return *summary;
    }
    if constexpr (std::same_as<SolverType, PrimalSolver>) {
      if (const std::optional<LossSummary> summary = trySummarizePlaneLoss(solver)) return *summary;
      if (const KdTree2D* tree = getOrBuildTree(solver.data()))
        return tree->summarizeLoss(solver, tiePolicy_);
    }
    if constexpr (requires { solver.summarizeLoss(first_, end_); }) {
      return solver.summarizeLoss(first_, end_);
    } else {
      return scanLinearly(solver);
    }
  }

  /// Like summarizeLoss(), but always tests every point, one at a time.
  template <Solver SolverType>
  LossSummary scanLinearly(SolverType& solver) const {
    LossSummary summary;
    for (std::size_t i = first_; i < end_; ++i) {
      const double margin = solver.margin(i);
      if (std::abs(margin) > solver.tolerance()) {
        summary.mistakeCount += static_cast<std::size_t>(margin < 0);
        summary.perceptronLoss += computePerceptronLoss(margin);
        summary.loss += solver.computeLoss(margin);
      } else {
        summary.mistakeCount += static_cast<std::size_t>(misclassifies(solver, i, tiePolicy_));
        summary.loss += solver.computeLoss(0);
      }
    }
    return summary;
  }

  /// Returns the points whose exact margin may be the smallest, in ascending index order.
  template <Solver SolverType>
  std::vector<PointIndex> findMinMarginCandidates(SolverType& solver) {
    if constexpr (std::same_as<SolverType, PrimalSolver>) {
      if (const KdTree2D* tree = getOrBuildTree(solver.data())) return tree->findMinMarginCandidates(solver);
    }
    double smallestMargin = std::numeric_limits<double>::infinity();
    std::vector<PointIndex> points;
    const auto isRuledOut = [&](std::size_t i) {
      return solver.margin(i) > smallestMargin + 2 * solver.tolerance();
    };
    for (std::size_t i = first_; i < end_; ++i) {
      if (isRuledOut(i)) continue;
      smallestMargin = std::min(smallestMargin, solver.margin(i));
      points.push_back(static_cast<PointIndex>(i));
    }
    std::erase_if(points, isRuledOut);
    return points;
  }

 private:
  static constexpr std::size_t minTreePoints = 256;
  static constexpr std::size_t scansPerTreeBuild = 40;

  /// The SIMD scan for small two-dimensional ranges. Returns nullopt for any other range, or if a score is
  /// within the solver's tolerance of 0.
  std::optional<LossSummary> trySummarizePlaneLoss(const PrimalSolver& solver) {
    constexpr std::size_t maxSimdPoints = 6000;  // Above this, the tree is faster.
    const Dataset& data = solver.data();
    if (data.dimension() != 2 || end_ - first_ > maxSimdPoints) return std::nullopt;
    for (std::size_t j = 0; j < 3 && columns_.size() < 3 * (end_ - first_); ++j) {
      for (std::size_t i = first_; i < end_; ++i) columns_.push_back(data.y(i) * (j < 2 ? data.x(i)[j] : 1));
    }
    return summarizePlaneLoss({solver.w()[0], solver.w()[1], solver.b()}, columns_, solver.tolerance());
  }

  /// Counts one query, and builds the tree once the scans have cost as much. Returns null until then.
  const KdTree2D* getOrBuildTree(const Dataset& data) {
    if (!tree_ && data.dimension() == 2 && end_ - first_ >= minTreePoints &&
        ++scanCount_ > scansPerTreeBuild) {
      tree_.emplace(data, first_, end_);
    }
    return tree_ ? &*tree_ : nullptr;
  }

  std::size_t first_;
  std::size_t end_;
  TiePolicy tiePolicy_;
  std::size_t scanCount_;
  std::vector<double> columns_;  // in the layout of summarizePlaneLoss(); filled on first use
  std::optional<KdTree2D> tree_;
};

}  // namespace perceptron
