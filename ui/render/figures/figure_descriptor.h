#pragma once

#include <QPainter>
#include <QStringList>
#include <optional>

#include "ui/application/explanations/explanation.h"
#include "ui/render/figures/canvas/canvas.h"
#include "ui/render/figures/charts/chart.h"

namespace perceptron::ui {

/// An input that a figure can depend on. `export` rejects the options of inputs that its figure does not use.
enum class FigureInput {
  /// The settings and the preprocessing.
  Training,
  /// The current step, which the heading of an export then names.
  Step,
  Notation,
  TestSet,
  Experiment,
  Layers,
  /// Whether the rows of the table are epochs.
  EpochRows
};

/// Everything that the program knows about one figure. It needs `getName`, and `buildChart` or `paint`. Any
/// other function may be null.
struct FigureDescriptor {
  /// Returns the translated title.
  QString (*getName)(const Symbols& symbols) = nullptr;

  // Applicability. Menus hide a figure that does not apply to the scene.

  EnumSet<AlgorithmRequirement> requirements = {};
  /// Returns why the figure does not apply to the data of `scene`, or an empty string.
  QString (*getDataConflict)(const Scene& scene) = nullptr;

  // Availability. If a figure applies but has nothing to show, the reason is shown instead.

  bool needsPoints = true;
  EnumSet<AnalysisKind> analyses = {};
  /// Returns the reason, or an empty string. It must check that the `analyses` are ready, and that
  /// RenderState::step is set if the figure requires it.
  QString (*getUnavailableReason)(const RenderState& renderState) = nullptr;
  EnumSet<FigureInput> inputs = {FigureInput::Training, FigureInput::Step, FigureInput::Notation};

  // Content. These are called only if the figure is available. If a figure has both `paint` and
  // `buildChart`, the chart is on the right.

  /// Returns the chart. Its title defaults to the figure's name.
  Chart (*buildChart)(const RenderState& renderState, RenderCache& cache) = nullptr;
  void (*paint)(QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
                const CanvasExtras& extras) = nullptr;
  /// For a figure that is text or a table, these return its content, which a web page contains as HTML.
  Explanation (*createText)(const RenderState& renderState) = nullptr;
  QList<QStringList> (*createTable)(const RenderState& renderState, std::size_t maxRows) = nullptr;

  // Layout.

  /// Whether the heading of an export includes the equation of the current hyperplane.
  bool hasEquationInHeading = true;
  /// Whether `paint` draws a legend that CanvasExtras::hasLegend can omit.
  bool hasOptionalLegend = false;
  /// Whether an export enlarges the text, so that a small matrix fills the image.
  bool isMatrix = false;
  /// Whether it gets more than half of the width as the second figure of a slide.
  bool isWide = false;
  /// Whether the curve panel shows the label of the x axis.
  bool needsAxisLabel = false;

  // Interaction in the window.

  /// Returns whether painting must run in a background job.
  bool (*isSlow)(const RenderState& renderState) = nullptr;
  /// Whether CanvasExtras::liftProgress is animated when the figure is opened.
  bool hasOpeningAnimation = false;
  /// Returns whether a drag rotates the camera.
  bool (*isRotatable)(const Scene& scene) = nullptr;
  /// Returns the instructions below the figure.
  QString (*getHint)(const Scene& scene) = nullptr;
  /// Whether a click selects the next point.
  bool selectsPointOnClick = false;
  /// Returns the index in (w₁, …, wₙ, b) of the weight that a drag from `pixel` changes, if any.
  std::optional<std::size_t> (*findWeightAt)(const QRectF& area, const RenderState& renderState,
                                             QPointF pixel) = nullptr;
  /// Returns the step that a click at the chart coordinate `x` seeks to.
  std::size_t (*getStepAtX)(const RenderState& renderState, double x) = nullptr;

  bool isChart() const { return paint == nullptr; }
};

}  // namespace perceptron::ui
