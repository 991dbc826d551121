#include "ui/window/presentation/thumbnail_cache.h"

namespace perceptron::ui {

const ThumbnailCache::Thumbnail* ThumbnailCache::findThumbnail(const Slide& slide) const {
  const auto found = std::ranges::find(thumbnails_, slide, &Thumbnail::slide);
  return found == thumbnails_.end() ? nullptr : &*found;
}

void ThumbnailCache::resize(QSize size) {
  if (std::exchange(size_, size) == size) return;
  requestedSlides_.clear();
  thumbnails_.clear();
}

void ThumbnailCache::requestThumbnails(std::span<const Slide> slides) {
  if (std::ranges::equal(slides, requestedSlides_)) return;
  requestedSlides_.assign(slides.begin(), slides.end());
  std::erase_if(thumbnails_,
                [&](const Thumbnail& thumbnail) { return !std::ranges::contains(slides, thumbnail.slide); });
  std::vector<Slide> missing = requestedSlides_;
  std::erase_if(missing, [this](const Slide& slide) { return findThumbnail(slide) != nullptr; });
  if (missing.empty()) return job_.cancel();
  job_.start([this, missing, stateCache = stateCache_](Job::Worker& worker) mutable {
    for (const Slide& slide : missing) {
      const auto renderer =
          std::make_shared<SlideRenderer>(slide, stateCache.computeInitialState(slide, worker.progress()));
      worker.deliver([this, renderer, stateCache] {
        stateCache_ = stateCache;
        renderer->recordCharts();
        thumbnails_.push_back({renderer->slide(), renderer->renderImage(size_), renderer->hasTooMuchText()});
      });
    }
  });
}

}  // namespace perceptron::ui
