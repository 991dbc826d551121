#pragma once

#include <QPainter>
#include <QTextLayout>

#include "ui/application/text/formula.h"
#include "ui/application/view/appearance.h"

namespace perceptron::ui {

/// Returns the formats for the plain text of `formula`. They italicise the variables and, if `theme` is
/// given, colour the point and the old weights.
QList<QTextLayout::FormatRange> createFormulaFormats(const Formula& formula, std::optional<Theme> theme = {});

/// A formula laid out on a single line and painted in a single colour.
class FormulaText {
 public:
  /// Unless `elideMode` is Qt::ElideNone, a formula wider than `maxWidth` is shortened with an ellipsis.
  FormulaText(const Formula& formula, const QFont& font, Qt::TextElideMode elideMode = Qt::ElideNone,
              double maxWidth = 0);

  /// The height is that of the glyphs, not the font's line height.
  QSizeF size() const { return size_; }
  void paint(QPainter& painter, QPointF centre, const QColor& colour) const;

 private:
  QTextLayout layout_;
  QSizeF size_;
};

}  // namespace perceptron::ui
