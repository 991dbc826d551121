#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/application/slides/course.h"
#include "ui/render/export/slide_renderer.h"
#include "ui/window/canvas/canvas_view.h"
#include "ui/window/canvas/figure_view.h"

class QPropertyAnimation;

namespace perceptron::ui {

class PresentationScreens;

/// A window that shows only the slides. It has its own session, so a live edit (a change to the scene during
/// the presentation) modifies no file.
class PresentationWindow : public QWidget {
  Q_OBJECT
 public:
  /// `progress` is given only for the built-in course.
  PresentationWindow(QWidget* parent, std::vector<Chapter> chapters, SlidePosition first,
                     std::optional<CourseProgress> progress);
  ~PresentationWindow() override;

  Session& session() { return session_; }
  CanvasView& canvas() { return *canvas_; }
  PresentationScreens& screens() { return *screens_; }
  SlidePosition position() const { return position_; }
  const Slide& slide() const { return slideAt(position_); }
  /// Returns null on the last slide.
  const Slide* nextSlide() const;
  SlideFooter footer() const {
    return SlideFooter::fromChapter(chapters_[position_.chapter], position_.slide);
  }
  /// Whether the display differs from the slide because of a live edit or a moved view.
  bool differsFromSlide() const { return isLiveEditing_ || isViewMoved_; }

  /// Goes to the next step of the slide or the live edit, or else to the next slide.
  void goForward();
  void goBack();
  void openSlide(SlidePosition position, std::size_t step);
  /// Discards a live edit and returns to the step at which it began.
  void returnToSlide();
  void showContents();
  void toggleFullScreen() { setWindowState(windowState() ^ Qt::WindowFullScreen); }

 signals:
  void slideChanged(QPrivateSignal);
  void closed(QPrivateSignal);

 protected:
  void closeEvent(QCloseEvent* /*event*/) override { emit closed(QPrivateSignal()); }
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  const Slide& slideAt(SlidePosition position) const {
    return chapters_[position.chapter].slides[position.slide];
  }
  std::optional<SlidePosition> findNextPosition() const;
  std::optional<SlidePosition> findPreviousPosition() const;
  /// Maps slide coordinates to window coordinates.
  QTransform slideTransform() const;
  void onEdit();
  void refresh();
  /// Positions an interactive view over each animated figure.
  void layOutViews();
  void addShortcuts();
  void setUpFading();
  void showControls();

  std::vector<Chapter> chapters_;
  std::optional<CourseProgress> progress_;
  SlidePosition position_;
  Session session_;
  std::optional<SlideRenderer> renderer_;
  RenderCache renderCache_;
  CanvasView* canvas_;
  PresentationScreens* screens_;
  std::array<FigureView*, maxFiguresPerSlide> figureViews_{};
  /// The indices of the slide's figures that an interactive view draws.
  std::set<std::size_t> liveFigureIndices_;
  QWidget* controls_ = nullptr;
  /// Blanks the screen until the next key.
  QWidget* blankScreen_ = new QWidget(this);
  QPropertyAnimation* fadeAnimation_ = nullptr;
  QTimer idleTimer_;
  bool isLiveEditing_ = false;
  bool isViewMoved_ = false;
  bool isOpeningSlide_ = false;
  /// The step and the training state before the live edit.
  std::size_t stepBeforeEdit_ = 0;
  std::shared_ptr<const EvaluatedClassifier> stateBeforeEdit_;
};

/// Creates the control bar: navigation, the live-edit tools and Close.
QWidget* createPresentationControls(PresentationWindow& presentation);
/// Creates the presenter view, which shows the notes and the next slide. It closes with `presentation`.
QWidget* createPresenterView(PresentationWindow& presentation);

/// Opens a presentation over `window`, closing any previous one. In full screen, PresentationScreens chooses
/// its screen.
PresentationWindow* openPresentation(QWidget& window, std::vector<Chapter> chapters, SlidePosition first,
                                     std::optional<CourseProgress> progress, bool isFullScreen);
/// Presents the lecture of `session` from `slideIndex`. Without slides, presents the run from the current
/// step.
void presentDocument(QWidget& window, Session& session, std::size_t slideIndex);

}  // namespace perceptron::ui
