#include "core/grading/grader.h"

#include <ranges>

#include "core/grading/completeness.h"
#include "core/grading/error_classification.h"
#include "core/grading/row_structure.h"
#include "core/support/message.h"
#include "core/trace/run_table.h"
#include "core/trace/step.h"
#include "core/training/rules/perceptron_rule.h"
#include "core/training/train.h"
#include "core/training/visits.h"

namespace perceptron {
namespace {

using StatePtr = std::shared_ptr<const TrainingState>;

/// Trains the run that `table` is compared with, for only as many updates as the table can cover.
std::shared_ptr<const Run> trainReferenceRun(const std::shared_ptr<const Dataset>& data, Settings settings,
                                             const WrittenTable& table, const GradingOptions& options,
                                             const Progress& progress) {
  if (!isRowKindSupported(table.rowKind, getCapabilities(settings)))
    settings.sampleOrder = SampleOrder::Cyclic;
  const std::size_t rowCount = options.fromRow + table.rows.size() + 1;
  settings.maxUpdates =
      std::min(settings.updateLimit(), table.rowKind == RowKind::Epochs ? rowCount * data->size() : rowCount);
  return train(data, settings, progress);
}

/// Grades a table row by row. Tracks both the expected state and the state that the student wrote.
class Grader {
 public:
  Grader(const Run& run, const Settings& settings, WrittenTable table, const GradingOptions& options,
         const Progress& progress)
      : run_(run),
        evaluator_(run.data(), run.settings(), table.hasZeroOneLabels),
        updateLimit_(settings.updateLimit()),
        options_(options),
        progress_(progress),
        table_(std::move(table)),
        rowNumber_(options.fromRow) {
    const std::size_t step = RunTable(run, table_.rowKind).getStepAfterRow(options.fromRow);
    expectedState_ = writtenState_ = std::make_shared<const TrainingState>(computeTrainingState(run, step));
  }

  /// Grades every row. Moves the result out, so it can be called only once.
  GradingResult gradeRows() {
    const bool hasInitialRow = options_.fromRow == 0 && !table_.rows.empty() &&
                               beginsWithInitialRow(table_, matchesInitialState(table_.rows.front()));
    if (options_.fromRow == 0) table_ = renumberFromOne(std::move(table_), hasInitialRow);
    for (rowIndex_ = 0; rowIndex_ < table_.rows.size(); ++rowIndex_) {
      progress_.report(rowIndex_, table_.rows.size());
      if (rowIndex_ == 0 && hasInitialRow) {
        recordRow(RowGrader(evaluator_, currentRow(), TraceRow::createWithoutUpdate(expectedState_)),
                  GradedRow::Role::Initial);
      } else if (isFinalRow()) {
        recordRow(gradeFinalRow(), GradedRow::Role::Final);
      } else {
        ++rowNumber_;
        if (table_.rowKind == RowKind::Visits) detectCustomOrder();
        recordRow(gradeStepRow(), GradedRow::Role::Step);
      }
    }
    const TrainingState& lastState = result_.firstError ? *writtenState_ : *expectedState_;
    result_.remainingPoints = run_.capabilities().isMistakeDriven()
                                  ? findTriggeringPoints(lastState.classifier, data(), settings())
                                  : findMistakesAt(lastState);
    result_.isFinished =
        (result_.remainingPoints.empty() && run_.capabilities().isMistakeDriven()) || isAtEndOfRun(lastState);
    checkCompleteness(evaluator_, table_, result_);
    return std::move(result_);
  }

 private:
  const Dataset& data() const { return run_.data(); }
  const Settings& settings() const { return run_.settings(); }
  const Stepper& stepper() const { return evaluator_.stepper(); }
  const WrittenRow& currentRow() const { return table_.rows[rowIndex_]; }
  std::vector<PointIndex> findMistakesAt(const TrainingState& state) const {
    return findMistakes(state.classifier, data(), settings().tiePolicy);
  }
  std::vector<PointIndex> findTriggeringPointsAt(const TrainingState& state) const {
    return findGradientPoints(run_, {state.classifier, findMistakesAt(state), {}});
  }

  /// Returns whether the weights, bias and α in `values` match the initial state.
  bool matchesInitialState(WrittenRow values) const {
    std::erase_if(values, [](const WrittenValue& written) { return !written.field.isParameter(); });
    return RowGrader(evaluator_, values, TraceRow::createWithoutUpdate(expectedState_)).countWrongCells() ==
           0;
  }

  /// Returns whether `lastState` is at or after the end of a run that stops without converging. The end of a
  /// reference run that was truncated for grading does not count.
  bool isAtEndOfRun(const TrainingState& lastState) const {
    const bool isRunTruncated = run_.updates() == settings().updateLimit() && run_.updates() < updateLimit_;
    return !isRunTruncated && run_.stopReason() != StopReason::Converged && lastState.step >= run_.updates();
  }

  /// Returns whether the current row is a final row: the last one, which only repeats the result.
  bool isFinalRow() const {
    if (rowIndex_ + 1 < table_.rows.size() || rowIndex_ == 0 || describesStep(currentRow())) return false;
    if (table_.rowKind != RowKind::Updates) return std::ranges::any_of(table_.rows, describesStep);
    const auto repeatsState = [&](const StatePtr& state) {
      return gradeAsFinalRow(state).countWrongCells() == 0;
    };
    return repeatsState(expectedState_) || repeatsState(writtenState_) ||
           findTriggeringPointsAt(*expectedState_).empty();
  }

  /// Grades the current row as a final row that repeats `state`.
  RowGrader gradeAsFinalRow(const StatePtr& state) const {
    TraceRow traceRow = TraceRow::createWithoutUpdate(state);
    const WrittenValue* number = findValue(currentRow(), Quantity::RowNumber);
    traceRow.number =
        number != nullptr && number->value == Decimal::fromInteger(static_cast<std::int64_t>(rowNumber_))
            ? rowNumber_
            : rowNumber_ + 1;
    traceRow.epoch = result_.rows.back().expectedRow.epoch;
    return {evaluator_, currentRow(), std::move(traceRow)};
  }

  /// Grades the final row against the expected or the written state, whichever gives fewer wrong cells.
  RowGrader gradeFinalRow() const {
    RowGrader rowGrader = gradeAsFinalRow(expectedState_);
    if (RowGrader alternative = gradeAsFinalRow(writtenState_);
        alternative.countWrongCells() < rowGrader.countWrongCells())
      rowGrader = std::move(alternative);
    // A row that has a number but no point asserts that no point triggers an update.
    const bool omitsPoint = findValue(currentRow(), Quantity::RowNumber) != nullptr &&
                            findValue(table_.rows[rowIndex_ - 1], Quantity::Point) != nullptr;
    const bool assertsConvergence =
        (table_.rowKind == RowKind::Updates || omitsPoint) && run_.capabilities().trigger == Trigger::Mistake;
    if (assertsConvergence && !isAtEndOfRun(*expectedState_) &&
        !findTriggeringPointsAt(*rowGrader.expectedRow().after).empty())
      rowGrader.rejectPoint(ErrorCategory::NotFinished);
    return rowGrader;
  }

  /// Returns the expected row for a visit to `point`, with an update if `makesUpdate` is set.
  TraceRow simulateVisit(const StatePtr& before, PointIndex point, bool makesUpdate) const {
    TraceRow traceRow = TraceRow::createWithoutUpdate(before);
    traceRow.number = rowNumber_;
    traceRow.epoch =
        table_.rowKind == RowKind::Visits ? getEpochOfVisit(rowNumber_) : inferEpochOfUpdate(point);
    traceRow.points = {point};
    evaluator_.scorePoint(traceRow);
    traceRow.hasUpdate = makesUpdate;
    if (makesUpdate) traceRow.after = std::make_shared<const TrainingState>(evaluator_.applyUpdate(traceRow));
    return traceRow;
  }

  /// Returns the epoch of an update on `point`. Once the table deviates from the reference run, a new epoch
  /// begins whenever the point index does not increase.
  std::size_t inferEpochOfUpdate(PointIndex point) const {
    if (getReferencePoint() == point && run_.capabilities().hasEpochs) return run_.getEpoch(rowNumber_);
    const auto previousRow = result_.rows.empty() ? nullptr : &result_.rows.back().expectedRow;
    if (previousRow == nullptr || previousRow->points.empty()) return 1;
    return point > previousRow->points.front() ? previousRow->epoch : previousRow->epoch + 1;
  }

  bool hasRandomOrder() const { return settings().sampleOrder == SampleOrder::Random; }
  std::size_t getEpochOfVisit(std::size_t visit) const {
    return hasRandomOrder() || !customOrder_.empty() ? 1 + (visit - 1) / data().size()
                                                     : run_.visitSchedule().getEpoch(visit);
  }
  PointIndex getScheduledPoint(std::size_t visit) const {
    return hasRandomOrder() && visit <= run_.updates() ? run_.pointIndexAt(visit)
                                                       : run_.visitSchedule().getPoint(visit);
  }

  /// Returns the point of the current update in the reference run, or nullopt after a deviation from it.
  std::optional<PointIndex> getReferencePoint() const {
    if (result_.firstError || result_.orderDeviation || rowNumber_ > run_.updates()) return std::nullopt;
    return run_.pointIndexAt(rowNumber_);
  }

  /// At the beginning of an epoch, sets `customOrder_` if the rows of the epoch visit each point once in a
  /// different order. That order then applies from this epoch on.
  void detectCustomOrder() {
    const std::size_t pointCount = data().size();
    if (options_.requiresSampleOrder || options_.fromRow > 0 || (rowNumber_ - 1) % pointCount != 0) return;
    std::vector<PointIndex> order;
    std::vector<bool> isVisited(pointCount);
    bool differs = false;
    for (std::size_t k = rowIndex_; k < table_.rows.size() && order.size() < pointCount; ++k) {
      std::vector<PointIndex> referencedPoints = findReferencedPoints(table_.rows[k], data());
      std::erase_if(referencedPoints, [&](PointIndex i) { return isVisited[i]; });
      if (referencedPoints.empty()) return;
      const PointIndex scheduledPoint = getScheduledPoint(rowNumber_ + order.size());
      const bool matchesSchedule = std::ranges::contains(referencedPoints, scheduledPoint);
      differs = differs || !matchesSchedule;
      order.push_back(matchesSchedule ? scheduledPoint : referencedPoints.front());
      isVisited[order.back()] = true;
    }
    if ((differs || !customOrder_.empty()) && (order.size() == pointCount || rowNumber_ == 1))
      customOrder_ = std::move(order);
  }

  /// Returns the expected point of the current visit, in the student's order if there is one.
  PointIndex getExpectedVisitPoint() const {
    const std::size_t indexInEpoch = (rowNumber_ - 1) % data().size();
    return indexInEpoch < customOrder_.size() ? customOrder_[indexInEpoch] : getScheduledPoint(rowNumber_);
  }

  /// Returns the points that the current row may refer to, the most likely first.
  std::vector<PointIndex> listCandidatePoints(const TrainingState& before) const {
    constexpr std::size_t maxCandidateCount = 40;
    std::vector<PointIndex> points = findReferencedPoints(currentRow(), data());
    if (table_.rowKind == RowKind::Visits) {
      points.insert(points.begin(), getExpectedVisitPoint());
      return points;
    }
    if (const auto referencePoint = getReferencePoint()) {
      const bool isMostLikely = findValue(currentRow(), Quantity::Point) == nullptr &&
                                std::ranges::contains(points, *referencePoint);
      points.insert(isMostLikely ? points.begin() : points.end(), *referencePoint);
    }
    std::ranges::copy(findTriggeringPointsAt(before), std::back_inserter(points));
    points.resize(std::clamp<std::size_t>(points.size(), 1, maxCandidateCount));
    return points;
  }

  /// Grades the current row on the assumption that it starts from `before` and refers to `point`.
  RowGrader gradeWithPoint(const StatePtr& before, PointIndex point) const {
    const std::optional<SkipReason> skipReason = stepper().findSkipReason(*before, point);
    const bool isVisit = table_.rowKind == RowKind::Visits;
    RowGrader rowGrader(evaluator_, currentRow(), simulateVisit(before, point, !isVisit || !skipReason));
    if (isVisit) {
      if (point != getExpectedVisitPoint()) rowGrader.rejectPoint(ErrorCategory::OutOfOrder);
    } else if (skipReason) {
      rowGrader.rejectPoint(skipReason == SkipReason::NoImprovement ? ErrorCategory::NoImprovement
                                                                    : ErrorCategory::AlreadyCorrect);
    } else if (options_.requiresSampleOrder && getReferencePoint().value_or(point) != point) {
      rowGrader.rejectPoint(ErrorCategory::OutOfOrder);
    }
    return rowGrader;
  }

  /// Returns the expected row for one complete epoch from `before`.
  TraceRow simulateEpoch(const StatePtr& before) const {
    TraceRow traceRow = TraceRow::createWithoutUpdate(before);
    traceRow.number = traceRow.epoch = rowNumber_;
    const auto getLastVisitOfEpoch = [&](std::size_t epoch) {
      return hasRandomOrder() || epoch == 0 ? epoch * data().size()
                                            : run_.visitSchedule().getLastVisit(epoch);
    };
    const auto points =
        std::views::iota(getLastVisitOfEpoch(rowNumber_ - 1) + 1, getLastVisitOfEpoch(rowNumber_) + 1) |
        std::views::transform([this](std::size_t visit) { return getScheduledPoint(visit); });
    TrainingState after = stepper().runEpoch(*before, points, updateLimit_, progress_);
    traceRow.hasUpdate = after.step > before->step;
    if (traceRow.hasUpdate) traceRow.after = std::make_shared<const TrainingState>(std::move(after));
    return traceRow;
  }

  /// Returns the expected row for one batch update from `before`.
  TraceRow simulateBatchStep(const StatePtr& before) const {
    TraceRow traceRow = TraceRow::createWithoutUpdate(before);
    traceRow.number = traceRow.epoch = rowNumber_;
    traceRow.points = findTriggeringPointsAt(*before);
    traceRow.score = before->classifier.weights()->dot(sumSignedPoints(data(), traceRow.points));
    traceRow.hasUpdate = true;
    // Continuing with the weights of the run keeps its floating-point rounding.
    const bool matchesReferenceRun =
        !result_.firstError && before->step < run_.updates() &&
        before->classifier.weights()->values() == run_.weightsAt(before->step).values();
    traceRow.after = std::make_shared<const TrainingState>(
        matchesReferenceRun ? stepper().completeStep(*before, run_.classifierAt(before->step + 1))
                            : stepper().applyBatchUpdate(*before, traceRow.points));
    return traceRow;
  }

  /// Grades the current row under the interpretation with the fewest wrong cells. Tries both the expected and
  /// the written previous state, and each candidate point.
  RowGrader gradeStepRow() const {
    std::optional<RowGrader> best;
    // Keeps the best candidate so far, and returns whether it has no wrong cell.
    const auto tryCandidate = [&](RowGrader rowGrader) {
      if (!best || rowGrader.countWrongCells() < best->countWrongCells()) best = std::move(rowGrader);
      return best->countWrongCells() == 0;
    };
    for (const StatePtr& before : {expectedState_, writtenState_}) {
      if (best && writtenState_ == expectedState_) break;
      if (table_.rowKind == RowKind::Epochs || !run_.capabilities().isSingleSample) {
        if (tryCandidate(
                {evaluator_, currentRow(),
                 run_.capabilities().isSingleSample ? simulateEpoch(before) : simulateBatchStep(before)}))
          break;
        continue;
      }
      const auto tryPoint = [&](PointIndex point) { return tryCandidate(gradeWithPoint(before, point)); };
      const std::vector<PointIndex> referencedPoints = findReferencedPoints(currentRow(), data());
      if (table_.rowKind == RowKind::Updates && findValue(currentRow(), Quantity::Point) != nullptr &&
          !referencedPoints.empty() && tryPoint(referencedPoints.front()))
        break;
      if (std::ranges::any_of(listCandidatePoints(*before), tryPoint)) break;
    }
    // At the kink of the hinge loss, the floating-point run may decide differently from an exact calculation.
    const bool mayMatchReferenceRun =
        run_.capabilities().isGradientRule && !result_.firstError && !result_.orderDeviation;
    if (mayMatchReferenceRun && best->countWrongCells() > 0) {
      RunTable runTable(run_, table_.rowKind);
      if (rowNumber_ <= runTable.lastRow())
        tryCandidate({evaluator_, currentRow(), runTable.computeRow(rowNumber_)});
    }
    return std::move(*best);
  }

  /// Records the first row whose point is valid but differs from that of the sample order.
  void detectOrderDeviation(const RowGrader& rowGrader) {
    if (result_.firstError || result_.orderDeviation || table_.rowKind == RowKind::Epochs ||
        !run_.capabilities().isSingleSample)
      return;
    const std::optional<PointIndex> scheduledPoint =
        table_.rowKind == RowKind::Visits ? getScheduledPoint(rowNumber_) : getReferencePoint();
    const bool isValid =
        rowGrader.rejectionReason().value_or(ErrorCategory::OutOfOrder) == ErrorCategory::OutOfOrder;
    if (scheduledPoint && isValid && *scheduledPoint != rowGrader.expectedRow().points.front())
      result_.orderDeviation = {rowIndex_, *scheduledPoint};
  }

  /// Appends the graded row to `result_`, records it if it has the first error, and advances both states.
  void recordRow(const RowGrader& rowGrader, GradedRow::Role role) {
    if (role == GradedRow::Role::Step) detectOrderDeviation(rowGrader);
    if (const auto errorIndex = rowGrader.findFirstError(); errorIndex && !result_.firstError) {
      const TraceRow* previous = result_.rows.empty() ? nullptr : &result_.rows.back().expectedRow;
      result_.firstError = {rowIndex_, *errorIndex,
                            classifyError(evaluator_, currentRow(), rowGrader, previous)};
    }
    result_.rows.push_back({role, rowGrader.grades(), rowGrader.expectedRow(), rowGrader.studentRow().after});
    expectedState_ = rowGrader.expectedRow().after;
    writtenState_ = rowGrader.studentRow().after;
  }

  const Run& run_;
  TraceRowEvaluator evaluator_;
  /// The update limit of the user's settings. That of `run_` may be lower, to save time.
  std::size_t updateLimit_;
  GradingOptions options_;
  const Progress& progress_;
  WrittenTable table_;
  /// The state after the previous row: as expected, and as the student wrote it.
  StatePtr expectedState_;
  StatePtr writtenState_;
  std::size_t rowIndex_ = 0;
  /// The number of the current update, visit or epoch.
  std::size_t rowNumber_;
  /// The student's order of visits within an epoch. Empty if the sample order applies.
  std::vector<PointIndex> customOrder_;
  GradingResult result_;
};

}  // namespace

GradingResult gradeTable(const std::shared_ptr<const Dataset>& data, const Settings& settings,
                         const WrittenTable& table, const GradingOptions& options, const Progress& progress) {
  if (!data || data->empty()) throw UsageError(Message::tr("there are no points to train on"));
  const auto run = trainReferenceRun(data, settings, table, options, progress.createSubtask(0, 2));
  const Progress gradingProgress = progress.createSubtask(1, 2);
  return Grader(*run, settings, table, options, gradingProgress).gradeRows();
}

}  // namespace perceptron
