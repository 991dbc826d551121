#pragma once

#include "core/grading/error_category.h"
#include "core/trace/field.h"
#include "core/trace/trace_row.h"

namespace perceptron {

/// The grade of one written value.
enum class Grade {
  Correct,
  /// Correct if an earlier error in the same row is carried forward.
  CarriedForward,
  Wrong
};

/// The result of grading one row.
struct GradedRow {
  /// Whether the row holds the initial weights, describes a step, or only repeats the result at the end.
  enum class Role { Initial, Step, Final };

  Role role = Role::Step;
  /// One grade for each written value.
  std::vector<Grade> grades;
  /// The expected row, computed from the student's earlier values.
  TraceRow expectedRow;
  /// The state after the row, with the values as the student wrote them.
  std::shared_ptr<const TrainingState> writtenState;

  bool isCorrect() const { return !std::ranges::contains(grades, Grade::Wrong); }
};

/// The first wrong value.
struct FirstError {
  std::size_t row = 0;
  std::size_t valueIndex = 0;
  ErrorCategory category = ErrorCategory::WrongWeights;
};

/// A row whose point is valid, except that it is not the next one in the sample order.
struct OrderDeviation {
  std::size_t row = 0;
  /// The point that the sample order selects.
  PointIndex expectedPoint = 0;
};

/// The first required row, column or cell that the table lacks.
struct MissingWork {
  enum class Kind {
    /// There is no row after the initial weights.
    Steps,
    /// No row has `fields`.
    Columns,
    /// `row` lacks `fields`.
    Cell
  };

  Kind kind = Kind::Steps;
  std::size_t row = 0;
  std::vector<Field> fields = {};
  /// Set if the fields have a blank cell in that row.
  std::optional<std::size_t> column = {};
};

/// The result of `gradeTable()`.
struct GradingResult {
  std::vector<GradedRow> rows;
  /// Not set if every written value is correct.
  std::optional<FirstError> firstError;
  /// The first deviation from the sample order, if there is one up to the first error.
  std::optional<OrderDeviation> orderDeviation;
  /// The points that still trigger an update after the last row. For an algorithm with a fixed number of
  /// epochs, the misclassified points.
  std::vector<PointIndex> remainingPoints;
  /// Whether the table continues to the step where the run stops.
  bool isFinished = false;
  /// Set unless the table gives the weights and a learned bias, or else α, after each of its rows.
  std::optional<MissingWork> missingWork;
  /// Whether the table lists the weights before each update, and ends without those after its last one.
  bool omitsLastUpdate = false;
};

}  // namespace perceptron
