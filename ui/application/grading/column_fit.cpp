#include "ui/application/grading/column_fit.h"

#include "core/grading/rounding.h"
#include "core/grading/row_structure.h"
#include "ui/application/grading/key_column_candidates.h"

namespace perceptron::ui {
namespace {

/// The cost of a cell that no role explains. It is below 1, so that an unread column is preferred to one that
/// is wrong in nearly every row.
constexpr double unreadCellCost = 0.6;

/// A possible role of a column, and the mismatches under it.
struct RoleFit {
  ColumnRole role;
  MismatchCount count;
  /// The index of the role among those of the heading.
  std::size_t rank = 0;
};

/// A column with a known heading, and how each role of that heading fits, the most usual first.
struct HeadedColumn {
  std::size_t column = 0;
  std::vector<RoleFit> fits;
};

/// An index into `fits` for each headed column.
struct RoleAssignment {
  std::vector<std::size_t> fitIndices;
  std::size_t mismatchCount = 0;
  /// The sum of the ranks. It is lower for the more usual roles.
  std::size_t rank = 0;
};

/// Returns the assignments of distinct roles to the columns. `columns` is in ascending order of role count,
/// so that an unambiguous heading takes its role before an ambiguous one does.
std::vector<RoleAssignment> listRoleAssignments(const std::vector<HeadedColumn>& columns) {
  constexpr std::size_t maxAssignments = 500;
  std::vector<RoleAssignment> assignments(1);
  for (const HeadedColumn& column : columns) {
    std::vector<RoleAssignment> extended;
    for (const RoleAssignment& assignment : assignments) {
      const auto isTaken = [&](const RoleFit& fit) {
        for (std::size_t k = 0; k < assignment.fitIndices.size(); ++k) {
          if (columns[k].fits[assignment.fitIndices[k]].role == fit.role) return true;
        }
        return false;
      };
      const bool hasFreeRole = !std::ranges::all_of(column.fits, isTaken);
      for (std::size_t fitIndex = 0; fitIndex < column.fits.size() && extended.size() < maxAssignments;
           ++fitIndex) {
        if (hasFreeRole && isTaken(column.fits[fitIndex])) continue;
        RoleAssignment& next = extended.emplace_back(assignment);
        next.fitIndices.push_back(fitIndex);
        next.mismatchCount += column.fits[fitIndex].count.mismatches;
        next.rank += column.fits[fitIndex].rank;
      }
    }
    assignments = std::move(extended);
  }
  return assignments;
}

/// Assigns roles to the non-key columns by comparing their values with the graded rows.
class DerivedColumnFitter {
 public:
  DerivedColumnFitter(ScoredSchema& scored, const TableColumns& columns, const GradingResult& grading)
      : scored_(scored),
        columns_(columns),
        grading_(grading),
        evaluator_(*columns.assignment().data, columns.assignment().settings,
                   scored.schema.usesZeroOneLabels) {}

  /// Chooses the roles of all columns with known headings jointly, minimizing the mismatches and then the
  /// rank.
  void fitHeadedColumns() {
    std::vector<HeadedColumn> headedColumns;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      if (!scored_.schema.roles[column].empty()) continue;
      HeadedColumn headedColumn{column, {}};
      const std::vector<ColumnRole>& roles = columns_.headingRoles(column);
      for (std::size_t rank = 0; rank < roles.size(); ++rank) {
        if (!isKeyRole(roles[rank])) headedColumn.fits.push_back(computeFit(column, roles[rank], rank));
      }
      if (!headedColumn.fits.empty()) headedColumns.push_back(std::move(headedColumn));
    }
    std::ranges::stable_sort(headedColumns, {},
                             [](const HeadedColumn& headedColumn) { return headedColumn.fits.size(); });
    const std::vector<RoleAssignment> assignments = listRoleAssignments(headedColumns);
    const RoleAssignment& best =
        *std::ranges::min_element(assignments, {}, [](const RoleAssignment& assignment) {
          return std::pair(assignment.mismatchCount, assignment.rank);
        });
    const auto alternative = std::ranges::find_if(assignments, [&](const RoleAssignment& assignment) {
      return assignment.rank < best.rank && assignment.mismatchCount == best.mismatchCount + 1;
    });
    for (std::size_t k = 0; k < headedColumns.size(); ++k) {
      const std::size_t column = headedColumns[k].column;
      const RoleFit& fit = headedColumns[k].fits[best.fitIndices[k]];
      acceptFit(column, fit);
      const bool fitsNoRole = fit.count.cells >= 3 && 2 * fit.count.mismatches > fit.count.cells;
      if (fitsNoRole && columns_.headingRoles(column).size() > 1)
        scored_.schema.uncertainColumns.push_back(column);
      if (alternative != assignments.end() && alternative->fitIndices[k] != best.fitIndices[k])
        scored_.schema.ambiguousColumns.push_back(column);
    }
  }

  /// Chooses the role of a column whose heading is absent or unknown.
  void fitByValues(std::size_t column) {
    const std::vector<ColumnRole> candidates = columns_.listPossibleRoles(column);
    if (candidates.empty()) return;
    std::optional<RoleFit> best;
    for (const ColumnRole& role : candidates) {
      // A match with a constant is no evidence for a column that has a different heading.
      const Quantity quantity = role.front().quantity;
      const bool isConstant = quantity == Quantity::BiasInput || quantity == Quantity::LearningRate;
      if (isKeyRole(role) || std::ranges::contains(scored_.schema.roles, role) ||
          (isConstant && !columns_.table().heading(column).isEmpty()))
        continue;
      RoleFit fit = computeFit(column, role);
      if (!best || fit.count.mismatches < best->count.mismatches) best = std::move(fit);
      if (best->count.mismatches == 0) break;
    }
    if (best && best->count.isSignificantMatch()) return acceptFit(column, *best);
    const MismatchCount count =
        best ? best->count : MismatchCount{grading_.rows.size(), grading_.rows.size()};
    scored_.schema.uncertainColumns.push_back(column);
    scored_.mismatchCount += count.mismatches;
    scored_.cost += unreadCellCost * static_cast<double>(count.cells);
    if (best && 2 * count.mismatches <= count.cells) scored_.schema.roles[column] = best->role;
  }

 private:
  RoleFit computeFit(std::size_t column, const ColumnRole& role, std::size_t rank = 0) const {
    return {role, countMismatches(columns_, column, role, evaluator_, grading_, scored_.schema.rowKind),
            rank};
  }

  void acceptFit(std::size_t column, const RoleFit& fit) {
    scored_.schema.roles[column] = fit.role;
    scored_.mismatchCount += fit.count.mismatches;
    scored_.cost += static_cast<double>(fit.count.mismatches);
  }

  ScoredSchema& scored_;
  const TableColumns& columns_;
  const GradingResult& grading_;
  TraceRowEvaluator evaluator_;
};

}  // namespace

MismatchCount countMismatches(const TableColumns& columns, std::size_t column, const ColumnRole& role,
                              const TraceRowEvaluator& evaluator, const GradingResult& grading,
                              RowKind kind) {
  WrittenTable writtenTable{kind, {}, false};
  for (std::size_t row = 0; row < grading.rows.size(); ++row)
    writtenTable.rows.push_back(columns.extractValues(row, column, role));
  writtenTable =
      renumberFromOne(std::move(writtenTable), grading.rows.front().role == GradedRow::Role::Initial);
  MismatchCount count;
  for (std::size_t row = 0; row < writtenTable.rows.size(); ++row) {
    const GradedRow& gradedRow = grading.rows[row];
    const auto matches = [&](const WrittenValue& written) {
      // The initial and the final row have no score, so a 0 there is only a placeholder.
      const bool isPlaceholder = gradedRow.role != GradedRow::Role::Step && written.value.sign() == 0 &&
                                 !evaluator.getValue(gradedRow.expectedRow, written.field);
      return isPlaceholder || matchesExpectedValue(evaluator, gradedRow.expectedRow, written);
    };
    if (!writtenTable.rows[row].empty()) ++count.cells;
    if (!std::ranges::all_of(writtenTable.rows[row], matches)) ++count.mismatches;
  }
  return count;
}

void fitDerivedColumns(ScoredSchema& scored, const TableColumns& columns, const GradingResult& grading) {
  DerivedColumnFitter fitter(scored, columns, grading);
  fitter.fitHeadedColumns();
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (scored.schema.roles[column].empty()) fitter.fitByValues(column);
  }
}

}  // namespace perceptron::ui
