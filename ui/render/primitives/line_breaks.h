#pragma once

#include <QFont>
#include <QTextLayout>

#include "ui/application/explanations/explanation.h"

namespace perceptron::ui {

/// Returns the text of `block` with Unicode line-break controls for a column of `width`. No line breaks
/// inside a number or a tuple such as (2, −1). A formula that is too long breaks before its last relation
/// symbol. Lines after the first are indented by `hangingIndent`.
QString insertLineBreaks(const ExplanationBlock& block, const QFont& font, double width,
                         double hangingIndent);

/// Converts the offsets of `formats` from `text` to `textWithBreaks`, the result of insertLineBreaks() for
/// it.
QList<QTextLayout::FormatRange> shiftFormats(QList<QTextLayout::FormatRange> formats, const QString& text,
                                             const QString& textWithBreaks);

}  // namespace perceptron::ui
