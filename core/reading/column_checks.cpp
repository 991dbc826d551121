#include "core/reading/column_checks.h"

#include "core/data/limits.h"

namespace perceptron {

void throwNotANumberError(const Table& table, std::size_t label, const LabelClass& labelClass) {
  throw DataError(Message::tr("line %1, column %2: “%3” is not a number")
                      .arg(table.lineNumbers[labelClass.firstRow])
                      .arg(table.getColumnTitle(label))
                      .arg(createExcerpt(labelClass.name)));
}

std::size_t resolveColumn(const Table& table, std::string_view name) {
  const std::vector<std::size_t> matches = table.findColumnsByName(trimWhitespace(name));
  if (matches.size() == 1) return matches.front();
  if (matches.size() > 1)
    throw UsageError(
        Message::tr("more than one column is named “%1”. Use the column number").arg(createExcerpt(name)));
  const double number = parseNumber(name).value_or(0);
  if (number >= 1 && number <= static_cast<double>(table.columns.size()) && number == std::floor(number))
    return static_cast<std::size_t>(number) - 1;
  throw UsageError(Message::tr("there is no column “%1”").arg(createExcerpt(name)));
}

std::size_t getUniqueLabelColumn(const Table& table, const Columns& candidates) {
  if (candidates.size() == 1) return candidates.front();
  throw AmbiguousDataError(
      Message::tr("more than one column could be the label: %1").arg(table.joinColumnTitles(candidates)),
      "--label");
}

void rejectLabelAsFeature(const Table& table, const Columns& features, std::size_t label) {
  if (!std::ranges::contains(features, label)) return;
  throw UsageError(
      Message::tr("column %1 is the label, so it cannot be a feature too").arg(table.getColumnTitle(label)));
}

void requireUnambiguousFirstRow(const Table& table) {
  if (table.isFirstRowAmbiguous)
    throw AmbiguousDataError(
        Message::tr("line %1 could be a header or a point").arg(table.lineNumbers.front()),
        "--header yes|no");
}

void requireCalculatedColumn(const Table& table, std::size_t columnIndex) {
  const std::optional<std::size_t> row = table.columns[columnIndex].findUncalculatedFormula();
  if (!row) return;
  throw AmbiguousDataError(
      Message::tr("line %1, column %2: a formula has no saved result. Recalculate the workbook "
                  "in a spreadsheet and save it, or choose other columns")
          .arg(table.lineNumbers[*row])
          .arg(table.getColumnTitle(columnIndex)),
      "--columns, --label");
}

std::vector<LabelClass> listValidatedClasses(const Table& table, std::size_t label) {
  requireCalculatedColumn(table, label);
  const Column& column = table.columns[label];
  std::vector<LabelClass> classes = listClasses(column);
  const bool isMostlyNumeric = 2 * column.numberCount() > column.size() && column.role == ImportRole::Unknown;
  const auto isTypo = [&](const LabelClass& c) {
    if (column.textValue(c.firstRow).empty() || c.name.starts_with("not ")) return false;
    if (column.numberCount() > 0 && looksNumeric(c.name)) return true;  // such as "1-"
    return isMostlyNumeric && (classes.size() > 2 || countRowsOfClass(column, c.name) == 1);
  };
  for (const LabelClass& c : classes) {
    if (isTypo(c)) throwNotANumberError(table, label, c);
  }
  return classes;
}

LabelMapping createMulticlassMapping(const Table& table, std::size_t label) {
  const std::vector<std::string> classes = listClassNames(listValidatedClasses(table, label));
  if (classes.size() < 2 || classes.size() > limits::maxClasses) {
    throw DataError(Message::tr("expected 2 to 100 classes, but column %1 has the classes %2")
                        .arg(table.getColumnTitle(label))
                        .arg(joinExcerpts(classes)));
  }
  return {{}, {}, sortClassNames(classes)};
}

}  // namespace perceptron
