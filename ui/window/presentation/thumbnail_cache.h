#pragma once

#include <span>

#include "ui/application/jobs/job.h"
#include "ui/render/export/slide_renderer.h"
#include "ui/render/export/slide_state_cache.h"

namespace perceptron::ui {

/// A cache of images of slides at their first steps, computed in a background job. Only changed slides are
/// rendered again.
class ThumbnailCache {
 public:
  struct Thumbnail {
    Slide slide;
    QImage image;
    bool hasTooMuchText = false;
  };

  ThumbnailCache(const Appearance& appearance, QSize size) : stateCache_(appearance), size_(size) {}

  /// Sets the image size. A change clears the cache, so the thumbnails must be requested again.
  void resize(QSize size);
  /// Requests thumbnails of `slides` and discards all others. The job emits advanced() for each finished one.
  /// Repeating the same request does not restart the job.
  void requestThumbnails(std::span<const Slide> slides);
  /// Returns the thumbnail of `slide`, or null if it is not ready.
  const Thumbnail* findThumbnail(const Slide& slide) const;
  const Job& job() const { return job_; }

 private:
  SlideStateCache stateCache_;
  QSize size_;
  std::vector<Slide> requestedSlides_;
  std::vector<Thumbnail> thumbnails_;
  Job job_;
};

}  // namespace perceptron::ui
