#include "core/reading/row_identifiers.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/reading/roles.h"

namespace perceptron {
namespace {

/// The minimum row count at which a pattern in a column is unlikely to be coincidental.
constexpr std::size_t significantRowCount = 10;

/// Returns `name` in lower case, without spaces and punctuation: "slno" for "Sl. No.".
std::string normalizeColumnName(std::string_view name) {
  std::string normalized = toLowerCase(name);
  std::erase_if(normalized, [](char character) { return std::string_view(" ._-/").contains(character); });
  return normalized;
}

bool hasAnySuffix(std::string_view text, std::initializer_list<std::string_view> suffixes) {
  return std::ranges::any_of(suffixes, [text](std::string_view suffix) { return text.ends_with(suffix); });
}

/// Whether `name` is a conventional name for a row identifier, such as "id" or "row_id".
bool isIdentifierName(std::string_view name) {
  const std::string normalized = normalizeColumnName(name);
  return matchesKeyword(normalized, {"id",    "no",     "index",        "idx",      "row",       "rowid",
                                     "rowno", "rownum", "rownumber",    "rownames", "#",         "№",
                                     "№пп",   "slno",   "sno",          "srno",     "serno",     "serialno",
                                     "lfdnr", "rollno", "serialnumber", "行号",     "rollnumber"}) ||
         hasAnySuffix(normalized, {"编号", "序号", "学号"}) ||
         hasAnySuffix(toLowerCase(name), {"_id", " id", ".id"}) || name.ends_with("Id") ||
         (name.ends_with("ID") && name.find_first_of("aeiou") != std::string_view::npos);
}

/// Whether `name` suggests a row counter. A measurement could have such a name too, so the caller must also
/// check the values.
bool isCounterName(std::string_view name) {
  return matchesKeyword(normalizeColumnName(name),
                        {"i",           "n",       "nr",      "nº",      "n°",    "sn",      "sl",
                         "sr",          "num",     "number",  "obs",     "case",  "sample",  "serial",
                         "observation", "subject", "student", "patient", "point", "example", "instance",
                         "record",      "item",    "seq",     "样本",    "样本号"}) ||
         hasAnySuffix(toLowerCase(name), {" no", " no.", "_no", ".no", " #"}) || name.ends_with("No");
}

/// Statistics of a column of non-negative integers.
struct IntegerSummary {
  std::size_t count = 0;
  std::size_t distinctCount = 0;
  /// The maximum minus the minimum, plus 1.
  double range = 0;
  double median = 0;
  bool isAscending = false;
  /// Whether each value is 0 or the previous value plus 1, as in the index of concatenated data frames.
  bool isSequenceWithRestarts = true;
  std::size_t multipleOfTenCount = 0;

  bool isDistinct() const { return distinctCount == count; }
  bool isConsecutive() const { return isDistinct() && range == static_cast<double>(count); }
  /// Requires a range above 5, because shorter repeating sequences are common in truth tables and grids.
  bool isConcatenatedIndex() const { return isSequenceWithRestarts && !isDistinct() && range > 5; }
};

/// Summarizes at most the first 10,000 rows. Returns nullopt unless all of those are non-negative integers.
std::optional<IntegerSummary> summarizeIntegers(const Column& column) {
  IntegerSummary summary{.count = std::min<std::size_t>(column.size(), 10'000)};
  std::vector<double> values;
  for (std::size_t row = 0; row < summary.count; ++row) {
    const double value = column.number(row);
    if (!std::isfinite(value) || value < 0 || value != std::floor(value)) return std::nullopt;
    if (value != 0 && (row == 0 || value != values.back() + 1)) summary.isSequenceWithRestarts = false;
    if (std::fmod(value, 10) == 0) ++summary.multipleOfTenCount;
    values.push_back(value);
  }
  if (values.empty()) return std::nullopt;
  summary.isAscending = std::ranges::is_sorted(values);
  std::ranges::sort(values);
  summary.range = values.back() - values.front() + 1;
  summary.median = values[values.size() / 2];
  summary.distinctCount = values.size() - std::ranges::unique(values).size();
  return summary;
}

bool isSequenceFromZeroOrOne(const Column& column) {
  return (column.number(0) == 0 || column.number(0) == 1) && isConsecutiveSequence(column);
}

/// Whether a table with no header starts with a MultiIndex: a group number, then a count within each group.
bool startsWithMultiIndex(const Table& table) {
  if (table.columns.size() <= 4) return false;
  const std::optional<IntegerSummary> outerLevel = summarizeIntegers(table.columns[0]);
  const std::optional<IntegerSummary> innerLevel = summarizeIntegers(table.columns[1]);
  return innerLevel && innerLevel->isConcatenatedIndex() &&
         (!table.columns[0].isNumeric() || (outerLevel && outerLevel->isAscending));
}

/// Whether the first column of a table with no header resembles a data frame's index or a record number.
bool resemblesIndex(const Table& table, std::span<const std::size_t> features) {
  const Column& column = table.columns.front();
  const std::optional<IntegerSummary> summary = summarizeIntegers(column);
  if (!summary || summary->count < 3) return false;
  const std::size_t count = summary->count;
  const auto othersHaveFractions = [&] {
    const auto hasFractions = [&](std::size_t j) { return j == 0 || table.columns[j].hasFractions(); };
    return count >= 4 && features.size() > 1 && std::ranges::all_of(features, hasFractions);
  };

  // Manually entered 2D points often have the first coordinates 1, 2, 3, 4.
  if (table.columns.size() <= 3) {
    if (count >= significantRowCount) return summary->isConsecutive();
    return column.number(0) == 0 && isConsecutiveSequence(column) && othersHaveFractions();
  }
  if (isSequenceFromZeroOrOne(column) || (count >= 4 && summary->isConsecutive())) return true;
  if (summary->isConcatenatedIndex()) return true;
  // A sample with replacement keeps about 63% of the indices.
  const bool isResampled = count >= significantRowCount && summary->range <= static_cast<double>(count) &&
                           summary->median < static_cast<double>(count) && 2 * summary->distinctCount > count;
  if (isResampled && othersHaveFractions()) return true;
  // A record number has at least six digits, is rarely a multiple of 10, and is mostly distinct.
  if (summary->median >= 1e5 && 5 * summary->distinctCount >= 4 * count &&
      2 * summary->multipleOfTenCount < count)
    return true;
  if (!summary->isDistinct()) return false;
  // Independent measurements would have about count² / (2 × range) pairs of equal values.
  const bool areDuplicatesExpected = static_cast<double>(count * count) >= 6 * summary->range;
  return (count >= significantRowCount && (summary->isAscending || areDuplicatesExpected)) ||
         othersHaveFractions();
}

}  // namespace

bool isConsecutiveSequence(const Column& column) {
  for (std::size_t row = 0; row < column.size(); ++row) {
    if (column.number(row) != column.number(0) + static_cast<double>(row)) return false;
  }
  return true;
}

bool hasRRowNames(const Column& column) {
  std::unordered_set<double> integers;
  for (std::size_t row = 0; row < column.size(); ++row) {
    const double value = column.number(row);
    if (std::isnan(value) || value < 1) return false;
    const bool isFirstOccurrence = integers.insert(std::floor(value)).second;
    if (isFirstOccurrence != (value == std::floor(value))) return false;
  }
  return true;
}

bool isRowIdentifier(const Table& table, std::size_t columnIndex) {
  const Column& column = table.columns[columnIndex];
  if (isIdentifierName(column.name)) return !column.hasFractions();
  if (columnIndex != 0 || table.columns.size() <= 3) return false;
  if (isCounterName(column.name)) return isConsecutiveSequence(column);
  return table.naming == ColumnNaming::Position && table.rowCount() >= significantRowCount &&
         isSequenceFromZeroOrOne(column) && !isPlainNumericTable(table);
}

bool isPossibleRowIdentifier(const Table& table, std::size_t columnIndex,
                             std::span<const std::size_t> features) {
  if (table.naming == ColumnNaming::Index) return false;
  if (table.naming == ColumnNaming::Position) {
    if (columnIndex <= 1 && startsWithMultiIndex(table)) return true;
    if (columnIndex == 0) return resemblesIndex(table, features);
  }
  const Column& column = table.columns[columnIndex];
  // pandas and R leave the index unnamed. The reader has already marked a first column of integers as
  // ignored.
  const bool isUnnamed =
      table.naming == ColumnNaming::Header && (column.name.empty() || column.name.starts_with("Unnamed: "));
  if (isUnnamed && columnIndex == 0) return true;
  const bool hasCounterName = isCounterName(column.name);
  const bool isOnlyFeatureBesideText = features.size() == 1 && table.columns.size() > 2;
  if (table.rowCount() < 3 || !(isUnnamed || hasCounterName || isOnlyFeatureBesideText)) return false;
  const std::optional<IntegerSummary> summary = summarizeIntegers(column);
  if (!summary) return false;
  return summary->isConsecutive() || summary->isConcatenatedIndex() ||
         (columnIndex == 0 && hasCounterName && summary->isDistinct());
}

}  // namespace perceptron
