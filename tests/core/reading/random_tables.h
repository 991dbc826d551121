#pragma once

#include "tests/core/reading/import_helpers.h"

// Generates tables with extra columns, missing values and a random column order, and writes them in each
// format.

namespace perceptron {

struct RandomTable {
  enum class Kind { Feature, Label, Text, Id };
  struct ColumnData {
    std::string name;
    Kind kind = Kind::Feature;
    /// An empty string is a missing value.
    std::vector<std::string> cells = {};
  };

  std::vector<ColumnData> columns;
  LabelMapping mapping;

  static RandomTable generate(Random& random);

  std::size_t rowCount() const { return columns.front().cells.size(); }
  /// Returns the rows with no missing value, in the columns named `features`, or in all features if that is
  /// empty.
  Dataset toDataset(std::vector<std::string> features = {}) const;
};

struct TableFormat {
  const char* name;
  std::string (*write)(const RandomTable&);
  bool hasColumnNames = true;
};

const std::vector<TableFormat>& listTableFormats();

/// Generates tables, and compares the result of `read` with their points. The only acceptable error is
/// AmbiguousDataError, for fewer than a third of them.
void expectSamePointsOrAmbiguity(const std::function<Table(const RandomTable&)>& read, bool hasColumnNames,
                                 int tableCount);

}  // namespace perceptron
