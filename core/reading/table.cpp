#include "core/reading/table.h"

#include <numeric>

#include "core/reading/classes.h"

namespace perceptron {

Table::Table() = default;
Table::Table(const Table& other) = default;
Table::Table(Table&& other) noexcept = default;
Table& Table::operator=(const Table& other) = default;
Table& Table::operator=(Table&& other) noexcept = default;
Table::~Table() = default;

std::size_t Table::columnCount() const { return columns.size(); }

std::string Table::getColumnName(std::size_t column) const {
  return columns[column].name.empty() ? getDefaultFeatureName(column) : columns[column].name;
}

std::string Table::getColumnTitle(std::size_t column) const {
  return columns[column].name.empty() ? std::to_string(column + 1) : createExcerpt(columns[column].name);
}

std::string Table::joinColumnTitles(std::span<const std::size_t> columnIndices) const {
  std::vector<std::string> titles;
  for (const std::size_t j : columnIndices) titles.push_back(getColumnTitle(j));
  return joinExcerpts(titles);
}

std::vector<std::size_t> Table::findColumnsByName(std::string_view name) const {
  std::vector<std::size_t> exactMatches;
  std::vector<std::size_t> caseInsensitiveMatches;
  const std::string lowerCaseName = toLowerCase(name);
  for (std::size_t j = 0; j < columns.size(); ++j) {
    if (getColumnName(j) == name) exactMatches.push_back(j);
    if (toLowerCase(getColumnName(j)) == lowerCaseName) caseInsensitiveMatches.push_back(j);
  }
  return exactMatches.empty() ? caseInsensitiveMatches : exactMatches;
}

Table reinterpretFirstRow(Table table, bool hasHeader) {
  table.isFirstRowAmbiguous = false;
  if (table.naming != (hasHeader ? ColumnNaming::Position : ColumnNaming::Header)) return table;
  if (hasHeader && table.rowCount() < 2) throw DataError(Message::tr("there are no rows of numbers"));
  for (Column& column : table.columns) {
    Column rebuilt;
    rebuilt.role = column.role;
    rebuilt.ambiguousNumber = column.ambiguousNumber;
    if (hasHeader) {
      rebuilt.name = column.formatCell(0);
    } else {
      rebuilt.append(column.name, table.headerLine);
    }
    for (std::size_t row = hasHeader ? 1 : 0; row < column.size(); ++row) rebuilt.appendFrom(column, row);
    column = std::move(rebuilt);
  }
  if (hasHeader) {
    table.headerLine = table.lineNumbers.front();
    table.lineNumbers.erase(table.lineNumbers.begin());
  } else {
    table.lineNumbers.insert(table.lineNumbers.begin(), table.headerLine);
  }
  table.naming = hasHeader ? ColumnNaming::Header : ColumnNaming::Position;
  return table;
}

Table createTable(const Dataset& points, const Preprocessing& preprocessing) {
  Table table;
  table.naming = preprocessing.columnIndices.naming;
  table.lineNumbers.resize(points.size());
  std::iota(table.lineNumbers.begin(), table.lineNumbers.end(), 1);
  table.columns.resize(points.dimension() + 1);
  for (std::size_t j = 0; j < points.dimension(); ++j) {
    table.columns[j].name = preprocessing.names.features[j];
    for (std::size_t i = 0; i < points.size(); ++i)
      table.columns[j].append({Cell::Kind::Number, '.', points.x(i)[j]});
  }
  Column& labels = table.columns.back();
  labels.name = preprocessing.names.label;
  labels.role = ImportRole::Label;
  std::vector<std::string> classNames;
  for (const int y : listLabels(points.classCount()))
    classNames.push_back(getClassName(preprocessing.names, y));
  for (const std::int8_t y : points.labels())
    labels.appendNominalValue(classNames[getLabelIndex(y, points.classCount())]);
  return table;
}

}  // namespace perceptron
