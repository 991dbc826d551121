#include "core/support/keywords.h"
#include "tests/core/grading/written_tables.h"

namespace perceptron {

namespace {

/// Trains on integer points, so that adding 1000 to a cell is never a rounding of its value.
std::shared_ptr<const Run> trainRandomRun(Random& random, Algorithm algorithm) {
  std::vector<double> coordinates(8);
  for (double& coordinate : coordinates) coordinate = static_cast<double>(random.nextInt(7)) - 3;
  Dataset data(2, coordinates, {1, -1, 1, -1});
  Settings settings;
  settings.algorithm = algorithm;
  settings.learningRate = getCapabilities(settings).isGradientRule ? 0.1 : 0.5;
  settings.sampleOrder = std::array{SampleOrder::Cyclic, SampleOrder::Cyclic, SampleOrder::Reshuffled,
                                    SampleOrder::Worst, SampleOrder::Batch}[random.nextInt(5)];
  settings.maxUpdates = 6;
  if (algorithm == Algorithm::Dual && random.nextInt(2) == 0) settings.kernel.kind = KernelKind::Poly;
  if (algorithm == Algorithm::Primal && random.nextInt(3) != 0) {
    data = assignRandomClasses(data, 3, random);
    settings.multiclass = static_cast<Multiclass>(random.nextInt(3));
  }
  return train(data, applyRandomConventions(settings, random, data.size()));
}

/// Returns the columns of a table of `run` that shows most quantities.
std::vector<Field> listTraceFields(const Run& run, RowKind rowKind) {
  std::vector<Field> fields{{rowKind == RowKind::Epochs ? Quantity::Epoch : Quantity::RowNumber}};
  if (rowKind == RowKind::Epochs) fields.push_back({Quantity::UpdateCount});
  for (const Quantity quantity :
       {Quantity::Point, Quantity::Label, Quantity::NetInput, Quantity::Score, Quantity::Margin,
        Quantity::Output, Quantity::NegativeGradient, Quantity::Correct, Quantity::BiasChange,
        Quantity::MistakeCount, Quantity::PocketStep})
    fields.push_back({quantity});
  for (std::size_t i = 0; run.capabilities().usesDualForm && i < run.data().size(); ++i)
    fields.push_back({Quantity::Alpha, i});
  for (std::size_t k = 0; k < std::max<std::size_t>(run.data().classCount(), 1); ++k)
    fields = appendWeightFields(fields, false, k);
  return fields;
}

}  // namespace

TEST(GraderProperty, EveryTraceIsCorrectAndOneChangedCellIsFound) {
  Random random(3);
  for (std::size_t trial = 0; trial < 180; ++trial) {
    SCOPED_TRACE(trial);
    const auto run =
        trainRandomRun(random, listEnumValues<Algorithm>()[trial % 2 == 0 ? trial % 9 : random.nextInt(2)]);
    const RowKind rowKind = resolveRowKind(static_cast<RowKind>(random.nextInt(3)), run->capabilities());
    WrittenTable table = writeTrace(*run, rowKind, listTraceFields(*run, rowKind));
    const GradingResult result = gradeTable(run->sharedData(), run->settings(), table);
    ASSERT_FALSE(result.firstError) << "row " << result.firstError->row << ", value "
                                    << result.firstError->valueIndex;
    EXPECT_FALSE(result.missingWork);
    EXPECT_FALSE(result.orderDeviation);
    EXPECT_TRUE(result.isFinished);

    const std::size_t row = random.nextInt(table.rows.size());
    const std::size_t valueIndex = random.nextInt(table.rows[row].size());
    table.rows[row][valueIndex].value += Decimal::fromInteger(1000);
    const auto firstError = gradeTable(run->sharedData(), run->settings(), table).firstError;
    ASSERT_TRUE(firstError);
    EXPECT_EQ(firstError->row, row);
    EXPECT_EQ(firstError->valueIndex, valueIndex);
  }
}

}  // namespace perceptron
