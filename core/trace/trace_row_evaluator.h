#pragma once

#include "core/trace/field.h"
#include "core/trace/trace_row.h"
#include "core/training/stepper.h"

namespace perceptron {

/// Computes the values of trace rows for one dataset and one set of settings.
class TraceRowEvaluator {
 public:
  /// `data` and `settings` must outlive the evaluator.
  /// @param hasZeroOneLabels Whether labels and outputs are 0 and 1 instead of −1 and +1.
  TraceRowEvaluator(const Dataset& data, const Settings& settings, bool hasZeroOneLabels);

  const Dataset& data() const { return data_; }
  const Settings& settings() const { return settings_; }
  const RunCapabilities& capabilities() const { return capabilities_; }
  const Stepper& stepper() const { return stepper_; }

  /// Scores the single point of `traceRow` with the state before the row.
  void scorePoint(TraceRow& traceRow) const;
  /// Sets the score of the row's point, and the output and the negative gradient that depend on it.
  void setScore(TraceRow& traceRow, Decimal score) const;
  /// The multiclass equivalent of `setScore()`, with one score for each class.
  void setScores(TraceRow& traceRow, std::vector<Decimal> scores) const;
  /// Returns whether the update decision of `traceRow` depends on an exact tie.
  bool hasTie(const TraceRow& traceRow) const;
  /// Returns the state after an update on the row's single point. Uses the negative gradient or the
  /// multiclass update signs stored in `traceRow`.
  TrainingState applyUpdate(const TraceRow& traceRow) const {
    return stepper_.applyUpdate(*traceRow.before, traceRow.points.front(),
                                {traceRow.negativeGradient, traceRow.decision.updateSigns});
  }
  /// Returns `state` with the weight, bias or α in `field` set to `value`. Changing an α also changes w.
  TrainingState replaceParameter(TrainingState state, const Field& field, const Decimal& value) const;

  /// Returns the value of `field` in `traceRow`, or `std::nullopt` if the row has no such value.
  std::optional<Decimal> getValue(const TraceRow& traceRow, const Field& field) const;

 private:
  std::optional<Decimal> getPointValue(const TraceRow& traceRow, const Field& field) const;
  std::optional<Decimal> getStateValue(const TrainingState& state, const Field& field) const;
  /// Converts a label or an output to the table's notation: 0 and 1, or −1 and +1.
  Decimal convertLabel(int label) const {
    return Decimal::fromInteger(hasZeroOneLabels_ ? std::max(label, 0) : label);
  }

  const Dataset& data_;
  const Settings& settings_;
  Stepper stepper_;
  RunCapabilities capabilities_;
  bool hasZeroOneLabels_;
};

/// Returns the output for `score`: ±1, or 0 if the score is within the minimum margin, or is 0 and the tie
/// policy treats that as a mistake.
int computeOutput(const Decimal& score, const Settings& settings);

}  // namespace perceptron
