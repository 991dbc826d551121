#include "ui/application/grading/key_column_candidates.h"

#include "core/grading/row_structure.h"
#include "ui/application/grading/row_kinds.h"

namespace perceptron::ui {
namespace {

using KeyColumnCandidates = std::vector<KeyColumnCandidate>;

constexpr std::size_t maxCandidates = 600;
/// The number of leading rows that are examined to identify a point column or a counter column.
constexpr std::size_t sampleRowCount = 12;
/// A cost that is only large enough to break a tie.
constexpr double tieBreakCost = 0.001;
// The other prior costs, in mismatched cells per row. Each is below 1, so a schema that fits is preferred
// to one that does not.
/// A table that names no point is a little less usual than one that does.
constexpr double noPointCost = 0.05;
/// The weights are usually in the last columns.
constexpr double unusualPositionCost = 0.1;
/// A learned bias is usually written.
constexpr double noBiasCost = 0.15;
/// The weights are usually those after the update, unless they are to the left of the score.
constexpr double weightsBeforeCost = 0.2;
/// The bias comes first only in the notations that specify it.
constexpr double biasFirstCost = 0.3;
/// A column of numbers right after the weights is almost always the bias.
constexpr double skippedBiasCost = 0.55;

bool hasField(const KeyColumnCandidate& candidate, bool (*predicate)(const Field&)) {
  return std::ranges::any_of(candidate.roles,
                             [&](const ColumnRole& role) { return std::ranges::any_of(role, predicate); });
}
bool isStateField(const Field& field) { return field.isParameter(); }
bool isBiasField(const Field& field) { return field.quantity == Quantity::Bias; }
bool isWeightOrAlpha(const Field& field) { return field.isParameter() && !isBiasField(field); }
bool identifiesPoint(const Field& field) {
  return field.quantity == Quantity::Point || field.quantity == Quantity::Input;
}
bool isCounterField(const Field& field) { return field.quantity == Quantity::RowNumber; }

/// Returns `candidate` with `roles` assigned to the columns from index `first`, or nothing unless those
/// columns are unassigned and have matching shapes.
std::optional<KeyColumnCandidate> tryAssignRoles(KeyColumnCandidate candidate, const TableColumns& columns,
                                                 std::size_t first, const std::vector<ColumnRole>& roles) {
  for (std::size_t k = 0; k < roles.size(); ++k) {
    const std::size_t column = first + k;
    if (column >= columns.size() || !candidate.roles[column].empty() || !columns.headingRoles(column).empty())
      return std::nullopt;
    if (columns.shapes()[column] != ColumnShape{ColumnShape::Kind::Numbers, roles[k].size()})
      return std::nullopt;
    candidate.roles[column] = roles[k];
  }
  return candidate;
}

/// Returns the two layouts of `vector`: in one column, and with one column per component.
std::array<std::vector<ColumnRole>, 2> listVectorLayouts(const ColumnRole& vector) {
  std::vector<ColumnRole> componentRoles;
  for (const Field& field : vector) componentRoles.push_back({field});
  return {std::vector<ColumnRole>{vector}, componentRoles};
}

/// Returns whether at least half of the leading rows identify a data point under `roles`.
bool referencesPoints(const TableColumns& columns, std::vector<ColumnRole> roles) {
  for (ColumnRole& role : roles) {
    if (std::ranges::none_of(role, identifiesPoint)) role.clear();
  }
  std::size_t matchedCount = 0;
  std::size_t unmatchedCount = 0;
  const WrittenTable writtenTable = columns.buildWrittenTable(roles, RowKind::Updates, sampleRowCount);
  for (std::size_t k = 0; k < writtenTable.rows.size(); ++k) {
    // Only the initial and the final row name no point.
    if (writtenTable.rows[k].empty() && (k == 0 || k + 1 == writtenTable.rows.size())) continue;
    ++(findReferencedPoints(writtenTable.rows[k], *columns.assignment().data).empty() ? unmatchedCount
                                                                                      : matchedCount);
  }
  return matchedCount >= unmatchedCount;
}

/// Returns the combinations of the key roles that the headings allow.
KeyColumnCandidates listCandidatesFromHeadings(const TableColumns& columns) {
  KeyColumnCandidates results{{std::vector<ColumnRole>(columns.size()), RowKind::Updates, 0, true}};
  for (std::size_t column = 0; column < columns.size(); ++column) {
    std::vector<ColumnRole> options;
    for (const ColumnRole& role : columns.headingRoles(column)) {
      const ColumnRole option = isKeyRole(role) ? role : ColumnRole();
      if (!std::ranges::contains(options, option)) options.push_back(option);
    }
    KeyColumnCandidates extendedCandidates;
    for (std::size_t k = 0; k < options.size(); ++k) {
      for (KeyColumnCandidate candidate : results) {
        candidate.roles[column] = options[k];
        candidate.priorCost += static_cast<double>(k) * tieBreakCost;
        if (k == 0 || extendedCandidates.size() < maxCandidates / 10)
          extendedCandidates.push_back(std::move(candidate));
      }
    }
    if (!extendedCandidates.empty()) results = std::move(extendedCandidates);
  }
  return results;
}

/// If two columns have the same state role, flags the first as the value before the update.
KeyColumnCandidate disambiguateDuplicateRoles(KeyColumnCandidate candidate, const TableColumns& columns) {
  for (std::size_t column = 0; column < columns.size(); ++column) {
    ColumnRole& role = candidate.roles[column];
    if (role.empty() || !role.front().isParameter()) continue;
    const auto laterRoles = std::span(candidate.roles).subspan(column + 1);
    const auto duplicate = std::ranges::find(laterRoles, role);
    if (duplicate == laterRoles.end()) continue;
    const std::size_t duplicateColumn = column + 1 + static_cast<std::size_t>(duplicate - laterRoles.begin());
    if (columns.shapes()[duplicateColumn].kind == ColumnShape::Kind::Formula) continue;
    for (Field& field : role) field.isBeforeUpdate = true;
  }
  return candidate;
}

/// Returns the two layouts of the weight vectors of all classes: one column per class, and one per component.
std::array<std::vector<ColumnRole>, 2> listClassBlocks(const Assignment& assignment) {
  const ColumnRole vector =
      assignment.symbols.insertBiasEntry(createFields(Quantity::Weight, assignment.data->dimension()),
                                         Field{Quantity::Bias, 0, false, BiasForm::Weight});
  std::array<std::vector<ColumnRole>, 2> blocks;
  for (std::size_t k = 0; k < assignment.data->classCount(); ++k) {
    const auto layouts = listVectorLayouts(withClassIndex(vector, k));
    for (std::size_t layoutIndex = 0; layoutIndex < blocks.size(); ++layoutIndex)
      std::ranges::copy(layouts[layoutIndex], std::back_inserter(blocks[layoutIndex]));
  }
  return blocks;
}

/// The roles of some adjacent columns, and their prior cost.
using StateBlock = std::pair<std::vector<ColumnRole>, double>;

ColumnRole createBiasRole(const Assignment& assignment) {
  return {{Quantity::Bias, 0, false, assignment.symbols.biasForm()}};
}

/// Returns each layout of w or α, with b after it, before it or omitted.
std::vector<StateBlock> listStateBlocks(const TableColumns& columns) {
  const Assignment& assignment = columns.assignment();
  const RunCapabilities capabilities = getCapabilities(assignment.settings);
  const ColumnRole bias = createBiasRole(assignment);
  std::vector<StateBlock> blocks;
  const auto addBlocks = [&](const ColumnRole& vector, double priorCost) {
    for (std::vector<ColumnRole> block : listVectorLayouts(vector)) {
      blocks.emplace_back(block, priorCost);
      block.push_back(bias);
      blocks.emplace_back(block, priorCost + (columns.context().isBiasFirst ? tieBreakCost : 0));
      std::ranges::rotate(block, block.end() - 1);
      blocks.emplace_back(block, priorCost + (columns.context().isBiasFirst ? 0 : biasFirstCost));
    }
  };
  const double otherSolverCost = 2 * tieBreakCost;
  if (capabilities.isBinaryLinear)
    addBlocks(createFields(Quantity::Weight, columns.context().featureCount),
              capabilities.usesDualForm ? otherSolverCost : 0);
  if (capabilities.supportsDualForm && columns.context().pointCount <= maxAlphaColumns)
    addBlocks(createFields(Quantity::Alpha, columns.context().pointCount),
              capabilities.usesDualForm ? 0 : otherSolverCost);
  if (capabilities.isMulticlass) {
    for (const auto& block : listClassBlocks(assignment)) blocks.emplace_back(block, 0);
  }
  double foldedBiasCost = tieBreakCost;
  for (const ColumnRole& folded :
       listRolesForHeading("w", columns.context().featureCount + 1, columns.context())) {
    if (capabilities.isBinaryLinear)
      blocks.push_back({{folded}, std::exchange(foldedBiasCost, 3 * tieBreakCost)});
  }
  return blocks;
}

/// Returns a copy of `candidate` for each possible position of the weights or α.
KeyColumnCandidates addStateColumns(const KeyColumnCandidate& candidate, const TableColumns& columns) {
  const bool learnsBias = columns.assignment().symbols.learnsBias();
  const ColumnRole bias = createBiasRole(columns.assignment());
  std::vector<StateBlock> blocks = listStateBlocks(columns);
  KeyColumnCandidates results;
  // A heading has named the bias, and perhaps no heading names the weights.
  if (ui::hasField(candidate, isBiasField)) {
    results.push_back(candidate);
    std::erase_if(blocks, [](const auto& block) { return ui::hasField({block.first}, isBiasField); });
  }
  for (const auto& [block, priorCost] : blocks) {
    for (std::size_t first = 0; first < columns.size(); ++first) {
      std::optional<KeyColumnCandidate> variant = tryAssignRoles(candidate, columns, first, block);
      if (!variant) continue;
      const std::size_t end = first + block.size();
      const bool lacksBias = learnsBias && !ui::hasField(*variant, isBiasField);
      const bool skipsBiasColumn = lacksBias && tryAssignRoles(*variant, columns, end, {bias});
      const auto laterShapes = std::span(columns.shapes()).subspan(end);
      const bool isLast = std::ranges::all_of(
          laterShapes, [](const ColumnShape& shape) { return shape.kind != ColumnShape::Kind::Numbers; });
      variant->isUnambiguous = first <= 2 && isLast && priorCost < biasFirstCost;
      variant->priorCost += priorCost + (lacksBias ? noBiasCost : 0) +
                            (skipsBiasColumn ? skippedBiasCost : 0) +
                            (variant->isUnambiguous ? 0 : unusualPositionCost);
      results.push_back(std::move(*variant));
    }
  }
  return results;
}

/// Returns `candidate` without a point column, and a copy for each possible position of the point.
KeyColumnCandidates addPointColumns(const KeyColumnCandidate& candidate, const TableColumns& columns) {
  KeyColumnCandidates results{candidate};
  results.front().priorCost += noPointCost;
  std::vector<std::vector<ColumnRole>> blocks{{{{Quantity::Point}}}};
  for (const auto& block : listVectorLayouts(createFields(Quantity::Input, columns.context().featureCount)))
    blocks.push_back(block);
  for (const auto& block : blocks) {
    for (std::size_t first = 0; first < columns.size(); ++first) {
      const std::optional<KeyColumnCandidate> variant = tryAssignRoles(candidate, columns, first, block);
      if (variant && referencesPoints(columns, variant->roles)) results.push_back(*variant);
    }
  }
  return results;
}

/// Assigns the counter role to the first column if its values mostly increase by 1.
KeyColumnCandidates addCounterColumn(const KeyColumnCandidate& candidate, const TableColumns& columns) {
  const std::optional<KeyColumnCandidate> withCounter =
      tryAssignRoles(candidate, columns, 0, {{{Quantity::RowNumber}}});
  if (!withCounter) return {candidate};
  const WrittenTable writtenTable =
      columns.buildWrittenTable(withCounter->roles, RowKind::Updates, sampleRowCount);
  std::size_t incrementCount = 0;
  for (std::size_t k = 1; k < writtenTable.rows.size(); ++k) {
    const WrittenValue* previous = findValue(writtenTable.rows[k - 1], Quantity::RowNumber);
    const WrittenValue* current = findValue(writtenTable.rows[k], Quantity::RowNumber);
    if (previous != nullptr && current != nullptr &&
        current->value - previous->value == Decimal::fromInteger(1))
      ++incrementCount;
  }
  const bool isCounter =
      incrementCount + 3 >= writtenTable.rows.size() || 2 * incrementCount > writtenTable.rows.size();
  return {isCounter ? *withCounter : candidate};
}

/// Returns whether the weights are to the left of the score, which suggests that they are the values before
/// the update.
bool hasStateLeftOfScore(const KeyColumnCandidate& candidate, const TableColumns& columns) {
  bool hasState = false;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::vector<ColumnRole>& headingRoles = columns.headingRoles(column);
    const Quantity quantity =
        headingRoles.empty() ? Quantity::RowNumber : headingRoles.front().front().quantity;
    if (hasState && quantity >= Quantity::NetInput && quantity <= Quantity::Output) return true;
    hasState = hasState || std::ranges::any_of(candidate.roles[column], isStateField);
  }
  return false;
}

/// Returns a copy of `candidate` for each row kind, and another with the weights from before the update,
/// where no heading specifies otherwise.
KeyColumnCandidates expandRowKinds(const KeyColumnCandidate& candidate, const TableColumns& columns) {
  const Assignment& assignment = columns.assignment();
  KeyColumnCandidate beforeUpdate = candidate;
  const bool prefersBeforeUpdate = hasStateLeftOfScore(candidate, columns);
  beforeUpdate.priorCost += prefersBeforeUpdate ? -tieBreakCost / 2 : weightsBeforeCost;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    for (Field& field : beforeUpdate.roles[column])
      field.isBeforeUpdate = field.isBeforeUpdate ||
                             (field.isParameter() && !hasTimingQualifier(columns.table().heading(column)));
  }
  const bool mayBeBeforeUpdate = !hasField(candidate, [](const Field& field) {
    return field.isBeforeUpdate;
  }) && beforeUpdate.roles != candidate.roles;
  KeyColumnCandidates results;
  for (const RowKind kind : listRowKinds(columns, candidate.roles)) {
    const bool includesBeforeUpdate = mayBeBeforeUpdate && kind != RowKind::Epochs;
    results.push_back(candidate);
    if (includesBeforeUpdate) results.push_back(beforeUpdate);
    for (KeyColumnCandidate& variant : std::span(results).last(includesBeforeUpdate ? 2 : 1)) {
      variant.rowKind = kind;
      if (kind != assignment.rowKind) variant.priorCost += tieBreakCost * (kind == RowKind::Updates ? 1 : 2);
    }
  }
  return results;
}

}  // namespace

bool isKeyRole(const ColumnRole& role) {
  return std::ranges::any_of(role, [](const Field& field) {
    return field.isParameter() || identifiesPoint(field) || isCounterField(field);
  });
}

std::vector<KeyColumnCandidate> listKeyColumnCandidates(const TableColumns& columns) {
  KeyColumnCandidates results = listCandidatesFromHeadings(columns);
  // Each stage expands only the candidates that have no field for which `isPresent` is true.
  const auto applyStage = [&](bool (*isPresent)(const Field&),
                              KeyColumnCandidates (*expand)(const KeyColumnCandidate&, const TableColumns&)) {
    KeyColumnCandidates expanded;
    for (const KeyColumnCandidate& candidate : results) {
      const KeyColumnCandidates variants = isPresent != nullptr && hasField(candidate, isPresent)
                                               ? KeyColumnCandidates{candidate}
                                               : expand(candidate, columns);
      expanded.insert(expanded.end(), variants.begin(), variants.end());
    }
    std::ranges::stable_sort(expanded, {}, &KeyColumnCandidate::priorCost);
    expanded.resize(std::min(expanded.size(), maxCandidates));
    results = std::move(expanded);
  };
  for (KeyColumnCandidate& candidate : results)
    candidate = disambiguateDuplicateRoles(std::move(candidate), columns);
  applyStage(isWeightOrAlpha, addStateColumns);
  applyStage(identifiesPoint, addPointColumns);
  applyStage(isCounterField, addCounterColumn);
  applyStage(nullptr, expandRowKinds);
  return results;
}

}  // namespace perceptron::ui
