#pragma once

#include <QPainter>
#include <functional>

namespace perceptron::ui {

/// A drawn text item, in device coordinates.
struct TextItem {
  QString text;
  /// The bounding box of the glyphs.
  QRectF box;
  double pixelSize = 0;
};

/// Calls `paint` on a device of `size` and returns the text items that it draws.
std::vector<TextItem> recordTextItems(QSize size, const std::function<void(QPainter&)>& paint);
/// Returns a message for each item that is smaller than `minPixelSize`, outside `size`, elided or
/// overlapping.
QStringList findTextDefects(const std::vector<TextItem>& textItems, QSize size, double minPixelSize);

}  // namespace perceptron::ui
