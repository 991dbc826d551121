#pragma once

#include "app/output/result_writer.h"
#include "core/trace/row_kind.h"
#include "core/trace/step.h"

namespace perceptron::app {

/// Returns a view of `points` as the one-based numbers that users see.
inline auto toPointNumbers(std::span<const PointIndex> points) {
  return points | std::views::transform([](PointIndex index) { return index + 1; });
}

/// Adds "w", which is null under a kernel, and "b".
void addWeights(ResultWriter& result, const Classifier& classifier);
/// Adds "w", "b", "mistakes" and "loss".
void addState(ResultWriter& result, const EvaluatedClassifier& state);

/// Prints the JSON `summary` with the table as its last member. Rows are streamed, since there may be ten
/// million.
void printJsonWithTable(const ResultWriter& summary, const Run& run, RowKind rowKind);

}  // namespace perceptron::app
