#include <QPlainTextEdit>
#include <QShortcut>

#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/presentation/thumbnail_cache.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// The presenter's private window, with the slide number, the notes and a thumbnail of the next slide.
class PresenterView : public QWidget {
 public:
  explicit PresenterView(PresentationWindow& presentation)
      : QWidget(&presentation, Qt::Window),
        presentation_(presentation),
        thumbnails_(presentation.session().renderState().appearance, slideSize / 2) {
    setObjectName("presenterView");
    setWindowTitle(Text::tr("Notes and the next slide"));
    setAttribute(Qt::WA_DeleteOnClose);
    notes_->setReadOnly(true);
    notes_->setFocusPolicy(Qt::NoFocus);
    notes_->setAccessibleName(Text::tr("Your own notes"));
    notes_->setStyleSheet("font-size: 24px");
    nextSlideLabel_->setFixedSize(slideSize / 2);
    nextSlideLabel_->setAlignment(Qt::AlignCenter);
    auto* grid = new QGridLayout(this);
    grid->addWidget(positionLabel_, 0, 0);
    grid->addWidget(createPlainLabel(Text::tr("Next"), "strong"), 0, 1);
    grid->addWidget(notes_, 1, 0);
    grid->addWidget(nextSlideLabel_, 1, 1, Qt::AlignTop);
    grid->addWidget(
        createPlainLabel(Text::tr("N closes the notes. With two screens, S swaps them."), "muted"), 2, 0, 1,
        2);
    grid->setRowStretch(1, 1);
    resize(1180, 480);
    // Forwards the shortcuts, so that a presentation remote works whichever window has the keyboard focus.
    for (QShortcut* original : presentation.findChildren<QShortcut*>(Qt::FindDirectChildrenOnly)) {
      auto* forwarder = new QShortcut(this);
      forwarder->setKeys(original->keys());
      connect(forwarder, &QShortcut::activated, original, &QShortcut::activated);
    }
    connect(&presentation, &PresentationWindow::slideChanged, this, [this] { onSlideChanged(); });
    connect(&presentation.session(), &Session::changed, this, [this] { updatePositionLabel(); });
    connect(&thumbnails_.job(), &Job::advanced, this, [this] { updateNextSlide(); });
    onSlideChanged();
  }

 private:
  void updatePositionLabel() {
    const QString slide = Text::tr("Slide %1 of %2")
                              .arg(presentation_.footer().slideNumber)
                              .arg(presentation_.footer().slideCount);
    positionLabel_->setText(presentation_.slide().hasMultipleSteps()
                                ? slide + " · " + formatStepCounter(presentation_.session().renderState())
                                : slide);
  }

  void onSlideChanged() {
    updatePositionLabel();
    notes_->setPlainText(presentation_.slide().notes);
    if (presentation_.nextSlide() != nullptr) thumbnails_.requestThumbnails({presentation_.nextSlide(), 1});
    updateNextSlide();
  }

  void updateNextSlide() {
    if (presentation_.nextSlide() == nullptr)
      return nextSlideLabel_->setText(Text::tr("This is the last slide."));
    const ThumbnailCache::Thumbnail* thumbnail = thumbnails_.findThumbnail(*presentation_.nextSlide());
    nextSlideLabel_->setPixmap(thumbnail != nullptr ? QPixmap::fromImage(thumbnail->image) : QPixmap());
  }

  PresentationWindow& presentation_;
  ThumbnailCache thumbnails_;
  QLabel* positionLabel_ = createPlainLabel({}, "strong");
  QPlainTextEdit* notes_ = new QPlainTextEdit;
  QLabel* nextSlideLabel_ = createPlainLabel();
};

}  // namespace

QWidget* createPresenterView(PresentationWindow& presentation) { return new PresenterView(presentation); }

}  // namespace perceptron::ui
