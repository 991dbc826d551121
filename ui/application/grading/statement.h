#pragma once

#include "ui/application/grading/table_columns.h"

// Parses the lines of an answer that are not part of its table.

namespace perceptron::ui {

/// Values that a sentence states, as in "w = (4, −3)".
struct Claim {
  /// The claim is true if the values are correct under any one of these roles.
  std::vector<ColumnRole> roles;
  std::vector<Decimal> values;
  /// Whether the values are the coefficients of an equation, so that any non-zero multiple is equivalent.
  bool isEquation = false;
  /// Whether only a positive multiple is equivalent, as in "sign(…)" and "… > 0".
  bool hasOrientation = false;

  /// Returns whether the claim is about the weights, the bias or α, and not a total such as the loss.
  bool isAboutState() const { return roles.front().front().isParameter(); }
};

/// A count that a closing sentence states, as in "after 5 updates".
struct CountClaim {
  enum class Unit { Updates, Epochs, Iterations };

  Unit unit = Unit::Updates;
  double count = 0;
};

/// A parsed prose line. A line with no claims and no unread work is a remark.
struct Statement {
  std::vector<Claim> claims;
  std::vector<CountClaim> counts;
  /// The other numbers of a closing sentence about the run, such as an accuracy.
  std::vector<Decimal> resultNumbers;
  /// Set if a closing sentence states whether the weights separate the points.
  std::optional<bool> claimsSeparation;
  /// Whether the line has numbers that belong to no claim and may be part of a calculation.
  bool hasUnreadWork = false;
  /// Whether the line has only claims and connecting words, so that the claims cannot refer to other weights.
  bool hasOnlyClaims = false;
  /// Whether the line may represent omitted rows, as "and so on" does.
  bool mayReplaceRows = false;
  /// Whether the line has adjacent unread numbers, as a row with a mistyped first cell has.
  bool resemblesRow = false;
  /// Whether the line presents a result, as "So the final line is …" does.
  bool isConclusion = false;
  bool refersToInitialWeights = false;
};

/// Returns the numbers in `text`, without the indices of names such as x1.
std::vector<Decimal> extractNumbers(const QString& text);

/// Parses `line`, which must be one of the prose lines of `table`.
Statement parseStatement(const ProseLine& line, const ParsedTable& table, const Assignment& assignment);

}  // namespace perceptron::ui
