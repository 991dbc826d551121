#pragma once

#include "core/reading/choice.h"

namespace perceptron {

/// The points selected from a table, with notes on every row and column that was excluded.
struct Selection {
  /// The points in the table's original units.
  Dataset data;
  /// For each point, its line number in the file.
  std::vector<std::uint32_t> lineNumbers;
  /// One sentence each: first the label and its classes, then everything that was excluded.
  std::vector<Message> notes;
};

/// Converts the rows of a table to points.
/// @param table The result of readTable().
/// @param choice The result of choose() or match() for `table`.
/// @param progress Observes and can cancel the computation.
/// @return The points, and notes on what was excluded.
/// @throws DataError for an invalid cell in a selected column. The message names the line and the column.
Selection select(const Table& table, const Choice& choice, const Progress& progress = {});

/// @param table, choice A table, and a choice for it that has a label.
/// @return Whether some row of the label column has a class that `choice` maps to a label.
bool hasRowOfMappedClass(const Table& table, const Choice& choice);

/// @param table, choice A table, and a choice for it that has a label.
/// @return The preprocessing that reproduces `choice`, with no rescaling and no hold-out set.
Preprocessing recipeOf(const Table& table, const Choice& choice);

}  // namespace perceptron
