#include "core/grading/convention_search.h"

#include "tests/core/grading/written_tables.h"

namespace perceptron {

TEST(ConventionSearch, FindsTheConventionsThatProducedATable) {
  const auto data = std::make_shared<const Dataset>(createLiHangExample());
  const auto fields = appendWeightFields({{Quantity::Point}, {Quantity::Score}});
  for (const Conventions& expected :
       {Conventions{.tiePolicy = TiePolicy::Positive}, Conventions{.bias = Bias::None},
        Conventions{.correction = Correction::Difference}, Conventions{.minMargin = 1}}) {
    Settings settings = applyConventions({}, expected);
    settings.maxEpochs = 8;
    const WrittenTable table = writeTrace(*train(data, settings), RowKind::Visits, fields);
    EXPECT_TRUE(gradeTable(data, {}, table).firstError);
    EXPECT_EQ(findMatchingConventions(data, {}, table), std::vector{expected});
  }
}

TEST(ConventionSearch, NoConventionExplainsAWrongWeight) {
  const WrittenTable table =
      parseWrittenTable(RowKind::Updates, appendWeightFields({{Quantity::Point}}), {"1 3 3 1", "3 2 7 0"});
  EXPECT_TRUE(
      findMatchingConventions(std::make_shared<const Dataset>(createLiHangExample()), {}, table).empty());
}

}  // namespace perceptron
