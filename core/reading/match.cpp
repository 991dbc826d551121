#include <ranges>

#include "core/reading/class_matcher.h"
#include "core/reading/column_checks.h"
#include "core/reading/roles.h"
#include "core/reading/row_identifiers.h"

// A second table is matched by column name or by LIBSVM index. Column positions are used only if one of the
// two tables has no names.

namespace perceptron {
namespace {

[[noreturn]] void throwColumnAmbiguity(const Message& reason) {
  throw AmbiguousDataError(reason, "--columns");
}

/// Returns the column for each feature name of `preprocessing`. Throws AmbiguousDataError if one has no
/// match.
Columns matchFeaturesByName(const Table& table, const Preprocessing& preprocessing) {
  Columns features;
  std::vector<std::string> missingNames;
  for (std::size_t k = 0; k < preprocessing.names.features.size(); ++k) {
    Columns matches = table.findColumnsByName(preprocessing.names.features[k]);
    // Columns with the same name can be distinguished only by their index in the preprocessing.
    if (matches.size() > 1)
      std::erase_if(matches, [&](std::size_t j) { return j != preprocessing.columnIndices.features[k]; });
    if (matches.empty() || std::ranges::contains(features, matches.front())) {
      missingNames.push_back(preprocessing.names.features[k]);
    } else {
      features.push_back(matches.front());
    }
  }
  if (missingNames.empty()) return features;
  const auto allColumns = std::views::iota(std::size_t{0}, table.columns.size()) | std::ranges::to<Columns>();
  throwColumnAmbiguity(Message::tr("no column matches %1 (there are %2)")
                           .arg(joinExcerpts(missingNames))
                           .arg(table.joinColumnTitles(allColumns)));
}

/// Returns the column for each LIBSVM index of `preprocessing`, or Choice::zeroColumn for an index that
/// `table` lacks.
Columns matchFeaturesByIndex(const Table& table, const Preprocessing& preprocessing) {
  const std::vector<std::string>& names = preprocessing.names.features;
  Columns features;
  for (const std::string& name : names) {
    const Columns matches = table.findColumnsByName(name);
    features.push_back(matches.empty() || table.columns[matches[0]].role == ImportRole::Label
                           ? Choice::zeroColumn
                           : matches[0]);
  }
  // The index bases differ if only `table` uses index 0, or if only the preprocessing does and `table`
  // exceeds the preprocessing's highest index.
  const bool isZeroBased = table.getColumnName(0) == "x0";
  const bool isSavedZeroBased =
      names.front() == 'x' + std::to_string(preprocessing.columnIndices.features.front());
  if ((isZeroBased && !isSavedZeroBased) ||
      (isSavedZeroBased && !isZeroBased && table.columns.size() >= preprocessing.columnIndices.columnCount))
    throwColumnAmbiguity(Message::tr("the indices start from 0 in one LIBSVM file and from 1 in the other"));
  return features;
}

/// Finds the unique alignment of a table's columns with the preprocessing's, when there are no names to
/// match.
class PositionMatcher {
 public:
  PositionMatcher(const Table& table, const Preprocessing& preprocessing, const ClassMatcher& classMatcher,
                  std::optional<std::size_t> label)
      : table_(table),
        preprocessing_(preprocessing),
        classMatcher_(classMatcher),
        labelColumns_(label ? Columns{*label} : findNamedLabelColumns(table)) {}

  /// Returns the matching choice, with no class mapping. Throws AmbiguousDataError if there is none or more
  /// than one.
  Choice findChoice() const {
    const ColumnIndices& savedColumns = preprocessing_.columnIndices;
    const Choice savedChoice{savedColumns.features, savedColumns.label, {}};
    const bool hasSameWidth = table_.columns.size() == savedColumns.columnCount;
    if (hasSameWidth && isMatch(savedChoice)) return savedChoice;

    std::vector<Choice> matchingChoices;
    for (const Choice& candidate : listAlternatives()) {
      if (isMatch(candidate) &&
          !std::ranges::contains(matchingChoices, candidate.features, &Choice::features))
        matchingChoices.push_back(candidate);
    }
    if (matchingChoices.size() == 1) return matchingChoices.front();
    if (matchingChoices.size() > 1) {
      throwColumnAmbiguity(Message::tr("the features could be the columns %1, or %2")
                               .arg(table_.joinColumnTitles(matchingChoices[0].features))
                               .arg(table_.joinColumnTitles(matchingChoices[1].features)));
    }
    if (hasSameWidth && labelColumns_.empty() && hasValidFeatures(savedChoice))
      return savedChoice;  // Class matching reports the error.
    throwColumnAmbiguity(Message::tr("the %1 columns do not match the features %2, with or without a label")
                             .arg(table_.columns.size())
                             .arg(joinExcerpts(preprocessing_.names.features)));
  }

 private:
  /// Returns the alternative column layouts: only the features and a label, the preprocessing's table without
  /// its label, and only the features.
  std::vector<Choice> listAlternatives() const {
    const ColumnIndices& savedColumns = preprocessing_.columnIndices;
    std::vector<Choice> candidates;
    for (const std::size_t label :
         labelColumns_.empty() ? Columns{table_.columns.size() - 1, 0} : labelColumns_)
      candidates.push_back({findFeatureCandidates(table_, label), label, {}});
    const bool lacksLabel = table_.columns.size() + 1 == savedColumns.columnCount;
    if (lacksLabel) {
      candidates.push_back({savedColumns.features, {}, {}});
      for (std::size_t& j : candidates.back().features) j -= j > savedColumns.label ? 1 : 0;
    }
    if (!lacksLabel || table_.columns.size() > savedColumns.features.size())
      candidates.push_back({findFeatureCandidates(table_, {}), {}, {}});
    return candidates;
  }

  /// Whether `candidate` has as many features as the preprocessing, and each is a usable numeric column.
  bool hasValidFeatures(const Choice& candidate) const {
    const auto isFeature = [&](std::size_t j) {
      const bool isRoleOnlyInferred =
          table_.naming == ColumnNaming::Position && table_.columns[j].role == ImportRole::Unknown;
      return table_.columns[j].isNumeric() && (isRoleOnlyInferred || !isIgnoredColumn(table_, j)) &&
             !std::ranges::contains(labelColumns_, j);
    };
    return candidate.features.size() == preprocessing_.columnIndices.features.size() &&
           std::ranges::all_of(candidate.features, isFeature);
  }

  /// Whether both the features and the label of `candidate` are consistent with the preprocessing.
  bool isMatch(const Choice& candidate) const {
    if (!hasValidFeatures(candidate)) return false;
    if (!labelColumns_.empty())
      return candidate.label && std::ranges::contains(labelColumns_, *candidate.label);
    if (usesIdAsFeature(candidate)) return false;
    if (!candidate.label) return !usesLabelAsFeature(candidate);
    const Column& column = table_.columns[*candidate.label];
    return classMatcher_.matchesColumn(column) ||
           (!column.isNumeric() && candidate.label == preprocessing_.columnIndices.label);
  }

  /// Whether `candidate` uses a first column of consecutive numbers as a feature, although the preprocessing
  /// does not use its first column.
  bool usesIdAsFeature(const Choice& candidate) const {
    const auto usesFirstColumn = [](const Columns& features) { return std::ranges::contains(features, 0); };
    return usesFirstColumn(candidate.features) && !usesFirstColumn(preprocessing_.columnIndices.features) &&
           preprocessing_.columnIndices.label != 0 && table_.rowCount() > 2 &&
           isConsecutiveSequence(table_.columns.front());
  }

  /// Whether the first or last column, whichever is on the label's side, is used as a feature but holds only
  /// class values, although that feature did not in the preprocessing's table.
  bool usesLabelAsFeature(const Choice& candidate) const {
    const ColumnIndices& savedColumns = preprocessing_.columnIndices;
    const std::size_t outerColumn = savedColumns.label == 0 ? 0 : table_.columns.size() - 1;
    const auto feature = std::ranges::find(candidate.features, outerColumn);
    if (feature == candidate.features.end() || table_.rowCount() < 2 ||
        !classMatcher_.matchesColumn(table_.columns[outerColumn]))
      return false;
    if (!savedColumns.labelLikeColumns)
      return !std::ranges::all_of(table_.columns,
                                  [&](const Column& c) { return classMatcher_.matchesColumn(c); });
    const auto k = static_cast<std::size_t>(feature - candidate.features.begin());
    return !std::ranges::contains(*savedColumns.labelLikeColumns, savedColumns.features[k]);
  }

  const Table& table_;
  const Preprocessing& preprocessing_;
  const ClassMatcher& classMatcher_;
  Columns labelColumns_;
};

/// Reorders `features` by a header such as "x2,x1", for a Preprocessing whose table had no column names.
void reorderFeaturesByHeader(const Table& table, const Preprocessing& preprocessing, Columns& features) {
  Columns matches;
  for (const std::string& name : preprocessing.names.features) {
    const Columns columns = table.findColumnsByName(name);
    if (columns.size() == 1 && !table.columns[columns.front()].name.empty())
      matches.push_back(columns.front());
  }
  if (std::ranges::is_permutation(matches, features)) features = matches;
}

/// Finds the label column outside `features`: by the preprocessing's label name, by a conventional label
/// name, or by its class values, in that order.
std::optional<std::size_t> findLabelColumn(const Columns& features, const Table& table,
                                           const Preprocessing& preprocessing,
                                           const ClassMatcher& classMatcher) {
  const Columns columnsWithClasses = findColumnsIf(table, [&](std::size_t j) {
    // A named column of 0/1 or yes/no values is not necessarily the label.
    const Column& column = table.columns[j];
    const bool hasDistinctiveClasses = column.isNumeric()
                                           ? countRowsOfClass(column, "-1") > 0
                                           : getClassNameSign(preprocessing.names.positive) == 0;
    return (hasDistinctiveClasses || column.name.empty()) && !isIgnoredColumn(table, j) &&
           classMatcher.matchesColumn(column);
  });
  const bool bothHaveHeaders =
      table.naming == ColumnNaming::Header && preprocessing.columnIndices.naming == ColumnNaming::Header;
  for (Columns candidates : {bothHaveHeaders ? table.findColumnsByName(preprocessing.names.label) : Columns(),
                             findNamedLabelColumns(table), columnsWithClasses}) {
    std::erase_if(candidates, [&](std::size_t j) { return std::ranges::contains(features, j); });
    if (!candidates.empty()) return getUniqueLabelColumn(table, candidates);
  }
  return std::nullopt;
}

}  // namespace

Choice match(const Table& table, const Preprocessing& preprocessing, const ChoiceRequest& request) {
  requireUnambiguousFirstRow(table);
  const ClassMatcher classMatcher(preprocessing, request);
  const bool hasSameNaming = table.naming == preprocessing.columnIndices.naming;
  Choice choice;
  if (!request.label.empty()) choice.label = resolveColumn(table, request.label);
  if (!request.columns.empty()) {
    for (const std::string& name : request.columns) choice.features.push_back(resolveColumn(table, name));
    if (choice.features.size() != preprocessing.names.features.size())
      throw UsageError(Message::tr("expected %1 feature columns, but %2 were specified")
                           .arg(preprocessing.names.features.size())
                           .arg(choice.features.size()));
  } else if (hasSameNaming && table.naming == ColumnNaming::Header) {
    choice.features = matchFeaturesByName(table, preprocessing);
  } else if (hasSameNaming && table.naming == ColumnNaming::Index) {
    choice.features = matchFeaturesByIndex(table, preprocessing);
  } else {
    choice = PositionMatcher(table, preprocessing, classMatcher, choice.label).findChoice();
    reorderFeaturesByHeader(table, preprocessing, choice.features);
  }

  if (!choice.label) choice.label = findLabelColumn(choice.features, table, preprocessing, classMatcher);
  if (!choice.label || table.columns[*choice.label].isEmpty()) return {choice.features, {}, {}};
  rejectLabelAsFeature(table, choice.features, *choice.label);
  choice.mapping = classMatcher.createMapping(table, *choice.label);
  return choice;
}

}  // namespace perceptron
