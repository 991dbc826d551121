#pragma once

#include "ui/application/analysis/render_state.h"
#include "ui/application/explanations/explanation.h"

// Explanations of multiclass runs.

namespace perceptron::ui {

/// Formats "w[A] = (0, −2, 0), w[B] = …", truncated if there are many classes.
Formula formatClassWeights(const ClassWeights& weights, const Symbols& symbols);
/// Describes the condition for an update in words.
QString describeMulticlassTrigger(const Settings& settings);
/// Formats "w[y] ← w[y] + ηx", and the rule for the classes whose scores are lowered.
std::vector<Formula> formatMulticlassUpdateRule(const Settings& settings, const Symbols& symbols);
/// Describes how the multiclass rule of `settings` resolves a tie.
QString describeMulticlassTie(const Settings& settings);

/// Appends the first `sectionCount` of three sections: the scores of the current point and the winning class,
/// the updates of the weight vectors, and the result. `renderState` must be at step 1 or later, or at a
/// sample that causes no update.
void appendMulticlassVisit(Explanation& explanation, const RenderState& renderState, int sectionCount);

}  // namespace perceptron::ui
