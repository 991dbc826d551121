#include "core/trace/run_table.h"

#include "core/support/message.h"
#include "core/trace/step_breakdown.h"
#include "core/training/visits.h"

namespace perceptron {

RunTable::RunTable(const Run& run, RowKind rowKind, bool hasZeroOneLabels)
    : run_(run),
      rowKind_(rowKind),
      evaluator_(run.data(), run.settings(), hasZeroOneLabels),
      coefficients_(getUpdateCoefficients(run.settings())) {
  requireRowKindSupported(rowKind, run.capabilities());
  switch (rowKind) {
    case RowKind::Updates: lastRow_ = run.updates(); break;
    case RowKind::Visits: lastRow_ = countVisits(run); break;
    case RowKind::Epochs: lastRow_ = countEpochs(run); break;
  }
}

std::size_t RunTable::getStepAfterRow(std::size_t row) const {
  if (row == 0 || rowKind_ == RowKind::Updates) return row;
  return rowKind_ == RowKind::Visits ? getVisit(run_, row).step : getStepAfterEpoch(run_, row);
}

std::size_t RunTable::getRowOfStep(std::size_t step) const {
  if (step == 0 || rowKind_ == RowKind::Updates) return step;
  return rowKind_ == RowKind::Visits ? getVisitOfStep(run_, step) : run_.getEpoch(step);
}

std::shared_ptr<const TrainingState> RunTable::getStateAt(std::size_t step) {
  if (cachedState_ && cachedState_->step == step) return cachedState_;
  TrainingState state{run_.classifierAt(step), {}, step, {run_.pocketStepAt(step)}};
  if (run_.capabilities().usesDualForm) {
    if (cachedState_ && cachedState_->step + 1 == step) {
      ++updateCounts_[run_.pointIndexAt(step)];
    } else {
      updateCounts_ = run_.updateCountsAt(step);
    }
    const auto storeAlpha = [&](PointIndex i) {
      state.alphas[i] = coefficients_.computeAlpha(updateCounts_[i]);
    };
    const std::size_t alphaColumnCount = updateCounts_.size() <= maxAlphaColumns ? updateCounts_.size() : 0;
    for (PointIndex i = 0; i < alphaColumnCount; ++i) storeAlpha(i);
    if (step > 0) storeAlpha(run_.pointIndexAt(step));
  }
  return cachedState_ = std::make_shared<const TrainingState>(std::move(state));
}

void RunTable::fillScores(TraceRow& traceRow) const {
  if (run_.capabilities().isSingleSample) {
    evaluator_.scorePoint(traceRow);
    if (run_.capabilities().isGradientRule)
      traceRow.negativeGradient = getStepUpdate(run_, traceRow.number, traceRow.points).negativeGradient;
    return;
  }
  Step step = computeStep(run_, traceRow.number);
  traceRow.points = std::move(step.points);
  traceRow.score = std::move(step.margin);
}

TraceRow RunTable::computeRow(std::size_t row) {
  if (row == 0) return TraceRow::createWithoutUpdate(getStateAt(0));
  TraceRow traceRow;
  traceRow.number = traceRow.epoch = row;
  traceRow.before = getStateAt(getStepAfterRow(row - 1));
  traceRow.after = getStateAt(getStepAfterRow(row));
  traceRow.hasUpdate = traceRow.after != traceRow.before;
  if (rowKind_ == RowKind::Epochs) return traceRow;

  if (rowKind_ == RowKind::Visits) {
    const Visit visit = getVisit(run_, row);
    traceRow.epoch = visit.epoch;
    traceRow.points = {visit.point};
  } else if (run_.capabilities().isSingleSample) {
    traceRow.epoch = run_.getEpoch(row);
    traceRow.points = {run_.pointIndexAt(row)};
  }
  fillScores(traceRow);
  if (run_.capabilities().usesDualForm && !traceRow.after->alphas.contains(traceRow.points.front())) {
    TrainingState after = *traceRow.after;
    after.alphas[traceRow.points.front()] =
        coefficients_.computeAlpha(updateCounts_[traceRow.points.front()]);
    traceRow.after = std::make_shared<const TrainingState>(std::move(after));
  }
  return traceRow;
}

}  // namespace perceptron
