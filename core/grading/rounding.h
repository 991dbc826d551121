#pragma once

#include "core/grading/grader.h"

namespace perceptron {

/// A written integer below 10 is taken to have at least this many decimal places, so 1 does not match 1.4.
inline constexpr int minDecimalPlaces = 2;

/// Returns whether `written` is the value of its field in `traceRow`, exactly or acceptably rounded. A
/// rounded value keeps a significant digit, and rounded weights are precise enough to show an update.
/// @param rowDecimalPlaces The largest number of decimal places in the row that holds `written`.
bool matchesExpectedValue(const TraceRowEvaluator& evaluator, const TraceRow& traceRow,
                          const WrittenValue& written, int rowDecimalPlaces = minDecimalPlaces);

/// Returns whether `written` is `value`, rounded to the digits written. A rounded value keeps a significant
/// digit, so zero matches only zero.
/// @param decimalPlaces The number of decimal places assumed for a `written` integer below 10.
bool matchesRoundedValue(const Decimal& written, const Decimal& value, int decimalPlaces = minDecimalPlaces);

}  // namespace perceptron
