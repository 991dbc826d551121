#pragma once

#include "ui/application/analysis/render_state.h"

namespace perceptron::ui {

/// Returns the names of all placeholders, without braces.
QStringList listPlaceholderNames();

/// Converts the text of a slide to HTML: **bold**, *italics*, $maths$ in a span of the class "maths", and
/// placeholders such as {w}, or {B.w} for a pinned run, whose values come from `renderState`. Everything else
/// is escaped, and all of `text` is if `isPlainText`. Unknown commands and placeholders are appended to
/// `unknownNames`. The argument of a LaTeX command is never a placeholder.
QString convertSlideTextToHtml(const QString& text, bool isPlainText, const RenderState& renderState,
                               QStringList* unknownNames = nullptr);

}  // namespace perceptron::ui
