#include "core/textbooks/exercises.h"

#include <set>

#include "core/support/message.h"
#include "core/support/random.h"
#include "core/training/initial_weights.h"
#include "core/training/train.h"
#include "core/training/visits.h"

namespace perceptron {
namespace {

/// Throws UsageError unless a worksheet can represent runs with `settings` and they have a unique solution.
void requireUniqueSolution(const Settings& settings) {
  if (!supportsWorksheets(settings.algorithm) || !getCapabilities(settings).isBinaryLinear) {
    throw UsageError(Message::tr(
        "worksheets do not support the pocket, averaged, voted, greedy, kernel or multiclass perceptron"));
  }
  if (usesSeed(settings.sampleOrder) || settings.sampleOrder == SampleOrder::Batch) {
    throw UsageError(Message::tr("a worksheet needs a deterministic sample order: cyclic, first or worst"));
  }
}

/// Generates 3 to 5 distinct, randomly labelled points with integer coordinates in [−3, 4].
Dataset generateSmallDataset(Random& random) {
  const std::size_t pointCount = 3 + random.nextInt(3);
  // Cells of the 8 × 8 grid. The origin is excluded, because an update on it does not change w.
  std::set<std::size_t> occupiedCells{3 * 8 + 3};
  std::vector<double> coordinates;
  std::vector<std::int8_t> labels;
  while (labels.size() < pointCount) {
    const std::size_t cell = random.nextInt(64);
    if (!occupiedCells.insert(cell).second) continue;
    for (const std::size_t index : {cell % 8, cell / 8})
      coordinates.push_back(static_cast<double>(index) - 3);
    labels.push_back(random.nextInt(2) == 0 ? 1 : -1);
  }
  return {2, std::move(coordinates), std::move(labels)};
}

}  // namespace

bool supportsWorksheets(Algorithm algorithm) {
  const Method method = getMethod(algorithm);
  return method.aggregation == WeightAggregation::Last &&
         method.rule.description().trigger != Trigger::ImprovingMistake;
}

std::vector<std::shared_ptr<const Run>> createExercises(const Settings& settings, std::size_t count,
                                                        RowKind rowKind) {
  requireUniqueSolution(settings);
  if (count < 1 || count > maxExercises)
    throw UsageError(Message::tr("the number of exercises must be from 1 to 200"));
  const auto isInteger = [](double value) { return value == std::floor(value); };
  const bool converges = getCapabilities(settings).isMistakeDriven();
  if (converges && (!isInteger(settings.learningRate) ||
                    !std::ranges::all_of(getTrainedInitialWeights(settings), isInteger))) {
    throw UsageError(
        Message::tr("generated exercises require an integer learning rate η and integer initial weights"));
  }
  Settings runSettings = settings;
  runSettings.manualPicks.clear();
  runSettings.visitOrder.clear();
  runSettings.maxEpochs = converges ? std::nullopt : std::optional<std::size_t>(1);
  runSettings.maxUpdates = 10;

  Random random(settings.seed);
  std::vector<std::shared_ptr<const Run>> runs;
  for (std::size_t attempt = 0; runs.size() < count; ++attempt) {
    if (attempt > 200 * count + 2000)
      throw UsageError(Message::tr("no short exercises were found for these settings"));
    auto run = train(generateSmallDataset(random), runSettings);
    const auto hasSamePoints = [&](const auto& other) {
      return other->data().coordinates() == run->data().coordinates();
    };
    // A run that stops at maxUpdates would lack its final epoch without mistakes.
    const bool fitsTable =
        rowKind == RowKind::Updates || (run->updates() < 10 && countVisits(*run) <= maxExerciseVisits);
    if (run->stopReason() == (converges ? StopReason::Converged : StopReason::Limit) && run->updates() >= 4 &&
        fitsTable && run->data().hasMultipleClasses() && std::ranges::none_of(runs, hasSamePoints)) {
      runs.push_back(std::move(run));
    }
  }
  return runs;
}

Settings createExerciseSettings(const Settings& courseSettings, std::uint32_t seed) {
  Settings settings;
  settings.algorithm =
      supportsWorksheets(courseSettings.algorithm) ? courseSettings.algorithm : Algorithm::Primal;
  settings.seed = seed;
  if (getCapabilities(settings).isGradientRule) settings.learningRate = courseSettings.learningRate;
  settings.initialWeights = createZeroInitialWeights(courseSettings, 2);
  return applyConventions(std::move(settings), Conventions::fromSettings(courseSettings));
}

std::shared_ptr<const Run> createExerciseFromPoints(std::shared_ptr<const Dataset> data,
                                                    const Settings& settings, RowKind rowKind) {
  // A trial run with a low update limit rejects an overlong exercise without training to completion.
  requireUniqueSolution(settings);
  Settings trialSettings = settings;
  trialSettings.maxUpdates = std::min(settings.updateLimit(), maxCustomExerciseVisits + 1);
  requireManuallySolvable(*train(data, trialSettings), rowKind);
  return train(std::move(data), settings);
}

void requireManuallySolvable(const Run& run, RowKind rowKind) {
  requireUniqueSolution(run.settings());
  if (rowKind != RowKind::Updates && run.data().dimension() == 2 && !run.data().empty()) {
    if (countVisits(run) <= maxCustomExerciseVisits) return;
    throw UsageError(
        Message::tr("a worksheet with a row per sample or epoch is limited to 40 sample visits. Lower the "
                    "epoch limit, or use fewer points"));
  }
  if (run.data().dimension() != 2 || run.data().empty() || run.data().size() > 20 || run.updates() > 20) {
    throw UsageError(Message::tr(
        "a worksheet from your own points requires 1 to 20 points with 2 features, and at most 20 "
        "updates. Lower the update limit, or use fewer points"));
  }
}

}  // namespace perceptron
