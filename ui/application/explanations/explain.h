#pragma once

#include "ui/application/analysis/render_state.h"
#include "ui/application/explanations/explanation.h"

// The explanations of a RenderState that the panels and handouts show.

namespace perceptron::ui {

/// Explains the current step in three sections: the test, the update and the result. Returns the first
/// `sectionCount`.
Explanation explainStep(const RenderState& renderState, int sectionCount = 3);

/// Returns only the formulas of explainStep(), under short headings, for a slide.
Explanation explainStepBriefly(const RenderState& renderState);
/// Appends the averaged weights or the votes so far, or compares the loss with that of logistic regression.
void appendAggregatedResult(Explanation& explanation, const RenderState& renderState);

/// A status message, with the tone that determines its colour.
struct StatusMessage {
  enum class Tone { Neutral, Success, Failure };
  QString text;
  Tone tone = Tone::Neutral;
};

/// Summarises the state of the run in a few words.
StatusMessage getRunStatus(const RenderState& renderState);
/// Whether the loss of a gradient descent run has grown so much that the learning rate must be too large.
bool isLossDiverging(double initialLoss, const Decimal& loss);
bool isLossDiverging(const RenderState& renderState);
/// Returns the advice that follows a message about a diverging loss.
QString getLearningRateAdvice();
/// Returns text such as "Step 4 of 7", or "Visit 9 of 18" when stepping through every sample.
QString formatStepCounter(const RenderState& renderState);

/// Describes how `settings` treat a score that equals the threshold exactly.
QString describeTiePolicy(const Settings& settings, const Symbols& symbols);
/// Describes where and why a floating-point run diverges from the exact run.
QString describeArithmeticDivergence(const ArithmeticDivergence& divergence, const Settings& settings);
/// Whether the explanation of `renderState` reports that divergence. It does so at the step where it occurs,
/// and at the end.
bool showsArithmeticDivergence(const RenderState& renderState);
/// Describes the test and the update in full sentences, so that a student can apply them.
QString describeConventions(const Settings& settings, const Symbols& symbols);
/// Returns "No line separates this data", qualified if `settings` restrict the bias.
QString describeNonSeparability(const Settings& settings);

/// Explains whether the data is separable, and the bound (R/γ)² on the number of updates.
Explanation explainConvergence(const RenderState& renderState);
/// Explains the dual form: the test that reads the Gram matrix, and w and b as sums over α.
Explanation explainGram(const RenderState& renderState);
/// Explains the gradient of the loss before the current step, term by term.
Explanation explainGradient(const RenderState& renderState);
/// Explains the maximum-margin line and the logistic regression line.
Explanation explainReferenceLines(const RenderState& renderState);
/// Returns the pseudocode of the algorithm, with the current line highlighted.
Explanation createPseudocode(const RenderState& renderState);

/// Explains why logistic regression has no finite solution for the points.
QString describeMissingLogisticFit();

}  // namespace perceptron::ui
