#pragma once

#include <sstream>

#include "core/grading/grader.h"
#include "core/trace/run_table.h"
#include "tests/core/examples.h"

// Builds the tables that the grading tests submit.

namespace perceptron {

/// Parses `rows`, which hold one number for each of `fields`, separated by spaces. "_" is a blank cell, and
/// "-" is one that is marked as unchanged.
inline WrittenTable parseWrittenTable(RowKind rowKind, const std::vector<Field>& fields,
                                      const std::vector<std::string>& rows) {
  WrittenTable table{rowKind, {}};
  for (const std::string& text : rows) {
    std::istringstream cells(text);
    WrittenRow row;
    std::string cell;
    for (std::size_t column = 0; cells >> cell; ++column) {
      if (cell == "_" || cell == "-") {
        table.blankCells.push_back({table.rows.size(), column, {fields.at(column)}, cell == "-"});
      } else {
        row.push_back({fields.at(column), Decimal::parse(cell).value(), column});
      }
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

/// Returns the trace table of `run`, with a column for each of `fields`.
inline WrittenTable writeTrace(const Run& run, RowKind rowKind, const std::vector<Field>& fields) {
  RunTable trace(run, rowKind);
  WrittenTable table{rowKind, {}};
  for (std::size_t row = 0; row <= trace.lastRow(); ++row) {
    const TraceRow traceRow = trace.computeRow(row);
    table.rows.emplace_back();
    for (std::size_t column = 0; column < fields.size(); ++column) {
      if (const auto value = trace.evaluator().getValue(traceRow, fields[column]))
        table.rows.back().push_back({fields[column], *value, column});
    }
  }
  return table;
}

/// Returns `fields` followed by w₁, w₂ and b.
inline std::vector<Field> appendWeightFields(std::vector<Field> fields, bool isBeforeUpdate = false,
                                             std::size_t classIndex = 0) {
  for (const std::size_t feature : {0U, 1U})
    fields.push_back({Quantity::Weight, feature, isBeforeUpdate, BiasForm::Offset, classIndex});
  fields.push_back({Quantity::Bias, 0, isBeforeUpdate, BiasForm::Offset, classIndex});
  return fields;
}

/// Grades `table` against `data`. In the default dataset, the first three updates are on the points 1, 3 and
/// 3, and result in (w₁, w₂, b) = (3, 3, 1), (2, 2, 0) and (1, 1, −1).
inline GradingResult gradeOnDataset(const WrittenTable& table, const Settings& settings = {},
                                    const Dataset& data = createLiHangExample(),
                                    const GradingOptions& options = {}) {
  return gradeTable(std::make_shared<const Dataset>(data), settings, table, options);
}

}  // namespace perceptron
