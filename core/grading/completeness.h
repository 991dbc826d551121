#pragma once

#include "core/grading/grader.h"

namespace perceptron {

/// Returns the fields that a complete row needs: every weight and a learned bias, or else every α. A table in
/// the dual form needs no bias, because α determines it.
std::vector<Field> listRequiredFields(const TraceRowEvaluator& evaluator, bool isDualForm);

/// Sets `result.missingWork` and `result.omitsLastUpdate` from the graded rows of `table`.
void checkCompleteness(const TraceRowEvaluator& evaluator, const WrittenTable& table, GradingResult& result);

}  // namespace perceptron
