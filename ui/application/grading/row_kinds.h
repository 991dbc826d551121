#pragma once

#include "ui/application/grading/table_columns.h"

namespace perceptron::ui {

/// Returns the possible row kinds, based only on the headings and the row labels. The row kind of the
/// assignment comes first. A column whose element of `roles` is empty takes the roles of its heading.
std::vector<RowKind> listRowKinds(const TableColumns& columns, const std::vector<ColumnRole>& roles);

}  // namespace perceptron::ui
