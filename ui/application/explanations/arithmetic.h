#pragma once

#include "core/trace/step_breakdown.h"
#include "ui/application/text/notation.h"

// Formats the update rule, and a StepBreakdown as formulas with the numbers substituted.

namespace perceptron::ui {

/// Formats the test of a point: "y(w·x + b) = −1·(3·1 + 3·1 + 1) = −7 ≤ 0". A notation that tests the output
/// has the score and the output instead, and a smooth loss has the score and the negative gradient.
std::vector<Formula> formatPointTest(const Run& run, const ScoreBreakdown& test, const Symbols& symbols);

/// Formats the test in the dual form: "y₃(Σ αⱼyⱼGⱼ₃ + b) = −1·(1·1·6 + 1) = −7 ≤ 0".
Formula formatDualTest(const Run& run, const ScoreBreakdown& test, const Symbols& symbols);

/// Formats the updates of α and b if `breakdown` has α, and otherwise those of w and b.
std::vector<Formula> formatStepUpdate(const Run& run, const Step& step, const StepBreakdown& breakdown,
                                      const Symbols& symbols);

/// Returns the symbol for a point's negative gradient: "g" for a smooth loss, and otherwise that of the
/// notation.
Formula getNegativeGradientSymbol(const Settings& settings, const Symbols& symbols);
/// Formats the negative gradient of a smooth loss in terms of y and s, such as "y − s".
Formula formatNegativeGradient(const Rule& rule);
/// Formats the term that an update adds to w, "η·y·x", with the factors joined by `multiplicationSign`.
Formula formatUpdateTerm(const Settings& settings, const Symbols& symbols,
                         const Formula& multiplicationSign = {});
/// Formats the term that an update adds to α: "η" or "2η".
Formula formatAlphaTerm(const Settings& settings);
/// Formats the update rule of `settings`, such as "w ← w + ηyx" and "b ← b + ηy".
std::vector<Formula> formatUpdateRule(const Settings& settings, const Symbols& symbols);
/// Formats the condition for an update: "y(w·x + b) ≤ 0" or "o ≠ t".
Formula formatUpdateCondition(const Settings& settings, const Symbols& symbols);
/// Formats the output as a function of the score, for a notation that has an output: "o = 1 if w·x ≥ θ, else
/// 0".
Formula formatOutputRule(const Settings& settings, const Symbols& symbols);

/// Formats α as "(2, 0, 5)". With many points, lists the non-zero entries by name instead.
Formula formatAlphaValues(const Run& run, std::size_t step);
/// Formats α with its symbol: "α = (2, 0, 5)".
Formula formatAlphas(const Run& run, std::size_t step);
/// Formats the solver's parameters at `step`: "w = (1, 1), b = −3" or "α = (2, 0, 5), b = −3".
Formula formatSolverState(const Run& run, std::size_t step, const Symbols& symbols);
/// Returns `alphas`, followed by the bias of `classifier` if the notation has a bias.
Formula formatDualState(Formula alphas, const Classifier& classifier, const Symbols& symbols);
/// Formats a point as "x₃ = (1, 1), y₃ = −1", with non-breaking spaces.
QString formatLabelledPoint(const Dataset& data, PointIndex point, const Symbols& symbols);

}  // namespace perceptron::ui
