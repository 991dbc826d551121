#include "ui/window/main_window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScopeGuard>
#include <QScreen>
#include <QSplitter>

#include "ui/window/main_window/bars.h"
#include "ui/window/main_window/style_sheet.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

constexpr int cardSpacing = 7;

/// Returns an empty string unless `data` holds exactly one local file.
QString getDroppedFilePath(const QMimeData& data) {
  return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

}  // namespace

MainWindow::MainWindow() {
  setWindowIcon(QIcon(":/icons/perceptron-lab.svg"));
  setAcceptDrops(true);
  setMinimumSize(900, 600);
  resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
  createWidgets();
  connect(&session_, &Session::styleChanged, this, [this] {
    if (!std::exchange(needsRebuild_, true)) scheduleRebuild();
  });
  connect(&session_, &Session::notificationPosted, this, [this](const Notification& notification) {
    if (needsRebuild_) pendingNotification_ = notification;
  });
  connect(&files_, &DocumentFileController::nameChanged, this, &MainWindow::updateTitle);
  connect(&session_.document().undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
}

MainWindow::~MainWindow() {
  cancelActions(*this);
  // The views reference the session, so they must be destroyed before it.
  session_.document().undoStack().disconnect(this);
  qDeleteAll(findChildren<PresentationWindow*>());
  delete takeCentralWidget();
}

void MainWindow::scheduleRebuild() {
  startAction(this, [this] { QMetaObject::invokeMethod(this, &MainWindow::rebuild, Qt::QueuedConnection); });
}

void MainWindow::rebuild() {
  if (hasActiveAction(*this)) return scheduleRebuild();
  needsRebuild_ = false;
  createWidgets();
  session_.notify(std::exchange(pendingNotification_, {}));
}

void MainWindow::createWidgets() {
  session_.document().cancelGesture();
  delete takeCentralWidget();
  commands_.reset();
  Appearance controlAppearance = session_.renderState().appearance;
  controlAppearance.scale = std::min(controlAppearance.scale, 1.2);  // Larger buttons leave too little space.
  applyAppearance(*this, controlAppearance);
  commands_ = std::make_unique<Commands>(*this, session_, files_, [this] { return canvas_->viewport(); });
  connect(&commands_->menus, &MenuBuilder::escapePressed, this, &MainWindow::handleEscapeKey);

  canvas_ = new CanvasView(session_, commands_->edit.pointMenu);
  auto* splitter = new QSplitter;
  splitter->setChildrenCollapsible(false);
  splitter->setHandleWidth(cardSpacing);
  splitter->addWidget(createCanvasCard(session_, canvas_));
  splitter->addWidget(createSidePane());
  splitter->setSizes(session_.renderState().appearance.scale > 1.2 ? QList{5700, 4300} : QList{6200, 3800});

  auto* page = new QWidget;
  auto* column = new QVBoxLayout(page);
  column->setContentsMargins(10, 3, 10, 8);
  column->setSpacing(cardSpacing);
  column->addWidget(createTopBar(*commands_));
  column->addWidget(splitter, 1);
  column->addWidget(createPlaybackBar(*commands_));
  setCentralWidget(page);
  focusMainFigure();
  updateTitle();
}

QWidget* MainWindow::createSidePane() {
  auto* curveLayout = new QVBoxLayout;
  curveLayout->setContentsMargins(10, 4, 12, 4);
  curveLayout->addWidget(createCurvePanel(session_, commands_->view.curveMenu));
  QFrame* curve = createCard(curveLayout);

  auto* sidePane = new QWidget;
  sidePane->setMinimumWidth(400);
  auto* column = new QVBoxLayout(sidePane);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(cardSpacing);
  column->addWidget(createSettingsBar(*commands_));
  column->addWidget(createTabCard(*commands_), 65);
  column->addWidget(curve, 35);
  const auto updateCurveVisibility = [this, curve] {
    curve->setHidden(getDescriptor(session_.viewState().tab).needsFullHeight);
  };
  connect(&session_, &Session::changed, curve, updateCurveVisibility);
  updateCurveVisibility();
  return sidePane;
}

void MainWindow::focusMainFigure() {
  QWidget* figure = centralWidget()->findChild<FigureView*>();
  (session_.viewState().mainFigure == Figure::Canvas ? canvas_ : figure)->setFocus();
}

void MainWindow::updateTitle() {
  setWindowTitle(files_.documentName().replace("[*]", "[*][*]") + "[*] – Perceptron Lab");
  setWindowModified(session_.document().isModified());
}

void MainWindow::handleEscapeKey() {
  const QWidget* focused = QApplication::focusWidget();
  const bool isTyping = focused != nullptr && focused->testAttribute(Qt::WA_InputMethodEnabled);
  focusMainFigure();
  if (canvas_->cancelGesture() || isTyping) return;
  session_.adjustInteraction([](InteractionState& controls) {
    controls.tool = Tool::AddPoint;
    controls.selectedPoint.reset();
  });
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (closeState_ == CloseState::Confirmed) return;
  commitPendingInput(*this);
  if (!hasActiveAction(*this) && !session_.document().isModified()) return;
  event->ignore();
  if (std::exchange(closeState_, CloseState::Confirming) == CloseState::NotRequested)
    startAction(this, [this] { return confirmAndClose(); });
}

Async<> MainWindow::confirmAndClose() {
  const auto stateGuard = qScopeGuard([this] { closeState_ = CloseState::NotRequested; });
  if (!co_await files_.confirmDiscard()) co_return;
  closeState_ = CloseState::Confirmed;
  close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!getDroppedFilePath(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // Queued, so that a dialog does not block the drag source.
  const Action openFile = [this, path = getDroppedFilePath(*event->mimeData())] {
    return files_.openFile(path);
  };
  QMetaObject::invokeMethod(this, [this, openFile] { startAction(this, openFile); }, Qt::QueuedConnection);
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace perceptron::ui
