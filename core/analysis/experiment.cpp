#include "core/analysis/experiment.h"

#include <atomic>
#include <numeric>

#include "core/data/limits.h"
#include "core/geometry/line.h"
#include "core/support/message.h"
#include "core/support/parallel.h"
#include "core/support/random.h"
#include "core/training/run_capabilities.h"
#include "core/training/train.h"

namespace perceptron {
namespace {

constexpr Box unitSquare{{-1, 1}, {-1, 1}};

void requireRunsWithinLimit(std::size_t runCount) {
  if (runCount < 1 || runCount > limits::maxRuns)
    throw UsageError(Message::tr("the number of runs must be from 1 to 1,000,000"));
}

/// Runs `runCount` trials in parallel and records their update counts and convergence in `experiment`.
/// `runTrial(k, settings, progress)` returns run k, whose seed is `settings.seed + k`.
template <class TrialFunction>
void runTrials(Experiment& experiment, const Settings& settings, std::size_t runCount,
               const Progress& progress, TrialFunction runTrial) {
  experiment.updateCounts.resize(runCount);
  std::atomic<std::size_t> convergedCount = 0;
  forEachInParallel(runCount, progress, [&](std::size_t k, const Progress& trialProgress) {
    Settings trialSettings = settings;
    trialSettings.seed += static_cast<std::uint32_t>(k);
    const std::shared_ptr<const Run> run = runTrial(k, trialSettings, trialProgress);
    experiment.updateCounts[k] = static_cast<double>(run->updates());
    if (run->stopReason() == StopReason::Converged) ++convergedCount;
  });
  experiment.convergedCount = convergedCount;
}

Vec2 samplePoint(Random& random) { return {random.nextDouble(-1, 1), random.nextDouble(-1, 1)}; }

Line createLineThrough(Vec2 p, Vec2 q) {
  const Vec2 w{q[1] - p[1], p[0] - q[0]};
  return {w, -dot(w, p)};
}

/// Returns `pointCount` uniform random points of `unitSquare`, labelled by their side of `target`.
Dataset generateLabelledPoints(const Line& target, std::size_t pointCount, Random& random) {
  std::vector<double> coordinates;
  std::vector<std::int8_t> labels;
  while (labels.size() < pointCount) {
    const Vec2 x = samplePoint(random);
    coordinates.insert(coordinates.end(), x.begin(), x.end());
    labels.push_back(target.computeScore(x) > 0 ? 1 : -1);
  }
  return {2, std::move(coordinates), std::move(labels)};
}

/// Returns the fraction of the area of `unitSquare` that is on the positive side of both lines.
double computePositiveAreaFraction(const Line& first, const Line& second) {
  const std::vector<Vec2> polygon =
      clipToPositiveSide(clipToPositiveSide(listCorners(unitSquare), first), second);
  double twiceArea = 0;
  for (std::size_t k = 0; k < polygon.size(); ++k) {
    const Vec2 next = polygon[(k + 1) % polygon.size()];
    twiceArea += polygon[k][0] * next[1] - next[0] * polygon[k][1];
  }
  return std::abs(twiceArea) / 8;
}

/// Returns the fraction of the area of `unitSquare` that `result` and `target` classify differently.
double computeDisagreement(const Line& target, const Classifier& result, TiePolicy tiePolicy) {
  Line learned{{result.coefficients()[0], result.coefficients()[1]}, result.bias()};
  if (!learned.isValid()) learned.b = result.predict(Vec2{}, tiePolicy);
  return computePositiveAreaFraction(target, learned.flipped()) +
         computePositiveAreaFraction(target.flipped(), learned);
}

}  // namespace

SummaryStatistics computeSummary(std::vector<double> values) {
  std::ranges::sort(values);
  const std::size_t n = values.size();
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(n);
  double sumOfSquares = 0;
  for (const double value : values) sumOfSquares += (value - mean) * (value - mean);
  const bool hasVariance = values.front() < values.back();
  return {hasVariance ? mean : values.front(),
          hasVariance ? std::sqrt(sumOfSquares / static_cast<double>(n - 1)) : 0, values.front(),
          (values[(n - 1) / 2] + values[n / 2]) / 2, values.back()};
}

Histogram computeHistogram(const std::vector<double>& values, double unit) {
  constexpr double maxBinCount = 30;
  if (values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(values);
  const double width = unit * std::ceil((std::round((high - low) / unit) + 1) / maxBinCount);
  Histogram histogram{low - unit / 2, width, {}};
  const auto getBinIndex = [&](double value) {
    return static_cast<std::size_t>((value - histogram.lowerEdge) / width);
  };
  histogram.counts.resize(getBinIndex(high) + 1);
  for (const double value : values) ++histogram.counts[getBinIndex(value)];
  return histogram;
}

Experiment runExperiment(const std::shared_ptr<const Dataset>& data, const Settings& settings,
                         std::size_t runCount, const Dataset* testSet, const Progress& progress) {
  requireRunsWithinLimit(runCount);
  Experiment experiment;
  experiment.classifiers.resize(std::min<std::size_t>(runCount, settings.kernel.isLinear() ? 200 : 20));
  if (testSet != nullptr && !testSet->empty()) experiment.testErrors.resize(runCount);
  runTrials(experiment, settings, runCount, progress,
            [&](std::size_t k, const Settings& trialSettings, const Progress& trialProgress) {
              auto run = train(data, trialSettings, trialProgress.createSubtask(0, 2));
              const bool storesResult = k < experiment.classifiers.size();
              if (!storesResult && experiment.testErrors.empty()) return run;
              Classifier result = run->result();
              if (!experiment.testErrors.empty()) {
                const std::size_t errorCount =
                    countErrors(result, *testSet, settings.tiePolicy, trialProgress.createSubtask(1, 2));
                experiment.testErrors[k] =
                    static_cast<double>(errorCount) / static_cast<double>(testSet->size());
              }
              if (storesResult)
                experiment.classifiers[k] =
                    result.votes() != nullptr ? run->classifierAt(run->updates()) : std::move(result);
              return run;
            });
  return experiment;
}

Experiment runRandomTargetExperiment(std::size_t pointCount, const Settings& settings, std::size_t runCount,
                                     const Progress& progress) {
  requireRunsWithinLimit(runCount);
  requireWithinLimits(pointCount, 2);
  if (!getCapabilities(settings).isBinaryLinear ||
      getCapabilities(settings).aggregation == WeightAggregation::Votes)
    throw UsageError(Message::tr(
        "a random target requires one linear boundary, which kernel, voted and multiclass models lack"));
  Experiment experiment;
  experiment.disagreements.resize(runCount);
  runTrials(experiment, settings, runCount, progress,
            [&](std::size_t k, const Settings& trialSettings, const Progress& trialProgress) {
              Random random(~std::uint64_t{trialSettings.seed});  // The sample order uses the plain seed.
              const Vec2 first = samplePoint(random);
              const Line target = createLineThrough(first, samplePoint(random));
              auto run =
                  train(std::make_shared<const Dataset>(generateLabelledPoints(target, pointCount, random)),
                        trialSettings, trialProgress);
              experiment.disagreements[k] = computeDisagreement(target, run->result(), settings.tiePolicy);
              return run;
            });
  return experiment;
}

}  // namespace perceptron
