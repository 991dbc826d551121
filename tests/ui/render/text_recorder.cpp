#include "tests/ui/render/text_recorder.h"

#include <QImage>
#include <QPaintEngine>

namespace perceptron::ui {
namespace {

/// A paint engine that records text items and discards all other drawing.
class TextRecordingEngine : public QPaintEngine {
 public:
  TextRecordingEngine() : QPaintEngine(AllFeatures) {}

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  void updateState(const QPaintEngineState& /*state*/) override {}
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
  void drawPath(const QPainterPath& /*path*/) override {}
  void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  Type type() const override { return User; }
  void drawTextItem(const QPointF& position, const QTextItem& item) override {
    if (item.text().trimmed().isEmpty()) return;
    const QRectF glyphBounds = QFontMetricsF(item.font()).tightBoundingRect(item.text());
    const QTransform& transform = painter()->combinedTransform();
    textItems.push_back({item.text(),
                         transform.mapRect(QRectF(position.x(), position.y() + glyphBounds.top(),
                                                  item.width(), glyphBounds.height())),
                         item.font().pixelSize() * std::sqrt(std::abs(transform.determinant()))});
  }

  std::vector<TextItem> textItems;
};

/// A paint device with the metrics of a QImage, whose engine only records text.
class TextRecordingDevice : public QImage {
 public:
  explicit TextRecordingDevice(QSize size) : QImage(size, Format_RGB32) {}

  int devType() const override { return QInternal::UnknownDevice; }
  QPaintEngine* paintEngine() const override { return &engine; }

  mutable TextRecordingEngine engine;
};

}  // namespace

std::vector<TextItem> recordTextItems(QSize size, const std::function<void(QPainter&)>& paint) {
  TextRecordingDevice device(size);
  QPainter painter(&device);
  paint(painter);
  return device.engine.textItems;
}

QStringList findTextDefects(const std::vector<TextItem>& textItems, QSize size, double minPixelSize) {
  QStringList defects;
  for (auto textItem = textItems.begin(); textItem != textItems.end(); ++textItem) {
    if (textItem->pixelSize < minPixelSize - 0.05)
      defects << QString("“%1” is %2 px").arg(textItem->text).arg(textItem->pixelSize);
    if (!QRectF({}, size).contains(textItem->box))
      defects << QString("“%1” is out of bounds").arg(textItem->text);
    if (textItem->text.contains(u'…')) defects << QString("“%1” is elided").arg(textItem->text);
    for (auto other = textItems.begin(); other != textItem; ++other) {
      const QRectF overlap = textItem->box.intersected(other->box);
      if (overlap.width() > 1.5 && overlap.height() > 1.5)
        defects << QString("“%1” overlaps “%2”").arg(textItem->text, other->text);
    }
  }
  return defects;
}

}  // namespace perceptron::ui
