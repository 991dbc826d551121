#pragma once

#include "ui/application/analysis/scene_analysis.h"
#include "ui/application/jobs/job.h"

namespace perceptron::ui {

/// Computes a SceneAnalysis in a Job and publishes each result as soon as it is ready. A failure is recorded
/// in SceneAnalysis::failures, and the remaining analyses still run.
class AnalysisRunner {
 public:
  /// Cancels the running job and starts to compute `analysis`. For small datasets, the results are ready on
  /// return.
  void start(SceneAnalysis analysis, const AnalysisRequest& request);
  /// Like start(), for an edited scene. The running job continues if the edit affects no run, as with a text
  /// edit.
  void updateScene(Scene scene, const AnalysisRequest& request);
  /// Switches to `request`, except during training, which would have to restart. Call it whenever the job
  /// advances.
  void updateRequest(const AnalysisRequest& request);

  const std::shared_ptr<const SceneAnalysis>& analysis() const { return analysis_; }
  const AnalysisRequest& request() const { return request_; }
  /// The job's progress refers to the analysis that is currently running.
  const Job& job() const { return job_; }

 private:
  std::shared_ptr<const SceneAnalysis> analysis_;
  AnalysisRequest request_;
  Job job_;
};

}  // namespace perceptron::ui
