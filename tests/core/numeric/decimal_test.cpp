#include "tests/core/examples.h"

namespace perceptron {

TEST(Decimal, ArithmeticIsExact) {
  EXPECT_EQ(Decimal(0.1) + Decimal(0.2), Decimal(0.3));
  EXPECT_EQ((Decimal(0.1) * Decimal(0.1)).toDouble(), 0.01);
  EXPECT_EQ((Decimal(1e100) + Decimal(1e-100) - Decimal(1e100)).str(), "1e-100");
  EXPECT_EQ(Decimal::fromInteger(INT64_MIN), Decimal::parse("-9223372036854775808"));
  EXPECT_LT(Decimal(-0.5), Decimal(-0.25));
}

TEST(Decimal, FormatsWithoutRedundantDigits) {
  for (const char* text : {"0", "-2", "0.3", "1200", "-0.00025", "123456.789", "1.5e-13", "1e20"}) {
    EXPECT_EQ(Decimal::parse(text).value_or(Decimal()).str(), text);
  }
  EXPECT_EQ(Decimal(-0.0).str(), "0");
  EXPECT_EQ(Decimal(-2.875).roundToDigits(3).str(), "-2.88");
  EXPECT_EQ(Decimal(999.96).roundToDigits(4).str(), "1000");
}

TEST(Decimal, ParseRejectsMalformedText) {
  for (const char* text : {"", "-", "1e", "1.2.3", "0x10", "1e99999", "1 2"})
    EXPECT_FALSE(Decimal::parse(text)) << text;
}

TEST(Decimal, RoundTripsDoubles) {
  Random random(1);
  for (int k = 0; k < 2000; ++k) {
    const double value = random.nextDouble(-1, 1) * std::pow(10.0, random.nextDouble(-100, 100));
    EXPECT_EQ(Decimal(value).toDouble(), value);
  }
}

TEST(Decimal, DividesBeyondTheRangeOfDoubles) {
  EXPECT_EQ(divideToDouble(Decimal::fromInteger(1, 900), Decimal::fromInteger(8, 900)), 0.125);
}

TEST(Decimal, RoundingToAPowerOfTenGivesTheNearestDouble) {
  Random random(1);
  for (int exponent = -30; exponent <= 30; ++exponent) {
    for (int trial = 0; trial < 50; ++trial) {
      const auto units = static_cast<std::int64_t>(random.nextInt(2'000'000'000)) - 1'000'000'000;
      const double value = Decimal::fromInteger(10 * units + 3, exponent - 1).toDouble();
      ASSERT_EQ(roundToPowerOfTen(value, exponent), Decimal::fromInteger(units, exponent).toDouble());
    }
  }
}

}  // namespace perceptron
