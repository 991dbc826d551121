#include "ui/window/canvas/figure_view.h"

#include <QMouseEvent>

#include "core/analysis/geometry_3d.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {

FigureView::FigureView(Session& session) : session_(session), asyncPainter_(*this, session) {
  setObjectName("figure");
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(240, 200);
  openingAnimation_.setStartValue(0.0);
  openingAnimation_.setEndValue(1.0);
  openingAnimation_.setDuration(1100);
  openingAnimation_.setEasingCurve(QEasingCurve::InOutQuad);
  connect(&openingAnimation_, &QVariantAnimation::valueChanged, this, [this] { update(); });
  for (const auto signal : {&Session::changed, &Session::animationAdvanced, &Session::viewportChanged})
    connect(&session, signal, this, [this] { update(); });
}

void FigureView::setFigure(Figure figure) {
  if (std::exchange(figure_, figure) == figure) return;
  setAccessibleName(getFigureName(figure, session_.renderState().symbols()));
  openingAnimation_.stop();
  if (getDescriptor(figure).hasOpeningAnimation && !session_.preferences().isMotionReduced)
    openingAnimation_.start();
  update();
}

QString FigureView::getHintText() const {
  if (session_.interaction().isPresenting) return {};
  if (isFigureRotatable(session_.scene(), figure_))
    return Text::tr("Drag, or press Shift and an arrow key, to turn it.");
  const FigureDescriptor& descriptor = getDescriptor(figure_);
  return descriptor.getHint != nullptr ? descriptor.getHint(session_.scene()) : QString();
}

QRectF FigureView::drawingArea() const {
  return QRectF(rect()).adjusted(
      2, 2, -2, getHintText().isEmpty() ? -2 : -22 * session_.renderState().appearance.scale);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
  const RenderState& renderState = session_.renderState();
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  QPainter painter(this);
  painter.fillRect(rect(), colours.card);
  painter.setFont(createTextFont(renderState.appearance, 13));
  painter.setPen(colours.muted);
  painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                   painter.fontMetrics().elidedText(getHintText(), Qt::ElideRight, width()));
  CanvasExtras extras;
  extras.selectedPoint = session_.interaction().selectedPoint;
  extras.stateBeforeLiveEdit = session_.interaction().stateBeforeLiveEdit;
  if (openingAnimation_.state() == QAbstractAnimation::Running && !asyncPainter_.isSlow(figure_))
    extras.liftProgress = openingAnimation_.currentValue().toDouble();
  asyncPainter_.paint(painter, figure_,
                      [extras, area = drawingArea(), figure = figure_](
                          QPainter& target, const RenderState& state, RenderCache& cache) {
                        paintNonChartFigure(target, area, state, figure, cache, extras);
                      });
}

void FigureView::mousePressEvent(QMouseEvent* event) {
  const RenderState& renderState = session_.renderState();
  pressPosition_ = event->position();
  cameraAtPress_ = renderState.viewState.camera;
  draggedWeight_.reset();
  if (!getFigureUnavailableReason(renderState, figure_).isEmpty()) return;
  const FigureDescriptor& descriptor = getDescriptor(figure_);
  const auto weightIndex = descriptor.findWeightAt != nullptr
                               ? descriptor.findWeightAt(drawingArea(), renderState, pressPosition_)
                               : std::nullopt;
  if (weightIndex) {
    draggedWeight_ = DraggedWeight{*weightIndex, renderState.classifierAfter().weights()->values()};
    return;
  }
  if (!descriptor.selectsPointOnClick) return;
  const auto nextPoint = static_cast<PointIndex>(
      (renderState.getFocusPoint(session_.interaction().selectedPoint) + 1) % renderState.data().size());
  if (renderState.highlightedPoints().empty())
    session_.adjustInteraction(
        [nextPoint](InteractionState& interaction) { interaction.selectedPoint = nextPoint; });
}

void FigureView::dragWeight(double pixelsUp) {
  const RenderState& renderState = session_.renderState();
  std::vector<double> initialWeights = draggedWeight_->weights;
  if (initialWeights.size() != renderState.data().dimension() + 1 || renderState.capabilities().isMulticlass)
    return;
  // The increment is 0.5, unless the norm of the weights is nonzero and outside [0.5, 20).
  const double weightNorm = norm(initialWeights);
  const double increment = weightNorm == 0 || (weightNorm >= 0.5 && weightNorm < 20)
                               ? 0.5
                               : RoundStep::fromMinimum(weightNorm / 40).value();
  // In threshold notation, the displayed value increases when the bias decreases.
  const int direction = draggedWeight_->weightIndex + 1 == initialWeights.size()
                            ? renderState.symbols().convertBias(Decimal::fromInteger(1)).sign()
                            : 1;
  const double incrementCount = direction * std::round(pixelsUp / (16 * renderState.appearance.scale));
  if (incrementCount == 0 && !session_.document().isInGesture()) return;
  double& weight = initialWeights[draggedWeight_->weightIndex];
  weight = (Decimal(weight) + Decimal(incrementCount) * Decimal(increment)).toDouble();
  Editor(session_, Editor::Mode::Preview).setInitialWeightsAndBias(std::move(initialWeights));
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons() == Qt::NoButton) return;
  const QPointF offset = event->position() - pressPosition_;
  if (draggedWeight_) return dragWeight(-offset.y());
  if (isFigureRotatable(session_.scene(), figure_))
    session_.setCamera(cameraAtPress_.rotated(-0.4 * offset.x(), 0.3 * offset.y()));
}

void FigureView::mouseReleaseEvent(QMouseEvent* /*event*/) {
  if (std::exchange(draggedWeight_, std::nullopt))
    session_.document().commitGesture(Text::tr("set the start"));
}

}  // namespace perceptron::ui
