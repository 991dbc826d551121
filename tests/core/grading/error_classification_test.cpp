#include "tests/core/grading/written_tables.h"

namespace perceptron {

namespace {

/// Expects that the last of `rows` has the first error, and that it is of the category `expected`. The
/// columns are `quantities`, followed by w₁, w₂ and b.
void expectErrorCategory(ErrorCategory expected, RowKind rowKind, const std::vector<Quantity>& quantities,
                         const std::vector<std::string>& rows, const Settings& settings = {},
                         const Dataset& data = createLiHangExample()) {
  SCOPED_TRACE(rows.back());
  std::vector<Field> fields;
  fields.reserve(quantities.size());
  for (const Quantity quantity : quantities) fields.push_back({quantity});
  const GradingResult result =
      gradeOnDataset(parseWrittenTable(rowKind, appendWeightFields(fields), rows), settings, data);
  ASSERT_TRUE(result.firstError);
  EXPECT_EQ(result.firstError->row, rows.size() - 1);
  EXPECT_EQ(result.firstError->category, expected);
}

}  // namespace

TEST(ErrorClassification, WrongUpdates) {
  using enum ErrorCategory;
  const std::vector columns{Quantity::Point};
  expectErrorCategory(WrongSign, RowKind::Updates, columns, {"1 3 3 1", "3 4 4 2"});
  expectErrorCategory(WrongBiasSign, RowKind::Updates, columns, {"1 3 3 1", "3 2 2 2"});
  expectErrorCategory(MissingBiasUpdate, RowKind::Updates, columns, {"1 3 3 1", "3 2 2 1"});
  expectErrorCategory(WrongBias, RowKind::Updates, columns, {"1 3 3 1", "3 2 2 7"});
  expectErrorCategory(WrongWeights, RowKind::Updates, columns, {"1 3 3 1", "3 2 7 0"});
  expectErrorCategory(MissingLearningRate, RowKind::Updates, columns, {"1 3 3 1"},
                      createSettings([](Settings& s) { s.learningRate = 0.5; }));
  expectErrorCategory(FixedBiasChanged, RowKind::Updates, columns, {"1 3 3 1"},
                      createSettings([](Settings& s) { s.bias = Bias::None; }));
}

TEST(ErrorClassification, WrongBatchPoints) {
  using enum ErrorCategory;
  const std::vector columns{Quantity::Point};
  expectErrorCategory(AlreadyCorrect, RowKind::Updates, columns, {"1 3 3 1", "2 7 6 2"});
  expectErrorCategory(PointMismatch, RowKind::Updates, columns, {"1 3 3 1", "2 2 2 0"});
  expectErrorCategory(NoImprovement, RowKind::Updates, columns, {"1 3 3 1", "3 2 2 0"},
                      createSettings([](Settings& s) { s.algorithm = Algorithm::Greedy; }));
  expectErrorCategory(WrongBatchPoints, RowKind::Updates, columns, {"1 6 5 1"},
                      createSettings([](Settings& s) { s.sampleOrder = SampleOrder::Batch; }));
  expectErrorCategory(NotFinished, RowKind::Updates, columns, {"1 3 3 1", "_ 3 3 1"});
  expectErrorCategory(OutOfOrder, RowKind::Visits, {Quantity::Point, Quantity::Score},
                      {"1 0 3 3 1", "1 19 3 3 1"});
}

TEST(ErrorClassification, WrongScores) {
  using enum ErrorCategory;
  const std::vector columns{Quantity::Point, Quantity::Score};
  expectErrorCategory(ScoreLacksBias, RowKind::Updates, columns, {"1 0 3 3 1", "3 6 2 2 0"});
  expectErrorCategory(ScoreFromNewWeights, RowKind::Updates, columns, {"1 0 3 3 1", "3 4 2 2 0"});
  expectErrorCategory(WrongScore, RowKind::Updates, columns, {"1 0 3 3 1", "3 9 2 2 0"});
}

TEST(ErrorClassification, WrongDecisions) {
  using enum ErrorCategory;
  expectErrorCategory(Tie, RowKind::Visits, {Quantity::Point}, {"1 0 0 0"});
  expectErrorCategory(UnnecessaryUpdate, RowKind::Visits, {Quantity::Point}, {"1 3 3 1", "2 7 6 2"});
  expectErrorCategory(MissedUpdate, RowKind::Visits, {Quantity::Point}, {"1 3 3 1", "2 3 3 1", "3 3 3 1"});
  expectErrorCategory(UnnecessaryUpdate, RowKind::Visits, {Quantity::Point, Quantity::Updated},
                      {"1 1 3 3 1", "2 1 7 6 2"});
  expectErrorCategory(WrongOutput, RowKind::Visits, {Quantity::Point, Quantity::Output},
                      {"1 0 3 3 1", "2 -1 7 6 2"});
  expectErrorCategory(WrongErrorTerm, RowKind::Visits, {Quantity::Point, Quantity::Error},
                      {"1 1 3 3 1", "2 2 7 6 2"});
  expectErrorCategory(WrongErrorTerm, RowKind::Updates, {Quantity::Point, Quantity::NegativeGradient},
                      {"1 2 6 6 2"}, createSettings([](Settings& s) { s.algorithm = Algorithm::Adaline; }));
}

TEST(ErrorClassification, WrongCountersCopiesAndTotals) {
  using enum ErrorCategory;
  expectErrorCategory(WrongInitialWeights, RowKind::Updates, {Quantity::RowNumber}, {"0 1 0 0"});
  expectErrorCategory(WrongCounter, RowKind::Updates, {Quantity::RowNumber, Quantity::Point},
                      {"1 1 3 3 1", "5 3 2 2 0"});
  expectErrorCategory(DatasetMismatch, RowKind::Updates, {Quantity::Point, Quantity::Label},
                      {"1 1 3 3 1", "3 1 2 2 0"});
  expectErrorCategory(WrongTotal, RowKind::Updates, {Quantity::Point, Quantity::MistakeCount}, {"1 2 3 3 1"});
  expectErrorCategory(WrongEpochResult, RowKind::Epochs, {Quantity::Epoch, Quantity::UpdateCount},
                      {"1 2 2 2 0", "2 1 1 5 -1"});
}

TEST(ErrorClassification, WrongAlpha) {
  const WrittenTable table =
      parseWrittenTable(RowKind::Updates, {{Quantity::Point}, {Quantity::PointAlpha}}, {"1 1", "3 1", "3 5"});
  const GradingResult result =
      gradeOnDataset(table, createSettings([](Settings& s) { s.algorithm = Algorithm::Dual; }));
  ASSERT_TRUE(result.firstError);
  EXPECT_EQ(result.firstError->row, 2U);
  EXPECT_EQ(result.firstError->category, ErrorCategory::WrongAlpha);
}

TEST(ErrorClassification, WrongClass) {
  // Point 1 scores (1, 0, 2), so class 2 wins and its weights decrease. Those of class 1 must not change.
  Settings settings;
  settings.multiclass = Multiclass::Winner;
  settings.initialWeights = {0, 0, 1, 0, 0, 0, 0, 0, 2};
  const auto fields = appendWeightFields(appendWeightFields({{Quantity::Point}}), false, 1);
  const GradingResult result = gradeOnDataset(parseWrittenTable(RowKind::Visits, fields, {"1 0 0 2 0 0 -1"}),
                                              settings, createThreeClassDataset());
  ASSERT_TRUE(result.firstError);
  EXPECT_EQ(result.firstError->category, ErrorCategory::WrongClass);
}

}  // namespace perceptron
