#include "core/numeric/decimal.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/support/message.h"

namespace perceptron {
namespace {

mpz_class powerOfTen(int exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, static_cast<unsigned long>(exponent));
  return power;
}

/// Returns whether `text` consists of one or more decimal digits.
bool isDigitString(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

}  // namespace

ShortDecimal toShortestDecimal(double value) {
  if (!std::isfinite(value)) throw DataError(Message::tr("a number must be finite"));
  std::array<char, 32> text{};  // [-]d[.ddd]e±dd
  const char* end =
      std::to_chars(text.data(), text.data() + text.size(), std::abs(value), std::chars_format::scientific)
          .ptr;
  ShortDecimal number{text[0] - '0', 0};
  const char* cursor = text.data() + (text[1] == '.' ? 2 : 1);
  for (; *cursor != 'e'; ++cursor, --number.exponent) number.digits = 10 * number.digits + (*cursor - '0');
  int power = 0;
  std::from_chars(cursor + 2, end, power);
  number.exponent += cursor[1] == '-' ? -power : power;
  if (value < 0) number.digits = -number.digits;
  return number;
}

Decimal::Decimal(double value) {
  const auto [digits, exponent] = toShortestDecimal(value);
  *this = fromInteger(digits, exponent);
}

Decimal Decimal::fromInteger(std::int64_t digits, int exponent) {
  // GMP's own constructors take a long, which has 32 bits on Windows.
  const auto bits = static_cast<std::uint64_t>(digits);
  const std::uint64_t magnitude = digits < 0 ? 0 - bits : bits;
  Decimal number;
  mpz_import(number.digits_.get_mpz_t(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
  if (digits < 0) number.digits_ = -number.digits_;
  number.exponent_ = exponent;
  return number;
}

std::optional<Decimal> Decimal::parse(std::string_view text) {
  constexpr int maxExponent = 9999;
  const bool isNegative = text.starts_with('-');
  if (isNegative) text.remove_prefix(1);
  int exponent = 0;
  if (const auto e = text.find('e'); e != std::string_view::npos) {
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data() + e + 1, end, exponent);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    text = text.substr(0, e);
  }
  if (exponent < -maxExponent || exponent > maxExponent || text.size() > maxExponent) return std::nullopt;
  std::string digits(text);
  if (const auto pointPosition = digits.find('.'); pointPosition != std::string::npos) {
    digits.erase(pointPosition, 1);
    exponent -= static_cast<int>(digits.size() - pointPosition);
  }
  if (!isDigitString(digits)) return std::nullopt;
  return (isNegative ? -1 : 1) * Decimal(mpz_class(digits, 10), exponent);
}

mpz_class Decimal::toScaledInteger(int exponent) const { return digits_ * powerOfTen(exponent_ - exponent); }

Decimal& Decimal::operator+=(const Decimal& other) {
  if (other.exponent_ < exponent_) {
    digits_ = toScaledInteger(other.exponent_);
    exponent_ = other.exponent_;
  }
  if (other.exponent_ == exponent_) {
    digits_ += other.digits_;
  } else {
    digits_ += other.toScaledInteger(exponent_);
  }
  return *this;
}

double Decimal::toDouble() const {
  // GMP's own conversion truncates, and would turn 0.1 into 0.09999999999999999.
  const std::string text = digits_.get_str() + 'e' + std::to_string(exponent_);
  double value = 0;
  fast_float::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

Decimal Decimal::roundToDigits(int significantDigits) const {
  const mpz_class magnitude = abs(digits_);
  const int excessDigits = static_cast<int>(magnitude.get_str().size()) - significantDigits;
  if (excessDigits <= 0) return *this;
  const mpz_class unit = powerOfTen(excessDigits);
  return {sign() * mpz_class((magnitude + unit / 2) / unit), exponent_ + excessDigits};
}

std::string Decimal::str() const {
  if (sign() == 0) return "0";
  std::string text = mpz_class(abs(digits_)).get_str();
  // The number of digits before the decimal point.
  const int pointPosition = static_cast<int>(text.size()) + exponent_;
  text.erase(text.find_last_not_of('0') + 1);
  const int length = static_cast<int>(text.size());
  if (pointPosition > 15 || pointPosition < -5) {
    if (length > 1) text.insert(1, 1, '.');
    text += 'e' + std::to_string(pointPosition - 1);
  } else if (pointPosition <= 0) {
    text = "0." + std::string(static_cast<std::size_t>(-pointPosition), '0') + text;
  } else if (pointPosition >= length) {
    text.append(static_cast<std::size_t>(pointPosition - length), '0');
  } else {
    text.insert(static_cast<std::size_t>(pointPosition), 1, '.');
  }
  return sign() < 0 ? '-' + text : text;
}

double divideToDouble(const Decimal& a, const Decimal& b) {
  if (b.sign() == 0) throw UsageError(Message::tr("a number cannot be divided by zero"));
  const int commonExponent = std::min(a.exponent(), b.exponent());
  const mpz_class numerator = a.toScaledInteger(commonExponent);
  const mpz_class denominator = b.toScaledInteger(commonExponent);
  const auto countDigits = [](const mpz_class& n) {
    return static_cast<int>(mpz_sizeinbase(n.get_mpz_t(), 10));
  };
  // Scale the numerator so that the integer quotient has about 25 digits, more than a double holds.
  const int decimalPlaces = std::max(0, 25 + countDigits(denominator) - countDigits(numerator));
  return Decimal(numerator * powerOfTen(decimalPlaces) / denominator, -decimalPlaces).toDouble();
}

double roundToPowerOfTen(double value, int exponent) {
  const double units = std::round(value / std::pow(10.0, exponent));
  if (!(std::abs(units) < 1e15)) return value;
  // Powers of ten up to 1e22 are exact doubles, so one operation gives the correctly rounded result.
  if (units != 0 && std::abs(exponent) <= 22)
    return exponent < 0 ? units / std::pow(10.0, -exponent) : units * std::pow(10.0, exponent);
  return Decimal::fromInteger(static_cast<std::int64_t>(units), exponent).toDouble();
}

}  // namespace perceptron
