#include "ui/window/widgets/async_painter.h"

#include <QPainter>
#include <QScopedValueRollback>

#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {

AsyncPainter::AsyncPainter(QWidget& widget, Session& session) : widget_(widget), session_(session) {
  for (const auto signal : {&Session::changed, &Session::animationAdvanced, &Session::viewportChanged})
    QObject::connect(&session, signal, &job_, [this] { isStale_ = true; });
  QObject::connect(&job_, &Job::advanced, &widget, qOverload<>(&QWidget::update));
}

bool AsyncPainter::isSlow(Figure figure) const {
  const FigureDescriptor& descriptor = getDescriptor(figure);
  return descriptor.isSlow != nullptr && descriptor.isSlow(session_.renderState());
}

RenderCache& AsyncPainter::acquireCache() {
  if (job_.isRunning()) {
    job_.cancel();
    cache_ = std::make_shared<RenderCache>();
    isStale_ = true;
    widget_.update();
  }
  return *cache_;
}

void AsyncPainter::startPaintJob(const PaintFunction& paint) {
  acquireCache();
  isStale_ = false;
  jobRunKey_ = session_.renderState().runKey();
  const double pixelRatio = widget_.devicePixelRatioF();
  job_.start([this, paint, pixelRatio, renderState = session_.renderState(), cache = cache_,
              size = widget_.size()](Job::Worker& worker) {
    const QScopedValueRollback progressGuard(cache->progress, worker.progress());
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, renderState, *cache);
    painter.end();
    worker.deliver([this, image] { image_ = image; });
  });
}

void AsyncPainter::paint(QPainter& painter, Figure figure, const PaintFunction& paint) {
  const RenderState& renderState = session_.renderState();
  if (!isSlow(figure)) {
    image_ = {};
    return paint(painter, renderState, acquireCache());
  }
  // A running job may finish, so that some steps are shown during playback, unless its run has been replaced.
  const bool isResized = !image_.isNull() && image_.size() != widget_.size() * widget_.devicePixelRatioF();
  const bool needsRepaint = isStale_ || (isResized && job_.state() == Job::State::Done);
  if (job_.isRunning() ? jobRunKey_.lock() != renderState.runKey() : needsRepaint) startPaintJob(paint);
  if (!image_.isNull()) return painter.drawImage(widget_.rect(), image_);
  painter.setFont(createTextFont(renderState.appearance, 14));
  painter.setPen(getThemeColours(renderState.appearance.theme).muted);
  painter.drawText(widget_.rect(), Qt::AlignCenter,
                   job_.failure() ? describeError(job_.failure()) : Text::tr("Working…"));
}

}  // namespace perceptron::ui
