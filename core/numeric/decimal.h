#pragma once

#include <gmpxx.h>

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace perceptron {

/// An arbitrary-precision decimal number, digits × 10^exponent. Addition and multiplication are exact.
class Decimal {
 public:
  Decimal() = default;
  /// @param digits, exponent The value is digits × 10^exponent.
  Decimal(mpz_class digits, int exponent) : digits_(std::move(digits)), exponent_(exponent) {}
  /// Creates the shortest decimal that round-trips to `value`, so 0.1 is exactly one tenth.
  /// @param value A finite number.
  /// @throws DataError if `value` is not finite.
  explicit Decimal(double value);
  /// @param digits, exponent The significand and the power of ten.
  /// @return digits × 10^exponent.
  static Decimal fromInteger(std::int64_t digits, int exponent = 0);
  /// Deleted because they would truncate `digits` to an integer. Write Decimal(0.5) instead.
  static Decimal fromInteger(std::floating_point auto digits, int exponent = 0) = delete;
  Decimal(std::floating_point auto digits, int exponent) = delete;
  /// @param text A number in the format of str(), at any precision.
  /// @return The number, or std::nullopt for any other format, an exponent beyond ±9,999 or a significand of
  ///   over 9,999 characters.
  static std::optional<Decimal> parse(std::string_view text);

  /// @return −1, 0 or 1.
  int sign() const { return sgn(digits_); }
  /// @return An e for which the number is an integer multiple of 10^e.
  int exponent() const { return exponent_; }
  /// @param exponent Must not exceed exponent().
  /// @return The integer n for which this number is n × 10^exponent.
  mpz_class toScaledInteger(int exponent) const;
  /// @return The nearest double.
  double toDouble() const;
  /// @param significantDigits Must be positive.
  /// @return The number rounded to that many digits, half away from zero.
  Decimal roundToDigits(int significantDigits) const;
  /// @return The number without rounding, as in "-0.25", "1200" or "1.5e-13".
  std::string str() const;

  // The operators are exact, and compare by value: 1.0 equals 1.
  Decimal& operator+=(const Decimal& other);
  Decimal operator-() const { return {-digits_, exponent_}; }
  friend Decimal operator+(Decimal a, const Decimal& b) { return a += b; }
  friend Decimal operator-(Decimal a, const Decimal& b) { return a += -b; }
  friend Decimal operator*(const Decimal& a, const Decimal& b) {
    return {a.digits_ * b.digits_, a.exponent_ + b.exponent_};
  }
  /// Accepts only an int, because any other type would be narrowed to one. Write Decimal(0.5) * b instead.
  friend Decimal operator*(std::same_as<int> auto a, const Decimal& b) {
    return {a * b.digits_, b.exponent_};
  }
  friend bool operator==(const Decimal& a, const Decimal& b) { return (a - b).sign() == 0; }
  friend std::strong_ordering operator<=>(const Decimal& a, const Decimal& b) { return (a - b).sign() <=> 0; }

 private:
  mpz_class digits_;
  int exponent_ = 0;
};

/// @param a, b The dividend and the divisor, which may be outside the range of a double.
/// @return a / b.
/// @throws UsageError if `b` is zero.
double divideToDouble(const Decimal& a, const Decimal& b);

/// The number digits × 10^exponent, with a significand that fits in 64 bits.
struct ShortDecimal {
  std::int64_t digits = 0;
  int exponent = 0;
};

/// @param value A finite number.
/// @return The shortest decimal that round-trips to `value`.
/// @throws DataError if `value` is not finite.
ShortDecimal toShortestDecimal(double value);

/// @param value The number to round.
/// @param exponent The result is a multiple of 10^exponent.
/// @return The double nearest to that multiple, or `value` if the multiple would have more than 15 digits.
double roundToPowerOfTen(double value, int exponent);

}  // namespace perceptron
