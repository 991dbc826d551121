#pragma once

#include "core/model/evaluation.h"
#include "core/training/multiclass_decision.h"
#include "core/training/training_state.h"

namespace perceptron {

/// One row of a trace table. The initial row has the number 0 and no points.
struct TraceRow {
  std::size_t number = 0;
  std::size_t epoch = 0;
  /// The visited point. A row of batch descent has several, and a row for an epoch has none.
  std::vector<PointIndex> points;
  std::shared_ptr<const TrainingState> before;
  std::shared_ptr<const TrainingState> after;
  /// The score of the point before the update. In batch descent, the sum of the margins. In a multiclass
  /// model, the margin.
  Decimal score;
  /// The predicted label: ±1, or 0 if the rule makes no prediction. In a multiclass model, the predicted
  /// class.
  int output = 0;
  /// Set only in a multiclass model.
  MulticlassDecision decision;
  /// The negative gradient. Set only for a gradient rule.
  Decimal negativeGradient;
  bool hasUpdate = false;
  /// The evaluation of `after` on the training set. Computed on first use.
  mutable std::optional<Evaluation> evaluation;

  /// Returns a row with no update: both `before` and `after` are `state`.
  static TraceRow createWithoutUpdate(const std::shared_ptr<const TrainingState>& state) {
    TraceRow traceRow;
    traceRow.before = traceRow.after = state;
    return traceRow;
  }
};

}  // namespace perceptron
