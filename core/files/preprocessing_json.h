#pragma once

#include "core/files/json_writer.h"
#include "core/reading/table.h"

namespace perceptron {

/// Sets the members "names" and "recipe" of `root`, which is a scene or a model.
void writePreprocessing(Json& root, const Preprocessing& preprocessing);

/// Reads the preprocessing of a scene or a model. Version 1 of both formats has no "recipe" member, so the
/// preprocessing is then derived from the names.
Preprocessing readPreprocessing(const JsonEntry& root);

/// Appends `table` as a JSON object. The cells of ID and free-text columns are omitted unless the column
/// index is in `usedColumns`: such columns can be neither features nor labels, and often contain personal
/// names.
void appendTable(JsonWriter& writer, const Table& table, std::span<const std::size_t> usedColumns);

/// Reads a table that appendTable() wrote.
Table readSavedTable(const JsonEntry& entry);

}  // namespace perceptron
