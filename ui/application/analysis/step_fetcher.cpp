#include "ui/application/analysis/step_fetcher.h"

#include "core/training/run_capabilities.h"

namespace perceptron::ui {

bool isStepExpensive(const Dataset& data, const Settings& settings, std::size_t step) {
  const std::size_t coordinateCount = data.coordinates().size();
  if (getCapabilities(settings).usesKernel) return coordinateCount * std::min(step, data.size()) > 4'000'000;
  return coordinateCount * (1 + data.classCount()) > 2'500'000;
}

std::shared_ptr<const Step> StepFetcher::fetch(const std::shared_ptr<const Run>& run, std::size_t number) {
  if (std::exchange(run_, run) != run) {
    job_.cancel();
    latest_ = nullptr;
    requestedStep_.reset();
  }
  if (latest_ && latest_->number == number) {
    job_.cancel();  // The cursor returned to the cached step, so the pending step is not needed.
    return latest_;
  }
  if (!isStepExpensive(run->data(), run->settings(), number)) {
    job_.cancel();
    return latest_ = std::make_shared<const Step>(computeStep(*run, number, latest_.get()));
  }
  // A running job is not cancelled, so that some steps are shown during playback. A failed step is not
  // retried.
  if (job_.isRunning() || (job_.state() == Job::State::Failed && requestedStep_ == number)) return latest_;
  requestedStep_ = number;
  job_.start([this, run, number, neighbour = latest_](Job::Worker& worker) {
    const auto step =
        std::make_shared<const Step>(computeStep(*run, number, neighbour.get(), worker.progress()));
    worker.deliver([this, step] { latest_ = step; });
  });
  return latest_;
}

}  // namespace perceptron::ui
