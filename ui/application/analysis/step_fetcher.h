#pragma once

#include "core/trace/step.h"
#include "ui/application/jobs/job.h"

namespace perceptron::ui {

/// Whether it takes more than about 10 ms to score all the points at this step.
bool isStepExpensive(const Dataset& data, const Settings& settings, std::size_t step);

/// Provides the Step at the cursor. A step that would block the interface, as with a kernel on many points,
/// is computed in a Job, and the displayed step lags behind the cursor until that job delivers.
class StepFetcher {
 public:
  /// Returns step `number` if it is available, or else the most recently computed step of `run`, or else
  /// null.
  std::shared_ptr<const Step> fetch(const std::shared_ptr<const Run>& run, std::size_t number);
  const Job& job() const { return job_; }

 private:
  std::shared_ptr<const Run> run_;
  std::shared_ptr<const Step> latest_;
  /// The step that the job was started for.
  std::optional<std::size_t> requestedStep_;
  Job job_;
};

}  // namespace perceptron::ui
