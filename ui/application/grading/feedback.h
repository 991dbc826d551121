#pragma once

#include "ui/application/explanations/explanation.h"
#include "ui/application/grading/graded_answer.h"

// Generates the feedback text for a graded answer.

namespace perceptron::ui {

/// Describes the first error in a sentence that does not reveal the expected value. `grading.firstError` must
/// be set.
QString describeFirstError(const WrittenTable& writtenTable, const GradingResult& grading,
                           const Assignment& assignment);

/// Returns the display name of `role`: "w" for a vector, "w₁" or "not read".
QString getRoleTitle(const ColumnRole& role, const LayoutContext& layoutContext);
/// Returns the title of each column, with a question mark if its role is uncertain.
QStringList listSchemaTitles(const GradedAnswer& answer, const Assignment& assignment);

/// Returns the textbook with `conventions` whose row kind and label encoding best match `writtenTable`, if
/// any.
std::optional<Textbook> findMatchingTextbook(const Conventions& conventions,
                                             const WrittenTable& writtenTable);

/// Returns a header and one row in an accepted format, computed from placeholder points.
QString createExampleTable(const Assignment& assignment);

/// Returns the feedback, starting with the verdict. Empty for a blank answer.
Explanation createFeedback(const GradedAnswer& answer, const Assignment& assignment);

}  // namespace perceptron::ui
