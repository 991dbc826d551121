#pragma once

#include "core/training/pocket.h"
#include "core/training/point_selector.h"
#include "core/training/run_capabilities.h"
#include "core/training/solvers/dual_solver.h"

namespace perceptron {

/// The training loop shared by every solver, sample order and weight aggregation. The constructor's arguments
/// must outlive this object.
template <Solver SolverType>
class Trainer {
 public:
  Trainer(SolverType& solver, const Settings& settings, const Progress& progress)
      : solver_(solver),
        settings_(settings),
        progress_(progress),
        capabilities_(getCapabilities(settings)),
        pointCount_(solver.data().size()),
        maxUpdates_(settings.updateLimit()),
        maxEpochs_(settings.epochLimit()),
        selector_(settings, pointCount_),
        scanner_(0, pointCount_, settings.tiePolicy) {}

  /// Sets a callback that is invoked after each update. This disables runFastPath().
  void setStepObserver(std::function<void()> observer) { stepObserver_ = std::move(observer); }

  /// Trains and returns the log. The final weights stay in the solver: the caller sets
  /// TrainingLog::finalWeights.
  TrainingLog run() {
    return run([this](PointIndex i) { return solver_.needsUpdate(i, settings_.tiePolicy); });
  }

  /// Like run(), but updates only on points for which `isEligible(i)` is true. For a learning rule whose
  /// update condition is stricter than that of its solver.
  template <class Predicate>
  TrainingLog run(Predicate isEligible) {
    updatePocket();
    log_.stopReason = capabilities_.isSingleSample ? runSingleSampleUpdates(isEligible) : runBatchUpdates();
    if (log_.stopReason != StopReason::Converged && capabilities_.isMistakeDriven() && hasConverged())
      log_.stopReason = StopReason::Converged;
    finishEpoch();
    return std::move(log_);
  }

 private:
  /// Updates on the manually chosen points, then on those that `selector_` selects. Returns the stop reason.
  template <class Predicate>
  StopReason runSingleSampleUpdates(Predicate isEligible) {
    for (const PointIndex i : settings_.manualPicks) {
      if (log_.updateCount == maxUpdates_ || i >= pointCount_ || !isEligible(i)) break;
      if (!tryUpdate(i)) return StopReason::Diverged;
      ++log_.manualPickCount;
    }
    if (log_.manualPickCount > 0) selector_.resumeAfter(log_.updatedPoints.back());

    const bool skipsSomeMistakes = capabilities_.trigger == Trigger::ImprovingMistake;
    while (log_.updateCount < maxUpdates_) {
      const std::optional<PointIndex> point = selector_.selectNext(solver_, isEligible, skipsSomeMistakes);
      if (!point) return skipsSomeMistakes ? StopReason::Stuck : StopReason::Converged;
      const bool inNewEpoch = isNewEpoch();
      if (inNewEpoch && log_.epochStartSteps.size() + 1 == maxEpochs_) break;
      const auto previousUpdateCount = static_cast<std::uint32_t>(log_.updateCount);
      if (inNewEpoch) finishEpoch();
      if (inNewEpoch && log_.epochStartSteps.empty() && log_.updateCount > 10'000) reserveUpdatedPoints();
      if (!tryUpdate(*point)) return StopReason::Diverged;
      if (inNewEpoch) log_.epochStartSteps.push_back(previousUpdateCount);
      runFastPath();
    }
    return StopReason::Limit;
  }

  /// Whether the solver supports TrainingLog::recordedEpochLosses.
  static constexpr bool tracksEpochLoss = requires(SolverType solver) { solver.takeSequentialLoss(); };

  /// Appends the loss of the current epoch to the log and resets the accumulators.
  void finishEpoch() {
    if constexpr (tracksEpochLoss) {
      if (capabilities_.hasEpochs)
        log_.recordedEpochLosses.push_back(std::exchange(epochLoss_, 0) + solver_.takeSequentialLoss());
    }
  }

  /// Reserves capacity for the updated points, extrapolated from the first epoch. Repeatedly reallocating a
  /// large vector costs as much as filling it.
  void reserveUpdatedPoints() {
    const std::size_t epochBound = maxEpochs_.value_or(maxUpdates_);
    log_.updatedPoints.reserve(std::min(maxUpdates_, (log_.updateCount + log_.updateCount / 8) * epochBound));
  }

  /// Returns whether the point just selected begins a new epoch. Under SampleOrder::Random, an epoch is
  /// `pointCount_` updates.
  bool isNewEpoch() const {
    if (settings_.sampleOrder != SampleOrder::Random) return selector_.hasWrapped();
    return capabilities_.hasEpochs && log_.updateCount > 0 && log_.updateCount % pointCount_ == 0;
  }

  /// Lets the solver continue the current epoch in its own loop, if the order is sequential and neither the
  /// pocket nor an observer needs each update.
  void runFastPath() {
    if constexpr (requires { solver_.updateSequentially(0, 0, log_.updatedPoints); }) {
      if (settings_.sampleOrder != SampleOrder::Cyclic || !settings_.visitOrder.empty() ||
          capabilities_.hasPocket || stepObserver_)
        return;
      selector_.updateSequentially(solver_, maxUpdates_ - log_.updateCount, log_.updatedPoints);
      log_.updateCount = log_.updatedPoints.size();
      reportProgressIfDue();
    }
  }

  StopReason runBatchUpdates() {
    // Each batch step is also one epoch.
    while (log_.updateCount < maxUpdates_ && log_.updateCount != maxEpochs_) {
      if (!runBatchStep(solver_, pointCount_, settings_.tiePolicy)) return StopReason::Converged;
      if (solver_.hasDiverged()) return StopReason::Diverged;
      finishStep();
    }
    return StopReason::Limit;
  }

  /// Updates on point `i` and logs the step. Returns false, without logging it, if the solver diverged.
  bool tryUpdate(PointIndex i) {
    if constexpr (tracksEpochLoss) {
      if (const double loss = solver_.computeLoss(solver_.margin(i)); loss > solver_.tolerance())
        epochLoss_ += loss;
    }
    solver_.update(i);
    if (solver_.hasDiverged()) return false;
    log_.updatedPoints.push_back(i);
    finishStep();
    return true;
  }

  void finishStep() {
    ++log_.updateCount;
    updatePocket();
    if (stepObserver_) stepObserver_();
    reportProgressIfDue();
  }

  /// Reports progress at intervals of roughly equal computational cost.
  void reportProgressIfDue() {
    if (log_.updateCount < nextReportStep_) return;
    const std::size_t stepsPerEpoch = capabilities_.isSingleSample ? pointCount_ : 1;
    const std::size_t plannedSteps =
        capabilities_.isMistakeDriven() ? maxUpdates_ : maxEpochs_.value() * stepsPerEpoch;
    progress_.report(log_.updateCount, std::max(log_.updateCount, std::min(plannedSteps, maxUpdates_)));
    // A rule that updates on every sample does not scan for a mistake, so each step reads only one point.
    const bool scansDataset = capabilities_.isMistakeDriven() || !capabilities_.isSingleSample;
    const std::size_t valuesPerStep =
        scansDataset ? solver_.data().coordinates().size() : solver_.data().dimension();
    nextReportStep_ = log_.updateCount + 4'000'000 / (valuesPerStep + 1000);
  }

  /// Logs the current step as a pocket step if it has fewer mistakes than every earlier step.
  void updatePocket() {
    if (capabilities_.hasPocket &&
        pocket_.storeIfBetter(log_.updateCount, scanner_.summarizeLoss(solver_).mistakeCount))
      log_.pocketSteps.push_back(static_cast<std::uint32_t>(log_.updateCount));
  }

  /// Returns whether no point triggers an update.
  bool hasConverged() {
    for (std::size_t i = 0; i < pointCount_; ++i) {
      if (solver_.needsUpdate(i, settings_.tiePolicy)) return false;
    }
    return true;
  }

  SolverType& solver_;
  const Settings& settings_;
  const Progress& progress_;
  RunCapabilities capabilities_;
  std::size_t pointCount_;
  std::size_t maxUpdates_;
  std::optional<std::size_t> maxEpochs_;
  PointSelector selector_;
  PointScanner scanner_;
  std::function<void()> stepObserver_;
  std::size_t nextReportStep_ = 0;
  Pocket pocket_;
  double epochLoss_ = 0;
  TrainingLog log_;
};

}  // namespace perceptron
