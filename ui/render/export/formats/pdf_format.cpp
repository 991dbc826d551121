#include <QBuffer>
#include <QPdfWriter>
#include <functional>

#include "ui/render/export/export.h"
#include "ui/render/export/slide_renderer.h"

namespace perceptron::ui {
namespace {

/// Returns a PDF of `pageSize` points without margins, whose contents `paint` draws at `resolution` dpi.
QByteArray renderPdf(const QString& title, QSize pageSize, int resolution,
                     const std::function<void(QPdfWriter&, QPainter&)>& paint) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setTitle(title);
  pdf.setCreator("Perceptron Lab");
  pdf.setResolution(resolution);
  pdf.setPageLayout({QPageSize(pageSize, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
  QPainter painter(&pdf);
  paint(pdf, painter);
  painter.end();
  return buffer.data();
}

QByteArray encodePdf(FigureRenderer& renderer, const RenderState& renderState) {
  return renderPdf({}, renderer.size(), 72,
                   [&](QPdfWriter&, QPainter& painter) { renderer.paint(painter, renderState); });
}

QByteArray encodeSlidesPdf(const QString& title, std::span<const SlideRenderer> pages,
                           const Progress& progress) {
  RenderCache cache;
  return renderPdf(title, slideSize * 0.75, 96, [&](QPdfWriter& pdf, QPainter& painter) {
    for (std::size_t k = 0; k < pages.size(); ++k) {
      progress.report(k, pages.size());
      if (k > 0) pdf.newPage();
      pages[k].paint(painter, cache);
    }
  });
}

}  // namespace

constexpr ExportFormat pdfFormat{
    .extension = "pdf",
    .name = "PDF",
    .fileKind = &exportedPdfFileKind,
    .pixelsPerPoint = 1,
    .encodeImage = encodePdf,
    .encodeHandout = renderHandout,
    .encodeSlides = encodeSlidesPdf,
};

}  // namespace perceptron::ui
