#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/reading/cell.h"

namespace perceptron {

/// The role that the file format declares for a column.
enum class ImportRole {
  Unknown,
  Label,
  /// The values are categorical, even if they are written as numbers. The column may be the label.
  Category,
  /// Neither a feature nor the label: row names, remarks or sample weights.
  Ignored
};

constexpr std::string_view getKeyword(ImportRole role) {
  switch (role) {
    case ImportRole::Unknown: return "unknown";
    case ImportRole::Label: return "label";
    case ImportRole::Category: return "category";
    case ImportRole::Ignored: return "aside";
  }
  return {};
}

/// One parsed column of a file, before it is assigned as a feature or the label. Each cell is a number, text
/// or a missing value.
class Column {
 public:
  /// An excerpt of a cell and its line number, for quoting in a message.
  struct CellExcerpt {
    std::size_t line = 0;
    std::string text;
  };
  /// How the column's numbers use one of the marks '.' and ','.
  struct MarkUsage {
    /// Whether some number proves that it is the decimal mark.
    bool isDecimal = false;
    /// The first number that contains the mark exactly once.
    std::optional<CellExcerpt> firstOccurrence;
    /// The first number in which the mark could also be a thousands separator, as in "1,200".
    std::optional<CellExcerpt> firstAmbiguous;
  };

  std::string name;
  ImportRole role = ImportRole::Unknown;
  /// A number whose decimal mark the whole file leaves ambiguous. While it is set, the column cannot be a
  /// feature.
  std::optional<CellExcerpt> ambiguousNumber;

  /// Parses and appends a cell, and records how it uses '.' and ','.
  /// @param line The cell's line number in the file, for messages.
  void append(std::string_view text, std::size_t line);
  /// Appends a parsed cell.
  /// @param text The cell's source text. Required if the cell is of kind Text.
  void append(const Cell& cell, std::string_view text = {});
  /// Parses and appends a cell of a format in which "NA" is an ordinary value. Only empty `text` is missing.
  void appendNominalValue(std::string_view text);
  /// Appends the cell at `row` of `other`.
  void appendFrom(const Column& other, std::size_t row);
  /// Appends all cells of `other`, which was read from later lines of the same file.
  void appendAll(const Column& other);
  /// Converts the missing values that are spelled "NA" to text.
  void convertNaToText();
  void reserve(std::size_t rowCount) { numbers_.reserve(rowCount); }
  /// Appends zeros until size() equals `rowCount`.
  void padWithZeros(std::size_t rowCount);

  std::size_t size() const { return numbers_.size(); }
  /// Returns the number at `row`, or NaN for a missing value or text.
  double number(std::size_t row) const { return numbers_[row]; }
  /// Returns the text at `row`, or an empty view for a missing value or a number.
  std::string_view textValue(std::size_t row) const;
  bool isMissing(std::size_t row) const;
  /// Whether the cell is a missing value spelled "NA", in any letter case. It could be the name of a class.
  bool isNa(std::size_t row) const { return row < naRows_.size() && naRows_[row]; }
  /// The spelling of the first such cell; empty if there is none.
  const std::string& naSpelling() const { return naSpelling_; }
  /// Returns the first row whose text is `uncalculatedFormula`.
  std::optional<std::size_t> findUncalculatedFormula() const;
  /// Formats the cell at `row`, whether number or text. Returns an empty string for a missing value.
  std::string formatCell(std::size_t row) const;

  std::size_t numberCount() const { return numberCount_; }
  std::size_t textCount() const { return textCount_; }
  std::size_t missingCount() const { return size() - numberCount_ - textCount_; }
  /// Whether every value is missing.
  bool isEmpty() const { return missingCount() == size(); }
  /// Whether the column is intended to hold numbers. One number is sufficient, so that a typo causes an error
  /// instead of silently making it a text column. A column filled with uncalculated formulas also counts.
  bool isNumeric() const;
  /// Whether some finite number is not an integer.
  bool hasFractions() const;

  const MarkUsage& pointUsage() const { return pointUsage_; }
  const MarkUsage& commaUsage() const { return commaUsage_; }

 private:
  /// Returns the 1-based ID of `text`, and adds it to `distinctTexts_` if it is new.
  std::uint32_t internText(std::string_view text);
  void recordNa(std::size_t row, std::string_view spelling);
  void recordMarkUsage(std::string_view text, char mark, std::size_t line);

  std::vector<double> numbers_;
  /// For each row up to the last text cell: 1 + the index in `distinctTexts_`, or 0 if the cell is not text.
  std::vector<std::uint32_t> textIds_;
  std::vector<std::string> distinctTexts_;
  std::unordered_map<std::string, std::uint32_t> idByText_;
  std::vector<bool> naRows_;  // Ends at the last "NA".
  std::string naSpelling_;
  std::size_t numberCount_ = 0;
  std::size_t textCount_ = 0;
  bool hasNumberLikeText_ = false;  // Whether some text satisfies looksNumeric().
  MarkUsage pointUsage_;
  MarkUsage commaUsage_;
};

/// Removes the leading apostrophe that prevents a spreadsheet from interpreting "=x" or "-x" as a formula.
std::string_view removeFormulaGuard(std::string_view text);

}  // namespace perceptron
