#pragma once

#include <algorithm>
#include <cmath>

#include "core/model/ties.h"
#include "core/numeric/bounded_value.h"
#include "core/training/update_coefficients.h"

// Rosenblatt's perceptron. For each point (x, y), until no point is misclassified:
//
//     if y(w·x + b) ≤ 0:
//         w ← w + ηyx
//         b ← b + ηy
//
// Trainer (trainer.h) is the loop over the points. A Solver (solvers/solver.h) stores w and b, calls the
// functions below, and tracks the rounding error so that every decision is exact.

namespace perceptron {

/// Returns the margin y(w·x + b). It is positive if the point (x, y) is classified correctly.
inline double computeMargin(Coordinates w, double b, Coordinates x, double y) { return y * (dot(w, x) + b); }

/// The update condition: returns whether y(w·x + b) ≤ 0 at point `i`, under the current weights of `solver`.
template <class SolverType>
inline bool misclassifies(SolverType& solver, std::size_t i, TiePolicy tiePolicy) {
  const double margin = solver.margin(i);
  if (margin > solver.tolerance()) return false;
  if (margin < -solver.tolerance()) return true;
  // Rounding may have changed the sign of so small a margin. Textbooks differ on a margin of exactly 0.
  return isMistake(solver.computeExactSign(i), solver.data().y(i), tiePolicy);
}

/// The update on the point (x, y). By default, biasGain is 1.
template <class Vector>
inline void applyPerceptronUpdate(Vector& w, double& b, const double* x, double y,
                                  const UpdateCoefficients<double>& coefficients) {
  const auto& [eta, biasGain] = coefficients;
  addScaled(w, eta * y, x);  // w ← w + ηyx
  b += eta * y * biasGain;   // b ← b + ηy
}

/// The same update in the dual form, which represents w as Σ αᵢyᵢxᵢ. `alpha` is the α of the point.
template <class Number>
void applyDualUpdate(Number& alpha, Number& b, int y, const UpdateCoefficients<Number>& coefficients) {
  const auto& [eta, biasGain] = coefficients;
  alpha += eta;             // α ← α + η
  b += y * eta * biasGain;  // b ← b + ηy
}

/// Returns the perceptron loss max(0, −margin), without branching.
inline double computePerceptronLoss(double margin) { return (std::abs(margin) - margin) / 2; }
inline Decimal computePerceptronLoss(const Decimal& margin) { return std::max(Decimal(), -margin); }

/// The update condition with an optional minimum margin: misclassifies() if `minMargin` is 0, and otherwise
/// whether y(w·x + b) ≤ minMargin.
template <class SolverType>
inline bool triggersPerceptronUpdate(SolverType& solver, std::size_t i, TiePolicy tiePolicy,
                                     double minMargin) {
  if (minMargin == 0) return misclassifies(solver, i, tiePolicy);
  const double excess = solver.margin(i) - minMargin;
  if (std::abs(excess) > solver.tolerance() + roundoff * minMargin) return excess < 0;
  return solver.exactMargin(i) <= Decimal(minMargin);
}

/// The same condition for a point with label `y` whose exact `score` w·x + b is known.
inline bool triggersUpdate(const Decimal& score, int y, const Settings& settings) {
  if (settings.minMargin > 0) return y * score <= Decimal(settings.minMargin);
  return isMistake(y * score.sign(), y, settings.tiePolicy);
}

}  // namespace perceptron
