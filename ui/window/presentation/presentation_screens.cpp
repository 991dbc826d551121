#include "ui/window/presentation/presentation_screens.h"

#include <QGuiApplication>
#include <QWindow>

#include "ui/application/text/text.h"
#include "ui/window/presentation/presentation_window.h"

namespace perceptron::ui {
namespace {

/// Whether `a` and `b` show the same part of the desktop, as a screen and its mirror do.
bool coverSameArea(const QScreen& a, const QScreen& b) {
  return a.geometry().contains(b.geometry().center()) || b.geometry().contains(a.geometry().center());
}

bool isMirrored(const QScreen& screen) {
  return std::ranges::any_of(QGuiApplication::screens(), [&](const QScreen* other) {
    return other != &screen && coverSameArea(screen, *other);
  });
}

/// Returns a screen that shows another area than `screen`: `preferred` if possible, and null if there is
/// none.
QScreen* findSeparateScreen(const QScreen& screen, QScreen* preferred) {
  QList<QScreen*> candidates = QGuiApplication::screens();
  candidates.removeIf([&](const QScreen* other) { return coverSameArea(screen, *other); });
  return candidates.contains(preferred) ? preferred : candidates.value(0);
}

/// Wayland ignores a window's position, and takes its screen only with the request for full screen. The other
/// platforms take the screen from the position.
void showFullScreenOn(QWidget& window, QScreen& screen) {
  window.hide();
  // With a new native window, no late state change of the old one can undo the request.
  if (QWindow* handle = window.windowHandle()) handle->destroy();
  window.setWindowState(Qt::WindowNoState);
  window.setScreen(&screen);
  window.setGeometry(QRect(screen.geometry().topLeft(), screen.size() * 0.8).translated(40, 40));
  window.showFullScreen();
}

}  // namespace

PresentationScreens::PresentationScreens(PresentationWindow& presentation)
    : QObject(&presentation), presentation_(presentation), notesScreen_(QGuiApplication::primaryScreen()) {
  const auto watchScreen = [this](QScreen* screen) {
    connect(screen, &QScreen::geometryChanged, this, &PresentationScreens::closeNotesIfMirrored);
    closeNotesIfMirrored();
  };
  std::ranges::for_each(QGuiApplication::screens(), watchScreen);
  connect(qGuiApp, &QGuiApplication::screenAdded, this, watchScreen);
  // Windows reports the start of mirroring as the removal of a screen.
  connect(qGuiApp, &QGuiApplication::screenRemoved, this, &PresentationScreens::closeNotes);
}

void PresentationScreens::startFullScreen(QScreen& preferredScreen) {
  QScreen* slideScreen =
      isMirrored(*notesScreen_) ? nullptr : findSeparateScreen(*notesScreen_, &preferredScreen);
  showFullScreenOn(presentation_, slideScreen != nullptr ? *slideScreen : preferredScreen);
  if (slideScreen != nullptr) openNotes();
}

void PresentationScreens::toggleNotes() {
  if (notes_ == nullptr) return openNotes();
  closeNotes();
  presentation_.activateWindow();
}

void PresentationScreens::swapScreens() {
  QScreen* oldSlideScreen = presentation_.screen();
  QScreen* newSlideScreen = findSeparateScreen(*oldSlideScreen, notesScreen_);
  if (newSlideScreen == nullptr) return;
  const bool wereNotesOpen = notes_ != nullptr;
  closeNotes();
  notesScreen_ = oldSlideScreen;
  showFullScreenOn(presentation_, *newSlideScreen);
  if (wereNotesOpen) openNotes();
  presentation_.activateWindow();
}

void PresentationScreens::openNotes() {
  if (notesScreen_ == nullptr) notesScreen_ = QGuiApplication::primaryScreen();
  if (isMirrored(*notesScreen_))
    return presentation_.session().notify(
        {Text::tr("The notes stay closed, because their screen is mirrored.")});
  notes_ = createPresenterView(presentation_);
  if (notesScreen_ == presentation_.screen()) return notes_->show();
  showFullScreenOn(*notes_, *notesScreen_);
}

void PresentationScreens::closeNotes() {
  if (QWidget* notes = std::exchange(notes_, nullptr)) notes->close();
}

void PresentationScreens::closeNotesIfMirrored() {
  if (notes_ != nullptr && isMirrored(*notes_->screen())) closeNotes();
}

}  // namespace perceptron::ui
