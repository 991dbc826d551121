#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron {

/// The parsed value of one cell.
struct Cell {
  enum class Kind { Missing, Number, Text };

  Kind kind = Kind::Missing;
  /// The decimal mark that the number was parsed with, even if its text contains none.
  char mark = '.';
  double value = 0;
};

/// The placeholder for a spreadsheet formula with no saved result. parseCell() parses it as missing, so it
/// does not affect header detection. A Column stores it as text, so its row is never skipped silently.
inline constexpr std::string_view uncalculatedFormula = "#FORMULA?";

/// Parses one cell. Accepts signs, exponents, the typographic minus, either decimal mark, and unambiguous
/// thousands separators.
/// @param text The cell's text, already trimmed.
Cell parseCell(std::string_view text);

/// Parses one cell whose decimal mark is known.
/// @param decimalMark '.' or ','. The other character is accepted only as a thousands separator.
Cell parseCell(std::string_view text, char decimalMark);

/// Whether `text` is a spreadsheet error value such as "#N/A" or "#DIV/0!", or a localized equivalent.
bool isSpreadsheetError(std::string_view text);

/// Trims `text` and parses it as parseCell() does.
/// @return The number, which may be infinite or out of range, or nullopt if `text` is not a number.
std::optional<double> parseNumber(std::string_view text);

/// Returns `text` without leading and trailing whitespace, including no-break and ideographic spaces.
std::string_view trimWhitespace(std::string_view text);

/// Converts only the Latin, Greek and Cyrillic letters of UTF-8 `text` to lower case.
std::string toLowerCase(std::string_view text);

/// Whether `number` could be an integer with one thousands separator, as "1,234" could.
bool mayHaveThousandsSeparator(std::string_view number);

/// Whether `text` is probably a number in an unsupported format, such as "$3", "12%" or "3 cm".
bool looksNumeric(std::string_view text);

/// Returns `text` truncated and on one line, for quoting in a message.
std::string createExcerpt(std::string_view text);

/// Returns excerpts of the first few `texts`, separated by commas.
std::string joinExcerpts(const std::vector<std::string>& texts);

/// Whether `text` equals one of `keywords`, ignoring the case of `text`.
/// @param keywords Must be in lower case.
bool matchesKeyword(std::string_view text, std::initializer_list<std::string_view> keywords);

}  // namespace perceptron
