#pragma once

#include "ui/render/export/slide_renderer.h"

namespace perceptron::ui {

/// Exports slides as a PDF or a web page, with one page per slide and step. The two slow stages, the
/// constructor and write(), can run on any thread.
class LectureExport {
 public:
  /// Computes all the data that the pages show. Throws UsageError if there are more than 1,000 pages.
  LectureExport(const SavedScene& saved, const Appearance& appearance, const Progress& progress);

  /// Records the charts of one page. Call it on the GUI thread between the two stages. Returns false if no
  /// page was left.
  bool recordNextCharts();
  /// `extension` must be that of a format that accepts slides. Returns a note for the user, which may be
  /// empty. Throws FileError.
  QString write(const QString& path, const QString& extension, const Progress& progress) const;

 private:
  QString title_;
  std::vector<SlideRenderer> pages_;
  std::size_t recordedPageCount_ = 0;
  bool isSampled_ = false;
};

}  // namespace perceptron::ui
