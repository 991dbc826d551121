#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "ui/render/figures/explanation_figure.h"

namespace perceptron::ui {

/// An A4 PDF in memory, measured in pixels at 96 dpi and filled from top to bottom.
class PdfDocument {
 public:
  explicit PdfDocument(const QString& title) {
    buffer_.open(QIODevice::WriteOnly);
    pdf_.setTitle(title);
    pdf_.setCreator("Perceptron Lab");
    pdf_.setResolution(96);
    pdf_.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {14, 14, 14, 14}, QPageLayout::Millimeter});
    painter_.begin(&pdf_);
    painter_.setRenderHint(QPainter::Antialiasing);
  }

  QPainter& painter() { return painter_; }
  double width() const { return pdf_.width(); }

  /// Returns the next full-width strip of `height`. Starts a new page if it does not fit on the current one.
  QRectF allocateStrip(double height) {
    if (usedHeight_ > 0 && usedHeight_ + height > pdf_.height()) {
      pdf_.newPage();
      usedHeight_ = 0;
    }
    usedHeight_ += height;
    return {0, usedHeight_ - height, width(), height};
  }

  /// Paints `explanation` in the next strip, followed by `spacing` pixels of blank space.
  void appendExplanation(const Explanation& explanation, const Appearance& appearance, double spacing) {
    const double height = layOutExplanation(nullptr, {}, width(), explanation, appearance);
    layOutExplanation(&painter_, allocateStrip(height + spacing).topLeft(), width(), explanation, appearance);
  }

  /// Ends painting and returns the file contents.
  QByteArray finish() {
    painter_.end();
    return buffer_.data();
  }

 private:
  QBuffer buffer_;
  QPdfWriter pdf_{&buffer_};
  QPainter painter_;
  double usedHeight_ = 0;
};

}  // namespace perceptron::ui
