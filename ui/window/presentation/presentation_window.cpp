#include "ui/window/presentation/presentation_window.h"

#include <QGraphicsOpacityEffect>
#include <QMenu>
#include <QPaintEvent>
#include <QPropertyAnimation>
#include <QScopedValueRollback>
#include <QShortcut>

#include "ui/application/text/text.h"
#include "ui/render/export/slide_state_cache.h"
#include "ui/render/primitives/style.h"
#include "ui/window/presentation/presentation_screens.h"
#include "ui/window/presentation/slide_editor.h"
#include "ui/window/presentation/table_of_contents.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/notification_bar.h"

namespace perceptron::ui {
namespace {

QMenu* createPointMenu(Session& session, QWidget* parent) {
  auto* menu = new QMenu(parent);
  menu->addAction(Text::tr("Flip"), [&session] {
    if (const auto point = session.interaction().selectedPoint) Editor(session).flipLabel(*point);
  });
  menu->addAction(Text::tr("Delete"), [&session] {
    if (const auto point = session.interaction().selectedPoint) Editor(session).removePoints({*point});
  });
  return menu;
}

}  // namespace

PresentationWindow::PresentationWindow(QWidget* parent, std::vector<Chapter> chapters, SlidePosition first,
                                       std::optional<CourseProgress> progress)
    : QWidget(parent, Qt::Window),
      chapters_(std::move(chapters)),
      progress_(std::move(progress)),
      canvas_(new CanvasView(session_, createPointMenu(session_, this))),
      screens_(new PresentationScreens(*this)) {
  setObjectName("presentation");
  setAttribute(Qt::WA_DeleteOnClose);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setStyleSheet(
      "#controls *, #notification *, QMenu { font-size: 17px } #controls QToolButton { min-height: 42px }");
  setMinimumSize(slideSize / 2);
  std::ranges::generate(figureViews_, [this] { return new FigureView(session_); });
  for (QWidget* view : std::initializer_list<QWidget*>{this, canvas_, figureViews_[0], figureViews_[1]}) {
    if (view != this) view->setParent(this);
    view->setMouseTracking(true);
    view->installEventFilter(this);
  }
  canvas_->setMinimumSize(1, 1);
  addNotificationBar(session_, this, Qt::AlignBottom);
  connect(&session_, &Session::viewportChanged, this, [this] { isViewMoved_ = true; });
  controls_ = createPresentationControls(*this);
  blankScreen_->setObjectName("blankScreen");
  blankScreen_->setStyleSheet("background: black");
  blankScreen_->hide();
  setUpFading();
  addShortcuts();
  connect(&session_, &Session::sceneEdited, this, &PresentationWindow::onEdit);
  connect(&session_, &Session::changed, this, &PresentationWindow::refresh);
  resize(slideSize);
  openSlide(first, slideAt(first).firstStep);
}

PresentationWindow::~PresentationWindow() {
  cancelActions(*this);
  // The views reference the session, so they are destroyed first.
  session_.disconnect(this);
  while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

void PresentationWindow::setUpFading() {
  auto* opacity = new QGraphicsOpacityEffect(controls_);
  controls_->setGraphicsEffect(opacity);
  controls_->hide();
  fadeAnimation_ = new QPropertyAnimation(opacity, "opacity", controls_);
  fadeAnimation_->setStartValue(1.0);
  fadeAnimation_->setEndValue(0.0);
  fadeAnimation_->setDuration(session_.preferences().isMotionReduced ? 1 : 400);
  connect(fadeAnimation_, &QPropertyAnimation::finished, this, [this] {
    controls_->hide();
    setCursor(Qt::BlankCursor);
  });
  idleTimer_.setInterval(3000);
  connect(&idleTimer_, &QTimer::timeout, this, [this] {
    if (controls_->underMouse()) return;
    idleTimer_.stop();
    fadeAnimation_->start();
  });
}

void PresentationWindow::addShortcuts() {
  const auto addShortcut = [this](const char* keys, const std::function<void()>& handler) {
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(QKeySequence::listFromString(keys));
    connect(shortcut, &QShortcut::activated, this, [this, handler] {
      if (blankScreen_->isVisible()) return blankScreen_->hide();
      handler();
    });
  };
  const auto createRotationHandler = [this](double azimuthDelta, double elevationDelta) {
    return [this, azimuthDelta, elevationDelta] {
      session_.setCamera(session_.viewState().camera.rotated(azimuthDelta, elevationDelta));
    };
  };
  addShortcut("Right; Down; PgDown; Space", [this] { goForward(); });
  addShortcut("Left; Up; PgUp", [this] { goBack(); });
  addShortcut("Home", [this] { openSlide(position_, slide().firstStep); });
  addShortcut("End", [this] {
    session_.playback().jumpToStep(isLiveEditing_ ? limits::maxUpdates : slide().lastStep, SIZE_MAX);
  });
  addShortcut("Shift+Left", createRotationHandler(10, 0));
  addShortcut("Shift+Right", createRotationHandler(-10, 0));
  addShortcut("Shift+Up", createRotationHandler(0, -6));
  addShortcut("Shift+Down", createRotationHandler(0, 6));
  addShortcut("C", [this] { showContents(); });
  addShortcut("F5; F11", [this] { toggleFullScreen(); });
  addShortcut("N", [this] { screens_->toggleNotes(); });
  addShortcut("S", [this] { screens_->swapScreens(); });
  addShortcut("B; .", [this] {  // The blank-screen keys of presentation remotes.
    blankScreen_->show();
    blankScreen_->raise();
  });
  addShortcut("Esc", [this] {
    if (differsFromSlide() || session_.interaction().tool != Tool::MovePoint) return returnToSlide();
    close();
  });
}

void PresentationWindow::openSlide(SlidePosition position, std::size_t step) {
  {
    const QScopedValueRollback guard(isOpeningSlide_, true);
    position_ = position;
    isLiveEditing_ = isViewMoved_ = false;
    session_.adjustInteraction([this](InteractionState& interaction) {
      interaction.isPresenting = true;
      interaction.hidesFutureSteps = slide().isOpenEnded();
      interaction.tool = Tool::MovePoint;
      interaction.stateBeforeLiveEdit.reset();
    });
    session_.openScene({*slide().scene, slide().viewState, step}, getRequiredAnalyses(slide()));
    session_.playback().jumpToStep(step);  // If this is the last step, a live edit stays at the end.
  }
  if (progress_) progress_->markAsSeen(position_);
  setWindowTitle((footer().title.isEmpty() ? QString() : footer().title + " – ") + "Perceptron Lab");
  refresh();
  emit slideChanged(QPrivateSignal());
}

void PresentationWindow::onEdit() {
  if (isOpeningSlide_ || std::exchange(isLiveEditing_, true)) return;
  // Deferred, because the session is still processing the edit.
  QTimer::singleShot(0, this, [this] {
    if (isLiveEditing_)
      session_.adjustInteraction(
          [this](InteractionState& interaction) { interaction.stateBeforeLiveEdit = stateBeforeEdit_; });
  });
}

void PresentationWindow::returnToSlide() { openSlide(position_, stepBeforeEdit_); }

void PresentationWindow::showContents() {
  startAction(this, [this]() -> Async<> {
    if (const auto position = co_await askForSlide(this, chapters_, position_, progress_))
      openSlide(*position, slideAt(*position).firstStep);
  });
}

std::optional<SlidePosition> PresentationWindow::findNextPosition() const {
  if (position_.slide + 1 < footer().slideCount) return SlidePosition{position_.chapter, position_.slide + 1};
  return position_.chapter + 1 < chapters_.size() ? std::optional(SlidePosition{position_.chapter + 1, 0})
                                                  : std::nullopt;
}

std::optional<SlidePosition> PresentationWindow::findPreviousPosition() const {
  if (position_.slide > 0) return SlidePosition{position_.chapter, position_.slide - 1};
  if (position_.chapter == 0) return std::nullopt;
  return SlidePosition{position_.chapter - 1, chapters_[position_.chapter - 1].slides.size() - 1};
}

const Slide* PresentationWindow::nextSlide() const {
  const std::optional<SlidePosition> next = findNextPosition();
  return next ? &slideAt(*next) : nullptr;
}

void PresentationWindow::goForward() {
  Playback& playback = session_.playback();
  if (!playback.isFinished() && (isLiveEditing_ || playback.position().step < slide().lastStep))
    return playback.stepForward();
  const std::optional<SlidePosition> next = findNextPosition();
  if (!next) return;
  // A slide that shows the remainder of this run has nothing to show once the run has finished.
  const Slide& upcomingSlide = slideAt(*next);
  const bool isPastTheEnd = upcomingSlide.isOpenEnded() && upcomingSlide.text.isEmpty() &&
                            upcomingSlide.scene == slide().scene && playback.isFinished() &&
                            upcomingSlide.firstStep > playback.position().step;
  if (!isPastTheEnd || next->slide + 1 < footer().slideCount) openSlide(*next, upcomingSlide.firstStep);
}

void PresentationWindow::goBack() {
  const PlaybackPosition playbackPosition = session_.playback().position();
  const std::size_t firstStep = isLiveEditing_ ? 0 : slide().firstStep;
  if (playbackPosition.step > firstStep || playbackPosition.idleVisitsSinceStep > 0)
    return session_.playback().stepBackward();
  if (isLiveEditing_) return returnToSlide();
  if (const std::optional<SlidePosition> previous = findPreviousPosition())
    openSlide(*previous, slideAt(*previous).lastStep);
}

QTransform PresentationWindow::slideTransform() const {
  const double zoom = std::min(static_cast<double>(width()) / slideSize.width(),
                               static_cast<double>(height()) / slideSize.height());
  const QSizeF unusedSize = QSizeF(size()) - QSizeF(slideSize) * zoom;
  return QTransform::fromTranslate(std::round(unusedSize.width() / 2), std::round(unusedSize.height() / 2))
      .scale(zoom, zoom);
}

void PresentationWindow::refresh() {
  if (isOpeningSlide_) return;
  const RenderState& renderState = session_.renderState();
  if (!isLiveEditing_) {
    stepBeforeEdit_ = session_.playback().position().step;
    stateBeforeEdit_ = renderState.step ? renderState.step->after : nullptr;
  }
  renderer_.emplace(slide(), renderState, footer());
  if (isLiveEditing_) renderer_->fadeText();
  // The views keep their geometry during a drag, even if the length of the surrounding text changes.
  if (!session_.document().isInGesture()) layOutViews();
  update();
}

void PresentationWindow::layOutViews() {
  const std::vector<Figure>& figures = slide().figures;
  liveFigureIndices_.clear();
  std::set<QWidget*> usedViews;
  for (std::size_t k = 0; k < figures.size(); ++k) {
    QWidget* view = figures[k] == Figure::Canvas ? static_cast<QWidget*>(canvas_) : figureViews_.at(k);
    if (getPlacement(figures[k]) != FigurePlacement::MainView || !usedViews.insert(view).second) continue;
    figureViews_.at(k)->setFigure(figures[k]);
    view->setGeometry(slideTransform().mapRect(renderer_->figureRects()[k]).toRect());
    liveFigureIndices_.insert(k);
  }
  canvas_->setVisible(usedViews.contains(canvas_));
  for (FigureView* view : figureViews_) {
    view->setVisible(usedViews.contains(view));
    if (!usedViews.contains(view)) view->setFigure(Figure::Canvas);
  }
}

void PresentationWindow::resizeEvent(QResizeEvent* /*event*/) {
  blankScreen_->setGeometry(rect());
  session_.adjustInteraction([this](InteractionState& interaction) {
    interaction.presentationScale = slideTransform().m11() * slideFigureScale;
  });
}

void PresentationWindow::paintEvent(QPaintEvent* /*event*/) {
  const Appearance& appearance = renderer_->renderState().appearance;
  QPainter painter(this);
  painter.fillRect(rect(), getThemeColours(appearance.theme).card);
  painter.setTransform(slideTransform());
  renderer_->recordCharts();
  renderer_->paint(painter, renderCache_, liveFigureIndices_);
  if (!isLiveEditing_) return;
  painter.setPen(QPen(getThemeColours(appearance.theme).accent, 6));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(QRect({}, slideSize).adjusted(3, 3, -3, -3));
  painter.setFont(createTextFont(appearance, 12, QFont::Medium));
  const RenderState& renderState = renderer_->renderState();
  const bool failsToConverge = renderState.step && renderState.run().capabilities().isMistakeDriven() &&
                               renderState.run().stopReason() == StopReason::Limit;
  painter.drawText(QRect({}, slideSize).adjusted(0, 7, -14, 0), Qt::AlignRight | Qt::AlignTop,
                   failsToConverge ? Text::tr("A detour that does not converge. Esc returns to the slide.")
                                   : Text::tr("A detour. Esc returns to the slide."));
}

void PresentationWindow::showControls() {
  unsetCursor();
  fadeAnimation_->stop();
  fadeAnimation_->targetObject()->setProperty("opacity", 1.0);
  // The controls cover the title, which is the least important area. On a slide without a title the figures
  // start there, so the controls cover the footer.
  const QRect controlsRect = slideTransform().mapRect(QRect(8, 8, slideSize.width() - 16, 66));
  controls_->setGeometry(
      {controlsRect.topLeft(), controlsRect.size().expandedTo({0, controls_->sizeHint().height()})});
  if (slide().title.isEmpty()) controls_->move(controlsRect.left(), height() - controls_->height());
  controls_->show();
  controls_->raise();
  idleTimer_.start();
}

bool PresentationWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress) showControls();
  return false;
}

PresentationWindow* openPresentation(QWidget& window, std::vector<Chapter> chapters, SlidePosition first,
                                     std::optional<CourseProgress> progress, bool isFullScreen) {
  for (PresentationWindow* existing : window.findChildren<PresentationWindow*>()) existing->close();
  auto* presentation = new PresentationWindow(&window, std::move(chapters), first, std::move(progress));
  if (isFullScreen) {
    presentation->screens().startFullScreen(*window.screen());
  } else {
    presentation->setGeometry(window.geometry());
    presentation->show();
  }
  presentation->activateWindow();
  return presentation;
}

void presentDocument(QWidget& window, Session& session, std::size_t slideIndex) {
  PresentationWindow* presentation =
      openPresentation(window, {createChapter(session.createSavedScene())}, {0, slideIndex}, {}, true);
  if (!session.scene().lecture) return presentation->openSlide({}, session.playback().position().step);
  SlideEditor(session).selectSlide(slideIndex);
  QObject::connect(presentation, &PresentationWindow::slideChanged, &session, [&session, presentation] {
    SlideEditor(session).selectSlide(presentation->position().slide);
  });
  QObject::connect(presentation, &PresentationWindow::closed, &session, [&session, presentation] {
    if (presentation->position().slide > 0 && presentation->nextSlide() != nullptr)
      session.notify({Text::tr("Shift+F5 goes on from slide %1.").arg(presentation->position().slide + 1)});
  });
}

}  // namespace perceptron::ui
