#pragma once

#include <QString>
#include <vector>

#include "core/numeric/decimal.h"

namespace perceptron::ui {

/// The parsed content of one cell of a student's table.
struct ParsedCell {
  enum class Kind {
    Blank,
    /// Either an empty cell or the label −1.
    Dash,
    Numbers,
    /// A point name such as "x3".
    PointName,
    /// A word such as "yes" or "none", as 1 or 0.
    YesOrNo,
    /// A linear form such as "3x1 + 3x2 + 1". `numbers` holds the constant, then the coefficient of each
    /// coordinate.
    Formula,
    Text
  };

  Kind kind = Kind::Blank;
  /// The values, with the precision in which they were written.
  std::vector<Decimal> numbers = {};
  /// The text before an equals sign, such as "w" in "w = (1, 1)".
  QString name = {};
  bool hasBrackets = false;
  /// Whether the parser skipped an arithmetic expression or a comparison to extract the numbers.
  bool hasCalculation = false;
  /// The coordinates that follow a point name, as in "x3 = (1, 1)".
  std::vector<Decimal> coordinates = {};

  bool isBlank() const { return kind == Kind::Blank || kind == Kind::Dash; }
  bool isScalar() const { return kind == Kind::Numbers && numbers.size() == 1; }
  bool isZero() const { return isScalar() && numbers.front().sign() == 0; }
};

/// Parses a sum such as "3x1 − 2x2 + 1" or "3x − 2y + 1" as a Formula. Returns nothing if it has no variable.
std::optional<ParsedCell> parseLinearForm(QString text);

/// Parses one cell. `text` must be normalized by normalizeInputText() and contain no markup.
ParsedCell parseAnswerCell(const QString& text);

}  // namespace perceptron::ui
