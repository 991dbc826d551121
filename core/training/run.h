#pragma once

#include <memory>
#include <mutex>

#include "core/support/progress.h"
#include "core/training/settings.h"

namespace perceptron {

class Rule;
struct RunCapabilities;
struct TrainingLog;
class VisitSchedule;

/// The reason why training stopped.
enum class StopReason {
  /// No point triggers an update.
  Converged,
  /// The update limit or the epoch limit was reached. This implies nothing about separability.
  Limit,
  /// Misclassified points remain, but the learning rule accepts none of them for an update.
  Stuck,
  /// The next update would overflow, as happens when η is too large.
  Diverged
};

/// @param stopReason An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(StopReason stopReason) {
  switch (stopReason) {
    case StopReason::Converged: return "converged";
    case StopReason::Limit: return "limit";
    case StopReason::Stuck: return "stuck";
    case StopReason::Diverged: return "diverged";
  }
  return {};
}

/// An immutable training run with random access to every step. Step 0 has the initial weights, and step k is
/// the state after update k. train() creates a run, and any number of threads may read it.
class Run {
 public:
  ~Run();

  /// @return The training set.
  const Dataset& data() const { return *data_; }
  /// @return The training set, for a caller that shares its ownership.
  const std::shared_ptr<const Dataset>& sharedData() const { return data_; }
  /// @return The settings that were passed to train().
  const Settings& settings() const { return settings_; }
  /// @return The number of updates, which is also the number of the last step.
  std::size_t updates() const { return updateCount_; }
  /// @return The reason why training stopped.
  StopReason stopReason() const;
  /// @return The index in Settings::manualPicks of the first manually chosen point that could not be used, or
  ///   std::nullopt. From that index on, the sample order selected the points.
  std::optional<std::size_t> rejectedManualPickIndex() const;

  /// @return The classifier that the algorithm returns: the last one, or the pocket, averaged or voted one.
  Classifier result() const;

  /// @param step From 1 to updates().
  /// @return The index of the point that this update used.
  /// @throws UsageError if `step` is out of range, or the run uses batch gradient descent.
  PointIndex pointIndexAt(std::size_t step) const {
    if (step - 1 >= updatedPoints_.size()) throwStepOutOfRange(step);
    return updatedPoints_[step - 1];
  }
  /// @param step From 0 to updates().
  /// @return The weights at `step`. Those of Adaline, logistic and hinge descent are rounded to 13 digits.
  /// @throws UsageError if `step` is out of range, or the run has a nonlinear kernel or is multiclass.
  Weights weightsAt(std::size_t step) const;
  /// @param step From 0 to updates().
  /// @return The weights at `step`, without the rounding of weightsAt().
  /// @throws UsageError as weightsAt() does.
  Weights unroundedWeightsAt(std::size_t step) const;
  /// @param step From 0 to updates().
  /// @return The classifier at `step`, without the pocket, averaging or voting.
  /// @throws UsageError if `step` is out of range.
  Classifier classifierAt(std::size_t step) const;
  /// @param step From 0 to updates().
  /// @return The number of updates nᵢ on each point, up to and including `step`.
  /// @throws UsageError if `step` is out of range, or is positive in batch gradient descent.
  std::vector<std::uint32_t> updateCountsAt(std::size_t step) const;
  /// @param step From 0 to updates().
  /// @return The dual coefficients αᵢ = nᵢη. They describe a binary perceptron that starts from zero weights.
  /// @throws UsageError as updateCountsAt() does.
  Alphas alphasAt(std::size_t step) const;
  /// @param step From 0 to updates(). It is not checked.
  /// @return The epoch that contains `step`, counted from 1.
  std::size_t getEpoch(std::size_t step) const;
  /// @param step From 0 to updates(). It is not checked.
  /// @return The step whose weights are in the pocket at `step`, or `step` itself if there is no pocket.
  std::size_t pocketStepAt(std::size_t step) const;

  /// Computes the weight checkpoints now. Otherwise the first access to an intermediate step computes them.
  /// @param progress Observes and can cancel the computation.
  void prepareCheckpoints(const Progress& progress = {}) const;

  // The remaining public members are for use within Perceptron Lab. The headers of their types are not
  // installed.

  /// @param data, settings The arguments of train().
  /// @param trainingLog The log that the learning rule of `settings` produced on `data`.
  Run(std::shared_ptr<const Dataset> data, Settings settings, TrainingLog trainingLog);
  /// @return The data recorded during training.
  const TrainingLog& trainingLog() const { return *log_; }
  /// @return The learning rule.
  const Rule& rule() const { return rule_; }
  /// @return The properties of the run, such as whether it has epochs or a single weight vector.
  const RunCapabilities& capabilities() const { return *capabilities_; }
  /// @return The order of the visits. Valid only for a sample order that has epochs.
  const VisitSchedule& visitSchedule() const { return *visitSchedule_; }

 private:
  [[noreturn]] static void throwStepOutOfRange(std::size_t step);
  /// Returns the single weight vector at `step`, or one per class. Requires a run without a kernel.
  ClassWeights computeWeightVectors(std::size_t step) const;
  /// Returns the weights at step `to`, given the `weights` at step `from`.
  ClassWeights replayUpdates(ClassWeights weights, std::size_t from, std::size_t to) const;

  std::shared_ptr<const Dataset> data_;
  Settings settings_;
  std::unique_ptr<const TrainingLog> log_;
  /// These two are cached from `log_`, so that their accessors can be inline.
  std::size_t updateCount_;
  std::span<const PointIndex> updatedPoints_;
  const Rule& rule_;
  std::unique_ptr<const RunCapabilities> capabilities_;
  std::unique_ptr<const VisitSchedule> visitSchedule_;
  std::size_t checkpointInterval_;
  mutable std::mutex mutex_;
  /// Element k holds the weights at step k·checkpointInterval_. prepareCheckpoints() fills it while holding
  /// `mutex_`.
  mutable std::vector<ClassWeights> checkpoints_;
};

}  // namespace perceptron
