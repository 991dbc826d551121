#pragma once

#include "core/reading/classes.h"

// Lookups and checks of a table's columns, which choose(), match() and select() share.

namespace perceptron {

/// A list of column indices.
using Columns = std::vector<std::size_t>;

/// Returns the column indices of `table` that satisfy `predicate`, in ascending order.
template <class Predicate>
Columns findColumnsIf(const Table& table, Predicate predicate) {
  Columns columns;
  for (std::size_t j = 0; j < table.columns.size(); ++j) {
    if (predicate(j)) columns.push_back(j);
  }
  return columns;
}

/// Returns a mapping with one class for each distinct value of column `label`.
/// @throws DataError if there are too few or too many classes.
LabelMapping createMulticlassMapping(const Table& table, std::size_t label);

/// Returns the index of the column that `name` specifies, by name or by 1-based number.
/// @throws UsageError unless exactly one column matches.
std::size_t resolveColumn(const Table& table, std::string_view name);

/// Returns the only element of `candidates`, which must not be empty.
/// @throws AmbiguousDataError if there are several.
std::size_t getUniqueLabelColumn(const Table& table, const Columns& candidates);

/// @throws UsageError if `features` contains `label`.
void rejectLabelAsFeature(const Table& table, const Columns& features, std::size_t label);

/// @throws AmbiguousDataError if the first row could be either a header or data.
void requireUnambiguousFirstRow(const Table& table);

/// @throws AmbiguousDataError, naming the line, if the column has a spreadsheet formula with no saved result.
void requireCalculatedColumn(const Table& table, std::size_t columnIndex);

/// Returns the classes of column `label`.
/// @throws DataError for text among numeric labels, which is treated as a typo instead of a class.
std::vector<LabelClass> listValidatedClasses(const Table& table, std::size_t label);

/// Throws DataError for `labelClass`, which is text in the numeric column `label`.
[[noreturn]] void throwNotANumberError(const Table& table, std::size_t label, const LabelClass& labelClass);

}  // namespace perceptron
