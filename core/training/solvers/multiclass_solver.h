#pragma once

#include "core/model/class_weight_matrix.h"
#include "core/model/classifier.h"
#include "core/training/rules/multiclass_update.h"
#include "core/training/solvers/exact_weight_tracker.h"
#include "core/training/solvers/kd_tree_2d.h"

namespace perceptron {

/// The multiclass Solver (see solver.h), with one w and one b per class. A point's margin is the score of its
/// class minus the highest other score. Under Arithmetic::Double the floating-point values are the result,
/// and the tolerance is 0. `data` must outlive it.
class MulticlassSolver {
 public:
  MulticlassSolver(const Dataset& data, const ClassWeights& initialWeights, Settings settings);
  /// Creates a solver that evaluates a multiclass `classifier` in its arithmetic. `rule` determines the loss.
  MulticlassSolver(const Dataset& data, const Classifier& classifier, Multiclass rule);

  bool needsUpdate(std::size_t i, TiePolicy /*tiePolicy*/) { return decideUpdate(i); }
  void update(std::size_t i);
  /// Tests the points sequentially from `first`, updates on each that triggers an update, and appends it to
  /// `updatedPoints`. Stops after `maxUpdateCount` updates or after the last point. Returns the index of the
  /// next point to test.
  std::size_t updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                 std::vector<PointIndex>& updatedPoints);
  static bool hasDiverged() { return false; }

  /// Returns the LossSummary of the points in [first, end). A mistake is an incorrect prediction.
  LossSummary summarizeLoss(std::size_t first, std::size_t end);
  Decimal computePointLoss(std::size_t i);

  const Dataset& data() const { return *data_; }
  double margin(std::size_t i);
  double tolerance() const { return tolerance_; }
  Decimal exactMargin(std::size_t i) {
    return computeMulticlassMargin<Decimal>(computeExactScores(i), data_->y(i));
  }
  int computeExactSign(std::size_t i) { return exactMargin(i).sign(); }
  static double computeLoss(double margin) { return computePerceptronLoss(margin); }

  /// Returns the exact weights. Also rounds `matrix_` from them and resets the error bound.
  ClassWeights weights();

 private:
  bool isExact() const { return settings_.arithmetic == Arithmetic::Exact; }
  std::vector<Decimal> computeExactScores(std::size_t i);
  /// Returns the predicted class of point `i`. Near ties are resolved in exact arithmetic.
  int predictClass(std::size_t i);
  /// Returns whether matrix_.scores() are far enough from every tie that affects the rule's decision, for a
  /// point of class `y`.
  bool isDecisionCertain(int y) const;
  /// Returns whether point `i` triggers an update. If it does, `updateSigns_` holds the update.
  bool decideUpdate(std::size_t i);
  // The stages of decideUpdate(). isCertainlyCorrect() computes the scores that decideFromScores() reads.
  bool isCertainlyCorrect(std::size_t i);
  bool decideFromScores(std::size_t i);
  bool decideExactly(std::size_t i);
  /// Applies `updateSigns_` with point `i`.
  void applyUpdate(std::size_t i);
  /// Rounds the weights of class `k` from the exact ones and resets their error bound.
  void roundFromExactWeights(std::size_t k);
  void recomputeTolerance();

  const Dataset* data_;
  Settings settings_;
  Multiclass rule_;
  UpdateCoefficients<double> coefficients_;
  ClassWeightMatrix matrix_;
  /// One tracker per class. Empty under Arithmetic::Double.
  std::vector<ExactWeightTracker> trackers_;
  /// The error bound of the difference of two scores.
  double tolerance_ = 0;
  UpdateSigns updateSigns_;
  /// The point that `updateSigns_` was computed for, or nullopt if they are out of date.
  std::optional<std::size_t> decidedPoint_;
};

}  // namespace perceptron
