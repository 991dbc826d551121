#include "core/reading/selection.h"

#include <map>

#include "core/data/limits.h"
#include "core/reading/class_matcher.h"
#include "core/reading/column_checks.h"
#include "core/reading/roles.h"
#include "core/reading/row_identifiers.h"

namespace perceptron {
namespace {

/// Throws AmbiguousDataError if a feature column has a number whose decimal mark is ambiguous.
void requireUnambiguousNumbers(const Table& table, const Choice& choice) {
  for (const std::size_t j : choice.features) {
    if (j == Choice::zeroColumn || !table.columns[j].ambiguousNumber) continue;
    const auto& [line, text] = *table.columns[j].ambiguousNumber;
    throw AmbiguousDataError(
        Message::tr("line %1, column %2: the mark in “%3” could be a decimal mark or a thousands separator")
            .arg(line)
            .arg(table.getColumnTitle(j))
            .arg(text),
        "--decimal-mark point|comma");
  }
}

/// Converts the cells of a label column to labels, and caches the result for each distinct value.
class LabelEncoder {
 public:
  LabelEncoder(const Column& column, const LabelMapping& mapping)
      : column_(column),
        mapping_(mapping),
        positiveNumber_(parseNumber(mapping.positive).value_or(std::nan(""))),
        negativeNumber_(parseNumber(mapping.negative).value_or(std::nan(""))),
        naLabel_(findNaLabel(column, mapping)) {}

  bool isMissing(std::size_t row) const { return column_.isMissing(row) && !(naLabel_ && column_.isNa(row)); }

  /// Returns the label of `row`, or nullopt if its class is excluded.
  std::optional<int> findLabel(std::size_t row) {
    const double number = column_.number(row);
    // Subtracting the comparisons avoids a branch on the class, which would often be mispredicted.
    const int y = static_cast<int>(number == positiveNumber_) - static_cast<int>(number == negativeNumber_);
    if (y != 0) return y;
    if (column_.isNa(row)) return naLabel_;
    return std::isnan(number) ? findCachedLabel(labelByText_, column_.textValue(row), row)
                              : findCachedLabel(labelByNumber_, number, row);
  }

 private:
  /// Returns the label of the cells spelled "NA" if `mapping` names that class. Otherwise they are missing.
  static std::optional<int> findNaLabel(const Column& column, const LabelMapping& mapping) {
    const std::string& name = column.naSpelling();
    const bool isNamed = !mapping.classes.empty() || name == mapping.positive || name == mapping.negative;
    return isNamed && !name.empty() ? mapping.findLabel(name) : std::nullopt;
  }

  template <class Value>
  std::optional<int> findCachedLabel(std::map<Value, std::optional<int>>& cache, Value value,
                                     std::size_t row) const {
    const auto [entry, isNew] = cache.try_emplace(value);
    if (isNew) entry->second = mapping_.findLabel(column_.formatCell(row));
    return entry->second;
  }

  const Column& column_;
  const LabelMapping& mapping_;
  double positiveNumber_;
  double negativeNumber_;
  std::optional<int> naLabel_;
  std::map<double, std::optional<int>> labelByNumber_;
  std::map<std::string_view, std::optional<int>> labelByText_;
};

/// Appends the features of `row` to `coordinates`. Returns false if one is missing. Throws DataError for text
/// or a number that is out of range.
bool appendFeatures(const Table& table, const Choice& choice, std::size_t row,
                    std::vector<double>& coordinates) {
  bool isComplete = true;
  for (const std::size_t j : choice.features) {
    const double value = j == Choice::zeroColumn ? 0 : table.columns[j].number(row);
    coordinates.push_back(value);
    if (limits::isValidMagnitude(value)) continue;
    isComplete = false;
    const Column& column = table.columns[j];
    if (column.isMissing(row)) continue;
    const Message message =
        std::isnan(value)
            ? Message::tr("line %1, column %2: “%3” is not a number")
            : Message::tr("line %1, column %2: a number must be 0 or have a magnitude from 1e-100 to 1e100");
    throw DataError(message.arg(table.lineNumbers[row])
                        .arg(table.getColumnTitle(j))
                        .arg(createExcerpt(column.formatCell(row))));
  }
  return isComplete;
}

/// Returns the classes of the label column that the mapping of `choice` does not name.
std::vector<std::string> listUnmappedClasses(const Table& table, const Choice& choice) {
  std::vector<std::string> unmappedClasses = listClassNames(listClasses(table.columns[choice.label.value()]));
  std::erase_if(unmappedClasses, [&](const std::string& name) {
    if (!choice.mapping.classes.empty()) return choice.mapping.findLabel(name).has_value();
    return isSameClass(name, choice.mapping.positive) || isSameClass(name, choice.mapping.negative);
  });
  return unmappedClasses;
}

/// Returns the note that names the label column and its classes, or no note if there is no label.
std::vector<Message> describeLabel(const Table& table, const Choice& choice, const Dataset& data) {
  if (!choice.label) return {};
  const auto& [positive, negative, classNames] = choice.mapping;
  const std::string title = table.getColumnTitle(*choice.label);
  if (!classNames.empty()) {
    std::vector<bool> isPresent(classNames.size());
    for (const int y : data.labels()) isPresent[getLabelIndex(y, classNames.size())] = true;
    std::vector<std::string> presentClasses;
    for (std::size_t k = 0; k < classNames.size(); ++k) {
      if (isPresent[k]) presentClasses.push_back(classNames[k]);
    }
    if (presentClasses.size() == 1)
      return {Message::tr("The label is column %1, in which every row has the class %2.")
                  .arg(title)
                  .arg(createExcerpt(presentClasses.front()))};
    return {Message::tr("The label is column %1, with %2 classes: %3.")
                .arg(title)
                .arg(presentClasses.size())
                .arg(joinExcerpts(presentClasses))};
  }
  if (isSameClass(positive, "1") && isSameClass(negative, "-1"))
    return {Message::tr("The label is column %1.").arg(title)};
  const std::string negativeNames =
      negative.empty() ? joinExcerpts(listUnmappedClasses(table, choice)) : createExcerpt(negative);
  if (!data.hasMultipleClasses()) {
    const Message singleClassNote =
        data.positiveCount() == 0
            ? Message::tr("The label is column %1, in which no row has the class %2.")
            : Message::tr("The label is column %1, in which every row has the class %2.");
    return {singleClassNote.arg(title).arg(createExcerpt(positive))};
  }
  const Message note = negative.empty()
                           ? Message::tr("The label is column %1: %2 is +1, and the rest (%3) is −1.")
                           : Message::tr("The label is column %1: %2 is +1, and %3 is −1.");
  return {note.arg(title).arg(createExcerpt(positive)).arg(negativeNames)};
}

/// Returns the columns that `choice` does not use, except for those that are both empty and unnamed.
std::vector<std::size_t> listUnusedColumns(const Table& table, const Choice& choice) {
  return findColumnsIf(table, [&](std::size_t j) {
    return !choice.usesColumn(j) && !(table.columns[j].isEmpty() && table.columns[j].name.empty());
  });
}

}  // namespace

Selection select(const Table& table, const Choice& choice, const Progress& progress) {
  requireUnambiguousFirstRow(table);
  for (const std::size_t j : choice.features) {
    if (j != Choice::zeroColumn) requireCalculatedColumn(table, j);
  }
  if (choice.label) requireCalculatedColumn(table, *choice.label);
  requireUnambiguousNumbers(table, choice);
  const std::size_t dimension = choice.features.size();
  requireWithinLimits(table.rowCount(), dimension);
  const Column& labelColumn = table.columns[choice.label.value_or(0)];
  LabelEncoder labelEncoder(labelColumn, choice.mapping);

  std::vector<double> coordinates;
  coordinates.reserve(table.rowCount() * dimension);
  std::vector<std::int8_t> labels;
  std::vector<std::uint32_t> lineNumbers;
  labels.reserve(table.rowCount());
  lineNumbers.reserve(table.rowCount());
  std::vector<std::uint32_t> incompleteLines;
  std::size_t excludedRowCount = 0;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    progress.reportEvery(4096, row, table.rowCount());
    const bool isLabelMissing = choice.label && labelEncoder.isMissing(row);
    const std::optional<int> y = choice.label && !isLabelMissing ? labelEncoder.findLabel(row) : 1;
    if (!y) {
      ++excludedRowCount;
    } else if (appendFeatures(table, choice, row, coordinates) && !isLabelMissing) {
      labels.push_back(static_cast<std::int8_t>(*y));
      lineNumbers.push_back(table.lineNumbers[row]);
    } else {
      coordinates.resize(labels.size() * dimension);
      incompleteLines.push_back(table.lineNumbers[row]);
    }
  }
  if (labels.empty() && incompleteLines.empty())
    throw DataError(Message::tr("no row has any of the selected classes"));
  if (labels.empty()) throw DataError(Message::tr("every row has a missing value in the selected columns"));

  Selection selection{
      Dataset(dimension, std::move(coordinates), std::move(labels), choice.mapping.classes.size()),
      std::move(lineNumbers),
      {}};
  std::vector<Message>& notes = selection.notes = describeLabel(table, choice, selection.data);
  notes.insert(notes.end(), table.notes.begin(), table.notes.end());
  if (!incompleteLines.empty()) {
    notes.push_back(Message::tr("Rows skipped for a gap: %1 (the first on line %2).")
                        .arg(incompleteLines.size())
                        .arg(incompleteLines.front()));
  }
  if (excludedRowCount > 0) {
    notes.push_back(Message::tr("Rows of other classes, left out: %1 (%2).")
                        .arg(excludedRowCount)
                        .arg(joinExcerpts(listUnmappedClasses(table, choice))));
  }
  constexpr std::size_t minCounterRowCount = 10;
  if (choice.features.front() == 0 && table.naming == ColumnNaming::Header &&
      table.rowCount() >= minCounterRowCount && isConsecutiveSequence(table.columns[0])) {
    notes.push_back(Message::tr("Column %1 counts up as row numbers do, and is used as a feature.")
                        .arg(table.getColumnTitle(0)));
  }
  if (const std::vector<std::size_t> unused = listUnusedColumns(table, choice); !unused.empty())
    notes.push_back(Message::tr("Columns left out: %1.").arg(table.joinColumnTitles(unused)));
  return selection;
}

bool hasRowOfMappedClass(const Table& table, const Choice& choice) {
  return std::ranges::any_of(listClasses(table.columns[choice.label.value()]), [&](const LabelClass& c) {
    return choice.mapping.findLabel(c.name).has_value();
  });
}

Preprocessing recipeOf(const Table& table, const Choice& choice) {
  const std::size_t label = choice.label.value();
  Preprocessing preprocessing;
  preprocessing.names = {{},
                         table.columns[label].name,
                         choice.mapping.positive,
                         choice.mapping.negative,
                         choice.mapping.classes};
  std::vector<std::string>& featureNames = preprocessing.names.features;
  for (const std::size_t j : choice.features)
    featureNames.push_back(j == Choice::zeroColumn ? getDefaultFeatureName(featureNames.size())
                                                   : table.getColumnName(j));
  if (preprocessing.names.label.empty())
    preprocessing.names.label = table.findColumnsByName("y").empty() ? "y" : "label";
  preprocessing.otherClasses = listUnmappedClasses(table, choice);
  preprocessing.columnIndices = {table.naming, table.columns.size(), choice.features, label,
                                 std::vector<std::size_t>()};
  const ChoiceRequest emptyRequest;
  constexpr std::size_t maxValueCount = 10;
  for (const std::size_t j : choice.features) {
    if (j != Choice::zeroColumn && listClasses(table.columns[j], maxValueCount).size() <= maxValueCount &&
        ClassMatcher(preprocessing, emptyRequest).matchesColumn(table.columns[j]))
      preprocessing.columnIndices.labelLikeColumns->push_back(j);
  }
  return preprocessing;
}

}  // namespace perceptron
