#pragma once

#include <QWidget>

#include "ui/render/export/export.h"
#include "ui/window/widgets/async.h"

// Exports that run with a progress dialog. Each function returns nullopt if the user cancels.

namespace perceptron::ui {

/// Runs `job` and returns a remark for the user, as runExport() does.
Async<std::optional<QString>> exportInTask(QWidget* parent, const RenderState& renderState,
                                           const ExportJob& job);

/// Renders an image, and stores the analyses computed for it in `renderState`. Throws UsageError if the
/// figure is unavailable.
Async<std::optional<QImage>> renderImageInTask(QWidget* parent, RenderState& renderState,
                                               FigureRenderer renderer);

}  // namespace perceptron::ui
