#pragma once

#include "core/trace/row_kind.h"
#include "core/trace/trace_row_evaluator.h"
#include "core/training/update_coefficients.h"

namespace perceptron {

/// The maximum number of points for which a table in the dual form has one column for each α. With more
/// points, each row shows only the α of its point.
inline constexpr std::size_t maxAlphaColumns = 12;

/// The trace table of a run. Row 0 holds the initial weights. Rows can be read in any order, and sequential
/// access is fastest.
class RunTable {
 public:
  /// @param run Must outlive the table.
  /// @param hasZeroOneLabels Whether labels and outputs are 0 and 1 instead of −1 and +1.
  /// @throws UsageError If `rowKind` is visits or epochs and the sample order of `run` has no epochs.
  RunTable(const Run& run, RowKind rowKind, bool hasZeroOneLabels = false);

  const TraceRowEvaluator& evaluator() const { return evaluator_; }
  std::size_t lastRow() const { return lastRow_; }
  /// Computes the row with index `row`, from 0 to `lastRow()`.
  TraceRow computeRow(std::size_t row);

  /// Returns the number of updates made up to and including `row`.
  std::size_t getStepAfterRow(std::size_t row) const;
  /// Returns the index of the row that contains update number `step`.
  std::size_t getRowOfStep(std::size_t step) const;

 private:
  /// Returns the state after `step` updates, and caches it.
  std::shared_ptr<const TrainingState> getStateAt(std::size_t step);
  /// Sets the score of `traceRow` and the values derived from it. For batch descent, also sets its points.
  void fillScores(TraceRow& traceRow) const;

  const Run& run_;
  RowKind rowKind_;
  TraceRowEvaluator evaluator_;
  UpdateCoefficients<Decimal> coefficients_;
  std::size_t lastRow_ = 0;
  std::shared_ptr<const TrainingState> cachedState_;
  /// The number of updates on each point at the step of `cachedState_`.
  std::vector<std::uint32_t> updateCounts_;
};

}  // namespace perceptron
