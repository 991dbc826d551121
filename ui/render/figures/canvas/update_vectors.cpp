#include "core/training/update_coefficients.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/canvas/canvas_painter.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/formula_text.h"

namespace perceptron::ui {
namespace {

/// One arrow of the update diagram, in pixels.
struct LabelledArrow {
  /// Its position at the end of the animation, and at the current phase.
  QLineF finalLine;
  QLineF currentLine;
  Formula name;
  QColor colour;
  double width = 0;
  bool prefersLabelAtTip = false;
};

/// Returns the label of the update vector: "+x" or "−x" for a unit coefficient, otherwise a term such as
/// "ηyx".
Formula getUpdateLabel(const RenderState& renderState) {
  const RunCapabilities capabilities = renderState.capabilities();
  if (!capabilities.isSingleSample || capabilities.isGradientRule ||
      getUpdateCoefficients(renderState.settings()).stepSize != Decimal::fromInteger(1))
    return formatUpdateTerm(renderState.settings(), renderState.symbols());
  return (renderState.data().y(renderState.step->points.front()) > 0 ? "+" : "−") + renderState.symbols().x();
}

/// Returns the arrows at the current animation phase: x extends from the origin, the update translates to the
/// tip of the old w, and the new w rotates to the tip of the update. `point` is the tip of x, if it is drawn
/// to scale.
QList<LabelledArrow> buildUpdateArrows(const CanvasPainter& canvas, const QLineF& before, const QLineF& after,
                                       std::optional<QPointF> point) {
  const RenderState& renderState = canvas.renderState;
  const Colours& colours = canvas.colours();
  const Formula w = renderState.symbols().w();
  if (renderState.stepNumber() == 0 || renderState.idleVisitsSinceStep > 0)
    return {{after, after, w, colours.foreground, 4, true}};

  const QPointF origin = before.p1();
  const QLineF update(before.p2(), after.p2());
  const double translationProgress =
      computeSmoothstep(renderState.mainRunPhase(), highlightEndPhase, translationEndPhase);
  const QLineF animatedWeights(origin, update.pointAt(renderState.mainRunRotationProgress()));
  QList<LabelledArrow> arrows{
      {before, before, formatProse(Text::tr("old %1"), {w}), colours.muted, 2.8, true},
      {after, renderState.mainRunRotationProgress() > 0 ? animatedWeights : QLineF(),
       formatProse(Text::tr("new %1"), {w}), colours.foreground, 4, true},
      {update,
       translationProgress > 0 ? update.translated((1 - translationProgress) * (origin - before.p2()))
                               : QLineF(),
       getUpdateLabel(renderState), colours.accent, 3.4}};
  if (point) {
    QLineF x(origin, *point);
    x.setLength(std::max(0.0, x.length() - canvas.markerRadius() - canvas.px(14)));
    arrows.prepend({x,
                    {origin, x.pointAt(computeSmoothstep(renderState.mainRunPhase(), 0, highlightEndPhase))},
                    renderState.symbols().x(),
                    colours.accent,
                    2});
  }
  return arrows;
}

/// `drawn` units on the canvas represent `actual` units of w. At least one of the two is 1.
struct ArrowScale {
  double drawn = 1;
  double actual = 1;

  bool isOneToOne() const { return drawn == actual; }
  QPointF getTipPixel(const Viewport& view, Vec2 base, Vec2 w) const {
    return view.toPixel({base[0] + w[0] * drawn / actual, base[1] + w[1] * drawn / actual});
  }
};

/// Returns the round scale nearest to 1 : 1 at which both vectors fit `bounds` and the longer one is legible.
ArrowScale chooseArrowScale(const Viewport& view, const QRectF& bounds, Vec2 base, Vec2 before, Vec2 after) {
  const auto fitsBounds = [&](ArrowScale scale) {
    return bounds.contains(scale.getTipPixel(view, base, before)) &&
           bounds.contains(scale.getTipPixel(view, base, after));
  };
  const auto getNextRoundValue = [](double value) { return RoundStep::fromMinimum(value * 1.5).value(); };
  const Vec2 longer = norm(before) > norm(after) ? before : after;
  const auto isTooShort = [&](ArrowScale scale) {
    return QLineF(view.toPixel(base), scale.getTipPixel(view, base, longer)).length() < bounds.height() / 8;
  };
  ArrowScale scale;
  while (scale.actual < 1e300 && !fitsBounds(scale)) scale.actual = getNextRoundValue(scale.actual);
  if (!scale.isOneToOne() || norm(longer) == 0) return scale;
  while (scale.drawn < 1e300 && isTooShort(scale) && fitsBounds({getNextRoundValue(scale.drawn), 1}))
    scale.drawn = getNextRoundValue(scale.drawn);
  return scale;
}

void paintArrowLabel(const CanvasPainter& canvas, const LabelledArrow& arrow) {
  const FormulaText name(arrow.name, createMathFont(canvas.appearance, 20));
  const QSizeF size = name.size() + QSizeF(canvas.px(6), 0);
  const QList<QPointF> atTip = LabelPlacer::listCandidatesAround(arrow.finalLine.p2(), canvas.px(9), size);
  const QList<QPointF> alongShaft = LabelPlacer::listCandidatesBeside(arrow.finalLine, canvas.px(6), size);
  const QRectF box =
      canvas.labelPlacer.placeLabel(arrow.prefersLabelAtTip ? atTip + alongShaft : alongShaft + atTip, size);
  if (!arrow.currentLine.isNull())
    name.paint(canvas.painter, box.center() + arrow.currentLine.p2() - arrow.finalLine.p2(), arrow.colour);
}

/// Paints the canvas with the update's vectors instead of the user's layers, and extends the view to contain
/// them.
void paintVectors(QPainter& painter, const QRectF& area, const RenderState& originalState, RenderCache& cache,
                  const CanvasExtras& extras) {
  RenderState renderState = originalState;
  Box& box = renderState.viewState.visibleRegion.box;
  const auto extendBox = [&box](Vec2 p) {
    const double padding = 0.1 * std::max({box.x.width(), box.y.width(), norm(p)});
    box = {{std::min(box.x.low, p[0] - padding), std::max(box.x.high, p[0] + padding)},
           {std::min(box.y.low, p[1] - padding), std::max(box.y.high, p[1] + padding)}};
  };
  extendBox({0, 0});
  extendBox(toBoundaryLine(renderState.classifierBefore()).w);
  extendBox(toBoundaryLine(renderState.classifierAfter()).w);
  renderState.viewState.visibleRegion.hasEqualAxes = true;
  if (!renderState.viewState.visibleRegion.isDrawable())
    renderState.viewState.visibleRegion = computeFittedRegion(renderState.scene());
  renderState.viewState.layers = {Layer::Shading, Layer::PreviousBoundary, Layer::UpdateVectors};
  if (renderState.stepNumber() == 0)
    renderState.viewState.layers = {Layer::Shading, Layer::MistakeRings, Layer::UpdateVectors};
  renderState.viewState.tab = Tab::Step;
  paintCanvas(painter, area, renderState, cache, extras);
}

QString getVectorsDataConflict(const Scene& scene) {
  if (scene.data->dimension() == 2) return {};
  return Text::tr("The vectors are drawn in the plane, so they need two features.");
}

}  // namespace

void paintUpdateVectors(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  if (!renderState.showsLayer(Layer::UpdateVectors) || !renderState.scene().hasLineBoundary()) return;
  const Vec2 before = toBoundaryLine(renderState.classifierBefore()).w;
  const Vec2 after = toBoundaryLine(renderState.classifierAfter()).w;
  const QRectF bounds =
      canvas.viewport.rect.adjusted(canvas.px(12), canvas.px(12), -canvas.px(12), -canvas.px(12));
  const bool isFromOrigin = bounds.contains(canvas.viewport.toPixel({0, 0}));
  const Vec2 base = isFromOrigin ? Vec2{0, 0} : canvas.viewport.box.centre();
  const ArrowScale scale = chooseArrowScale(canvas.viewport, bounds, base, before, after);
  const auto getTipPixel = [&](Vec2 w) { return scale.getTipPixel(canvas.viewport, base, w); };
  if (!scale.isOneToOne()) {
    const QString ratio =
        Text::tr("vectors drawn at %1 : %2").arg(formatEditable(scale.drawn), formatEditable(scale.actual));
    canvas.labelPlacer.addObstacle(
        canvas.drawBoxedLabel(canvas.viewport.rect.bottomLeft(), ratio, canvas.colours().muted));
  }

  std::optional<QPointF> point;
  if (isFromOrigin && scale.isOneToOne() && renderState.step && renderState.step->points.size() == 1) {
    point = getTipPixel(canvas.layout.position(renderState.step->points.front()));
    if (!canvas.viewport.rect.contains(*point)) point.reset();
  }
  QList<LabelledArrow> arrows = buildUpdateArrows(canvas, {getTipPixel({}), getTipPixel(before)},
                                                  {getTipPixel({}), getTipPixel(after)}, point);
  arrows.removeIf([&](const LabelledArrow& arrow) { return !(arrow.finalLine.length() > canvas.px(4)); });
  for (const LabelledArrow& arrow : arrows) {
    canvas.drawArrow(arrow.currentLine.p1(), arrow.currentLine.p2(),
                     canvas.createPen(arrow.colour, arrow.width));
    canvas.labelPlacer.addObstacle(arrow.finalLine, 8);
  }
  for (const LabelledArrow& arrow : arrows) paintArrowLabel(canvas, arrow);
}

constexpr FigureDescriptor vectorsFigure{
    .getName = [](const Symbols&) { return Text::tr("The update as vectors"); },
    .requirements = {AlgorithmRequirement::TwoClasses, AlgorithmRequirement::ExplicitWeights},
    .getDataConflict = getVectorsDataConflict,
    .inputs = {FigureInput::Training, FigureInput::Step, FigureInput::Notation, FigureInput::TestSet},
    .paint = paintVectors,
    .hasOptionalLegend = true,
};

}  // namespace perceptron::ui
