#pragma once

#include <QColor>
#include <QFont>

#include "ui/application/view/appearance.h"

namespace perceptron::ui {

/// The colour palette of a theme.
struct Colours {
  /// `window` is the background of a window, and `card` that of a panel or a figure.
  QColor window, card, border, grid, axis;
  QColor foreground, muted, accent, success, error;
  /// The colours of the two binary classes, and the backgrounds of their decision regions.
  QColor positive, negative, positiveShade, negativeShade;
  /// For the pocket, maximum-margin and logistic regression lines, and for the two compared runs.
  QColor pocket, maximumMargin, logistic;
  std::array<QColor, 2> pinnedRuns;

  /// The colour of the binary label `y`.
  const QColor& getLabelColour(int y) const { return y > 0 ? positive : negative; }
};

const Colours& getThemeColours(Theme theme);

/// Returns the colour of label `y`: ±1, or a class index if the appearance's symbols are multiclass.
QColor getClassColour(int y, const Appearance& appearance);

/// Returns the background colour of the decision region of label `y`.
QColor getRegionColour(int y, const Appearance& appearance);
/// Returns `colour` with its alpha set to `opacity`, clamped to [0, 1].
QColor applyOpacity(QColor colour, double opacity);
/// Interpolates linearly from `a` at `t` = 0 to `b` at `t` = 1.
QColor mixColours(const QColor& a, const QColor& b, double t);

/// `size` is in pixels at a scale of 1.
QFont createTextFont(const Appearance& appearance, double size, QFont::Weight weight = QFont::Normal);
QFont createMathFont(const Appearance& appearance, double size);

}  // namespace perceptron::ui
