#include "ui/application/analysis/analysis_runner.h"

#include "ui/application/analysis/analysis_descriptor.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

std::shared_ptr<const SceneAnalysis> copyWithScene(SceneAnalysis analysis, Scene scene) {
  analysis.scene = std::move(scene);
  return std::make_shared<const SceneAnalysis>(std::move(analysis));
}

}  // namespace

void AnalysisRunner::updateScene(Scene scene, const AnalysisRequest& request) {
  if (!job_.isRunning() || analysis_->isInvalidatedBy(scene))
    return start(SceneAnalysis::fromScene(std::move(scene), analysis_.get()), request);
  analysis_ = copyWithScene(*analysis_, std::move(scene));
  updateRequest(request);
}

void AnalysisRunner::start(SceneAnalysis analysis, const AnalysisRequest& request) {
  using namespace std::chrono_literals;
  analysis_ = std::make_shared<const SceneAnalysis>(analysis);
  request_ = request;
  job_.start([this, initial = std::move(analysis), request](Job::Worker& worker) {
    SceneAnalysis partial = initial;
    while (const std::optional<AnalysisKind> kind = partial.findNextAnalysis(request)) {
      worker.progress().report(0, 1);
      try {
        getAnalysisDescriptor(*kind).compute(partial, request, worker.progress());
      } catch (const Cancelled&) {
        throw;
      } catch (const std::exception& error) {
        partial.failures[*kind] = capitalizeFirst(describeError(error));
      }
      worker.deliver([this, snapshot = partial] { analysis_ = copyWithScene(snapshot, analysis_->scene); });
    }
  });
  job_.waitFor(12ms);  // Shorter than one display refresh. Avoids a brief "Training…" message.
}

void AnalysisRunner::updateRequest(const AnalysisRequest& request) {
  const bool isTraining = job_.isRunning() && !analysis_->hasAllRuns();
  if (request != request_ && !isTraining) start(*analysis_, request);
}

}  // namespace perceptron::ui
