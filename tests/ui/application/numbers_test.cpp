#include "tests/core/examples.h"
#include "tests/ui/application/temporary_directory.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/notation.h"
#include "ui/application/text/number_formatting.h"

namespace perceptron::ui {

TEST(Numbers, FormatInMathematicalNotation) {
  EXPECT_EQ(formatNumber(Decimal(0.1) + Decimal(0.2)), "0.3");
  EXPECT_EQ(formatApproximate(0.1 + 0.2), "0.3");
  EXPECT_EQ(formatApproximate(-0.0), "0");
  EXPECT_EQ(formatApproximate(-2.0 / 3), "≈ −0.6667");
  EXPECT_EQ(formatNumber(Decimal(1.0000000000001)), "≈ 1");
  EXPECT_EQ(
      Symbols().formatHyperplane(Weights::fromValues(3, std::array{-1.0, 0.0, -2.5, 0.0})).toPlainText(),
      "−x⁽¹⁾ − 2.5x⁽³⁾ = 0");
  EXPECT_EQ(Symbols(Textbook::Lin)
                .formatHyperplane(Weights::fromValues(2, std::array{1.0, 1.0, -3.0}))
                .toPlainText(),
            "−3 + x₁ + x₂ = 0");
}

TEST(Numbers, OnlySignificantDigitsCountTowardsRounding) {
  EXPECT_EQ(formatNumber(Decimal(-0.00012345)), "−0.00012345");
  EXPECT_EQ(formatNumber(Decimal(0.100001)), "≈ 0.1");
  EXPECT_EQ(formatNumber(Decimal(12.3456)), "12.3456");
  EXPECT_EQ(formatNumber(Decimal(12.34567)), "≈ 12.35");
  EXPECT_EQ(formatNumber(Decimal(12345e9)), "12345000000000");
  EXPECT_EQ(formatNumber(Decimal(1.2345e-21)), "1.2345e−21");
  EXPECT_EQ(formatNumber(Decimal(1.23456e21)), "≈ 1.235e21");
}

TEST(Numbers, ParseFractionsAndFullWidthCharacters) {
  EXPECT_EQ(parseInputNumber("η", "1/2"), 0.5);
  EXPECT_EQ(parseInputNumber("η", "－３／８"), -0.375);
  EXPECT_EQ(parseInputNumber("η", "0。5"), 0.5);
  EXPECT_THAT(parseInputNumbers("w", "【1，1 / 4、½】"), testing::ElementsAre(1, 0.25, 0.5));
  EXPECT_THAT(parseInputNumbers("w", "(3, −3)ᵀ"), testing::ElementsAre(3, -3));
  EXPECT_EQ(parseInputInteger("Seed", "１，０００", 0, 5000), 1000U);
  EXPECT_EQ(parseInputPoint("Point", "x₃", 3), 2U);
  EXPECT_THAT([] { parseInputNumber("η", "1/3"); },
              throwsWithMessage<UsageError>("1/3 has no exact decimal"));
  EXPECT_THAT([] { parseInputNumber("η", "1/0"); },
              throwsWithMessage<UsageError>("the denominator of 1/0 is 0"));
  EXPECT_THAT([] { parseInputNumber("η", "10²"); }, throwsWithMessage<UsageError>("not a plain number"));
}

}  // namespace perceptron::ui
