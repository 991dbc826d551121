#pragma once

#include "core/reading/formats/record_reader.h"
#include "core/reading/formats/table_builder.h"

// The format readers that readTable() tries. Each returns nullopt for a text that is not in its format.

namespace perceptron {

std::optional<Table> readArff(const ReaderInput& input);
std::optional<Table> readLibsvm(const ReaderInput& input);
std::optional<Table> readMarkdown(const ReaderInput& input);
std::optional<Table> readOrange(const ReaderInput& input);
/// Reads the output of R's write.table, whose header has no cell for the row names.
std::optional<Table> readRTable(const ReaderInput& input);
/// Reads a data frame as pandas or R prints it.
std::optional<Table> readPrintedDataFrame(const ReaderInput& input);
/// Reads points in textbook notation: "(3, 3), +1".
std::optional<Table> readTuples(const ReaderInput& input);
/// Reads CSV or another delimited table. This is the fallback format.
Table readDelimited(const ReaderInput& input);

/// Marks the pandas index columns of a delimited table as ignored, and treats a first row of column numbers
/// as the header.
Table applyPandasConventions(Table table);

}  // namespace perceptron
