#pragma once

#include "core/reading/table.h"

// Heuristics that infer the roles of a table's columns. A role that the format declares takes precedence over
// the column's name, and the name takes precedence over the values.

namespace perceptron {

/// Whether `cell` could be a column name. A number, a missing value or a dash cannot.
bool couldBeColumnName(std::string_view cell);
/// Whether `name` is a conventional name for a label column, such as "label", "class" or "类别".
bool isLabelName(std::string_view name);
/// Whether `name` is a conventional name for a column of remarks, such as "notes" or "备注".
bool isRemarksName(std::string_view name);

/// Whether the table has no header, holds only numbers, and ends in a column of ±1 or 0/1, which is the
/// label.
bool isPlainNumericTable(const Table& table);

/// Whether the column holds row numbers, names or remarks, and so is neither a feature nor the label.
bool isIgnoredColumn(const Table& table, std::size_t columnIndex);

/// Whether the column is ignored, or has too many distinct text values to be classes.
bool isIdOrFreeText(const Table& table, std::size_t columnIndex);

/// Returns the columns that the format declares as the label, or else those with a label's name.
std::vector<std::size_t> findNamedLabelColumns(const Table& table);

/// Returns the columns that could be the label, in order. There are several only if the table is ambiguous,
/// and none only if it has a single column. `expectedClass`, unless empty, is a value that occurs in the
/// label column.
std::vector<std::size_t> findLabelCandidates(const Table& table, std::string_view expectedClass = {});

/// Returns the columns that could be the label of a multiclass problem.
std::vector<std::size_t> findMulticlassLabelCandidates(const Table& table);

/// Returns the numeric columns, except for `label` and the ignored columns.
std::vector<std::size_t> findFeatureCandidates(const Table& table, std::optional<std::size_t> label);

/// Returns findFeatureCandidates() without those that could be row identifiers.
std::vector<std::size_t> suggestFeatures(const Table& table, std::size_t label);

/// Makes "NA" a class in each text column where it is not a missing value: among codes such as "EU", or as
/// the second class of the label.
void convertNaClasses(Table& table);

/// Throws AmbiguousDataError if one of `features` may not be intended as a feature: it resembles row numbers,
/// mixes numbers and text, or is mostly empty.
void requireUnambiguousFeatures(const Table& table, std::span<const std::size_t> features);

}  // namespace perceptron
