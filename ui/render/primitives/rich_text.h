#pragma once

#include <QPainter>

#include "ui/application/view/appearance.h"

namespace perceptron::ui {

/// HTML from convertSlideTextToHtml(), with its font, theme and alignment.
struct RichText {
  QString html;
  double fontSize = 14;
  Theme theme = Theme::Light;
  QFont::Weight weight = QFont::Normal;
  bool isCentred = false;
  /// Whether the figure highlights a point. If so, the point's symbol takes the accent colour.
  bool highlightsPoint = false;

  double heightForWidth(double width) const;
  /// Returns a copy whose font size is reduced until the text fits `availableSize` or reaches `minFontSize`.
  RichText shrinkToFit(QSizeF availableSize, double minFontSize) const;
  /// Paints the text aligned to the top of `box`.
  void paint(QPainter& painter, const QRectF& box) const;
};

}  // namespace perceptron::ui
