#include "core/reading/roles.h"

#include <set>

#include "core/data/limits.h"
#include "core/reading/column_checks.h"
#include "core/reading/row_identifiers.h"

namespace perceptron {
namespace {

bool isMostlyEmpty(const Column& column) { return 2 * column.missingCount() > column.size(); }

bool hasTwoValues(const Column& column) { return listClasses(column, 2).size() == 2; }

bool isPlusMinusOne(const Column& column) {
  return hasTwoValues(column) && countRowsOfClass(column, "1") > 0 && countRowsOfClass(column, "-1") > 0;
}

/// Whether the values look categorical: repeated text, or a few repeated integers.
bool isCategorical(const Column& column) {
  const std::size_t distinctCount = listClasses(column, 100).size();
  const std::size_t nonMissingCount = column.size() - column.missingCount();
  if (!column.isNumeric())
    return distinctCount > 1 && distinctCount < nonMissingCount && distinctCount <= 100;
  return distinctCount > 1 && distinctCount <= 10 && 2 * distinctCount <= nonMissingCount &&
         !column.hasFractions();
}

/// Whether the column looks like binary labels such as ±1 with one mistyped value. It must remain the label,
/// so that a binary feature is not chosen instead.
bool isMistypedBinaryLabel(const Column& column) {
  const std::vector<LabelClass> classes = listClasses(column, 3);
  const auto hasSign = [](const LabelClass& c) { return getClassNameSign(c.name) != 0; };
  return classes.size() == 3 && std::ranges::count_if(classes, hasSign) >= 2 && !column.hasFractions();
}

/// Whether at least two thirds of the text cells are upper-case codes such as "EU", so that "NA" may be one.
bool hasMostlyCodes(const Column& column, std::vector<LabelClass> classes) {
  const auto isUpperCase = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  std::erase_if(classes, [&](const LabelClass& c) {
    return c.name.size() < 2 || c.name.size() > 5 || getClassNameSign(c.name) != 0 ||
           !std::ranges::all_of(c.name, isUpperCase);
  });
  const auto resemblesNa = [](const LabelClass& c) {
    return c.name.size() == 2 || matchesKeyword(c.name, {"apac", "emea", "latam"});
  };
  if (std::ranges::none_of(classes, resemblesNa)) return false;
  std::set<std::string_view> codes;
  for (const LabelClass& c : classes) codes.insert(c.name);
  std::size_t codeCount = 0;
  for (std::size_t row = 0; row < column.size(); ++row) codeCount += codes.count(column.textValue(row));
  return 3 * codeCount >= 2 * column.textCount();
}

/// Whether `name` is a common name for a binary column that is not a label.
bool isGroupingName(std::string_view name) {
  return matchesKeyword(
      name, {"sex", "gender", "male", "female", "year", "group", "split", "fold", "set", "性别", "年份"});
}

/// Returns the label candidates among `binaryColumns`, for a table whose last eligible column is binary.
/// By convention that column is the label, unless its name suggests otherwise or too few features would
/// remain. Unless its values are ±1 or 0/1, other columns are candidates too: any text column if the last is
/// text, and a ±1 column if no other column holds signs. A sole 0/1 column may be a feature, so it is a
/// candidate only if it is the first column or the last has more missing values.
Columns findBinaryLabelCandidates(const Table& table, Columns binaryColumns) {
  const Column& lastColumn = table.columns[binaryColumns.back()];
  const auto leavesTwoFeatures = [&](std::size_t j) { return findFeatureCandidates(table, j).size() >= 2; };
  if (isGroupingName(lastColumn.name) ||
      (!leavesTwoFeatures(binaryColumns.back()) && std::ranges::any_of(binaryColumns, leavesTwoFeatures)))
    return binaryColumns;
  if (areNumericSigns(listClasses(lastColumn, 2))) return {binaryColumns.back()};
  const auto isSignColumn = [&](std::size_t j) { return areNumericSigns(listClasses(table.columns[j], 2)); };
  const bool hasSingleSignColumn = std::ranges::count_if(binaryColumns, isSignColumn) == 1;
  std::erase_if(binaryColumns, [&](std::size_t j) {
    const Column& other = table.columns[j];
    if (!other.isNumeric()) return lastColumn.isNumeric();
    const bool isLikelyLabel =
        isPlusMinusOne(other) || j == 0 || lastColumn.missingCount() > other.missingCount();
    return &other != &lastColumn && !(hasSingleSignColumn && isSignColumn(j) && isLikelyLabel);
  });
  return binaryColumns;
}

/// Returns the label candidates among `eligibleColumns`, which must not be empty, based on their values.
Columns findLabelCandidatesByValues(const Table& table, const Columns& eligibleColumns) {
  const Column& lastColumn = table.columns[eligibleColumns.back()];
  if (isMistypedBinaryLabel(lastColumn)) return {eligibleColumns.back()};
  Columns candidates = eligibleColumns;
  std::erase_if(candidates, [&](std::size_t j) { return !hasTwoValues(table.columns[j]); });
  if (hasTwoValues(lastColumn)) return findBinaryLabelCandidates(table, candidates);

  // In a small table a feature can have two values by coincidence, so such a column is a candidate only if at
  // least two features remain.
  std::erase_if(candidates, [&](std::size_t j) {
    const Column& column = table.columns[j];
    return column.isNumeric() && !isPlusMinusOne(column) && findFeatureCandidates(table, j).size() < 2;
  });
  const std::vector<LabelClass> lastValues = listClasses(lastColumn, 1);
  if (isCategorical(lastColumn) || (lastValues.size() == 1 && getClassNameSign(lastValues[0].name) != 0))
    candidates.push_back(eligibleColumns.back());
  if (candidates.empty()) {
    std::ranges::copy_if(eligibleColumns, std::back_inserter(candidates), [&](std::size_t j) {
      return !table.columns[j].isNumeric() && isCategorical(table.columns[j]);
    });
  }
  if (!candidates.empty()) return candidates;
  const bool startsWithMistypedLabels =
      lastColumn.hasFractions() && isMistypedBinaryLabel(table.columns[eligibleColumns.front()]);
  return {startsWithMistypedLabels ? eligibleColumns.front() : eligibleColumns.back()};
}

}  // namespace

bool couldBeColumnName(std::string_view cell) {
  return parseCell(cell).kind == Cell::Kind::Text && !looksNumeric(cell) &&
         !matchesKeyword(cell, {"-", "--", "–", "—", "−", ".", "/", "+"});
}

bool isLabelName(std::string_view name) {
  return matchesKeyword(name, {"label", "labels", "class", "target", "species", "variety", "outcome",
                               "diagnosis", "类别", "标签", "分类", "标记", "好瓜"});
}

bool isRemarksName(std::string_view name) {
  return matchesKeyword(
      name, {"note", "notes", "comment", "comments", "remark", "remarks", "description", "备注", "说明"});
}

bool isPlainNumericTable(const Table& table) {
  const auto isNumericOrEmpty = [](const Column& column) { return column.isNumeric() || column.isEmpty(); };
  return table.naming == ColumnNaming::Position && std::ranges::all_of(table.columns, isNumericOrEmpty) &&
         areNumericSigns(listClasses(table.columns.back(), 2));
}

bool isIgnoredColumn(const Table& table, std::size_t columnIndex) {
  const Column& column = table.columns[columnIndex];
  if (column.role != ImportRole::Unknown) return column.role == ImportRole::Ignored;
  if (isRemarksName(column.name)) return column.numberCount() < column.size() - column.size() / 10;
  // A date that has lost its spreadsheet format is a number of days.
  if (matchesKeyword(column.name, {"date", "timestamp", "日期"})) return true;
  return isRowIdentifier(table, columnIndex);
}

bool isIdOrFreeText(const Table& table, std::size_t columnIndex) {
  const Column& column = table.columns[columnIndex];
  const std::size_t distinctCount = listClasses(column, 100).size();
  const bool isMostlyText = column.textCount() > column.numberCount() && column.role == ImportRole::Unknown;
  return isIgnoredColumn(table, columnIndex) ||
         (isMostlyText && distinctCount > 2 &&
          (distinctCount > 100 || 2 * distinctCount > column.textCount()));
}

std::vector<std::size_t> findNamedLabelColumns(const Table& table) {
  const Columns declaredColumns =
      findColumnsIf(table, [&](std::size_t j) { return table.columns[j].role == ImportRole::Label; });
  if (!declaredColumns.empty()) return declaredColumns;
  const Columns namedColumns = findColumnsIf(table, [&](std::size_t j) {
    return isLabelName(table.columns[j].name) && table.columns[j].role != ImportRole::Ignored;
  });
  if (!namedColumns.empty() || !table.findColumnsByName("x").empty()) return namedColumns;
  // "y" is a label name only without an "x" column. Otherwise it is a coordinate.
  return findColumnsIf(table, [&](std::size_t j) {
    const Column& column = table.columns[j];
    return toLowerCase(column.name) == "y" && column.role != ImportRole::Ignored &&
           (listClasses(column, 2).size() <= 2 || !column.isNumeric() || isMistypedBinaryLabel(column));
  });
}

std::vector<std::size_t> findLabelCandidates(const Table& table, std::string_view expectedClass) {
  const auto filterByExpectedClass = [&](const Columns& columns) {
    Columns matches;
    std::ranges::copy_if(columns, std::back_inserter(matches), [&](std::size_t j) {
      const auto isExpected = [&](const LabelClass& c) { return isSameClass(c.name, expectedClass); };
      return !expectedClass.empty() && std::ranges::any_of(listClasses(table.columns[j]), isExpected);
    });
    return matches.empty() ? columns : matches;
  };
  if (const Columns namedColumns = findNamedLabelColumns(table); !namedColumns.empty())
    return filterByExpectedClass(namedColumns);
  if (table.columns.size() < 2) return {};
  if (isPlainNumericTable(table)) return {table.columns.size() - 1};
  const Columns eligibleColumns = findColumnsIf(
      table, [&](std::size_t j) { return !isMostlyEmpty(table.columns[j]) && !isIgnoredColumn(table, j); });
  if (eligibleColumns.empty()) return {table.columns.size() - 1};
  // A numeric class name can occur in a feature by coincidence, but a text one cannot.
  return parseNumber(expectedClass)
             ? filterByExpectedClass(findLabelCandidatesByValues(table, eligibleColumns))
             : findLabelCandidatesByValues(table, filterByExpectedClass(eligibleColumns));
}

std::vector<std::size_t> findMulticlassLabelCandidates(const Table& table) {
  if (!findNamedLabelColumns(table).empty()) return findLabelCandidates(table);
  const auto countClasses = [&](std::size_t j) {
    return listClasses(table.columns[j], limits::maxClasses).size();
  };
  const auto couldBeLabel = [&](std::size_t j) {
    const std::vector<LabelClass> classes = listClasses(table.columns[j], limits::maxClasses);
    return classes.size() > 2 && classes.size() <= limits::maxClasses &&
           countFractionalClasses(table.columns[j], classes) == 0 && !isIgnoredColumn(table, j);
  };
  const Columns textColumns =
      findColumnsIf(table, [&](std::size_t j) { return !table.columns[j].isNumeric() && couldBeLabel(j); });
  if (!textColumns.empty()) return textColumns;
  // A numeric label is the first or, more often, the last column.
  const std::size_t lastIndex = table.columns.size() - 1;
  const Columns outerColumns = findColumnsIf(table, [&](std::size_t j) {
    const bool isFirstEligible =
        j == 0 && (!couldBeLabel(lastIndex) || countClasses(0) < countClasses(lastIndex));
    return lastIndex > 0 && (j == lastIndex || isFirstEligible) && couldBeLabel(j);
  });
  const bool isLastBinary = countClasses(lastIndex) == 2;
  return outerColumns.empty() || isLastBinary ? findLabelCandidates(table) : outerColumns;
}

std::vector<std::size_t> findFeatureCandidates(const Table& table, std::optional<std::size_t> label) {
  return findColumnsIf(table, [&](std::size_t j) {
    const Column& column = table.columns[j];
    return j != label && column.isNumeric() && column.role == ImportRole::Unknown &&
           !isLabelName(column.name) && !isIgnoredColumn(table, j);
  });
}

std::vector<std::size_t> suggestFeatures(const Table& table, std::size_t label) {
  const Columns candidates = findFeatureCandidates(table, label);
  Columns features = candidates;
  std::erase_if(features, [&](std::size_t j) { return isPossibleRowIdentifier(table, j, candidates); });
  return features;
}

void convertNaClasses(Table& table) {
  const auto isOnlyPossibleLabel = [&](std::size_t columnIndex) {
    const Columns namedColumns = findNamedLabelColumns(table);
    if (!namedColumns.empty()) return namedColumns == Columns{columnIndex};
    return std::ranges::none_of(table.columns, hasTwoValues) && !isCategorical(table.columns.back());
  };
  for (std::size_t j = 0; j < table.columns.size(); ++j) {
    Column& column = table.columns[j];
    if (column.naSpelling().empty() || column.isNumeric() || column.isEmpty() ||
        column.role != ImportRole::Unknown)
      continue;
    const std::vector<LabelClass> classes = listClasses(column, limits::maxClasses);
    const bool isSecondClass =
        classes.size() == 1 && getClassNameSign(classes[0].name) == 0 && isOnlyPossibleLabel(j);
    if (hasMostlyCodes(column, classes) || isSecondClass || column.naSpelling() == "Na")
      column.convertNaToText();
  }
}

void requireUnambiguousFeatures(const Table& table, std::span<const std::size_t> features) {
  for (const std::size_t j : features) {
    if (isPossibleRowIdentifier(table, j, features))
      throw AmbiguousDataError(
          Message::tr("column %1 could be row numbers or a feature").arg(table.getColumnTitle(j)),
          "--columns");
    const Column& column = table.columns[j];
    if (column.textCount() >= 2 && 4 * column.textCount() >= column.numberCount() &&
        column.numberCount() > 0 && features.size() > 2) {
      throw AmbiguousDataError(Message::tr("column %1 mixes numbers and text").arg(table.getColumnTitle(j)),
                               "--columns");
    }
    if (!isMostlyEmpty(column)) continue;
    throw AmbiguousDataError(
        Message::tr("column %1 is mostly empty, so using it as a feature would skip %2 of the %3 rows")
            .arg(table.getColumnTitle(j))
            .arg(column.missingCount())
            .arg(table.rowCount()),
        "--columns");
  }
}

}  // namespace perceptron
