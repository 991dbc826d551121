#include "tests/core/reading/random_tables.h"

namespace perceptron {

class EveryFormat : public testing::TestWithParam<TableFormat> {};

TEST_P(EveryFormat, GivesTheSamePointsOrAnAmbiguity) {
  const auto read = [](const RandomTable& table) { return readTable(GetParam().write(table)); };
  expectSamePointsOrAmbiguity(read, GetParam().hasColumnNames, 400);
}

INSTANTIATE_TEST_SUITE_P(Reading, EveryFormat, testing::ValuesIn(listTableFormats()),
                         [](const auto& test) { return test.param.name; });

}  // namespace perceptron
