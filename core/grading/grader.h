#pragma once

#include "core/grading/grading_result.h"
#include "core/grading/written_table.h"
#include "core/textbooks/textbook.h"
#include "core/trace/trace_row_evaluator.h"

namespace perceptron {

/// Options of `gradeTable()`.
struct GradingOptions {
  /// Whether the points must follow the sample order of the settings. Otherwise any valid order is accepted.
  bool requiresSampleOrder = false;
  /// The row of the run's trace table that the student's table continues from.
  std::size_t fromRow = 0;
};

/// Grades every value of `table`. Each row is computed from the student's previous row, and each cell from
/// the cells before it, so that one error makes only one cell wrong.
/// @throws UsageError If `settings` is invalid, or `data` is null or empty.
GradingResult gradeTable(const std::shared_ptr<const Dataset>& data, const Settings& settings,
                         const WrittenTable& table, const GradingOptions& options = {},
                         const Progress& progress = {});

}  // namespace perceptron
