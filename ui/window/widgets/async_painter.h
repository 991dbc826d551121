#pragma once

#include <QWidget>

#include "ui/application/jobs/job.h"
#include "ui/render/primitives/render_cache.h"
#include "ui/window/session/session.h"

namespace perceptron::ui {

/// Paints a widget's figure: synchronously if that is fast, and otherwise in a background job, showing the
/// previous image until the job finishes.
class AsyncPainter {
 public:
  /// The paint callback. It may outlive the widget, so it must own everything that it uses.
  using PaintFunction = std::function<void(QPainter&, const RenderState&, RenderCache&)>;

  AsyncPainter(QWidget& widget, Session& session);

  void paint(QPainter& painter, Figure figure, const PaintFunction& paint);
  /// Whether `figure` is expensive enough to be painted in a background job.
  bool isSlow(Figure figure) const;
  /// Whether a job has finished painting the current render state.
  bool isUpToDate() const { return job_.state() == Job::State::Done && !isStale_; }
  /// Returns the render cache for use on the GUI thread. If a job is using it, cancels the job and returns a
  /// new cache.
  RenderCache& acquireCache();

 private:
  void startPaintJob(const PaintFunction& paint);

  QWidget& widget_;
  Session& session_;
  std::shared_ptr<RenderCache> cache_ = std::make_shared<RenderCache>();
  /// The RenderState::runKey() of the state that the job is drawing.
  std::weak_ptr<const void> jobRunKey_;
  QImage image_;
  bool isStale_ = true;
  Job job_;
};

}  // namespace perceptron::ui
