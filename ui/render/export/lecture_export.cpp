#include "ui/render/export/lecture_export.h"

#include "ui/application/io/file_io.h"
#include "ui/render/export/export.h"
#include "ui/render/export/slide_state_cache.h"

namespace perceptron::ui {
namespace {

constexpr std::size_t maxPagesPerSlide = 40;
constexpr std::size_t maxPages = 1000;

}  // namespace

LectureExport::LectureExport(const SavedScene& saved, const Appearance& appearance, const Progress& progress)
    : title_(saved.scene.title.isEmpty() ? "Perceptron Lab" : saved.scene.title) {
  const Chapter chapter = createChapter(saved);
  const std::vector<Slide>& slides = chapter.slides;
  SlideStateCache stateCache(appearance);
  for (std::size_t k = 0; k < slides.size(); ++k) {
    RenderState renderState =
        stateCache.computeInitialState(slides[k], progress.createSubtask(k, slides.size()));
    if (k > 0 && slides[k].isOpenEnded() && slides[k].firstStep > renderState.cursor)
      continue;  // The run has ended.
    const StepRange range{renderState.cursor, std::clamp(slides[k].lastStep, renderState.cursor,
                                                         renderState.analysis->maxRunLength())};
    isSampled_ = isSampled_ || range.last - range.first >= maxPagesPerSlide;
    for (const std::size_t step : sampleSteps(range, maxPagesPerSlide)) {
      progress.report(k, slides.size());
      if (pages_.size() == maxPages)
        throw UsageError(
            Message::tr("the export exceeds the limit of 1,000 pages; each step of a slide is one page"));
      renderState.moveToStep(step);
      pages_.emplace_back(slides[k], renderState, SlideFooter::fromChapter(chapter, k));
    }
  }
}

bool LectureExport::recordNextCharts() {
  if (recordedPageCount_ == pages_.size()) return false;
  pages_[recordedPageCount_++].recordCharts();
  return true;
}

QString LectureExport::write(const QString& path, const QString& extension, const Progress& progress) const {
  writeFile(path, findExportFormat(extension)->encodeSlides(title_, pages_, progress));
  return isSampled_
             ? Text::tr("Where a slide has more than %1 steps, they are an even sample").arg(maxPagesPerSlide)
             : QString();
}

}  // namespace perceptron::ui
