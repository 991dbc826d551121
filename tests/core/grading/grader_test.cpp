#include "core/grading/grader.h"

#include "core/grading/rounding.h"
#include "tests/core/grading/written_tables.h"

namespace perceptron {

TEST(Grader, ThePocketStartsAtTheBestStepSoFar) {
  const auto data = std::make_shared<const Dataset>(Dataset::fromRows({{2, 1, 1}, {1, 3, -1}, {0, 2, -1}}));
  Settings settings;
  settings.algorithm = Algorithm::Pocket;
  // Steps 2, 3 and 4 each leave one mistake, so the pocket keeps step 2.
  for (const int pocketStep : {2, 3}) {
    const WrittenTable table{RowKind::Updates,
                             {{{{Quantity::Point}, Decimal::fromInteger(2), 0},
                               {{Quantity::PocketStep}, Decimal::fromInteger(pocketStep), 1}}}};
    EXPECT_EQ(gradeTable(data, settings, table, {.fromRow = 3}).firstError.has_value(), pocketStep != 2);
  }
}

TEST(Grader, ThePointsOfABatchCanBeNumberedFromZero) {
  Settings settings;
  settings.sampleOrder = SampleOrder::Batch;
  const Field zeroBasedPoint{Quantity::Point, 1};
  const auto fields = appendWeightFields({zeroBasedPoint, zeroBasedPoint, zeroBasedPoint});
  EXPECT_FALSE(
      gradeOnDataset(parseWrittenTable(RowKind::Updates, fields, {"0 1 2 6 5 1"}), settings).firstError);
  EXPECT_TRUE(
      gradeOnDataset(parseWrittenTable(RowKind::Updates, fields, {"1 2 3 6 5 1"}), settings).firstError);
}

TEST(Grader, ARowWithoutEveryWeightIsMissingWork) {
  const auto data = std::make_shared<const Dataset>(Dataset::fromRows({{2, 1, 1}, {1, 3, -1}}));
  const auto createRow = [](int w1, int w2, int b) {
    return WrittenRow{{{Quantity::Weight, 0}, Decimal::fromInteger(w1), 0},
                      {{Quantity::Weight, 1}, Decimal::fromInteger(w2), 1},
                      {{Quantity::Bias}, Decimal::fromInteger(b), 2}};
  };
  WrittenTable table{RowKind::Updates, {createRow(2, 1, 1), createRow(1, -2, 0)}};
  EXPECT_FALSE(gradeTable(data, {}, table).missingWork);
  table.rows[1].pop_back();
  const std::optional<MissingWork> missing = gradeTable(data, {}, table).missingWork;
  ASSERT_TRUE(missing);
  EXPECT_EQ(missing->row, 1U);
  EXPECT_EQ(missing->fields, std::vector{Field{Quantity::Bias}});
}

TEST(Grader, WrittenZeroMatchesOnlyZero) {
  EXPECT_FALSE(matchesRoundedValue(Decimal::fromInteger(0, -1), Decimal(0.01)));
  EXPECT_TRUE(matchesRoundedValue(Decimal::fromInteger(1, -1), Decimal(0.125)));
}

TEST(Grader, AnErrorIsCarriedForward) {
  // The score of point 2 is 22. With −22, the output and the update follow, and so does the next row.
  const auto fields = appendWeightFields({{Quantity::Point}, {Quantity::Score}, {Quantity::Output}});
  const GradingResult result = gradeOnDataset(
      parseWrittenTable(RowKind::Visits, fields, {"1 0 0 3 3 1", "2 -22 -1 7 6 2", "3 15 1 6 5 1"}));
  using enum Grade;
  EXPECT_THAT(result.rows[1].grades, testing::ElementsAre(Correct, Wrong, CarriedForward, CarriedForward,
                                                          CarriedForward, CarriedForward));
  EXPECT_TRUE(result.rows[2].isCorrect());
}

TEST(Grader, AnotherValidOrderIsAnErrorOnlyOnRequest) {
  for (const RowKind rowKind : {RowKind::Updates, RowKind::Visits}) {
    const WrittenTable table =
        parseWrittenTable(rowKind, appendWeightFields({{Quantity::Point}}), {"2 4 3 1", "3 3 2 0"});
    const GradingResult result = gradeOnDataset(table);
    EXPECT_FALSE(result.firstError);
    ASSERT_TRUE(result.orderDeviation);
    EXPECT_EQ(result.orderDeviation->expectedPoint, 0U);
    const auto firstError =
        gradeOnDataset(table, {}, createLiHangExample(), {.requiresSampleOrder = true}).firstError;
    ASSERT_TRUE(firstError);
    EXPECT_EQ(firstError->category, ErrorCategory::OutOfOrder);
  }
}

TEST(Grader, StepsMayBeNumberedFromZeroAndPointsGivenByTheirInputs) {
  const auto fields = appendWeightFields({{Quantity::RowNumber}, {Quantity::Input, 0}, {Quantity::Input, 1}});
  const GradingResult result =
      gradeOnDataset(parseWrittenTable(RowKind::Updates, fields, {"0 3 3 3 3 1", "1 1 1 2 2 0"}));
  EXPECT_FALSE(result.firstError);
  EXPECT_THAT(result.remainingPoints, testing::ElementsAre(2));
}

TEST(Grader, AnInitialRowMayBePaddedWithZeros) {
  const auto fields = appendWeightFields({{Quantity::Point}, {Quantity::Score}});
  const GradingResult result =
      gradeOnDataset(parseWrittenTable(RowKind::Updates, fields, {"_ 0 0 0 0", "1 0 3 3 1"}));
  EXPECT_FALSE(result.firstError);
  EXPECT_EQ(result.rows.front().role, GradedRow::Role::Initial);
}

TEST(Grader, RejectsAnEmptyDataset) { EXPECT_THROW(gradeOnDataset({}, {}, Dataset()), UsageError); }

}  // namespace perceptron
