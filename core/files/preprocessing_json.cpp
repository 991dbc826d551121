#include "core/files/preprocessing_json.h"

#include <nlohmann/json.hpp>

#include "core/data/limits.h"
#include "core/reading/classes.h"
#include "core/reading/roles.h"

namespace perceptron {
namespace {

Names readNames(const JsonEntry& entry) {
  if (!entry.exists()) return {};
  Names names{entry["features"].toStrings(), entry["label"].toString(), entry["positive"].toString(),
              entry["negative"].toString(), entry["classes"].toStrings()};
  const LabelMapping mapping = LabelMapping::fromNames(names);
  if (names.classes.size() == 1 || names.classes.size() > limits::maxClasses) entry["classes"].throwInvalid();
  for (int k = 0; k < std::ssize(names.classes); ++k) {
    if (names.classes[k].empty() || mapping.findLabel(names.classes[k]) != k) entry["classes"].throwInvalid();
  }
  if (names.features.empty()) entry["features"].throwInvalid();
  requireWithinLimits(0, names.features.size());
  return names;
}

ColumnIndices readColumnIndices(const JsonEntry& entry, std::size_t dimension) {
  ColumnIndices indices;
  indices.naming = entry["naming"].toEnum<ColumnNaming>();
  indices.columnCount = entry["columns"].toInteger(limits::maxColumns + 1);
  indices.features = entry["features"].toIndices<std::size_t>(indices.columnCount);
  indices.label = entry["label"].toIndex(indices.columnCount);
  if (entry["like_labels"].exists())
    indices.labelLikeColumns = entry["like_labels"].toIndices<std::size_t>(indices.columnCount);
  if (indices.features.size() != dimension || std::ranges::contains(indices.features, indices.label))
    entry["features"].throwInvalid();
  return indices;
}

Rescaling readRescaling(const JsonEntry& entry, std::size_t dimension) {
  const Scaling kind = entry["kind"].toEnumOr(Scaling::None);
  if (kind == Scaling::None) return {};
  Rescaling rescaling{kind, entry["shift"].toNumbers(), entry["scale"].toNumbers()};
  const auto isValidShift = [](double value) { return std::abs(value) < 1e101; };
  const auto isValidScale = [](double value) { return value > 1e-150 && value < 1e101; };
  if (rescaling.shift.size() != dimension || !std::ranges::all_of(rescaling.shift, isValidShift))
    entry["shift"].throwInvalid();
  if (rescaling.scale.size() != dimension || !std::ranges::all_of(rescaling.scale, isValidScale))
    entry["scale"].throwInvalid();
  return rescaling;
}

HoldOut readHoldOut(const JsonEntry& entry) {
  if (!entry.exists()) return {};
  HoldOut holdOut{entry["share"].toNumber(), static_cast<std::uint32_t>(entry["seed"].toInteger(UINT32_MAX)),
                  entry["rows"].toIndices<PointIndex>(limits::maxPoints)};
  if (!(holdOut.testFraction > 0 && holdOut.testFraction < 1)) entry["share"].throwInvalid();
  if (std::ranges::adjacent_find(holdOut.testIndices, std::greater_equal()) != holdOut.testIndices.end())
    entry["rows"].throwInvalid();
  return holdOut;
}

DerivedFeatures readDerivedFeatures(const JsonEntry& entry, std::size_t dimension) {
  DerivedFeatures derivedFeatures;
  for (const JsonEntry& item : entry.toList()) {
    const auto feature = item.toEnum<DerivedFeature>();
    if (dimension != 2 || std::ranges::contains(derivedFeatures, feature)) entry.throwInvalid();
    derivedFeatures.push_back(feature);
  }
  return derivedFeatures;
}

/// Appends the comma-separated cells of `column`: a number, a string, or null for a missing value.
void appendCells(JsonWriter& writer, const Column& column) {
  for (std::size_t row = 0; row < column.size(); ++row) {
    if (row > 0) writer.append(",");
    if (std::isfinite(column.number(row))) {
      writer.appendNumber(column.number(row));
    } else {
      writer.appendValue(column.isMissing(row) ? Json() : Json(column.formatCell(row)));
    }
  }
}

/// Reads a column with `rowCount` cells. A column that was saved without cells is filled with missing values.
Column readSavedColumn(const JsonEntry& entry, std::size_t rowCount) {
  Column column;
  column.name = entry["name"].toString();
  column.role = entry["role"].toEnumOr(ImportRole::Unknown);
  if (const JsonEntry ambiguousNumber = entry["unclear"]; ambiguousNumber.exists())
    column.ambiguousNumber = {ambiguousNumber["line"].toInteger(UINT32_MAX),
                              ambiguousNumber["text"].toString()};
  for (const JsonEntry& cell : entry["cells"].toList()) {
    if (!cell.exists()) {
      column.append(Cell());
    } else if (cell.value().is_string()) {
      column.appendNominalValue(cell.toString());
    } else {
      column.append({Cell::Kind::Number, '.', cell.toNumber()});
    }
  }
  if (column.size() != rowCount && column.size() != 0) entry["cells"].throwInvalid();
  while (column.size() < rowCount) column.append(Cell());
  return column;
}

}  // namespace

void writePreprocessing(Json& root, const Preprocessing& preprocessing) {
  const auto& [names, indices, otherClasses, rescaling, holdOut, derivedFeatures] = preprocessing;
  root["names"] = {{"features", names.features},
                   {"label", names.label},
                   {"positive", names.positive},
                   {"negative", names.negative}};
  if (!names.classes.empty()) root["names"]["classes"] = names.classes;
  Json& json = root["recipe"];
  json = {{"naming", getKeyword(indices.naming)},
          {"columns", indices.columnCount},
          {"features", toOneBasedIndices(indices.features)},
          {"label", indices.label + 1},
          {"other_classes", otherClasses}};
  if (indices.labelLikeColumns) json["like_labels"] = toOneBasedIndices(*indices.labelLikeColumns);
  if (rescaling.kind != Scaling::None)
    json["rescaling"] = {
        {"kind", getKeyword(rescaling.kind)}, {"shift", rescaling.shift}, {"scale", rescaling.scale}};
  for (const DerivedFeature feature : derivedFeatures) json["added_features"].push_back(getKeyword(feature));
  if (holdOut.testFraction > 0)
    json["hold_out"] = {{"share", holdOut.testFraction},
                        {"seed", holdOut.seed},
                        {"rows", toOneBasedIndices(holdOut.testIndices)}};
}

Preprocessing readPreprocessing(const JsonEntry& root) {
  Names names = readNames(root["names"]);
  const JsonEntry entry = root["recipe"];
  if (root["version"].toNumber() == 1 || !entry.exists()) return Preprocessing::fromNames(std::move(names));
  const std::size_t dimension = names.features.size();
  return {std::move(names),
          readColumnIndices(entry, dimension),
          entry["other_classes"].toStrings(),
          readRescaling(entry["rescaling"], dimension),
          readHoldOut(entry["hold_out"]),
          readDerivedFeatures(entry["added_features"], dimension)};
}

void appendTable(JsonWriter& writer, const Table& table, std::span<const std::size_t> usedColumns) {
  writer.append("{\"naming\": ").appendValue(getKeyword(table.naming));
  writer.append(", \"rows\": ").appendValue(table.rowCount()).append(", \"columns\": [");
  for (std::size_t j = 0; j < table.columns.size(); ++j) {
    const Column& column = table.columns[j];
    const bool isRedacted = !std::ranges::contains(usedColumns, j) && isIdOrFreeText(table, j);
    writer.append(j == 0 ? "\n    " : ",\n    ").append("{\"name\": ").appendValue(column.name);
    writer.append(", \"role\": ").appendValue(getKeyword(isRedacted ? ImportRole::Ignored : column.role));
    if (const auto& ambiguousNumber = column.ambiguousNumber; ambiguousNumber && !isRedacted)
      writer.append(", \"unclear\": ")
          .appendValue({{"line", ambiguousNumber->line}, {"text", ambiguousNumber->text}});
    writer.append(", \"cells\": [");
    if (!isRedacted) appendCells(writer, column);
    writer.append("]}");
  }
  writer.append("\n  ]}");
}

Table readSavedTable(const JsonEntry& entry) {
  Table table;
  table.naming = entry["naming"].toEnum<ColumnNaming>();
  table.headerLine = table.naming == ColumnNaming::Header ? 1 : 0;
  const std::size_t rowCount = entry["rows"].toIndex(limits::maxPoints + 1) + 1;
  const std::vector<JsonEntry> columns = entry["columns"].toList();
  if (columns.empty()) entry["columns"].throwInvalid();
  requireColumnsWithinLimits(rowCount - 1, columns.size());
  for (const JsonEntry& column : columns) table.columns.push_back(readSavedColumn(column, rowCount));
  for (std::uint32_t row = 1; row <= rowCount; ++row) table.lineNumbers.push_back(table.headerLine + row);
  return table;
}

}  // namespace perceptron
