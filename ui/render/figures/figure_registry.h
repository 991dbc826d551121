#pragma once

#include "ui/application/view/figure.h"
#include "ui/render/figures/figure_descriptor.h"

namespace perceptron::ui {

// Each descriptor is defined in the file that draws its figure.
#define PERCEPTRON_DECLARATION(enumerator, keyword, placement, descriptor) \
  extern const FigureDescriptor descriptor;
PERCEPTRON_FIGURES(PERCEPTRON_DECLARATION)
#undef PERCEPTRON_DECLARATION

const FigureDescriptor& getDescriptor(Figure figure);

/// Returns the translated title of `figure`.
QString getFigureName(Figure figure, const Symbols& symbols);

/// Returns a sentence that explains why `figure` does not apply to `scene`, or an empty string if it applies.
QString getInapplicableReason(const Scene& scene, Figure figure);
/// Returns `viewState` with any inapplicable main figure, tab or curve reset to its default.
ViewState adaptViewState(const Scene& scene, ViewState viewState);

/// Returns the analyses needed to show `figure` and the layers and tab of `viewState`.
AnalysisRequest getRequiredAnalyses(const ViewState& viewState, Figure figure = Figure::Both);
/// Returns the reason that `figure` cannot be drawn for `renderState`, or an empty string if it can.
QString getFigureUnavailableReason(const RenderState& renderState, Figure figure);

/// Whether `figure` is three-dimensional in `scene`, so that the camera can rotate it.
bool isFigureRotatable(const Scene& scene, Figure figure);

/// Builds the chart of `figure`, which must have one. If it is unavailable, the chart has no series, and its
/// `note` is the reason.
Chart buildChart(const RenderState& renderState, Figure figure, RenderCache& cache);

/// Paints `figure` without its chart, or the reason that it cannot be drawn.
void paintNonChartFigure(QPainter& painter, const QRectF& area, const RenderState& renderState, Figure figure,
                         RenderCache& cache, const CanvasExtras& extras = {});

}  // namespace perceptron::ui
