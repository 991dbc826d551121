#include "ui/render/export/export.h"

#include "app/commands/commands.h"
#include "app/input/scene_loader.h"
#include "app/options/export_applicability.h"
#include "app/output/output_file.h"
#include "app/output/streams.h"
#include "core/data/limits.h"
#include "ui/application/io/scene_file.h"
#include "ui/render/export/lecture_export.h"
#include "ui/render/export/slide_state_cache.h"

namespace perceptron::app {
namespace {

ui::ExportJob createExportJob(const ExportOptions& options) {
  ui::ExportJob job;
  job.path = options.outputPath;
  job.format = options.format.toLower();
  job.figure = options.figure.value_or(job.figure);
  if (options.size) {
    job.size = options.size->pixels;
    job.printSize = options.size->paper;
  }
  job.speed = options.speed.value_or(job.speed);
  if (options.omittedElements)
    job.omittedElements = {options.omittedElements->begin(), options.omittedElements->end()};
  if (options.steps && std::holds_alternative<ui::StepRange>(*options.steps))
    job.steps = std::get<ui::StepRange>(*options.steps);
  return job;
}

void enableLayers(ui::ViewState& viewState, const ExportOptions& options) {
  if (!options.layers) return;
  for (const ui::Layer layer : *options.layers) viewState.layers.set(layer, true);
}

/// Replaces the notation of the slides that name a textbook. The others use that of the Appearance.
void overrideSlideNotation(ui::Scene& scene, Textbook notation) {
  ui::changeSlides(scene, [&](std::vector<ui::Slide>& slides) {
    for (ui::Slide& slide : slides) {
      if (!slide.scene->textbook) continue;
      ui::Scene slideScene = *slide.scene;
      slideScene.textbook = notation;
      slide.scene = std::make_shared<const ui::Scene>(std::move(slideScene));
    }
  });
}

void exportSlides(const ExportOptions& options, const ui::ExportFormat* format) {
  if (format == nullptr || !format->accepts(ui::ExportKind::Slides))
    throw UsageError(Message::tr("the output format for slides must be .pdf or .html"));
  validateOutputPath(options.outputPath, *format->fileKind, options.scene);
  ui::SavedScene saved = readSourceScene(options.scene);
  rejectUnusedSlideOptions(options, saved.scene);
  saved = applySceneOptions(std::move(saved), options.scene);
  enableLayers(saved.viewState, options);
  if (options.scene.notation) overrideSlideNotation(saved.scene, *options.scene.notation);
  const Progress progress = createProgressReporter();
  const ui::Appearance appearance{options.theme.value_or(ui::Theme::Light), 1,
                                  ui::Symbols(options.scene.fallbackNotation())};
  if (options.layers || options.scene.training.manualPicks) {
    const ui::Slide slide = ui::createSlideFromScene(saved);
    const ui::RenderState renderState = ui::SlideStateCache(appearance).computeInitialState(slide, progress);
    requireOrderFollowed(options.scene, renderState.run());
    rejectUndrawableOptions(options, renderState, slide.figures.front());
  }
  ui::LectureExport lecture(saved, appearance, progress.createSubtask(0, 2));
  while (lecture.recordNextCharts()) progress.poll();
  if (const QString note = lecture.write(options.outputPath, format->extension, progress.createSubtask(1, 2));
      !note.isEmpty())
    printNote(note);
}

/// Trains on `saved`, and runs the experiment if --runs is given.
ui::RenderState computeRenderState(const ui::SavedScene& saved, const ExportOptions& options,
                                   const Progress& progress) {
  ui::RenderState renderState;
  renderState.appearance = {options.theme.value_or(ui::Theme::Light), 1,
                            ui::createAssignment(saved.scene, options.scene.fallbackNotation()).symbols};
  renderState.viewState = saved.viewState;
  enableLayers(renderState.viewState, options);

  ui::SceneAnalysis analysis = ui::SceneAnalysis::fromScene(saved.scene);
  ui::AnalysisRequest request{.needsCurves = false, .needsSeparability = false};
  analysis.computeRequested(request, progress);
  requireOrderFollowed(options.scene, *analysis.run);
  if (options.runCount) {
    request.experimentRunCount = *options.runCount;
    analysis.computeRequested(request, progress);
    renderState.viewState.tab = ui::Tab::Experiment;
  }
  renderState.analysis = std::make_shared<const ui::SceneAnalysis>(std::move(analysis));
  return renderState;
}

/// Moves the cursor to the single step of --step, or else to a scene file's saved step, or else to the end.
void positionCursor(ui::RenderState& renderState, const ui::SavedScene& saved, const ExportOptions& options) {
  if (!options.steps && options.scene.path && ui::isSceneFile(*options.scene.path)) {
    renderState.cursor = saved.step;
    renderState.idleVisitsSinceStep = saved.idleVisitsSinceStep;
    return;
  }
  const std::size_t lastStep = renderState.analysis->maxRunLength();
  const StepSelection selection = options.steps.value_or(StepSelection(lastStep));
  const auto* range = std::get_if<ui::StepRange>(&selection);
  const std::size_t step = range != nullptr ? range->first : std::get<std::size_t>(selection);
  if (step > lastStep && step != limits::maxUpdates)
    throw UsageError(Message::tr("--step must be at most %1, the last step of the run").arg(lastStep));
  renderState.cursor = range != nullptr ? lastStep : std::min(step, lastStep);
  if (renderState.cursor == lastStep)
    renderState.idleVisitsSinceStep = std::numeric_limits<std::size_t>::max();
}

void exportFigure(const ExportOptions& options, ui::ExportJob job) {
  const ui::ExportKind kind = ui::getExportKind(job);
  if (kind == ui::ExportKind::Animation && !options.size) job.size = {1280, 720};
  validateExportJob(job);
  rejectUnusedFigureOptions(options, job);
  // Numbered frames have other paths, which runExport() validates.
  if (kind != ui::ExportKind::Frames)
    validateOutputPath(job.path, *ui::getExportFormat(job).fileKind, options.scene);
  const Progress progress = createProgressReporter();
  const ui::SavedScene saved = loadScene(options.scene);
  ui::RenderState renderState = computeRenderState(saved, options, progress);
  positionCursor(renderState, saved, options);
  if (options.layers)
    renderState.analysis = ui::completeRenderState(renderState, job.figure, progress).analysis;
  rejectUndrawableOptions(options, renderState, job.figure);
  // With a single --step, an animation or a table covers the steps from 0 to it.
  if (!job.steps && kind != ui::ExportKind::Image && options.steps) job.steps = {0, renderState.cursor};
  if (const QString note = ui::runExport(renderState, job, progress); !note.isEmpty()) printNote(note);
}

}  // namespace

void runCommand(const ExportOptions& options) {
  const ui::ExportJob job = createExportJob(options);
  if (options.exportsSlides || ui::getExportKind(job) == ui::ExportKind::Slides)
    return exportSlides(options, ui::findExportFormat(ui::getExportExtension(job)));
  exportFigure(options, job);
}

}  // namespace perceptron::app
