#pragma once

#include "ui/application/analysis/render_state.h"
#include "ui/application/explanations/explanation.h"
#include "ui/application/tables/column_layout.h"

// Practice mode: the student computes the table row that follows the current step.

namespace perceptron::ui {

/// The maximum number of input fields in an answer.
inline constexpr std::size_t maxAnswerFields = 3;

/// Returns whether the run of `scene` processes one point at a time, by a rule that a student can apply
/// manually.
bool supportsPractice(const Scene& scene);
/// Returns whether there is a next row to compute.
bool hasPracticeQuestion(const RenderState& renderState);
/// Returns the next point if `renderState` steps through every sample. Otherwise returns nothing, and the
/// student chooses the point.
std::optional<PointIndex> getNextPracticePoint(const RenderState& renderState);

/// Returns the input fields other than the point: the output if the textbook has one, then w or α, and b.
ColumnLayout createAnswerLayout(const RenderState& renderState);
/// Returns the current state and the instructions for the next row.
Explanation describePracticeTask(const RenderState& renderState, std::optional<PointIndex> selectedPoint);

/// Returns a description of the error in the answer, or nothing if it is correct. `inputTexts` has one text
/// per column of createAnswerLayout(). Throws UsageError for a text that is not the required count of
/// numbers.
std::optional<QString> checkPracticeAnswer(const RenderState& renderState, PointIndex point,
                                           const QStringList& inputTexts);

}  // namespace perceptron::ui
