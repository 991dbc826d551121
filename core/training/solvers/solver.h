#pragma once

#include <concepts>

#include "core/model/weights.h"
#include "core/numeric/bounded_value.h"
#include "core/training/settings.h"

namespace perceptron {

/// The weights during training, together with the rule that updates them. In every member, `i` is the index
/// of a point in data().
///
/// - margin(i) is the floating-point y·f(x), which is within tolerance() of exactMargin(i).
/// - computeExactSign(i) is the sign of exactMargin(i): −1, 0 or 1.
/// - needsUpdate(i, tiePolicy) returns whether the point triggers an update, and update(i) applies the
/// update.
/// - computeLoss(margin) is the loss of a point with that margin.
/// - hasDiverged() returns whether an update was rejected because a score might overflow.
///
/// A solver that supports batch gradient descent also has applyBatchStep(points). Callers detect that member,
/// and other optional ones, with `requires` expressions, so a misspelled optional member is silently ignored.
template <class SolverType>
concept Solver = requires(SolverType solver, std::size_t i, TiePolicy tiePolicy, double margin) {
  { solver.data() } -> std::same_as<const Dataset&>;
  { solver.margin(i) } -> std::same_as<double>;
  { solver.tolerance() } -> std::same_as<double>;
  { solver.exactMargin(i) } -> std::same_as<Decimal>;
  { solver.computeExactSign(i) } -> std::same_as<int>;
  { solver.needsUpdate(i, tiePolicy) } -> std::same_as<bool>;
  { solver.computeLoss(margin) } -> std::same_as<double>;
  solver.computePointLoss(i);  // For a point that triggers an update. An exact solver returns a Decimal.
  solver.update(i);
  { solver.hasDiverged() } -> std::same_as<bool>;
};

/// Performs one step of batch gradient descent, on those of the first `pointCount` points that trigger an
/// update. Returns false if there are none.
template <Solver SolverType>
bool runBatchStep(SolverType& solver, std::size_t pointCount, TiePolicy tiePolicy) {
  std::vector<PointIndex> points;
  for (PointIndex i = 0; i < pointCount; ++i) {
    if (solver.needsUpdate(i, tiePolicy)) points.push_back(i);
  }
  if constexpr (requires { solver.applyBatchStep(points); }) solver.applyBatchStep(points);
  return !points.empty();
}

}  // namespace perceptron
