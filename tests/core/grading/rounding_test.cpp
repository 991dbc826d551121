#include "core/grading/rounding.h"

#include "tests/core/grading/written_tables.h"

namespace perceptron {

TEST(Rounding, AValueMatchesWithinHalfAUnitOfItsLastDigit) {
  const auto matches = [](const char* written, double value) {
    return matchesRoundedValue(Decimal::parse(written).value(), Decimal(value));
  };
  EXPECT_TRUE(matches("0.13", 0.125));
  EXPECT_TRUE(matches("0.12", 0.125));
  EXPECT_FALSE(matches("0.12", 0.126));
  EXPECT_TRUE(matches("12", 12.4));
  EXPECT_FALSE(matches("1", 1.4));
  EXPECT_TRUE(matches("0.30000000000000004", 0.3));
}

TEST(Rounding, RoundedWeightsMustShowTheUpdate) {
  // The first update results in w = (0.033, 0.033) and b = −9.989.
  Settings settings;
  settings.learningRate = 0.011;
  settings.initialWeights = {0, 0, -10};
  const auto isCorrect = [&](const std::string& row) {
    return !gradeOnDataset(
                parseWrittenTable(RowKind::Updates, appendWeightFields({{Quantity::Point}}), {row}), settings)
                .firstError;
  };
  EXPECT_TRUE(isCorrect("1 0.033 0.033 -9.989"));
  EXPECT_TRUE(isCorrect("1 0.03 0.03 -9.99"));
  EXPECT_FALSE(isCorrect("1 0.03 0.03 -10"));
  EXPECT_FALSE(isCorrect("1 0 0 -9.99"));
}

TEST(Rounding, ACancellationErrorMatchesZero) {
  const auto isCorrect = [](const std::string& row) {
    return !gradeOnDataset(parseWrittenTable(RowKind::Updates, appendWeightFields({{Quantity::Point}}),
                                             {"1 3 3 1", row}))
                .firstError;
  };
  EXPECT_TRUE(isCorrect("3 2 2 2.8e-17"));
  EXPECT_FALSE(isCorrect("3 2 2 0.001"));
}

}  // namespace perceptron
