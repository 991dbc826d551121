#pragma once

#include "app/options/options.h"
#include "ui/application/analysis/render_state.h"

// Which options of `export` apply to which output. Each function throws UsageError for one that does not.

namespace perceptron::app {

/// Checks the options of any output but slides, as far as possible without reading the scene.
void rejectUnusedFigureOptions(const ExportOptions& options, const ui::ExportJob& job);

/// Checks the options of a slide export. `scene` is the source scene, before any option is applied.
void rejectUnusedSlideOptions(const ExportOptions& options, const ui::Scene& scene);

/// Checks --show, --runs and --without, whose effect depends on the scene. `renderState` must hold the
/// analyses that `figure` needs.
void rejectUndrawableOptions(const ExportOptions& options, const ui::RenderState& renderState,
                             ui::Figure figure);

}  // namespace perceptron::app
