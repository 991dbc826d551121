#pragma once

#include <QString>
#include <QStringList>

#include "core/data/dataset.h"
#include "core/numeric/decimal.h"
#include "ui/application/text/formula.h"

namespace perceptron::ui {

/// Formats the numbers of one formula for display, and records whether any of them was rounded.
class NumberFormatter {
 public:
  /// A number with more than `exactDigits` significant digits is rounded to `roundedDigits`.
  NumberFormatter(int exactDigits, int roundedDigits)
      : exactDigits_(exactDigits), roundedDigits_(roundedDigits) {}
  /// Chooses the precision from each number's magnitude: a short decimal stays exact, and a longer one is
  /// rounded to four significant digits, or to its integer part if that is longer.
  NumberFormatter() = default;

  /// Returns text such as "−0.3", with a Unicode minus sign.
  QString formatText(const Decimal& value);
  Formula operator()(const Decimal& value) { return Formula::createNumber(formatText(value)); }
  /// Formats an operand that follows an operator: "(−0.3)" or "0.3".
  Formula formatFactor(const Decimal& value);
  /// Formats a term that continues a sum: " − 0.3" or " + 0.3".
  Formula formatAddend(const Decimal& value);
  /// Returns a formula such as "(1, −2)", truncated with "…" after `maxEntries` values.
  Formula formatTuple(const std::vector<Decimal>& values, std::size_t maxEntries = 6);

  /// Returns " ≈ " if any number formatted so far was rounded, and otherwise " = ".
  Formula equalsSign() const { return wasRounded_ ? " ≈ " : " = "; }
  /// Returns `value`, a QString or a Formula, prefixed with "≈" if any number formatted so far was rounded.
  template <class Value>
  Value markIfRounded(const Value& value) const {
    return wasRounded_ ? "≈ " + value : value;
  }

 private:
  /// If unset, the digit counts depend on the magnitude of each number.
  std::optional<int> exactDigits_;
  std::optional<int> roundedDigits_;
  bool wasRounded_ = false;
};

std::vector<Decimal> toDecimals(Coordinates values);

/// Formats a standalone value, prefixed with "≈" if it is rounded.
QString formatNumber(const Decimal& value);
QString formatTuple(const std::vector<Decimal>& values);
/// Formats a floating-point result. Rounding error beyond 12 significant digits is discarded. A value with
/// more than `digits` significant digits is then rounded and prefixed with "≈".
QString formatApproximate(double value, int digits = 4);
/// "γ = 0.5" or "γ ≈ 0.4714"
Formula formatNamedValue(const Formula& name, double value, int digits = 4);
/// "b = −3" or "w ≈ (0.3333, 1)"
Formula formatEquation(const Formula& name, const Decimal& value);
Formula formatEquation(const Formula& name, const std::vector<Decimal>& values);
/// Formats `value` at full precision, for an input field.
QString formatEditable(double value);
QString formatEditableList(Coordinates values);
/// Formats `value` with thousands separators, such as "10,000".
QString formatCount(std::size_t value);
/// Replaces every digit with 0, to measure the width needed by any number of the same length.
QString replaceDigitsWithZeros(QString text);
/// "+1" or "−1"
QString formatSignedLabel(int y);
Formula formatSubscript(std::size_t value);
Formula formatSuperscript(std::size_t value);

}  // namespace perceptron::ui
