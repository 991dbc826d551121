#include <QBuffer>
#include <QImageWriter>

#include "ui/application/text/text.h"
#include "ui/render/export/export_format.h"
#include "ui/render/export/figure_renderer.h"

namespace perceptron::ui {
namespace {

constexpr FileKind pngFileKind{QT_TRANSLATE_NOOP("Text", "a PNG image"),
                               [](const FilePrefix& prefix) { return prefix.bytes.startsWith("\x89PNG"); }};

QByteArray encodePng(FigureRenderer& renderer, const RenderState& renderState) {
  QImage image = renderer.renderImage(renderState);
  if (renderer.pixelsPerPoint) {
    constexpr double pointsPerMetre = 72 / 0.0254;
    image.setDotsPerMeterX(qRound(*renderer.pixelsPerPoint * pointsPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
  }
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  if (!QImageWriter(&buffer, "png").write(image)) throw std::bad_alloc();
  return buffer.data();
}

}  // namespace

constexpr ExportFormat pngFormat{
    .extension = "png",
    .name = "PNG",
    .fileKind = &pngFileKind,
    .encodeImage = encodePng,
};

}  // namespace perceptron::ui
