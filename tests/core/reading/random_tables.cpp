#include "tests/core/reading/random_tables.h"

#include "core/reading/cell.h"

namespace perceptron {
namespace {

using Kind = RandomTable::Kind;
using RandomColumn = RandomTable::ColumnData;
using Cells = std::vector<std::string>;

template <class T>
T sampleElement(Random& random, const std::vector<T>& items) {
  return items[random.nextInt(items.size())];
}

std::string joinCells(const Cells& cells, const std::string& separator) {
  std::string text;
  for (std::size_t j = 0; j < cells.size(); ++j) text += (j > 0 ? separator : "") + cells[j];
  return text;
}

/// Returns `transform(column)` for each column.
Cells transformColumns(const RandomTable& table, auto transform) {
  Cells cells;
  for (const RandomColumn& column : table.columns) cells.push_back(transform(column));
  return cells;
}

Cells listColumnNames(const RandomTable& table) {
  return transformColumns(table, [](const RandomColumn& column) { return column.name; });
}

/// Calls `formatValue(column, cell)` for each cell, and `formatLine(rowIndex, cells)` for each row.
std::string formatRows(const RandomTable& table, auto formatValue, auto formatLine) {
  std::string text;
  for (std::size_t i = 0; i < table.rowCount(); ++i) {
    const Cells cells = transformColumns(
        table, [&](const RandomColumn& column) { return formatValue(column, column.cells[i]); });
    text += formatLine(i, cells) + '\n';
  }
  return text;
}

auto createValueFormatter(const std::string& missingMarker) {
  return [missingMarker](const RandomColumn&, const std::string& cell) {
    return cell.empty() ? missingMarker : cell;
  };
}

auto createLineFormatter(const std::string& separator) {
  return [separator](std::size_t, const Cells& cells) { return joinCells(cells, separator); };
}

std::string addQuotes(const std::string& text) { return '"' + text + '"'; }

std::string formatAsCsv(const RandomTable& table) {
  return joinCells(listColumnNames(table), ",") + '\n' +
         formatRows(table, createValueFormatter(""), createLineFormatter(","));
}

std::string formatAsHeaderlessTsv(const RandomTable& table) {
  RandomTable withoutIds = table;  // Without a header, an ID is indistinguishable from a feature.
  std::erase_if(withoutIds.columns, [](const RandomColumn& column) { return column.kind == Kind::Id; });
  return formatRows(withoutIds, createValueFormatter("?"), createLineFormatter("\t"));
}

std::string formatAsGermanCsv(const RandomTable& table) {
  const auto formatValue = [](const RandomColumn& column, std::string cell) {
    if (column.kind == Kind::Feature) std::ranges::replace(cell, '.', ',');
    return cell.empty() ? "#NV" : cell;
  };
  return "Messung;;\r\n" + joinCells(listColumnNames(table), ";") + "\r\n" +
         formatRows(table, formatValue, createLineFormatter(";"));
}

std::string formatAsPandasCsv(const RandomTable& table) {
  const auto formatLine = [](std::size_t i, const Cells& cells) {
    return std::to_string(i * 7 % 101) + ',' + joinCells(cells, ",");
  };
  return ',' + joinCells(listColumnNames(table), ",") + '\n' +
         formatRows(table, createValueFormatter(""), formatLine);
}

std::string formatAsPrintedDataFrame(const RandomTable& table) {
  const auto formatLine = [](std::string index, const Cells& cells) {
    index.resize(3, ' ');
    for (const std::string& cell : cells) {
      const auto characterCount =
          static_cast<std::size_t>(std::ranges::count_if(cell, [](char c) { return (c & 0xC0) != 0x80; }));
      index += std::string(14 - characterCount, ' ') + cell;
    }
    return index;
  };
  return formatLine("", listColumnNames(table)) + '\n' +
         formatRows(table, createValueFormatter("NaN"),
                    [&](std::size_t i, const Cells& cells) { return formatLine(std::to_string(i), cells); });
}

std::string formatAsRTable(const RandomTable& table) {
  const auto formatValue = [](const RandomColumn&, const std::string& cell) -> std::string {
    if (cell.empty()) return "NA";
    return parseNumber(cell) ? cell : addQuotes(cell);
  };
  const auto formatLine = [](std::size_t i, const Cells& cells) {
    return addQuotes(std::to_string(90 - i)) + ' ' + joinCells(cells, " ");
  };
  return joinCells(transformColumns(table, [](const RandomColumn& column) { return addQuotes(column.name); }),
                   " ") +
         '\n' + formatRows(table, formatValue, formatLine);
}

std::string formatAsMarkdown(const RandomTable& table) {
  const auto formatLine = [](std::size_t, const Cells& cells) {
    return "| " + joinCells(cells, " | ") + " |";
  };
  return "## Data\n\n" + formatLine(0, listColumnNames(table)) + '\n' +
         formatLine(0, Cells(table.columns.size(), "--:")) + '\n' +
         formatRows(table, createValueFormatter(""), formatLine);
}

std::string formatAsOrange(const RandomTable& table) {
  const auto formatHeaderRow = [&](const Cells& cellByKind) {
    const auto getCell = [&](const RandomColumn& column) {
      return cellByKind[static_cast<std::size_t>(column.kind)];
    };
    return joinCells(transformColumns(table, getCell), "\t") + '\n';
  };
  return joinCells(listColumnNames(table), "\t") + '\n' + formatHeaderRow({"c", "d", "string", "c"}) +
         formatHeaderRow({"", "class", "meta", "i"}) +
         formatRows(table, createValueFormatter("?"), createLineFormatter("\t"));
}

std::string formatArffHeader(const RandomTable& table) {
  const Cells types{"numeric", "{'" + table.mapping.positive + "','" + table.mapping.negative + "'}",
                    "string", "integer"};
  const auto formatDeclaration = [&](const RandomColumn& column) {
    return "@attribute '" + column.name + "' " + types[static_cast<std::size_t>(column.kind)];
  };
  return "@relation r\n" + joinCells(transformColumns(table, formatDeclaration), "\n") + "\n@data\n";
}

std::string formatArffValue(const RandomColumn& /*column*/, const std::string& cell) {
  return cell.empty() ? "?" : '\'' + cell + '\'';
}

std::string formatAsArff(const RandomTable& table) {
  return formatArffHeader(table) + formatRows(table, formatArffValue, createLineFormatter(","));
}

std::string formatAsSparseArff(const RandomTable& table) {
  const auto formatLine = [&](std::size_t i, const Cells& cells) {
    Cells pairs;
    for (std::size_t j = 0; j < cells.size(); ++j) {
      const RandomColumn& column = table.columns[j];
      if (column.cells[i] != (column.kind == Kind::Label ? table.mapping.positive : "0"))
        pairs.push_back(std::to_string(j) + ' ' + cells[j]);
    }
    return '{' + joinCells(pairs, ", ") + '}';
  };
  return formatArffHeader(table) + formatRows(table, formatArffValue, formatLine);
}

std::string formatAsLibsvm(const RandomTable& table) {
  const Dataset points = table.toDataset();
  std::string text;
  for (std::size_t i = 0; i < points.size(); ++i) {
    text += std::to_string(points.y(i));
    for (std::size_t j = 0; j < points.dimension(); ++j) {
      if (points.x(i)[j] != 0 || i == 0)
        text += ' ' + std::to_string(j + 1) + ':' + Decimal(points.x(i)[j]).str();
    }
    text += '\n';
  }
  return text;
}

std::string formatAsTuples(const RandomTable& table) {
  const Dataset points = table.toDataset();
  std::string text;
  for (std::size_t i = 0; i < points.size(); ++i) {
    Cells x;
    for (const double value : points.x(i)) x.push_back(Decimal(value).str());
    text += '(' + joinCells(x, ", ") + "), " + (points.y(i) > 0 ? "+1\n" : "−1\n");
  }
  return text;
}

/// The number of leading rows with fixed values. They ensure both classes, and more than two values per
/// feature.
constexpr std::size_t fixedRowCount = 5;

RandomColumn generateFeatureColumn(Random& random, const std::string& name, std::size_t rowCount) {
  RandomColumn column{name};
  const int exponent = -static_cast<int>(random.nextInt(3));
  for (std::size_t i = 0; i < rowCount; ++i) {
    const auto significand =
        static_cast<std::int64_t>(i < fixedRowCount ? 11 * i + 12 : random.nextInt(60)) - 9;
    column.cells.push_back(i >= fixedRowCount && random.nextInt(15) == 0
                               ? ""
                               : Decimal::fromInteger(significand, exponent).str());
  }
  return column;
}

std::vector<RandomColumn> generateExtraColumns(Random& random, std::size_t rowCount) {
  std::vector<RandomColumn> extraColumns{{"notes", Kind::Text}, {"status", Kind::Text}, {"who", Kind::Text},
                                         {"group", Kind::Text}, {"day", Kind::Text},    {"id", Kind::Id}};
  for (std::size_t i = 0; i < rowCount; ++i) {
    const Cells cells{random.nextInt(4) == 0 ? sampleElement<std::string>(random, {"check this", "odd"}) : "",
                      "ok",
                      (i % 3 == 1 ? "#" : "p") + std::to_string(i),
                      sampleElement<std::string>(random, {"F", "M"}),
                      std::to_string(i + 1) + ".02.2024",
                      std::to_string(100 + i)};
    for (std::size_t k = 0; k < extraColumns.size(); ++k) extraColumns[k].cells.push_back(cells[k]);
  }
  std::erase_if(extraColumns, [&](const RandomColumn&) { return random.nextInt(4) != 0; });
  return extraColumns;
}

}  // namespace

RandomTable RandomTable::generate(Random& random) {
  const std::size_t rowCount = fixedRowCount + random.nextInt(25);
  RandomTable table{
      generateExtraColumns(random, rowCount),
      sampleElement<LabelMapping>(
          random, {{"1", "-1"}, {"1", "0"}, {"yes", "no"}, {"dog", "cat"}, {"是", "否"}, {"2", "1"}})};
  const Cells names{"length", "dose", "密度", "x1"};
  for (std::size_t j = 0, featureCount = 2 + random.nextInt(3); j < featureCount; ++j)
    table.columns.push_back(generateFeatureColumn(random, names[j], rowCount));
  RandomColumn label{sampleElement<std::string>(random, {"label", "Class", "y", "result", "kind"}),
                     Kind::Label};
  for (std::size_t i = 0; i < rowCount; ++i) {
    const bool isPositive = i < fixedRowCount ? i % 2 == 0 : random.nextInt(2) == 0;
    label.cells.push_back(isPositive ? table.mapping.positive : table.mapping.negative);
    if (i >= fixedRowCount && random.nextInt(40) == 0) label.cells.back().clear();
  }
  table.columns.push_back(label);
  if (random.nextInt(3) != 0) random.shuffle(table.columns);
  // A last column with two text values would be preferred to a numeric label, so "group" is moved to the
  // front.
  const auto group = std::ranges::find(table.columns, "group", &RandomColumn::name);
  if (parseNumber(table.mapping.positive) && group != table.columns.end())
    std::rotate(table.columns.begin(), group, group + 1);
  return table;
}

Dataset RandomTable::toDataset(std::vector<std::string> features) const {
  const bool usesAllFeatures = features.empty();
  for (const RandomColumn& column : columns) {
    if (usesAllFeatures && column.kind == Kind::Feature) features.push_back(column.name);
  }
  const RandomColumn& label = *std::ranges::find(columns, Kind::Label, &RandomColumn::kind);
  std::vector<double> coordinates;
  std::vector<std::int8_t> labels;
  for (std::size_t i = 0; i < rowCount(); ++i) {
    Cells cells;
    for (const std::string& name : features)
      cells.push_back(std::ranges::find(columns, name, &RandomColumn::name)->cells[i]);
    if (label.cells[i].empty() || std::ranges::contains(cells, "")) continue;
    for (const std::string& cell : cells) coordinates.push_back(parseNumber(cell).value());
    labels.push_back(label.cells[i] == mapping.positive ? 1 : -1);
  }
  return {features.size(), std::move(coordinates), std::move(labels)};
}

const std::vector<TableFormat>& listTableFormats() {
  static const std::vector<TableFormat> formats{{"csv", formatAsCsv},
                                                {"german", formatAsGermanCsv},
                                                {"pandas", formatAsPandasCsv},
                                                {"printed", formatAsPrintedDataFrame},
                                                {"r", formatAsRTable},
                                                {"markdown", formatAsMarkdown},
                                                {"orange", formatAsOrange},
                                                {"arff", formatAsArff},
                                                {"sparse", formatAsSparseArff},
                                                {"plain", formatAsHeaderlessTsv, false},
                                                {"libsvm", formatAsLibsvm, false},
                                                {"tuples", formatAsTuples, false}};
  return formats;
}

void expectSamePointsOrAmbiguity(const std::function<Table(const RandomTable&)>& read, bool hasColumnNames,
                                 int tableCount) {
  Random random(11);
  int ambiguousCount = 0;
  for (int k = 0; k < tableCount; ++k) {
    RandomTable randomTable = RandomTable::generate(random);
    SCOPED_TRACE(formatAsCsv(randomTable));
    try {
      const Table table = read(randomTable);
      const Choice choice = choose(table);
      ASSERT_EQ(select(table, choice).data, randomTable.toDataset());
      if (!hasColumnNames) continue;
      const Preprocessing preprocessing = recipeOf(table, choice);
      random.shuffle(randomTable.columns);
      const Table shuffledTable = read(randomTable);
      ASSERT_EQ(select(shuffledTable, match(shuffledTable, preprocessing)).data,
                randomTable.toDataset(preprocessing.names.features))
          << formatAsCsv(randomTable);
    } catch (const AmbiguousDataError&) {
      ++ambiguousCount;
    }
  }
  EXPECT_LT(ambiguousCount, tableCount / 3);
}

}  // namespace perceptron
