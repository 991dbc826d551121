#pragma once

#include <QPainter>

#include "ui/application/explanations/explanation.h"
#include "ui/application/view/appearance.h"

namespace perceptron::ui {

/// Lays out and paints `explanation` in a column of `width` and returns its height. If `painter` is null, it
/// only measures. The heading numbered `highlightedNumber` is highlighted.
double layOutExplanation(QPainter* painter, QPointF topLeft, double width, const Explanation& explanation,
                         const Appearance& appearance, int highlightedNumber = 0);

/// Returns `appearance` with its scale reduced until `explanation` fits `availableSize`, but not below
/// `minScale`.
Appearance fitAppearance(const Explanation& explanation, QSizeF availableSize, Appearance appearance,
                         double minScale);

}  // namespace perceptron::ui
