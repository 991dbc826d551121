#pragma once

#include "ui/application/grading/table_schema.h"

namespace perceptron::ui {

/// Returns the columns whose inferred role affects the verdict and is too uncertain to base it on.
/// `writtenTable` is the table under `schema`, and `grading` is the result of grading it.
std::vector<std::size_t> findUncertainColumns(const TableColumns& columns, const TableSchema& schema,
                                              const WrittenTable& writtenTable, const GradingResult& grading);

}  // namespace perceptron::ui
