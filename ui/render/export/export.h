#pragma once

#include <set>

#include "ui/render/export/export_format.h"
#include "ui/render/export/figure_renderer.h"

namespace perceptron::ui {

/// An optional element of an exported figure.
enum class FigureElement { Heading, Caption, Legend };

constexpr std::string_view getKeyword(FigureElement element) {
  switch (element) {
    case FigureElement::Heading: return "heading";
    case FigureElement::Caption: return "caption";
    case FigureElement::Legend: return "legend";
  }
  return {};
}

/// The options of an export. getExportKind() says what it contains.
struct ExportJob {
  QString path;
  Figure figure = Figure::Both;
  QSize size{1920, 1080};
  /// If unset, the current step is exported, or the whole run for an animation or a table.
  std::optional<StepRange> steps;
  /// If not empty, overrides the extension of `path`.
  QString format = {};
  /// The size in points of a figure for print. Overrides `size`.
  std::optional<QSizeF> printSize = {};
  std::set<FigureElement> omittedElements = {};
  /// The playback speed factor of an animation.
  double speed = 1;
};

/// Returns the default figure to export: the canvas with its chart, or the figure shown instead of the
/// canvas.
inline Figure getDefaultExportFigure(const ViewState& viewState) {
  return viewState.mainFigure == Figure::Canvas ? Figure::Both : viewState.mainFigure;
}

/// Sets `job.size` or `job.printSize` from `text`, such as "1920x1080", "8.5x6cm" or "3.3x2.5in". Throws a
/// UsageError that names `field`.
void parseExportSize(ExportJob& job, const QString& field, const QString& text);

/// Returns every step of `range`, or `maxCount` evenly spaced steps that include both ends.
std::vector<std::size_t> sampleSteps(StepRange range, std::size_t maxCount);

/// Returns the number of frames of an animation from one of the `steps` to the next. Longer runs get fewer.
/// Sampled steps get one frame each, because no single update connects them.
int chooseFramesPerStep(const std::vector<std::size_t>& steps);

/// Returns `job.format`, or else the extension in lower case. A pipe or device without an extension gets
/// "png".
QString getExportExtension(const ExportJob& job);
/// Returns the format of getExportExtension(). Throws UsageError if there is none.
const ExportFormat& getExportFormat(const ExportJob& job);
/// Returns Image if `job` has no range of steps and its format accepts an image, and otherwise the kind
/// that the format makes of a range. Throws UsageError if the format is unknown.
ExportKind getExportKind(const ExportJob& job);

/// Creates the renderer for `job`. Throws UsageError if the size is out of range.
FigureRenderer createFigureRenderer(const ExportJob& job);

/// Throws UsageError if `job` is invalid for every run, so that it can be rejected before training.
void validateExportJob(const ExportJob& job);

/// An export in two slow stages: the constructor and write(). Both can run on any thread, provided that the
/// charts of renderer() are recorded on the GUI thread in between. Both throw UsageError and FileError.
class Export {
 public:
  /// Computes all the data that the export shows.
  Export(const RenderState& renderState, ExportJob job, const Progress& progress);

  FigureRenderer& renderer() { return renderer_; }
  /// Renders everything in memory before writing, so that a cancelled export leaves no files. Returns a note
  /// for the user, for example that the steps were sampled.
  QString write(const Progress& progress);

 private:
  /// Selects the steps of a multi-step export and queues their charts.
  void planSteps(const Progress& progress);

  ExportJob job_;
  ExportKind kind_;
  RenderState renderState_;
  FigureRenderer renderer_;
  StepRange range_;
  /// Every step of `range_`, or an evenly spaced sample.
  std::vector<std::size_t> steps_;
};

/// Runs both stages of an Export. Must be called on the GUI thread.
QString runExport(const RenderState& renderState, const ExportJob& job, const Progress& progress = {});

/// Returns the paths that a job of numbered frames writes: "out-0007.png" for step 7 of "out.png".
/// `job.steps` must be within the run.
QStringList listFramePaths(const ExportJob& job);

/// Returns a PDF with the canvas and the arithmetic of each of the `steps`.
QByteArray renderHandout(RenderState renderState, const std::vector<std::size_t>& steps,
                         const QString& headingNote, const Progress& progress);

/// Returns an edge-on view whose axes fit all the `steps`, or nullopt if the projection does not follow the
/// decision boundary.
std::optional<VisibleRegion> computeSharedEdgeOnView(const RenderState& renderState,
                                                     const std::vector<std::size_t>& steps);

}  // namespace perceptron::ui
