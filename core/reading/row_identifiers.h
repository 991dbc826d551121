#pragma once

#include "core/reading/column.h"
#include "core/reading/table.h"

// Detects columns that number or identify the rows. Such a column must not become a feature by default.

namespace perceptron {

/// Whether each value is the previous row's value plus 1.
bool isConsecutiveSequence(const Column& column);

/// Whether the column holds row names as R writes them: positive integers, where a row that was sampled again
/// has a suffix ("7", "7.1").
bool hasRRowNames(const Column& column);

/// Whether the name and the values together show that the column identifies the rows.
bool isRowIdentifier(const Table& table, std::size_t columnIndex);

/// Whether the column could be either a row identifier or a feature, so that the user has to decide.
/// `features` are the columns that would be used by default, and include `columnIndex`.
bool isPossibleRowIdentifier(const Table& table, std::size_t columnIndex,
                             std::span<const std::size_t> features);

}  // namespace perceptron
