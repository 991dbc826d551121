#include "tests/core/grading/written_tables.h"

namespace perceptron {

TEST(Completeness, ReportsMissingStepsIfThereIsOnlyAnInitialRow) {
  const auto missing =
      gradeOnDataset(parseWrittenTable(RowKind::Updates, appendWeightFields({}), {"0 0 0"})).missingWork;
  ASSERT_TRUE(missing);
  EXPECT_EQ(missing->kind, MissingWork::Kind::Steps);
}

TEST(Completeness, ALearnedBiasNeedsAColumn) {
  const WrittenTable table =
      parseWrittenTable(RowKind::Updates, appendWeightFields({{Quantity::Point}}), {"1 3 3", "3 2 2"});
  const auto missing = gradeOnDataset(table).missingWork;
  ASSERT_TRUE(missing);
  EXPECT_EQ(missing->kind, MissingWork::Kind::Columns);
  EXPECT_EQ(missing->fields, std::vector{Field{Quantity::Bias}});
  EXPECT_FALSE(gradeOnDataset(table, createSettings([](Settings& s) { s.bias = Bias::None; })).missingWork);
}

TEST(Completeness, AlphasAreACompleteAnswer) {
  EXPECT_FALSE(gradeOnDataset(parseWrittenTable(RowKind::Updates, {{Quantity::Point}, {Quantity::PointAlpha}},
                                                {"1 1", "3 1"}))
                   .missingWork);
}

TEST(Completeness, OnlyUnchangedCellsMayBeBlank) {
  const auto findMissingWork = [](const std::vector<std::string>& rows) {
    return gradeOnDataset(parseWrittenTable(RowKind::Visits, appendWeightFields({{Quantity::Point}}), rows))
        .missingWork;
  };
  EXPECT_FALSE(findMissingWork({"1 3 3 1", "2 _ _ _", "3 2 2 0"}));
  EXPECT_FALSE(findMissingWork({"1 3 3 1", "2 3 3 -", "3 2 2 0"}));
  const auto missing = findMissingWork({"1 3 3 1", "2 3 3 1", "3 2 - 0"});
  ASSERT_TRUE(missing);
  EXPECT_EQ(missing->kind, MissingWork::Kind::Cell);
  EXPECT_EQ(missing->row, 2U);
  EXPECT_EQ(missing->column, 2U);
}

TEST(Completeness, WeightsBeforeEachUpdateOmitTheLastOne) {
  const GradingResult result = gradeOnDataset(parseWrittenTable(
      RowKind::Updates, appendWeightFields({{Quantity::Point}}, true), {"1 0 0 0", "3 3 3 1"}));
  EXPECT_FALSE(result.firstError);
  EXPECT_FALSE(result.missingWork);
  EXPECT_TRUE(result.omitsLastUpdate);
  EXPECT_FALSE(result.isFinished);
}

}  // namespace perceptron
