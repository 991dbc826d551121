#pragma once

#include "core/reading/formats/formats.h"

// Detects the separator, column types and header of a delimited table from a sample of its first rows.

namespace perceptron {

/// One of the first rows of a text, split with a candidate separator.
struct SampleRow {
  /// The cells, without trailing empty ones.
  std::vector<std::string> cells;
  /// The number of cells, including trailing empty ones.
  std::size_t width = 0;
  std::size_t line = 0;
  std::size_t numberCount = 0;
  /// The comment line immediately above the row, if there is one.
  std::string_view comment;
};

/// The separator of a delimited table, and the structure of the rows sampled with it.
struct CsvDialect {
  std::string_view separator;
  std::vector<SampleRow> rows;
  /// The most common cell count of the rows that contain numbers: `filledWidth` excludes trailing empty
  /// cells, and `width` includes them.
  std::size_t filledWidth = 0;
  std::size_t width = 0;
  /// For each of the first `filledWidth` columns, whether it holds mostly numbers.
  std::vector<bool> numericColumns;
  /// Whether every row that contains numbers starts with "#", which is then not a comment marker.
  bool isHashPrefixData = false;

  bool isNumericColumn(std::size_t column) const {
    return column < numericColumns.size() && numericColumns[column];
  }
};

/// Returns the dialect whose separator yields the most numeric cells, so "1,5;2,5;1" is split at its
/// semicolons.
CsvDialect detectDialect(const ReaderInput& input);

/// Copies the current row of `records`.
SampleRow createSampleRow(const RecordReader& records);

/// The header and title lines that precede the data.
struct Preamble {
  /// One name for each column. All are empty if there is no header.
  std::vector<std::string> names;
  /// The line number of the header, or 0 if there is none.
  std::size_t headerLine = 0;
  bool hasRowNames = false;
  /// The line numbers of titles, units and similar rows.
  std::vector<std::size_t> titleLines;
  /// The line number of the first data row, or 0 if there is none.
  std::size_t firstDataLine = 0;
};

/// Finds the header and titles among the sampled rows. Throws DataError if the header cannot be aligned with
/// the columns unambiguously.
Preamble parsePreamble(const CsvDialect& dialect);

}  // namespace perceptron
