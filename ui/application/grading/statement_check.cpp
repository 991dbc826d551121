#include "ui/application/grading/statement_check.h"

#include <functional>

#include "core/grading/rounding.h"
#include "core/reading/cell.h"
#include "ui/application/grading/statement.h"

namespace perceptron::ui {
namespace {

using StatePointer = std::shared_ptr<const TrainingState>;

[[noreturn]] void rejectProseLine(const ProseLine& line) {
  throw UnreadableLine(
      line.number,
      Message::tr("line %1 may contain a calculation that cannot be checked against the table: “%2”")
          .arg(line.number)
          .arg(createExcerpt(line.text.toStdString())));
}

/// Returns whether the coefficients of `claim` are a non-zero multiple of (b, w) in `traceRow`, up to
/// rounding.
bool isMultipleOfWeights(const Claim& claim, const TraceRowEvaluator& evaluator, const TraceRow& traceRow) {
  std::vector<Decimal> expected;
  for (const Field& field : claim.roles.front()) {
    const std::optional<Decimal> value = evaluator.getValue(traceRow, field);
    if (!value) return false;
    expected.push_back(*value);
  }
  for (std::size_t pivot = 0; pivot < expected.size(); ++pivot) {
    if (expected[pivot].sign() == 0 || claim.values[pivot].sign() == 0) continue;
    const double scale = divideToDouble(claim.values[pivot], expected[pivot]);
    const auto matches = [scale](const Decimal& written, const Decimal& value) {
      return matchesRoundedValue(written, Decimal(scale) * value);
    };
    if (std::isfinite(scale) && (scale > 0 || !claim.hasOrientation) &&
        std::ranges::equal(claim.values, expected, matches))
      return true;
  }
  return false;
}

bool isTrueInState(const Claim& claim, const TraceRowEvaluator& evaluator, const StatePointer& state) {
  const TraceRow traceRow = TraceRow::createWithoutUpdate(state);
  const auto matches = [&](const Field& field, const Decimal& value) {
    // A mistake count may be that of the whole run, which is its update count.
    const bool isTotal = field.quantity == Quantity::UpdateCount || field.quantity == Quantity::MistakeCount;
    return (isTotal && value == Decimal::fromInteger(static_cast<std::int64_t>(state->step))) ||
           matchesExpectedValue(evaluator, traceRow, {field, value});
  };
  const auto matchesRole = [&](const ColumnRole& role) {
    return std::ranges::equal(role, claim.values, matches);
  };
  return std::ranges::any_of(claim.roles, matchesRole) ||
         (claim.isEquation && isMultipleOfWeights(claim, evaluator, traceRow));
}

class StatementChecker {
 public:
  StatementChecker(const ParsedTable& table, const Assignment& assignment, const GradingResult& grading,
                   const Progress& progress)
      : table_(table),
        assignment_(assignment),
        grading_(grading),
        progress_(progress),
        evaluator_(*assignment.data, assignment.settings, false) {}

  StatementCheck check() {
    for (const ProseLine& line : table_.proseLines) {
      progress_.poll();
      checkLine(line, parseStatement(line, table_, assignment_));
    }
    return std::move(result_);
  }

 private:
  bool followsTable(const ProseLine& line) const { return line.precedingRowCount == grading_.rows.size(); }

  /// Returns the last weights of the run and its result, which differ for the pocket and the average.
  const std::vector<StatePointer>& getFinalStates() {
    if (finalStates_.empty())
      finalStates_ = computeFinalStates(assignment_.data, assignment_.settings, progress_);
    return finalStates_;
  }

  /// Returns the states of the table that `line` can be about.
  std::vector<StatePointer> listTableStates(const ProseLine& line, const Statement& statement) const {
    std::vector<StatePointer> states;
    const auto addStatesAfter = [&](const GradedRow& row) {
      states.insert(states.end(), {row.expectedRow.after, row.writtenState});
    };
    if (line.precedingRowCount > 0) addStatesAfter(grading_.rows[line.precedingRowCount - 1]);
    if (statement.refersToInitialWeights || (line.precedingRowCount == 0 && !statement.isConclusion))
      states.push_back(grading_.rows.front().expectedRow.before);
    if (line.precedingRowCount == 0) addStatesAfter(grading_.rows.back());
    for (const GradedRow& row : grading_.rows) {
      if (evaluator_.capabilities().hasPocket &&
          row.expectedRow.after->step == grading_.rows.back().expectedRow.after->pocket.step)
        addStatesAfter(row);
    }
    return states;
  }

  bool isTrueInAnyState(const Claim& claim, const std::vector<StatePointer>& states) const {
    return std::ranges::any_of(
        states, [&](const StatePointer& state) { return isTrueInState(claim, evaluator_, state); });
  }

  /// Returns whether the first error may come from reading the rows on both sides of `line` as consecutive.
  bool mayExplainFirstError(const ProseLine& line, const Statement& statement) const {
    if (!grading_.firstError || grading_.firstError->row != line.precedingRowCount) return false;
    if (line.precedingRowCount == 0) return statement.resemblesRow;
    return statement.mayReplaceRows || grading_.firstError->category == ErrorCategory::WrongCounter;
  }

  /// Returns whether a false `claim` is certainly an error, and not about some other state.
  bool isRefuted(const ProseLine& line, const Statement& statement, const Claim& claim) const {
    if (!claim.isAboutState() || !statement.hasOnlyClaims) return false;
    if (line.precedingRowCount == 0 && statement.refersToInitialWeights) return true;
    return statement.isConclusion && !statement.refersToInitialWeights && grading_.isFinished &&
           evaluator_.capabilities().aggregation == WeightAggregation::Last &&
           (followsTable(line) || line.precedingRowCount == 0);
  }

  /// Returns whether `claim` is correct under a common counting convention: with or without the last
  /// epoch or test, which changes nothing, and from 0 or from 1.
  bool isCountPlausible(const CountClaim& claim) const {
    const TraceRow& last = grading_.rows.back().expectedRow;
    const auto pointCount = static_cast<double>(assignment_.data->size());
    const auto updateCount = static_cast<double>(last.after->step);
    const auto isEpochCount = [&](double count) {
      return std::abs(count - static_cast<double>(last.epoch)) <= 1;
    };
    switch (claim.unit) {
      case CountClaim::Unit::Updates:
        return claim.count == updateCount || claim.count == 0 ||
               claim.count == static_cast<double>(grading_.remainingPoints.size());
      case CountClaim::Unit::Epochs: return isEpochCount(claim.count);
      case CountClaim::Unit::Iterations: break;
    }
    return claim.count == updateCount || claim.count == updateCount + 1 ||
           claim.count == static_cast<double>(last.number) ||
           claim.count == static_cast<double>(last.epoch) ||
           claim.count == static_cast<double>(last.epoch + 1) ||
           (std::fmod(claim.count, pointCount) == 0 &&
            claim.count >= pointCount * static_cast<double>(last.epoch) &&
            isEpochCount(claim.count / pointCount));
  }

  /// Returns whether `number` is a label, the number of points, of updates or of mistakes, or the accuracy.
  bool isResultNumber(const Decimal& number) const {
    const auto pointCount = static_cast<double>(assignment_.data->size());
    const auto mistakeCount = static_cast<double>(grading_.remainingPoints.size());
    const double accuracy = 1 - mistakeCount / pointCount;
    const std::array results{-1.0,
                             0.0,
                             1.0,
                             pointCount,
                             mistakeCount,
                             pointCount - mistakeCount,
                             accuracy,
                             100 * accuracy,
                             static_cast<double>(grading_.rows.back().expectedRow.after->step)};
    return std::ranges::any_of(
        results, [&](double result) { return matchesRoundedValue(number, Decimal(result), 0); });
  }

  bool areTotalsPlausible(const Statement& statement) const {
    const bool isSeparated = grading_.remainingPoints.empty();
    const bool contradictsSeparation =
        evaluator_.capabilities().isMistakeDriven() && statement.claimsSeparation == !isSeparated;
    return !contradictsSeparation &&
           std::ranges::all_of(statement.counts,
                               std::bind_front(&StatementChecker::isCountPlausible, this)) &&
           std::ranges::all_of(statement.resultNumbers,
                               std::bind_front(&StatementChecker::isResultNumber, this));
  }

  void checkLine(const ProseLine& line, const Statement& statement) {
    if (statement.hasUnreadWork || mayExplainFirstError(line, statement)) rejectProseLine(line);
    // The totals of a run that is wrong or unfinished cannot change the verdict.
    if (grading_.isFinished && !grading_.firstError && !areTotalsPlausible(statement)) rejectProseLine(line);
    if (statement.claims.empty()) return;
    const bool isInsideTable = line.precedingRowCount > 0 && !followsTable(line);
    // Weights that are written between the rows may be what the rows themselves lack.
    if (grading_.missingWork && isInsideTable && std::ranges::any_of(statement.claims, &Claim::isAboutState))
      rejectProseLine(line);
    // A statement after the first error cannot change the verdict.
    if (grading_.firstError && grading_.firstError->row < line.precedingRowCount) return;

    const std::vector<StatePointer> states = listTableStates(line, statement);
    const bool mayBeAboutRun = !isInsideTable && !(grading_.orderDeviation && grading_.isFinished);
    for (const Claim& claim : statement.claims) {
      if (isTrueInAnyState(claim, states)) {
        const bool statesWeights =
            claim.isAboutState() && claim.roles.front().back().quantity != Quantity::Bias;
        const bool isVector = claim.values.size() >= assignment_.data->dimension();
        result_.statesFinalWeights |=
            followsTable(line) && !statement.refersToInitialWeights && (statesWeights || isVector);
      } else if (!mayBeAboutRun || !isTrueInAnyState(claim, getFinalStates())) {
        if (!isRefuted(line, statement, claim)) rejectProseLine(line);
        if (!result_.contradictedLine) result_.contradictedLine = line;
      }
    }
  }

  const ParsedTable& table_;
  const Assignment& assignment_;
  const GradingResult& grading_;
  const Progress& progress_;
  TraceRowEvaluator evaluator_;
  std::vector<StatePointer> finalStates_;
  StatementCheck result_;
};

}  // namespace

StatementCheck checkStatements(const ParsedTable& table, const Assignment& assignment,
                               const GradingResult& grading, const Progress& progress) {
  return StatementChecker(table, assignment, grading, progress).check();
}

void checkRowRemarks(const std::vector<ProseLine>& remarks, const Assignment& assignment,
                     const GradingResult& grading) {
  const TraceRowEvaluator evaluator(*assignment.data, assignment.settings, false);
  const HeadingContext context = createHeadingContext(assignment, {});
  std::vector<Field> fields;
  for (const ColumnRole& role : listAllRoles(1, context)) {
    Field field = fields.emplace_back(role.front());
    field.isBeforeUpdate = true;
    if (field.isParameter()) fields.push_back(field);
  }
  for (const ProseLine& remark : remarks) {
    const std::size_t row = remark.precedingRowCount - 1;
    if (grading.firstError && grading.firstError->row <= row) continue;
    for (const Decimal& number : extractNumbers(remark.text)) {
      const auto isValueOfField = [&](const Field& field) {
        return matchesExpectedValue(evaluator, grading.rows[row].expectedRow, {field, number});
      };
      if (number.sign() != 0 && std::ranges::none_of(fields, isValueOfField)) rejectProseLine(remark);
    }
  }
}

bool hasStatedResult(const ParsedTable& table, const Assignment& assignment) {
  std::vector<ColumnRole> statedRoles;
  for (const ProseLine& line : table.proseLines) {
    const Statement statement = parseStatement(line, table, assignment);
    bool repeatsRole = false;
    for (const Claim& claim : statement.claims) {
      if (!claim.isAboutState() || statement.refersToInitialWeights) continue;
      repeatsRole = repeatsRole || std::ranges::contains(statedRoles, claim.roles.front());
      statedRoles.push_back(claim.roles.front());
    }
    if (statement.hasUnreadWork || repeatsRole)
      throw UnreadableLine::createInvalidRowError(line.number, line.text);
  }
  return !statedRoles.empty();
}

}  // namespace perceptron::ui
