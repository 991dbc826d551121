#include "core/reading/choice.h"

#include "core/reading/column_checks.h"
#include "core/reading/roles.h"

namespace perceptron {
namespace {

/// Returns the requested label column, or else the only candidate. Prefers candidates that are not in
/// `features`.
std::size_t chooseLabelColumn(const Table& table, const ChoiceRequest& request,
                              const std::vector<std::size_t>& features) {
  if (!request.label.empty()) return resolveColumn(table, request.label);
  const std::string& expectedClass = request.positive.empty() ? request.negative : request.positive;
  std::vector<std::size_t> candidates =
      request.isMulticlass ? findMulticlassLabelCandidates(table) : findLabelCandidates(table, expectedClass);
  if (candidates.empty())
    throw DataError(Message::tr("there is only one column; a point needs coordinates and a label"));
  const auto isFeature = [&](std::size_t j) { return std::ranges::contains(features, j); };
  if (!std::ranges::all_of(candidates, isFeature)) std::erase_if(candidates, isFeature);
  return getUniqueLabelColumn(table, candidates);
}

/// Throws DataError if the table appears to have a row for each feature and a column for each point.
void rejectTransposedTable(const Table& table) {
  const Column& firstColumn = table.columns.front();
  const std::string_view lastCell = firstColumn.textValue(table.rowCount() - 1);
  const bool hasFeatureNames =
      firstColumn.textCount() == table.rowCount() && (isLabelName(lastCell) || lastCell == "y");
  if (table.naming == ColumnNaming::Position && hasFeatureNames &&
      countRowsOfClass(firstColumn, lastCell) == 1 && table.columns.size() > 2)
    throw DataError(
        Message::tr("the table is transposed. Each point must be a row, and each feature a column"));
}

/// Returns the mapping for a request that names neither a positive nor a negative class.
LabelMapping inferMapping(const Table& table, std::size_t label, const ChoiceRequest& request) {
  const std::vector<LabelClass> classes = listValidatedClasses(table, label);
  if (const auto mapping = inferBinaryMapping(classes); mapping && !request.isMulticlass) return *mapping;
  if (request.label.empty() && classes.size() > 2 &&
      countFractionalClasses(table.columns[label], classes) > 1) {
    throw AmbiguousDataError(Message::tr("no label column was found: column %1 has continuous values (%2)")
                                 .arg(table.getColumnTitle(label))
                                 .arg(joinExcerpts(listClassNames(classes))),
                             "--label");
  }
  if (request.isMulticlass) return createMulticlassMapping(table, label);
  throw AmbiguousDataError(Message::tr("line %1, column %2: “%3” is a third class (there are %4)")
                               .arg(table.lineNumbers[classes[2].firstRow])
                               .arg(table.getColumnTitle(label))
                               .arg(createExcerpt(classes[2].name))
                               .arg(joinExcerpts(listClassNames(classes))),
                           "--multiclass winner|rivals|one-vs-rest, --positive, --negative");
}

/// Throws DataError for a single text cell among numeric labels, which would otherwise be mapped to −1 with
/// all other classes.
void rejectSingleTextLabel(const Table& table, std::size_t label, const std::string& positiveClass) {
  const Column& column = table.columns[label];
  if (column.role == ImportRole::Category || column.textCount() == 0 ||
      2 * column.numberCount() <= column.size())
    return;
  for (const LabelClass& c : listClasses(column)) {
    if (!column.textValue(c.firstRow).empty() && c.name != positiveClass &&
        countRowsOfClass(column, c.name) == 1)
      throwNotANumberError(table, label, c);
  }
}

/// Returns the mapping for a request that names the positive class, the negative class or both.
LabelMapping createRequestedMapping(const Table& table, std::size_t label, const ChoiceRequest& request) {
  std::vector<std::string> classes = listClassNames(listClasses(table.columns[label]));
  if (const std::string& naSpelling = table.columns[label].naSpelling();
      !naSpelling.empty() && (request.positive == naSpelling || request.negative == naSpelling))
    classes.push_back(naSpelling);
  const auto findClass = [&](std::string_view name) {
    const auto found =
        std::ranges::find_if(classes, [&](const std::string& c) { return isSameClass(c, name); });
    if (found != classes.end()) return *found;
    throw UsageError(Message::tr("column %1 has no class “%2” (there are %3)")
                         .arg(table.getColumnTitle(label))
                         .arg(createExcerpt(name))
                         .arg(joinExcerpts(classes)));
  };
  const auto getOtherClass = [&](const std::string& name) {
    return name == classes.front() ? classes.back() : classes.front();
  };
  if (request.positive.empty()) {
    if (classes.size() != 2)
      throw UsageError(Message::tr("the positive class is required unless there are exactly two classes"));
    return {getOtherClass(findClass(request.negative)), findClass(request.negative)};
  }
  const std::string positive = findClass(request.positive);
  if (request.negative.empty() && classes.size() > 2) rejectSingleTextLabel(table, label, positive);
  if (request.negative.empty()) return {positive, classes.size() == 2 ? getOtherClass(positive) : ""};
  if (positive == findClass(request.negative)) throw UsageError(Message::tr("the two classes must differ"));
  return {positive, findClass(request.negative)};
}

/// Throws DataError for a column of numeric classes that has a few text cells. Such a column is probably the
/// label, and the text prevents its detection.
void rejectMistypedLabels(const Table& table) {
  constexpr std::size_t maxValueCount = 12;
  for (const std::size_t j : findFeatureCandidates(table, std::nullopt)) {
    const Column& column = table.columns[j];
    if (column.textCount() > 0 && listClasses(column, maxValueCount).size() <= maxValueCount &&
        !column.hasFractions())
      listValidatedClasses(table, j);  // Only its exception is needed.
  }
}

[[noreturn]] void throwNoFeatureError(const Table& table, std::size_t label) {
  const Columns ignoredColumns =
      findColumnsIf(table, [&](std::size_t j) { return j != label && table.columns[j].isNumeric(); });
  if (ignoredColumns.empty()) throw DataError(Message::tr("there is no column of numbers besides the label"));
  throw DataError(Message::tr("there are no features: besides the label, the only numbers are row numbers, "
                              "identifiers, dates or categories (%1)")
                      .arg(table.joinColumnTitles(ignoredColumns)));
}

Choice chooseColumnsAndClasses(const Table& table, const ChoiceRequest& request) {
  Choice choice;
  for (const std::string& name : request.columns) choice.features.push_back(resolveColumn(table, name));
  const std::size_t label = choice.label.emplace(chooseLabelColumn(table, request, choice.features));
  rejectLabelAsFeature(table, choice.features, label);
  if (request.columns.empty()) choice.features = findFeatureCandidates(table, label);
  if (choice.features.empty()) throwNoFeatureError(table, label);
  requireCalculatedColumn(table, label);
  if (table.columns[label].isEmpty())
    throw DataError(Message::tr("the label column, %1, is empty").arg(table.getColumnTitle(label)));
  const bool areClassesRequested = !request.positive.empty() || !request.negative.empty();
  if (areClassesRequested && request.isMulticlass)
    throw UsageError(Message::tr("a multiclass problem has no positive or negative class"));
  choice.mapping = areClassesRequested ? createRequestedMapping(table, label, request)
                                       : inferMapping(table, label, request);
  return choice;
}

}  // namespace

bool Choice::usesColumn(std::size_t column) const {
  return column == label || std::ranges::contains(features, column);
}

Choice choose(const Table& table, const ChoiceRequest& request) {
  if (request.columns.empty()) rejectTransposedTable(table);
  requireUnambiguousFirstRow(table);
  if (request.columns.empty()) {
    for (const std::size_t j : findFeatureCandidates(table, std::nullopt)) requireCalculatedColumn(table, j);
  }
  Choice choice;
  try {
    choice = chooseColumnsAndClasses(table, request);
  } catch (const Error&) {
    if (request.label.empty() && request.columns.empty() && findNamedLabelColumns(table).empty())
      rejectMistypedLabels(table);
    throw;
  }
  if (request.columns.empty()) requireUnambiguousFeatures(table, choice.features);
  return choice;
}

Choice createChoice(const Preprocessing& preprocessing) {
  return {preprocessing.columnIndices.features, preprocessing.columnIndices.label,
          LabelMapping::fromNames(preprocessing.names)};
}

}  // namespace perceptron
