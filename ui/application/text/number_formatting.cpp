#include "ui/application/text/number_formatting.h"

#include <QLocale>

#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Formats `value` in decimal, using the ten characters of `digits` for 0 to 9.
Formula formatWithDigits(std::size_t value, QStringView digits) {
  QString text = QString::number(value);
  for (QChar& digit : text) digit = digits[digit.digitValue()];
  return Formula::createToken(Formula::Kind::UnicodeScript, text);
}

/// Returns the number of significant digits in `text`, a result of Decimal::str().
int countSignificantDigits(std::string_view text) {
  text = text.substr(0, text.find('e'));
  const std::size_t first = text.find_first_of("123456789");
  if (first == std::string_view::npos) return 0;
  text = text.substr(first, text.find_last_of("123456789") - first + 1);
  return static_cast<int>(std::ssize(text) - std::ranges::count(text, '.'));
}

/// Returns the number of digits before the decimal point, or 0 if |`value`| is outside [1, 1e9).
int countIntegerDigits(double value) {
  const double magnitude = std::abs(value);
  return magnitude >= 1 && magnitude < 1e9 ? static_cast<int>(std::log10(magnitude)) + 1 : 0;
}

}  // namespace

QString NumberFormatter::formatText(const Decimal& value) {
  constexpr int minExactDigits = 5;
  std::string text = value.str();
  const int digitCount = countSignificantDigits(text);
  if (digitCount > exactDigits_.value_or(minExactDigits)) {
    const int integerDigits = countIntegerDigits(value.toDouble());
    if (digitCount > exactDigits_.value_or(std::clamp(integerDigits + 4, minExactDigits, 9))) {
      wasRounded_ = true;
      text = value.roundToDigits(roundedDigits_.value_or(std::max(4, integerDigits))).str();
    }
  }
  return toQString(text).replace('-', u'−');
}

Formula NumberFormatter::formatFactor(const Decimal& value) {
  return value.sign() < 0 ? "(" + (*this)(value) + ")" : (*this)(value);
}

Formula NumberFormatter::formatAddend(const Decimal& value) {
  return value.sign() < 0 ? " − " + (*this)(-value) : " + " + (*this)(value);
}

Formula NumberFormatter::formatTuple(const std::vector<Decimal>& values, std::size_t maxEntries) {
  static const Formula separator = ", ";
  const std::size_t entryCount = std::min(values.size(), maxEntries);
  Formula formula = "(";
  formula.nodes.reserve(3 * entryCount + 5);
  for (std::size_t j = 0; j < entryCount; ++j) {
    if (j > 0) formula += separator;
    formula += (*this)(values[j]);
  }
  formula += values.size() > maxEntries ? ", …)" : ")";
  return formula;
}

std::vector<Decimal> toDecimals(Coordinates values) { return {values.begin(), values.end()}; }

QString formatNumber(const Decimal& value) {
  NumberFormatter formatter;
  const QString text = formatter.formatText(value);
  return formatter.markIfRounded(text);
}

QString formatTuple(const std::vector<Decimal>& values) {
  NumberFormatter formatter;
  const QString text = formatter.formatTuple(values).toPlainText();
  return formatter.markIfRounded(text);
}

QString formatApproximate(double value, int digits) {
  if (std::isnan(value)) return "–";
  if (std::isinf(value)) return value > 0 ? "∞" : "−∞";
  const int digitCount = std::max(digits, countIntegerDigits(value));
  NumberFormatter formatter(digitCount, digitCount);
  const QString text = formatter.formatText(Decimal(value).roundToDigits(12));
  return formatter.markIfRounded(text);
}

Formula formatNamedValue(const Formula& name, double value, int digits) {
  const QString text = formatApproximate(value, digits);
  if (text.startsWith(u'≈')) return name + " ≈ " + Formula::createNumber(text.sliced(2));
  return name + " = " + Formula::createNumber(text);
}

Formula formatEquation(const Formula& name, const Decimal& value) {
  NumberFormatter formatter;
  Formula rightSide = formatter(value);
  return name + formatter.equalsSign() + std::move(rightSide);
}

Formula formatEquation(const Formula& name, const std::vector<Decimal>& values) {
  NumberFormatter formatter;
  Formula rightSide = formatter.formatTuple(values);
  return name + formatter.equalsSign() + std::move(rightSide);
}

QString formatEditable(double value) { return toQString(Decimal(value).str()); }

QString formatEditableList(Coordinates values) {
  QStringList parts;
  for (const double value : values) parts << formatEditable(value);
  return parts.join(", ");
}

QString formatCount(std::size_t value) {
  return QLocale(QLocale::English).toString(static_cast<qulonglong>(value));
}

QString replaceDigitsWithZeros(QString text) {
  std::ranges::replace_if(text, [](QChar c) { return c.isDigit(); }, QChar('0'));
  return text;
}

QString formatSignedLabel(int y) { return y > 0 ? "+1" : "−1"; }

Formula formatSubscript(std::size_t value) { return formatWithDigits(value, u"₀₁₂₃₄₅₆₇₈₉"); }

Formula formatSuperscript(std::size_t value) { return formatWithDigits(value, u"⁰¹²³⁴⁵⁶⁷⁸⁹"); }

}  // namespace perceptron::ui
