#include "ui/render/export/export.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <format>

#include "ui/application/io/file_io.h"
#include "ui/application/io/file_kind.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

using Steps = std::vector<std::size_t>;

constexpr std::size_t maxFrames = 120;
constexpr std::size_t maxHandoutSteps = 60;

/// Inserts `step`, padded to four digits, before the extension of `path`.
QString getFramePath(const QString& path, std::size_t step) {
  if (isStream(path)) return path;  // The frames are concatenated.
  const QString extension = QFileInfo(path).suffix();
  const qsizetype dotIndex = extension.isEmpty() ? path.size() : path.size() - extension.size() - 1;
  return path.left(dotIndex) + '-' + QString::number(step).rightJustified(4, '0') + path.mid(dotIndex);
}

std::vector<FileToWrite> encodeFrames(RenderState renderState, FigureRenderer& renderer, const ExportJob& job,
                                      const Steps& steps, const Progress& progress) {
  std::vector<FileToWrite> files;
  for (const std::size_t step : steps) {
    progress.report(files.size(), steps.size());
    renderState.moveToStep(step);
    files.push_back({getFramePath(job.path, step), getExportFormat(job).encodeImage(renderer, renderState)});
  }
  return files;
}

}  // namespace

Steps sampleSteps(StepRange range, std::size_t maxCount) {
  const std::size_t span = range.last - range.first;
  const std::size_t count = std::min(span + 1, maxCount);
  Steps steps{range.first};
  for (std::size_t k = 1; k < count; ++k) steps.push_back(range.first + span * k / (count - 1));
  return steps;
}

int chooseFramesPerStep(const Steps& steps) {
  if (steps.back() - steps.front() + 1 != steps.size()) return 1;
  if (steps.size() <= 15) return 20;
  return steps.size() <= 50 ? 10 : 4;
}

void parseExportSize(ExportJob& job, const QString& field, const QString& text) {
  static const QRegularExpression sizePattern(R"(^\s*([\d.]+)\s*[x×*]\s*([\d.]+)\s*(cm|mm|in)?\s*$)");
  const QRegularExpressionMatch match = sizePattern.match(normalizeInputText(text).toLower());
  if (!match.hasMatch())
    throw UsageError(
        Message::tr("%1 must look like 1920x1080, 8.5x6cm or 3.3x2.5in").arg(field.toStdString()));
  job.printSize.reset();
  if (!match.hasCaptured(3)) {
    const auto parseSide = [&](int k) {
      return static_cast<int>(parseInputInteger(field, match.captured(k), minImageSide, maxImageSide));
    };
    job.size = {parseSide(1), parseSide(2)};
    return;
  }
  const QHash<QString, double> pointsPerUnit{{"in", 72}, {"cm", 72 / 2.54}, {"mm", 72 / 25.4}};
  job.printSize =
      QSizeF(parseInputNumber(field, match.captured(1)), parseInputNumber(field, match.captured(2))) *
      pointsPerUnit[match.captured(3)];
  const auto [shorter, longer] = std::minmax({job.printSize->width(), job.printSize->height()});
  if (shorter < 3.99 * pointsPerUnit["cm"] || longer > 100.01 * pointsPerUnit["cm"])
    throw UsageError(Message::tr("each side of a figure on paper must be from 4 to 100 cm"));
}

FigureRenderer createFigureRenderer(const ExportJob& job) {
  const double pixelsPerPoint = getExportFormat(job).pixelsPerPoint;
  constexpr double minWidthWithChart = 13 * 72 / 2.54;
  const bool isTooNarrow =
      job.figure == Figure::Both && job.printSize && job.printSize->width() < minWidthWithChart;
  FigureRenderer renderer(isTooNarrow ? Figure::Canvas : job.figure,
                          job.printSize ? (*job.printSize * pixelsPerPoint).toSize() : job.size);
  if (job.printSize) renderer.pixelsPerPoint = pixelsPerPoint;
  renderer.hasHeading = !job.omittedElements.contains(FigureElement::Heading);
  renderer.hasCaption = !job.omittedElements.contains(FigureElement::Caption);
  renderer.extras.hasLegend = !job.omittedElements.contains(FigureElement::Legend);
  return renderer;
}

QString getExportExtension(const ExportJob& job) {
  const QString extension = job.format.isEmpty() ? QFileInfo(job.path).suffix().toLower() : job.format;
  return extension.isEmpty() && isStream(job.path) ? "png" : extension;
}

const ExportFormat& getExportFormat(const ExportJob& job) {
  if (const ExportFormat* format = findExportFormat(getExportExtension(job))) return *format;
  throw UsageError(Message::tr("the file's name must end in %1").arg(formatExportExtensions().toStdString()));
}

ExportKind getExportKind(const ExportJob& job) {
  const ExportFormat& format = getExportFormat(job);
  if (!job.steps && format.accepts(ExportKind::Image)) return ExportKind::Image;
  for (const ExportKind kind :
       {ExportKind::Table, ExportKind::Animation, ExportKind::Handout, ExportKind::Frames}) {
    if (format.accepts(kind)) return kind;
  }
  return ExportKind::Slides;
}

QStringList listFramePaths(const ExportJob& job) {
  QStringList paths;
  for (const std::size_t step : sampleSteps(job.steps.value_or(StepRange()), maxFrames))
    paths << getFramePath(job.path, step);
  return paths;
}

std::optional<VisibleRegion> computeSharedEdgeOnView(const RenderState& renderState, const Steps& steps) {
  if (!renderState.scene().projection().dependsOnHyperplane()) return std::nullopt;
  std::optional<VisibleRegion> sharedView;
  for (const std::size_t step : steps) {
    const VisibleRegion view = computeEdgeOnView(
        renderState.data(), renderState.run().classifierAt(std::min(step, renderState.run().updates())));
    if (!sharedView) sharedView = view;
    sharedView->box = {std::ranges::max(sharedView->box.x, view.box.x, {}, &Interval::high),
                       std::ranges::max(sharedView->box.y, view.box.y, {}, &Interval::high)};
  }
  return sharedView;
}

void validateExportJob(const ExportJob& job) {
  const ExportFormat& format = getExportFormat(job);
  if (job.steps && job.steps->first > job.steps->last)
    throw UsageError(Message::tr("the first step, %1, is greater than the last step, %2")
                         .arg(job.steps->first)
                         .arg(job.steps->last));
  if (!(job.speed >= 0.1 && job.speed <= 10))
    throw UsageError(
        Message::tr("the speed must be from 0.1 to 10, but it is %1").arg(std::format("{}", job.speed)));
  const QSize size = createFigureRenderer(job).size();
  if (format.validateSize != nullptr) format.validateSize(size);
}

Export::Export(const RenderState& renderState, ExportJob job, const Progress& progress)
    : job_(std::move(job)),
      kind_(getExportKind(job_)),
      renderState_(completeRenderState(renderState, kind_ == ExportKind::Table ? Figure::Canvas : job_.figure,
                                       progress.createSubtask(0, 2))),
      renderer_(createFigureRenderer(job_)) {
  validateExportJob(job_);
  // Only a figure shows the compared runs, which may be longer than the main run.
  const bool usesMainRunOnly = kind_ == ExportKind::Table || kind_ == ExportKind::Handout;
  const std::size_t length =
      usesMainRunOnly ? renderState_.run().updates() : renderState_.analysis->maxRunLength();
  range_ = job_.steps.value_or(StepRange{0, length});
  range_ = {std::min(range_.first, length), std::min(range_.last, length)};
  if (kind_ == ExportKind::Table) return;
  requireDrawable(renderState_, job_.figure);
  if (kind_ == ExportKind::Image) {
    renderer_.queueChart(renderState_);
  } else {
    planSteps(progress.createSubtask(1, 2));
  }
}

void Export::planSteps(const Progress& progress) {
  renderState_.hidesFutureSteps = false;
  // Multi-step exports advance by update, and end with the run's final status.
  SceneAnalysis analysisByUpdate = *renderState_.analysis;
  analysisByUpdate.scene.rowKind = RowKind::Updates;
  renderState_.analysis = std::make_shared<const SceneAnalysis>(std::move(analysisByUpdate));
  renderState_.hasFixedAxes = true;
  steps_ = sampleSteps(range_, kind_ == ExportKind::Handout ? maxHandoutSteps : maxFrames);
  if (steps_.size() <= range_.last - range_.first) {
    renderer_.headingNote =
        Text::tr("An even sample: %1 of the steps %2 to %3")
            .arg(formatCount(steps_.size()), formatCount(range_.first), formatCount(range_.last));
  }
  if (kind_ == ExportKind::Handout) return;
  renderer_.extras.edgeOnView = computeSharedEdgeOnView(renderState_, steps_);
  RenderState renderState = renderState_;
  for (std::size_t k = 0; k < steps_.size(); ++k) {
    progress.report(k, steps_.size());
    renderState.moveToStep(steps_[k]);
    renderer_.queueChart(renderState);
    renderState.phase = 0;
    if (kind_ == ExportKind::Animation && k > 0 && chooseFramesPerStep(steps_) > 1)
      renderer_.queueChart(renderState);
  }
}

QString Export::write(const Progress& progress) {
  const ExportFormat& format = getExportFormat(job_);
  std::vector<FileToWrite> files{{job_.path, {}}};
  QByteArray& bytes = files.front().bytes;
  switch (kind_) {
    case ExportKind::Table: bytes = format.encodeTable(renderState_, range_, progress); break;
    case ExportKind::Image: bytes = format.encodeImage(renderer_, renderState_); break;
    case ExportKind::Animation:
      bytes = format.encodeAnimation(renderer_, renderState_, steps_, job_.speed, progress);
      break;
    case ExportKind::Handout:
      bytes = format.encodeHandout(renderState_, steps_, renderer_.headingNote, progress);
      break;
    case ExportKind::Frames: files = encodeFrames(renderState_, renderer_, job_, steps_, progress); break;
    case ExportKind::Slides: throw std::logic_error("slides are written by LectureExport, not by Export");
  }
  progress.report(1, 1);
  for (const FileToWrite& file : files) {
    if (file.path != job_.path) requireReplaceable(file.path, *format.fileKind);
  }
  writeFiles(files);
  return renderer_.headingNote;
}

QString runExport(const RenderState& renderState, const ExportJob& job, const Progress& progress) {
  return Export(renderState, job, progress.createSubtask(0, 2)).write(progress.createSubtask(1, 2));
}

}  // namespace perceptron::ui
