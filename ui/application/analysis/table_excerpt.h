#pragma once

#include "ui/application/analysis/render_state.h"

namespace perceptron::ui {

/// Returns the header of the table of `renderState`, followed by at most `maxRows` rows that end at the
/// cursor's row.
QList<QStringList> createTableExcerpt(const RenderState& renderState, std::size_t maxRows);

}  // namespace perceptron::ui
