#include "ui/window/dialogs/export_tasks.h"

#include "ui/application/text/text.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {

Async<std::optional<QString>> exportInTask(QWidget* parent, const RenderState& renderState,
                                           const ExportJob& job) {
  std::optional<Export> exporter;
  const auto planExport = [&](const Progress& progress) { exporter.emplace(renderState, job, progress); };
  if (!co_await runTask(parent, Text::tr("Working…"), planExport)) co_return std::nullopt;
  co_await runInSteps([&] { return exporter->renderer().recordNextChart(); });
  std::optional<QString> remark;
  co_await runTask(parent, Text::tr("Exporting…"),
                   [&](const Progress& progress) { remark = exporter->write(progress); });
  co_return remark;
}

Async<std::optional<QImage>> renderImageInTask(QWidget* parent, RenderState& renderState,
                                               FigureRenderer renderer) {
  const Figure figure = renderer.figure();
  const bool isReady = co_await runTask(parent, Text::tr("Working…"), [&](const Progress& progress) {
    renderState = completeRenderState(renderState, figure, progress);
    requireDrawable(renderState, figure);
    renderer.queueChart(renderState);
  });
  if (!isReady) co_return std::nullopt;
  co_await runInSteps([&] { return renderer.recordNextChart(); });
  std::optional<QImage> image;
  co_await runTask(parent, Text::tr("Working…"),
                   [&](const Progress&) { image = renderer.renderImage(renderState); });
  co_return image;
}

}  // namespace perceptron::ui
