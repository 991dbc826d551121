#include "ui/application/grading/table_schema.h"

#include <deque>
#include <ranges>
#include <set>

#include "core/support/keywords.h"
#include "ui/application/grading/column_fit.h"
#include "ui/application/grading/key_column_candidates.h"
#include "ui/application/grading/row_kinds.h"

namespace perceptron::ui {
namespace {

/// The cost of a mismatch under an unambiguous candidate. It is below 1, so that errors in a table with the
/// usual columns do not favor an unusual schema.
constexpr double unambiguousMismatchCost = 0.5;
/// Schemas whose costs on the first rows differ by no more than this are all tried on the whole table.
constexpr double costTolerance = 0.5;
/// Candidates are first evaluated on this many rows, which rejects most of them cheaply.
constexpr std::size_t maxPrefixRows = 10;

MismatchCount countWrongCells(const WrittenTable& writtenTable, const GradingResult& grading) {
  MismatchCount count;
  for (std::size_t row = 0; row < writtenTable.rows.size(); ++row) {
    std::set<std::size_t> columns;
    std::set<std::size_t> wrongColumns;
    for (std::size_t k = 0; k < writtenTable.rows[row].size(); ++k) {
      columns.insert(writtenTable.rows[row][k].column);
      if (grading.rows[row].grades[k] == Grade::Wrong) wrongColumns.insert(writtenTable.rows[row][k].column);
    }
    count = {count.mismatches + wrongColumns.size(), count.cells + columns.size()};
  }
  return count;
}

/// The result of grading a table under one KeyColumnCandidate.
struct CandidateEvaluation {
  const KeyColumnCandidate* candidate = nullptr;
  ScoredSchema scored;
  bool isIncomplete = false;
  /// Whether the key columns have no mismatch.
  bool areKeyColumnsCorrect = false;
};

/// Grades the first `rowCount` rows by the columns of `candidate`, and fits the other columns to the result.
CandidateEvaluation evaluateCandidate(const TableColumns& columns, const KeyColumnCandidate& candidate,
                                      std::size_t rowCount, const Progress& progress) {
  const Assignment& assignment = columns.assignment();
  WrittenTable writtenTable = columns.buildWrittenTable(candidate.roles, candidate.rowKind, rowCount);
  const GradingResult grading = gradeWrittenTable(writtenTable, assignment, {}, progress);
  const MismatchCount count = countWrongCells(writtenTable, grading);
  ScoredSchema base{
      {candidate.roles, candidate.rowKind, writtenTable.hasZeroOneLabels, {}},
      count.mismatches,
      static_cast<double>(count.mismatches) * (candidate.isUnambiguous ? unambiguousMismatchCost : 1) +
          candidate.priorCost * static_cast<double>(writtenTable.rows.size())};

  const auto isUncertain = [&](std::size_t column) {
    // The position of a column determines its role only in the usual layout with no headings.
    const bool hasUsualPosition = candidate.isUnambiguous && columns.table().heading(column).isEmpty();
    if (!hasUsualPosition && !count.isSignificantMatch() && columns.headingRoles(column).empty()) return true;
    if (candidate.roles[column] != ColumnRole{{Quantity::RowNumber}}) return false;
    // A counter that is wrong in most rows counts something else.
    const TraceRowEvaluator evaluator(*assignment.data, assignment.settings, writtenTable.hasZeroOneLabels);
    const MismatchCount counter =
        countMismatches(columns, column, candidate.roles[column], evaluator, grading, writtenTable.rowKind);
    return counter.mismatches >= 3 && 4 * counter.mismatches > 3 * counter.cells;
  };
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (!candidate.roles[column].empty() && isUncertain(column))
      base.schema.uncertainColumns.push_back(column);
  }

  std::optional<ScoredSchema> best;
  for (const bool zeroOne : {writtenTable.hasZeroOneLabels, !writtenTable.hasZeroOneLabels}) {
    ScoredSchema scored = base;
    scored.schema.usesZeroOneLabels = zeroOne;
    fitDerivedColumns(scored, columns, grading);
    if (!best || scored.cost < best->cost) best = std::move(scored);
    if (best->cost == base.cost) break;
  }
  return {&candidate, std::move(*best), grading.missingWork.has_value(), count.mismatches == 0};
}

/// Returns the columns to which two schemas give different roles.
std::vector<std::size_t> listDifferingColumns(const TableSchema& first, const TableSchema& second) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < first.roles.size(); ++column) {
    if (first.roles[column] != second.roles[column]) columns.push_back(column);
  }
  return columns;
}

/// Returns whether `alternative` gives a heading a more usual role than `best` does, or else has a lower
/// prior cost.
bool isMoreUsual(const CandidateEvaluation& alternative, const CandidateEvaluation& best,
                 const TableColumns& columns) {
  const TableSchema& schema = best.scored.schema;
  for (const std::size_t column : listDifferingColumns(schema, alternative.scored.schema)) {
    // With no heading, a first column that counts the rows is most likely their number.
    if (schema.roles[column] == ColumnRole{{Quantity::RowNumber}} &&
        columns.table().heading(column).isEmpty())
      return false;
    const std::vector<ColumnRole>& roles = columns.headingRoles(column);
    const auto alternativePosition = std::ranges::find(roles, alternative.scored.schema.roles[column]);
    const auto bestPosition = std::ranges::find(roles, schema.roles[column]);
    if (alternativePosition != roles.end() && bestPosition != roles.end())
      return alternativePosition < bestPosition;
  }
  return alternative.candidate->priorCost < best.candidate->priorCost;
}

/// Returns a schema that is more usual than `best`, and has `mismatchCount` mismatches in the whole table.
std::optional<CandidateEvaluation> findMoreUsualSchema(
    const CandidateEvaluation& best, std::size_t mismatchCount,
    const std::vector<CandidateEvaluation>& prefixEvaluations, const TableColumns& columns,
    const Progress& progress) {
  for (const CandidateEvaluation& evaluation : prefixEvaluations) {
    if (evaluation.candidate->rowKind != best.candidate->rowKind ||
        evaluation.scored.mismatchCount > mismatchCount || !isMoreUsual(evaluation, best, columns))
      continue;
    CandidateEvaluation alternative =
        evaluateCandidate(columns, *evaluation.candidate, columns.table().rows.size(), progress);
    if (alternative.scored.mismatchCount == mismatchCount &&
        alternative.scored.schema.uncertainColumns.empty() &&
        (best.isIncomplete || !alternative.isIncomplete))
      return alternative;
  }
  return std::nullopt;
}

/// Returns a schema whose weights are correct and complete, for a table that has a column under an unknown
/// heading. Such a column must not be the reason for a schema under which the weights are wrong.
std::optional<CandidateEvaluation> findCorrectCandidate(
    const CandidateEvaluation& best, const std::vector<CandidateEvaluation>& prefixEvaluations,
    const TableColumns& columns, const Progress& progress) {
  // Nor must a score that is computed with the new weights select the "before the update" roles.
  const auto hasBeforeRole = [](const CandidateEvaluation& evaluation) {
    return std::ranges::any_of(evaluation.candidate->roles, [](const ColumnRole& role) {
      return !role.empty() && role.front().isBeforeUpdate;
    });
  };
  bool hasUnknownHeading = false;
  for (std::size_t column = 0; column < columns.size(); ++column)
    hasUnknownHeading |= !columns.table().heading(column).isEmpty() && columns.headingRoles(column).empty();
  for (const CandidateEvaluation& prefixEvaluation : prefixEvaluations) {
    const bool isMoreUsualTiming = hasBeforeRole(best) && !hasBeforeRole(prefixEvaluation);
    if (!prefixEvaluation.areKeyColumnsCorrect || !(hasUnknownHeading || isMoreUsualTiming)) continue;
    CandidateEvaluation evaluation =
        evaluateCandidate(columns, *prefixEvaluation.candidate, columns.table().rows.size(), progress);
    if (evaluation.areKeyColumnsCorrect && !evaluation.isIncomplete) return evaluation;
  }
  return std::nullopt;
}

/// Returns `candidate` with "w0 w1 w2" read as an array whose last entry is the bias, if the table is then
/// correct. `storage` owns the candidates that the result points to.
std::optional<CandidateEvaluation> tryBiasLast(KeyColumnCandidate candidate,
                                               std::deque<KeyColumnCandidate>& storage,
                                               const TableColumns& columns, const Progress& progress) {
  const ColumnRole firstBias{{Quantity::Bias, 0, false, BiasForm::Weight}};
  const auto first = std::ranges::find(candidate.roles, firstBias);
  const auto entryCount = static_cast<std::ptrdiff_t>(columns.context().featureCount) + 1;
  if (candidate.roles.end() - first < entryCount ||
      first[entryCount - 1] != ColumnRole{{Quantity::Weight, columns.context().featureCount - 1}})
    return std::nullopt;
  std::rotate(first, first + 1, first + entryCount);
  for (const RowKind kind : listRowKinds(columns, candidate.roles)) {
    candidate.rowKind = kind;
    const std::size_t prefixRowCount = std::min(maxPrefixRows, columns.table().rows.size());
    if (evaluateCandidate(columns, candidate, prefixRowCount, progress).scored.mismatchCount > 0) continue;
    CandidateEvaluation evaluation =
        evaluateCandidate(columns, storage.emplace_back(candidate), columns.table().rows.size(), progress);
    if (evaluation.scored.mismatchCount == 0 && !evaluation.isIncomplete) return evaluation;
  }
  return std::nullopt;
}

/// Returns the schema that differs from `best` only in taking the weights to be those before each update, if
/// the table is correct and complete under it.
std::optional<CandidateEvaluation> tryWeightsBeforeUpdate(const CandidateEvaluation& best,
                                                          const std::vector<KeyColumnCandidate>& candidates,
                                                          const TableColumns& columns,
                                                          const Progress& progress) {
  std::vector<ColumnRole> roles = best.candidate->roles;
  for (ColumnRole& role : roles) {
    for (Field& field : role) field.isBeforeUpdate = field.isParameter();
  }
  for (const KeyColumnCandidate& candidate : candidates) {
    if (candidate.roles != roles) continue;
    CandidateEvaluation evaluation =
        evaluateCandidate(columns, candidate, columns.table().rows.size(), progress);
    if (evaluation.scored.mismatchCount == 0 && !evaluation.isIncomplete) return evaluation;
  }
  return std::nullopt;
}

/// Returns the schema with the fewest mismatches among the row `kinds` and the two label encodings.
TableSchema chooseRowKind(const TableColumns& columns, const std::vector<ColumnRole>& roles,
                          const std::vector<RowKind>& kinds, const Progress& progress) {
  const Assignment& assignment = columns.assignment();
  std::optional<ScoredSchema> best;
  for (const RowKind kind :
       getCapabilities(assignment.settings).isSingleSample ? kinds : std::vector{RowKind::Updates}) {
    for (const bool zeroOne :
         {assignment.symbols.usesZeroOneLabels(), !assignment.symbols.usesZeroOneLabels()}) {
      const TableSchema schema{roles, kind, zeroOne, {}, {}, false};
      WrittenTable writtenTable = schema.toWrittenTable(columns);
      const GradingResult grading = gradeWrittenTable(writtenTable, assignment, {}, progress);
      const std::size_t mismatchCount = countWrongCells(writtenTable, grading).mismatches;
      if (!best || mismatchCount < best->mismatchCount) best = {schema, mismatchCount};
      if (mismatchCount == 0) return best->schema;
    }
  }
  return best->schema;
}

/// Gives each column the most likely role of its heading. This is the fallback if no column can be the
/// weights.
TableSchema inferSchemaFromHeadings(const TableColumns& columns, const Progress& progress) {
  TableSchema schema{std::vector<ColumnRole>(columns.size()), columns.assignment().rowKind, false, {}};
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::vector<ColumnRole>& roles = columns.headingRoles(column);
    if (!roles.empty()) schema.roles[column] = roles.front();
    if (roles.empty() && !columns.listPossibleRoles(column).empty())
      schema.uncertainColumns.push_back(column);
  }
  if (schema.uncertainColumns.empty()) schema = createSchemaFromRoles(columns, schema.roles, progress);
  schema.isInferred = true;
  return schema;
}

/// Returns the schema of the built-in table layout whose header matches that of `columns`, if any.
std::optional<TableSchema> matchBuiltInLayout(const TableColumns& columns) {
  const Assignment& assignment = columns.assignment();
  for (const RowKind kind : listEnumValues<RowKind>()) {
    const LayoutContext layoutContext = assignment.createLayoutContext(kind);
    const ColumnLayout bookLayout = createBookLayout(layoutContext);
    const ColumnLayout fullLayout = createFullLayout(layoutContext, assignment.names);
    for (const ColumnLayout& layout : {bookLayout, flattenLayout(bookLayout, layoutContext),
                                       createKeyedLayout(bookLayout, layoutContext, assignment.names),
                                       createWorksheetLayout(layoutContext), fullLayout,
                                       createKeyedLayout(fullLayout, layoutContext, assignment.names)}) {
      TableSchema schema{{}, kind, assignment.symbols.usesZeroOneLabels(), {}};
      for (std::size_t column = 0; column < layout.size() && layout.size() == columns.size(); ++column) {
        const ColumnShape& shape = columns.shapes()[column];
        const bool isFormula = layout[column].style == TableColumn::Style::Formula;
        const bool matchesShape = shape.kind == ColumnShape::Kind::Empty ||
                                  (isFormula ? shape.kind == ColumnShape::Kind::Formula
                                             : shape.arity == layout[column].fields.size());
        if (matchesShape &&
            normalizeHeading(layout[column].title) == normalizeHeading(columns.table().heading(column)))
          schema.roles.push_back(layout[column].fields);
      }
      if (schema.roles.size() == columns.size()) return schema;
    }
  }
  return std::nullopt;
}

}  // namespace

GradingResult gradeWrittenTable(WrittenTable& table, const Assignment& assignment,
                                const GradingOptions& options, const Progress& progress) {
  GradingResult grading = gradeTable(assignment.data, assignment.settings, table, options, progress);
  if (!grading.firstError || grading.rows.front().role != GradedRow::Role::Initial ||
      grading.rows.front().isCorrect())
    return grading;
  table.beginsWithStep = true;
  GradingResult regraded = gradeTable(assignment.data, assignment.settings, table, options, progress);
  if (!regraded.firstError) return regraded;
  table.beginsWithStep = false;
  return grading;
}

WrittenTable TableSchema::toWrittenTable(const TableColumns& columns) const {
  WrittenTable writtenTable = columns.buildWrittenTable(roles, rowKind, columns.table().rows.size());
  writtenTable.hasZeroOneLabels = usesZeroOneLabels;
  return writtenTable;
}

TableSchema inferSchema(const TableColumns& columns, const Progress& progress) {
  constexpr std::size_t minFullEvaluations = 4;
  constexpr std::size_t maxFullEvaluations = 16;
  if (const std::optional<TableSchema> builtIn = matchBuiltInLayout(columns))
    return chooseRowKind(columns, builtIn->roles, {builtIn->rowKind}, progress);
  const std::vector<KeyColumnCandidate> candidates = listKeyColumnCandidates(columns);
  if (candidates.empty()) return inferSchemaFromHeadings(columns, progress);

  const std::size_t rowCount = columns.table().rows.size();
  const std::size_t prefixRowCount = std::min(maxPrefixRows, rowCount);
  std::vector<CandidateEvaluation> prefixEvaluations;
  double minCost = std::numeric_limits<double>::infinity();
  for (std::size_t k = 0; k < candidates.size(); ++k) {
    // The candidates are sorted by their prior cost, which is a lower bound on their cost.
    if (minCost + costTolerance < candidates[k].priorCost * static_cast<double>(prefixRowCount)) break;
    prefixEvaluations.push_back(evaluateCandidate(columns, candidates[k], prefixRowCount,
                                                  progress.createSubtask(k, candidates.size())));
    minCost = std::min(minCost, prefixEvaluations.back().scored.cost);
  }
  std::ranges::stable_sort(prefixEvaluations, {},
                           [](const CandidateEvaluation& evaluation) { return evaluation.scored.cost; });

  std::optional<CandidateEvaluation> best;
  for (std::size_t k = 0; k < std::min(prefixEvaluations.size(), maxFullEvaluations); ++k) {
    const CandidateEvaluation& prefixEvaluation = prefixEvaluations[k];
    if (best && (best->scored.cost < unambiguousMismatchCost ||
                 (k >= minFullEvaluations && prefixEvaluation.scored.cost > minCost + costTolerance)))
      break;
    CandidateEvaluation evaluation =
        rowCount == prefixRowCount
            ? prefixEvaluation
            : evaluateCandidate(columns, *prefixEvaluation.candidate, rowCount, progress);
    if (!best || evaluation.scored.cost < best->scored.cost) best = std::move(evaluation);
  }
  if (best->scored.mismatchCount > 0) {
    if (auto beforeUpdate = tryWeightsBeforeUpdate(*best, candidates, columns, progress))
      best = std::move(beforeUpdate);
  }
  std::deque<KeyColumnCandidate> rotatedCandidates;
  // Swapped values in one or two rows are an error. In a whole table they indicate another component order.
  if (!best->areKeyColumnsCorrect && rowCount > 2) {
    auto rotated = tryBiasLast(*best->candidate, rotatedCandidates, columns, progress);
    // With the weights misread, the best candidate may have misread the counter too.
    for (const CandidateEvaluation& other : prefixEvaluations | std::views::take(maxFullEvaluations)) {
      if (!rotated) rotated = tryBiasLast(*other.candidate, rotatedCandidates, columns, progress);
    }
    if (rotated) best = std::move(rotated);
  }
  if (!best->areKeyColumnsCorrect) {
    if (auto correct = findCorrectCandidate(*best, prefixEvaluations, columns, progress))
      best = std::move(correct);
  }
  if (best->scored.mismatchCount > 0) return best->scored.schema;
  if (auto usual = findMoreUsualSchema(*best, 0, prefixEvaluations, columns, progress))
    best = std::move(usual);
  if (const auto alternative = findMoreUsualSchema(*best, 1, prefixEvaluations, columns, progress))
    best->scored.schema.ambiguousColumns =
        listDifferingColumns(best->scored.schema, alternative->scored.schema);
  return best->scored.schema;
}

TableSchema createSchemaFromRoles(const TableColumns& columns, const std::vector<ColumnRole>& roles,
                                  const Progress& progress) {
  return chooseRowKind(columns, roles, listRowKinds(columns, roles), progress);
}

}  // namespace perceptron::ui
