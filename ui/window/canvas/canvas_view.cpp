#include "ui/window/canvas/canvas_view.h"

#include <QGestureEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {
namespace {

QString getToolHint(const Session& session) {
  const bool canEdit = !session.interaction().isLocked && session.scene().projection().showsCoordinates();
  if (session.viewState().tab == Tab::Practice ||
      !(canEdit || session.interaction().tool == Tool::PickManually))
    return {};
  switch (session.interaction().tool) {
    case Tool::MovePoint: return {};
    case Tool::AddPoint:
      return session.interaction().isPresenting ? Text::tr("Click to add a point. Esc ends it.") : QString();
    case Tool::Brush: return Text::tr("Brush: drag to paint points. Esc ends it.");
    case Tool::Eraser: return Text::tr("Eraser: drag over points. Esc ends it.");
    case Tool::PickManually: return Text::tr("Pick by hand: click a misclassified point. Esc ends it.");
    case Tool::InitialLine: return Text::tr("Drag a start line, or slide this one. Esc ends it.");
  }
  return {};
}

}  // namespace

CanvasView::CanvasView(Session& session, QMenu* pointMenu)
    : session_(session), pointMenu_(pointMenu), asyncPainter_(*this, session) {
  setAccessibleName(Text::tr("Canvas"));
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setContextMenuPolicy(Qt::PreventContextMenu);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(240, 200);
  grabGesture(Qt::PinchGesture);
  longPressTimer_.setSingleShot(true);
  longPressTimer_.setInterval(700);
  connect(&longPressTimer_, &QTimer::timeout, this, &CanvasView::showPointMenu);
  connect(&session, &Session::viewportChanged, this, qOverload<>(&QWidget::update));
  connect(&session, &Session::animationAdvanced, this,
          [this] { update(session_.scene().projection().dependsOnHyperplane() ? rect() : animatedRect_); });
  connect(&session, &Session::changed, this, [this] {
    setAccessibleDescription(formatStepCounter(session_.renderState()) + ". " +
                             getRunStatus(session_.renderState()).text);
    update();
  });
  // An undo or another edit during a drag ends the gesture, because the dragged point may no longer exist.
  connect(&session.document(), &Document::changed, this, [this] {
    if (isDispatchingDrag_) return;
    gesture_.reset();
    longPressTimer_.stop();
  });
}

Viewport CanvasView::viewport() {
  return layOutCanvas(rect(), session_.renderState(), asyncPainter_.acquireCache()).viewport;
}

void CanvasView::paintEvent(QPaintEvent* event) {
  const RenderState& renderState = session_.renderState();
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  QPainter painter(this);
  painter.fillRect(rect(), colours.card);

  const bool isSlow = asyncPainter_.isSlow(Figure::Canvas);
  const bool isAnimationRepaint = !isSlow && animatedRect_.contains(event->rect());
  CanvasExtras extras{session_.interaction().selectedPoint,      {}, {}, isAnimationRepaint, {},
                      session_.interaction().stateBeforeLiveEdit};
  if (renderState.viewState.tab == Tab::Landscape) extras.hoveredLine = session_.interaction().hoveredLine;
  if (pointerPosition_ && renderState.showsLayer(Layer::Probe) && !isSlow)
    extras.probePosition = viewport().snapPoint(viewport().toData(*pointerPosition_), false);
  asyncPainter_.paint(
      painter, Figure::Canvas,
      [extras, area = rect()](QPainter& target, const RenderState& state, RenderCache& cache) {
        paintCanvas(target, area, state, cache, extras);
      });
  if (isSlow && !asyncPainter_.isUpToDate()) return;
  const PlotPainter plotPainter{painter, viewport(), renderState.appearance};

  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF& plotRect = plotPainter.viewport.rect;
  animatedRect_ = plotRect.toRect().adjusted(-3, -3, 3, 3);
  if (const QString hint = getToolHint(session_); !hint.isEmpty()) {
    plotPainter.drawBoxedLabel({plotRect.center().x(), plotRect.bottom()}, hint, colours.accent);
  } else if (renderState.data().empty() && renderState.scene().projection().showsCoordinates()) {
    plotPainter.drawBoxedLabel(plotRect.center(),
                               Text::tr("Click to place a point.\nA right click places the other class."),
                               colours.foreground);
  }
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
  if (gesture_ || (asyncPainter_.isSlow(Figure::Canvas) && !asyncPainter_.isUpToDate())) return;
  const CanvasLayout layout = layOutCanvas(rect(), session_.renderState(), asyncPainter_.acquireCache());
  pressPosition_ = event->position();
  if (!layout.viewport.rect.contains(pressPosition_)) return;
  const bool usesLargeHitRadius =
      session_.interaction().isPresenting || event->source() != Qt::MouseEventNotSynthesized;
  pressedPoint_ = layout.findNearestPoint(
      pressPosition_, usesLargeHitRadius ? 22 : 13 * session_.renderState().appearance.scale);
  const bool isStrokeTool =
      session_.interaction().tool == Tool::Brush || session_.interaction().tool == Tool::Eraser;
  if (pressedPoint_ && !isStrokeTool && event->button() == Qt::RightButton) return showPointMenu();
  gesture_ = createGesture({session_, layout.viewport, pressPosition_, event->button(), pressedPoint_});
  isDragging_ = false;
  if (pressedPoint_ && !isStrokeTool) longPressTimer_.start();
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
  pointerPosition_ = event->position();
  if (session_.renderState().showsLayer(Layer::Probe)) update();
  const double dragThreshold = event->source() == Qt::MouseEventNotSynthesized ? 5 : 12;
  isDragging_ = isDragging_ || QLineF(pressPosition_, event->position()).length() > dragThreshold;
  if (!gesture_ || !isDragging_) return;
  longPressTimer_.stop();
  const QScopedValueRollback guard(isDispatchingDrag_, true);
  gesture_->handleDrag(event->position());
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->buttons() != Qt::NoButton) return;
  longPressTimer_.stop();
  pointerPosition_ = event->position();
  const auto gesture = std::move(gesture_);
  if (!gesture) return;
  if (isDragging_) return gesture->handleDrop();
  gesture->handleClick();
}

bool CanvasView::cancelGesture() {
  longPressTimer_.stop();
  const bool wasActive = std::exchange(gesture_, nullptr) != nullptr;
  session_.document().cancelGesture();
  return wasActive;
}

void CanvasView::showPointMenu() {
  cancelGesture();
  session_.adjustInteraction(
      [&](InteractionState& interaction) { interaction.selectedPoint = pressedPoint_; });
  pointMenu_->popup(mapToGlobal(pressPosition_.toPoint()) + QPoint(6, 6));
}

void CanvasView::zoom(double factor, QPointF anchorPixel) {
  if (session_.scene().projection().showsCoordinates() && !gesture_ && factor > 0)
    session_.setVisibleRegion(viewport().computeZoomedView(factor, anchorPixel));
}

void CanvasView::wheelEvent(QWheelEvent* event) {
  zoom(std::pow(1.0015, event->angleDelta().y()), event->position());
}

void CanvasView::leaveEvent(QEvent* /*event*/) {
  pointerPosition_.reset();
  if (session_.renderState().showsLayer(Layer::Probe)) update();
}

bool CanvasView::event(QEvent* event) {
  if (const auto* gestureEvent = dynamic_cast<QGestureEvent*>(event);
      gestureEvent != nullptr && event->type() == QEvent::Gesture) {
    if (const auto* pinch = qobject_cast<QPinchGesture*>(gestureEvent->gesture(Qt::PinchGesture))) {
      cancelGesture();
      zoom(pinch->scaleFactor(), mapFromGlobal(pinch->centerPoint()));
      return true;
    }
  }
  if (const auto* nativeGesture = dynamic_cast<QNativeGestureEvent*>(event);
      nativeGesture != nullptr && nativeGesture->gestureType() == Qt::ZoomNativeGesture) {
    zoom(1 + nativeGesture->value(), nativeGesture->position());
    return true;
  }
  return QWidget::event(event);
}

}  // namespace perceptron::ui
