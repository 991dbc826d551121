#pragma once

#include <QPainter>

#include "ui/application/analysis/render_state.h"
#include "ui/render/primitives/render_cache.h"
#include "ui/render/primitives/viewport.h"

namespace perceptron::ui {

/// Returns the reason that the loss landscape cannot be drawn, or an empty string if it can.
QString getLandscapeUnavailableReason(const RenderState& renderState);

/// Returns the viewport of the loss landscape inside `area`. `renderState` must have a landscape.
Viewport computeLandscapeViewport(const QRectF& area, const RenderState& renderState);

/// Paints the loss of every line as a function of its angle and offset, with the region of separating lines
/// outlined and the run's trajectory up to the current step.
void paintLandscape(QPainter& painter, const QRectF& area, const RenderState& renderState,
                    RenderCache& cache);

}  // namespace perceptron::ui
