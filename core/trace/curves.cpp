#include "core/trace/curves.h"

#include <bit>
#include <utility>

#include "core/model/votes.h"
#include "core/training/averager.h"
#include "core/training/replay.h"
#include "core/training/result.h"
#include "core/training/solvers/point_scanner.h"
#include "core/training/visits.h"

namespace perceptron {
namespace {

/// The value of a curve at a step where it is undefined or not sampled.
constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Returns whether a curve over `points` is evaluated at `step`. An expensive curve is subsampled to at most
/// 256 steps for each doubling of `step`, which is about the pixel resolution of an axis, and to fewer if
/// each evaluation is slow.
bool isSampled(const Run& run, const Dataset& points, std::size_t step) {
  const std::size_t productCount =
      points.coordinates().size() * std::max<std::size_t>(points.classCount(), 1);
  const bool isBinaryPerceptron = !run.capabilities().hasFixedEpochCount && !run.capabilities().isMulticlass;
  const bool hasSpatialIndex =
      isBinaryPerceptron && run.capabilities().isBinaryLinear && points.dimension() == 2;
  const std::size_t maxProducts = isBinaryPerceptron ? 2'000'000'000 : 50'000'000;
  if (hasSpatialIndex || run.updates() * productCount <= maxProducts || step == run.updates()) return true;
  const std::size_t samplesPerDoubling =
      std::clamp<std::size_t>(std::bit_floor(200'000'000 / productCount), 2, 256);
  return step % std::max<std::size_t>(std::bit_floor(step) / samplesPerDoubling, 1) == 0;
}

double computeFraction(std::size_t count, const Dataset& points) {
  return static_cast<double>(count) / static_cast<double>(points.size());
}

/// Returns the error rate of the averaged perceptron on `points` at each step.
std::vector<double> computeAveragedErrorRates(const Run& run, const Dataset& points,
                                              const Progress& progress) {
  std::vector<double> errorRates(run.updates() + 1, noValue);
  Averager averager(run);
  for (std::size_t step = 0; step <= run.updates(); ++step) {
    if (!isSampled(run, points, step)) continue;
    progress.report(step, run.updates());
    const Classifier mean(averager.computeMean(step, countVisitsThrough(run, step)));
    errorRates[step] = computeFraction(countErrors(mean, points, run.settings().tiePolicy), points);
  }
  return errorRates;
}

/// Returns the error rate of the voted perceptron on `points` at each step.
std::vector<double> computeVotedErrorRates(const Run& run, const Dataset& points, const Progress& progress) {
  std::vector<double> errorRates;
  const auto appendErrorRate = [&](std::size_t /*voter*/, std::span<const std::int64_t> totals) {
    std::size_t errorCount = 0;
    for (std::size_t i = 0; i < totals.size(); ++i) {
      const auto sign = static_cast<int>(std::clamp<std::int64_t>(totals[i], -1, 1));
      errorCount += static_cast<std::size_t>(predictFromSign(sign, run.settings().tiePolicy) != points.y(i));
    }
    errorRates.push_back(computeFraction(errorCount, points));
  };
  run.result().votes()->computeTotals(points, progress, appendErrorRate);
  return errorRates;
}

double convertToDouble(const Decimal& value) { return value.toDouble(); }
double convertToDouble(double value) { return value; }

/// Returns the summed loss of the updates in steps (`firstStep`, `lastStep`] of a kernel run. Each score is
/// that of the classifier at `firstStep` plus the terms of the updates since then.
double sumKernelLoss(const Run& run, std::size_t firstStep, std::size_t lastStep, const Progress& progress) {
  const Classifier initialClassifier = run.classifierAt(firstStep);
  const Dataset& data = run.data();
  const UpdateCoefficients<double> coefficients = getUpdateCoefficients<double>(run.settings());
  double loss = 0;
  for (std::size_t k = firstStep + 1; k <= lastStep; ++k) {
    progress.report(k - firstStep, lastStep - firstStep);
    const Coordinates x = data.x(run.pointIndexAt(k));
    double score = initialClassifier.estimateScore(x).value;
    for (const PointIndex j :
         std::span(run.trainingLog().updatedPoints).subspan(firstStep, k - 1 - firstStep))
      score +=
          coefficients.stepSize * data.y(j) * (run.settings().kernel(data.x(j), x) + coefficients.biasGain);
    loss += computePerceptronLoss(data.y(run.pointIndexAt(k)) * score);
  }
  return loss;
}

/// Returns the summed loss of the updates in steps (`firstStep`, `lastStep`] of a multiclass run.
double sumMulticlassLoss(const Run& run, std::size_t firstStep, std::size_t lastStep,
                         const Progress& progress) {
  MulticlassSolver solver(run.data(), *run.classifierAt(firstStep).classWeights(), run.settings());
  double loss = 0;
  for (std::size_t k = firstStep + 1; k <= lastStep; ++k) {
    progress.reportEvery(256, k - firstStep, lastStep - firstStep);
    loss += solver.summarizeLoss(run.pointIndexAt(k), run.pointIndexAt(k) + 1).loss;
    solver.update(run.pointIndexAt(k));
  }
  return loss;
}

/// Rounds to 12 significant digits. The later digits of a floating-point sum depend on the processor.
double roundToTwelveDigits(double value) {
  if (!std::isnormal(value)) return value;
  const double decimalPlaces = 11 - std::floor(std::log10(value));
  const double scale = std::pow(10.0, std::abs(decimalPlaces));
  return decimalPlaces >= 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale;
}

/// Replays `run` and sums `computePointLoss(solver, point)` over the updates of each epoch.
template <class LossFunction>
std::vector<double> replayEpochLosses(const Run& run, const Progress& progress,
                                      LossFunction computePointLoss) {
  const auto& epochStartSteps = run.trainingLog().epochStartSteps;
  std::vector<double> losses;
  createInitialSolver(run, run.data(), progress).visit([&](auto& solver) {
    decltype(computePointLoss(solver, 0)) sum{};
    auto accumulateLoss = [&](std::size_t step, auto& /*solver*/) {
      const bool isLastStep = step == run.updates();
      if (isLastStep || (losses.size() < epochStartSteps.size() && epochStartSteps[losses.size()] == step))
        losses.push_back(convertToDouble(std::exchange(sum, {})));
      if (!isLastStep) sum += computePointLoss(solver, run.pointIndexAt(step + 1));
    };
    replayOnSolver(solver, run, progress, accumulateLoss);
  });
  return losses;
}

/// Returns the loss of each recorded epoch. An exact run that needs more than `maxExactTerms` products is
/// summed in floating point.
std::vector<double> sumLossesByEpoch(const Run& run, std::size_t maxExactTerms, const Progress& progress) {
  const std::size_t supportCount =
      run.capabilities().usesKernel ? std::min(run.updates(), run.data().size()) : 1;
  const std::size_t termCount = run.updates() * supportCount * run.data().dimension();
  if (termCount <= maxExactTerms || !run.capabilities().isExact)
    return replayEpochLosses(run, progress,
                             [](auto& solver, std::size_t i) { return solver.computePointLoss(i); });
  std::vector<double> losses = run.trainingLog().recordedEpochLosses;
  if (run.capabilities().isMulticlass) {
    losses = replayEpochLosses(run, progress, []<class SolverType>(SolverType& solver, std::size_t i) {
      if constexpr (std::same_as<SolverType, MulticlassSolver>) return solver.summarizeLoss(i, i + 1).loss;
      return 0.0;
    });
  }
  std::ranges::transform(losses, losses.begin(), roundToTwelveDigits);
  return losses;
}

}  // namespace

Curves computeCurves(const Run& run, const Progress& progress) {
  Curves curves;
  for (auto* curve : {&curves.loss, &curves.totalDistance, &curves.mistakeCount})
    curve->reserve(run.updates() + 1);
  PointScanner scanner(0, run.data().size(), run.settings().tiePolicy, run.updates());
  replay(run, run.data(), progress, [&](std::size_t step, auto& solver) {
    if (!isSampled(run, run.data(), step)) {
      for (auto* curve : {&curves.loss, &curves.totalDistance, &curves.mistakeCount})
        curve->push_back(noValue);
      return;
    }
    const LossSummary summary = scanner.summarizeLoss(solver);
    curves.loss.push_back(summary.loss);
    curves.mistakeCount.push_back(static_cast<double>(summary.mistakeCount));
    if constexpr (requires { solver.computeWeightNorm(); }) {
      const double weightNorm = solver.computeWeightNorm();
      curves.totalDistance.push_back(weightNorm > 0 ? summary.perceptronLoss / weightNorm : noValue);
    }
  });
  return curves;
}

std::vector<double> computeEpochLosses(const Run& run, const Progress& progress, std::size_t maxExactTerms) {
  if (!run.capabilities().hasEpochs) return {};
  std::vector<double> losses = sumLossesByEpoch(run, maxExactTerms, progress);
  if (run.stopReason() == StopReason::Converged && run.updates() > 0) losses.push_back(0);
  if (run.capabilities().isAveragedOrVoted()) losses.resize(std::max<std::size_t>(countEpochs(run), 1));
  return losses;
}

double computePartialEpochLoss(const Run& run, std::size_t step, const Progress& progress) {
  const std::size_t epoch = run.getEpoch(step);
  const std::size_t firstStep = epoch == 1 ? 0 : run.trainingLog().epochStartSteps[epoch - 2];
  if (run.capabilities().usesKernel) return sumKernelLoss(run, firstStep, step, progress);
  if (run.capabilities().isMulticlass) return sumMulticlassLoss(run, firstStep, step, progress);
  double loss = 0;
  run.rule()
      .createSolver(run.data(), run.settings(), run.weightsAt(firstStep), firstStep, progress)
      .visitLinearSolver([&](auto& solver) {
        for (std::size_t k = firstStep + 1; k <= step; ++k) {
          progress.reportEvery(4096, k - firstStep, step - firstStep);
          loss += solver.computeLoss(solver.margin(run.pointIndexAt(k)));
          solver.update(run.pointIndexAt(k));
        }
        if (loss <= static_cast<double>(step - firstStep) * solver.tolerance()) loss = 0;
      });
  return loss;
}

std::vector<double> computeTestErrorRates(const Run& run, const Dataset& testSet, const Progress& progress) {
  if (run.capabilities().aggregation == WeightAggregation::Mean)
    return computeAveragedErrorRates(run, testSet, progress);
  if (run.capabilities().aggregation == WeightAggregation::Votes)
    return computeVotedErrorRates(run, testSet, progress);
  const Dataset combinedData = Dataset::concatenate(run.data(), testSet);
  PointScanner scanner(run.data().size(), combinedData.size(), toPredictionPolicy(run.settings().tiePolicy),
                       run.updates());
  std::vector<double> errorRates;
  replay(run, combinedData, progress, [&](std::size_t step, auto& solver) {
    if (run.pocketStepAt(step) != step) return errorRates.push_back(errorRates.back());
    const bool isEvaluated = run.capabilities().hasPocket || isSampled(run, testSet, step);
    errorRates.push_back(isEvaluated ? computeFraction(scanner.summarizeLoss(solver).mistakeCount, testSet)
                                     : noValue);
  });
  return errorRates;
}

}  // namespace perceptron
