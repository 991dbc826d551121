#include "core/training/run.h"

#include "core/support/message.h"
#include "core/training/initial_weights.h"
#include "core/training/result.h"
#include "core/training/run_capabilities.h"
#include "core/training/solvers/float_dual_solver.h"
#include "core/training/solvers/multiclass_solver.h"
#include "core/training/update_coefficients.h"
#include "core/training/visit_schedule.h"

namespace perceptron {
namespace {

/// Returns the number of steps between checkpoints: large enough to use little memory, and small enough to
/// replay in about a millisecond.
std::size_t computeCheckpointInterval(const Dataset& data, const Settings& settings,
                                      std::size_t updateCount) {
  constexpr std::size_t maxStoredValues = 2'000'000;
  if (settings.multiclass)
    return std::max<std::size_t>(256,
                                 updateCount * data.classCount() * (data.dimension() + 1) / maxStoredValues);
  if (getCapabilities(settings).isSingleSample) return std::max<std::size_t>(512, 4 * data.dimension());
  return std::clamp<std::size_t>(100'000 / (data.coordinates().size() + 1), 1, 64);
}

}  // namespace

Run::Run(std::shared_ptr<const Dataset> data, Settings settings, TrainingLog trainingLog)
    : data_(std::move(data)),
      settings_(std::move(settings)),
      log_(std::make_unique<const TrainingLog>(std::move(trainingLog))),
      updateCount_(log_->updateCount),
      updatedPoints_(log_->updatedPoints),
      rule_(getRule(settings_)),
      capabilities_(std::make_unique<const RunCapabilities>(getCapabilities(settings_))),
      visitSchedule_(std::make_unique<const VisitSchedule>(settings_, data_->size(), log_->manualPickCount)),
      checkpointInterval_(computeCheckpointInterval(*data_, settings_, log_->updateCount)),
      checkpoints_{createInitialWeights(*data_, settings_)} {}

Run::~Run() = default;

StopReason Run::stopReason() const { return log_->stopReason; }

std::optional<std::size_t> Run::rejectedManualPickIndex() const {
  const bool allPicksApplied =
      log_->manualPickCount == std::min(settings_.manualPicks.size(), settings_.updateLimit());
  return allPicksApplied || stopReason() == StopReason::Diverged ? std::nullopt
                                                                 : std::optional(log_->manualPickCount);
}

void Run::prepareCheckpoints(const Progress& progress) const {
  const std::scoped_lock lock(mutex_);
  for (std::size_t step = checkpoints_.size() * checkpointInterval_;
       !capabilities().usesKernel && step <= updates(); step += checkpointInterval_) {
    progress.report(step, updates());
    checkpoints_.push_back(replayUpdates(checkpoints_.back(), step - checkpointInterval_, step));
  }
}

void Run::throwStepOutOfRange(std::size_t step) {
  throw UsageError(Message::tr("the run has no such step: %1").arg(step));
}

ClassWeights Run::replayUpdates(ClassWeights weights, std::size_t from, std::size_t to) const {
  if (from == to) return weights;
  if (capabilities().isBinaryLinear)
    return {rule_.replayUpdates(*this, std::move(weights.front()), from, to)};
  MulticlassSolver solver(*data_, weights, settings_);
  for (std::size_t step = from + 1; step <= to; ++step) solver.update(pointIndexAt(step));
  return solver.weights();
}

ClassWeights Run::computeWeightVectors(std::size_t step) const {
  if (step > updates()) throwStepOutOfRange(step);
  if (step == 0) return createInitialWeights(*data_, settings_);
  prepareCheckpoints();  // The checkpoints are immutable after this call, so reading them needs no lock.
  return replayUpdates(checkpoints_[step / checkpointInterval_], step - step % checkpointInterval_, step);
}

Weights Run::unroundedWeightsAt(std::size_t step) const {
  if (!capabilities().isBinaryLinear)
    throw UsageError(Message::tr("a kernel or multiclass model has no single weight vector w"));
  return std::move(computeWeightVectors(step).front());
}

Weights Run::weightsAt(std::size_t step) const {
  return capabilities().isBinaryLinear && step == updates()
             ? log_->finalWeights
             : rule_.roundWeights(unroundedWeightsAt(step), *data_);
}

Classifier Run::result() const { return computeResult(*this, updates()); }

Classifier Run::classifierAt(std::size_t step) const {
  if (capabilities().isBinaryLinear) return createClassifier(weightsAt(step), settings_);
  if (capabilities().isMulticlass)
    return createClassifier(
        step == updates() && step > 0 ? log_->finalClassWeights : computeWeightVectors(step), settings_);
  if (capabilities().isExact) return Classifier(createExpansion(*data_, updateCountsAt(step), settings_));
  FloatDualSolver solver(*data_, settings_);  // Rounding depends on the update order, so replay it.
  for (std::size_t k = 1; k <= step; ++k) solver.update(pointIndexAt(k));
  return createClassifier(solver.expansion(), settings_);
}

Alphas Run::alphasAt(std::size_t step) const { return computeAlphas(updateCountsAt(step), settings_); }

std::vector<std::uint32_t> Run::updateCountsAt(std::size_t step) const {
  if (step > updatedPoints_.size()) throwStepOutOfRange(step);
  std::vector<std::uint32_t> counts(data_->size());
  for (const PointIndex i : updatedPoints_.first(step)) ++counts[i];
  return counts;
}

std::size_t Run::getEpoch(std::size_t step) const {
  const auto& updatesBeforeEpoch = log_->epochStartSteps;
  return 1 + static_cast<std::size_t>(std::ranges::lower_bound(updatesBeforeEpoch, step) -
                                      updatesBeforeEpoch.begin());
}

std::size_t Run::pocketStepAt(std::size_t step) const {
  if (log_->pocketSteps.empty()) return step;
  return *std::prev(std::ranges::upper_bound(log_->pocketSteps, step));
}

}  // namespace perceptron
