#pragma once

#include "core/reading/table.h"

namespace perceptron {

/// The user's options for selecting columns and classes. A column is specified by name or by 1-based number.
/// An empty member is inferred from the table.
struct ChoiceRequest {
  /// The feature columns.
  std::vector<std::string> columns;
  std::string label;
  /// The names of the classes that map to +1 and −1.
  std::string positive;
  std::string negative;
  /// Whether each distinct label value is a separate class (multiclass).
  bool isMulticlass = false;
};

/// Maps class names to labels: to +1 and −1, or to class indices in a multiclass problem.
struct LabelMapping {
  std::string positive;
  /// If empty, every class other than `positive` maps to −1.
  std::string negative;
  /// The class names of a multiclass problem. If not empty, `positive` and `negative` are unused.
  std::vector<std::string> classes = {};

  /// @param names The names of a Preprocessing.
  /// @return The mapping of its classes.
  static LabelMapping fromNames(const Names& names);
  /// @param name A value of the label column.
  /// @return Its label, or std::nullopt if its class is excluded.
  std::optional<int> findLabel(std::string_view name) const;
  bool operator==(const LabelMapping&) const = default;
};

/// The feature columns, label column and class mapping that convert a table to points.
struct Choice {
  /// A sentinel column index for a feature that is 0 in every row: an index that a LIBSVM file never uses.
  static constexpr std::size_t zeroColumn = SIZE_MAX;

  /// The indices of the feature columns, in the order of the coordinates.
  std::vector<std::size_t> features;
  /// The index of the label column. If unset, every point is labelled +1, which is sufficient for prediction.
  std::optional<std::size_t> label;
  LabelMapping mapping;

  /// @param column A column index.
  /// @return Whether the column is a feature or the label.
  bool usesColumn(std::size_t column) const;
  bool operator==(const Choice&) const = default;
};

/// @param table The result of readTable().
/// @param request Its empty members are inferred from `table`.
/// @return The features, the label and the classes.
/// @throws UsageError if `request` does not match the table.
/// @throws AmbiguousDataError if the table needs a more specific request.
/// @throws DataError if no request could succeed.
Choice choose(const Table& table, const ChoiceRequest& request = {});

/// The inverse of recipeOf().
/// @param preprocessing The preprocessing of a table.
/// @return The columns and classes that it records.
Choice createChoice(const Preprocessing& preprocessing);

/// Finds the columns and classes of a first table in a second one, for a test set or for prediction.
/// @param table The second table.
/// @param preprocessing The preprocessing of the first table.
/// @param request Names the columns or classes that differ between the tables.
/// @return A choice, which has no label if `table` has none.
/// @throws UsageError if `request` does not match the table.
/// @throws AmbiguousDataError if the table needs a more specific request.
/// @throws DataError if no request could succeed.
Choice match(const Table& table, const Preprocessing& preprocessing, const ChoiceRequest& request = {});

}  // namespace perceptron
