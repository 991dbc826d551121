#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"
#include "ui/render/export/export_format.h"
#include "ui/render/export/figure_renderer.h"

namespace perceptron::ui {
namespace {

/// XML cannot represent most control characters.
QString removeInvalidXmlCharacters(QString text) {
  return text.removeIf([](QChar c) { return c.unicode() < ' ' || c.unicode() >= 0xFFFE; });
}

/// Forwards all drawing to `target`. QPaintEngine::drawTextItem() converts text to a path, which is forwarded
/// too.
class OutliningEngine : public QPaintEngine {
 public:
  explicit OutliningEngine(QPainter& target) : QPaintEngine(AllFeatures), target_(target) {}

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  Type type() const override { return SVG; }

  void updateState(const QPaintEngineState& engineState) override {
    target_.setTransform(engineState.transform());
    target_.setPen(engineState.pen());
    target_.setBrush(engineState.brush());
    target_.setOpacity(engineState.opacity());
  }
  void drawPath(const QPainterPath& path) override { target_.drawPath(path); }
  void drawEllipse(const QRectF& bounds) override { target_.drawEllipse(bounds); }
  void drawRects(const QRectF* rects, int count) override { target_.drawRects(rects, count); }
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    if (mode == PolylineMode) return target_.drawPolyline(points, count);
    target_.drawPolygon(points, count, mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
  }
  void drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) override {
    drawImage(to, pixmap.toImage(), from, {});
  }
  void drawImage(const QRectF& to, const QImage& image, const QRectF& from,
                 Qt::ImageConversionFlags /*flags*/) override {
    target_.drawImage(to, image, from);
  }
  void drawTextItem(const QPointF& position, const QTextItem& item) override {
    target_.save();
    target_.setFont(item.font());
    target_.setPen(QColor(Qt::transparent));
    target_.drawText(position, removeInvalidXmlCharacters(item.text()));
    target_.restore();
    QPaintEngine::drawTextItem(position, item);
  }

 private:
  QPainter& target_;
};

/// A paint device that uses an OutliningEngine and reports the metrics of the target's device.
class OutliningDevice : public QPaintDevice {
 public:
  explicit OutliningDevice(QPainter& target) : target_(*target.device()), engine_(target) {}

  QPaintEngine* paintEngine() const override { return &engine_; }

 protected:
  int metric(PaintDeviceMetric requestedMetric) const override {
    if (requestedMetric == PdmWidth) return target_.width();
    if (requestedMetric == PdmHeight) return target_.height();
    if (requestedMetric == PdmDevicePixelRatio) return 1;
    if (requestedMetric == PdmDevicePixelRatioScaled) return qRound(devicePixelRatioFScale());
    return requestedMetric == PdmDepth ? target_.depth() : target_.logicalDpiX();
  }

 private:
  const QPaintDevice& target_;
  mutable OutliningEngine engine_;
};

/// The SVG does not depend on installed fonts. Glyphs are drawn as outlines, with transparent text at the
/// same position for searching and for screen readers.
QByteArray encodeSvg(FigureRenderer& renderer, const RenderState& renderState) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setSize(renderer.size());
  svg.setViewBox(QRect({}, renderer.size()));
  svg.setResolution(96);
  svg.setTitle("Perceptron Lab");
  svg.setDescription(formatStepCounter(renderState));
  QPainter target(&svg);
  OutliningDevice device(target);
  QPainter painter(&device);
  renderer.paint(painter, renderState);
  painter.end();
  target.end();
  return buffer.data();
}

constexpr FileKind svgFileKind{
    QT_TRANSLATE_NOOP("Text", "an exported SVG figure"), [](const FilePrefix& prefix) {
      return prefix.text.contains(
          QRegularExpression(R"(\A<\?xml[^>]*>\s*<svg[^>]*>\s*<title>Perceptron Lab</title>)"));
    }};

}  // namespace

constexpr ExportFormat svgFormat{
    .extension = "svg",
    .name = "SVG",
    .fileKind = &svgFileKind,
    .pixelsPerPoint = 96.0 / 72,
    .encodeImage = encodeSvg,
};

}  // namespace perceptron::ui
