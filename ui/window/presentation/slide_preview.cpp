#include "ui/window/presentation/slide_preview.h"

#include <QApplication>
#include <QPainter>

#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"
#include "ui/window/presentation/slide_editor.h"
#include "ui/window/presentation/thumbnail_cache.h"

namespace perceptron::ui {
namespace {

constexpr const char* previewProperty = "previewsSlide";

/// An overlay that shows the selected slide while one of its text fields has the focus.
class SlidePreview : public QWidget {
 public:
  SlidePreview(Session& session, QWidget* parent)
      : QWidget(parent),
        session_(session),
        editor_(session),
        thumbnails_(session.renderState().appearance, slideSize) {
    setObjectName("preview");
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    connect(&session, &Session::changed, this, [this] { refresh(); });
    connect(qApp, &QApplication::focusChanged, this, [this] { refresh(); });
    connect(&thumbnails_.job(), &Job::advanced, this, [this] { updateImage(); });
    parent->installEventFilter(this);
  }

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Resize) refresh();
    return false;
  }

  void mousePressEvent(QMouseEvent* /*event*/) override {
    if (QWidget* field = window()->focusWidget()) field->clearFocus();
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    const Appearance& appearance = session_.renderState().appearance;
    const Colours& colours = getThemeColours(appearance.theme);
    QPainter painter(this);
    painter.fillRect(rect(), colours.card);
    painter.drawImage(slideRect(), image_);
    painter.setPen(colours.axis);
    painter.drawRect(slideRect().adjusted(0, 0, -1, -1));
    painter.setPen(colours.muted);
    painter.setFont(createTextFont(appearance, 13));
    painter.drawText(QRect(0, slideRect().bottom(), width(), hintHeight), Qt::AlignCenter,
                     Text::tr("A click here or Esc returns to the points."));
  }

 private:
  static constexpr int hintHeight = 36;

  QRect slideRect() const {
    const QRect available = rect().adjusted(0, 0, 0, -hintHeight);
    QRect fitted({}, slideSize.scaled(available.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(available.center());
    return fitted;
  }

  /// Returns the slide whose text is being edited, or null if there is none or its title and text are empty.
  const Slide* findEditedSlide() const {
    const QWidget* field = window()->focusWidget();
    if (field == nullptr || !field->property(previewProperty).toBool() || editor_.slides().empty())
      return nullptr;
    const Slide& slide = editor_.slides()[editor_.selectedIndex()];
    return slide.title.isEmpty() && slide.text.isEmpty() ? nullptr : &slide;
  }

  void refresh() {
    const Slide* slide = findEditedSlide();
    setVisible(slide != nullptr);
    if (slide == nullptr) {
      image_ = {};
      return;
    }
    setGeometry(parentWidget()->rect());
    thumbnails_.resize(slideRect().size() * devicePixelRatioF());
    thumbnails_.requestThumbnails({slide, 1});
    updateImage();
  }

  /// Keeps the previous image until the next is ready, to avoid flicker during typing.
  void updateImage() {
    const Slide* slide = findEditedSlide();
    const ThumbnailCache::Thumbnail* thumbnail =
        slide != nullptr ? thumbnails_.findThumbnail(*slide) : nullptr;
    if (thumbnail != nullptr) image_ = thumbnail->image;
    update();
  }

  Session& session_;
  SlideEditor editor_;
  ThumbnailCache thumbnails_;
  QImage image_;
};

}  // namespace

void addSlidePreview(Session& session, QWidget* parent) { new SlidePreview(session, parent); }

void previewWhileFocused(QWidget& field) { field.setProperty(previewProperty, true); }

}  // namespace perceptron::ui
