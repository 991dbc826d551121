#include "core/analysis/separability.h"

#include "core/analysis/nearest_point.h"
#include "core/data/edits.h"
#include "core/data/limits.h"
#include "core/numeric/bounded_value.h"
#include "core/training/replay.h"

namespace perceptron {
namespace {

/// Returns the index of the point with the largest norm.
PointIndex findFarthestPoint(const Dataset& data) {
  std::pair<double, PointIndex> maximum{-1, 0};
  for (PointIndex i = 0; i < data.size(); ++i) {
    if (const double squaredNorm = dot(data.x(i), data.x(i)); squaredNorm > maximum.first)
      maximum = {squaredNorm, i};
  }
  return maximum.second;
}

/// Returns √(a / b), even if a / b is outside the range of `double`.
double computeSqrtOfQuotient(const Decimal& a, const Decimal& b) {
  const int halfExponent = (a.roundToDigits(1).exponent() - b.roundToDigits(1).exponent()) / 2;
  return std::sqrt(divideToDouble(a, Decimal::fromInteger(1, 2 * halfExponent) * b)) *
         std::pow(10.0, halfExponent);
}

/// Sorts `witnesses`. With at most three features, also removes each one without which the others are still
/// not separable.
std::vector<PointIndex> removeRedundantWitnesses(const Dataset& data, std::vector<PointIndex> witnesses,
                                                 double biasInput) {
  std::ranges::sort(witnesses);
  for (std::size_t k = witnesses.size(); data.dimension() <= 3 && witnesses.size() > 1 && k-- > 0;) {
    std::vector<PointIndex> remaining = witnesses;
    remaining.erase(remaining.begin() + static_cast<std::ptrdiff_t>(k));
    if (findNearestToOrigin(selectPoints(data, remaining), ConvexSet::Hull, {}, biasInput).isOrigin())
      witnesses = std::move(remaining);
  }
  return witnesses;
}

/// Analyses separability for a fixed, nonzero b. A separator with that b exists if and only if the data is
/// separable together with the origin, labelled with the sign of b.
Separability analyzeWithFixedBias(const Dataset& data, int biasSign, const Progress& progress) {
  const Dataset origin(data.dimension(), std::vector<double>(data.dimension()),
                       {static_cast<std::int8_t>(biasSign)});
  const Separability augmented = analyzeSeparability(Dataset::concatenate(data, origin), progress);
  Separability result;
  result.status = augmented.status;
  result.farthestPoint = findFarthestPoint(data);
  result.radius = norm(data.x(result.farthestPoint));
  result.witnesses = augmented.witnesses;
  std::erase(result.witnesses, data.size());
  return result;
}

}  // namespace

HyperplaneFamily HyperplaneFamily::fromSettings(const Settings& settings) {
  return {settings.biasInput(), Decimal(getFixedBias(settings)).sign()};
}

Separability analyzeSeparability(const Dataset& data, const Progress& progress, HyperplaneFamily family) {
  requireBinaryLabels(data);
  Separability result;
  if (data.empty()) return result;
  if (family.fixedBiasSign != 0) return analyzeWithFixedBias(data, family.fixedBiasSign, progress);
  result.farthestPoint = findFarthestPoint(data);
  const Weights farthest{getSignedPoint(data, result.farthestPoint).w, Decimal(family.biasInput)};
  const Decimal radiusSquared = farthest.dot(farthest);
  result.radius = std::sqrt(radiusSquared.toDouble());
  if (data.dimension() > limits::maxAnalysedFeatures) return result;

  const NearestPoint nearest = findNearestToOrigin(data, ConvexSet::Hull, progress, family.biasInput);
  if (nearest.isOrigin()) {
    result.status = SeparabilityStatus::NotSeparable;
    result.witnesses = removeRedundantWitnesses(data, nearest.support, family.biasInput);
    return result;
  }
  const Decimal squaredNorm = nearest.point.dot(nearest.point);  // γ² = squaredNorm / squaredDenominator
  const Decimal squaredDenominator = nearest.denominator * nearest.denominator;
  result.status = SeparabilityStatus::Separable;
  result.gamma = computeSqrtOfQuotient(squaredNorm, squaredDenominator);
  result.mistakeBound = divideToDouble(radiusSquared * squaredDenominator, squaredNorm);
  const auto normalize = [&](const Decimal& v) {
    return v.sign() * computeSqrtOfQuotient(v * v, squaredNorm);
  };
  std::ranges::transform(nearest.point.w, std::back_inserter(result.optimalWeights), normalize);
  result.optimalWeights.push_back(normalize(nearest.point.b));
  return result;
}

std::optional<MaximumMargin> findMaximumMargin(const Dataset& data, const Progress& progress) {
  requireBinaryLabels(data);
  if (!data.hasMultipleClasses() || data.dimension() > limits::maxAnalysedFeatures) return std::nullopt;
  const NearestPoint hullDifference = findNearestToOrigin(data, ConvexSet::HullDifference, progress);
  if (hullDifference.isOrigin()) return std::nullopt;

  // With p the shortest vector between the two convex hulls, w = 2p / ‖p‖², and b gives a support vector the
  // margin 1.
  const Decimal squaredNorm = hullDifference.point.dot(hullDifference.point);
  Weights scaledWeights = Weights::fromValues(data.dimension());  // squaredNorm·(w, b)
  scaledWeights.add(2 * hullDifference.denominator, hullDifference.point);
  scaledWeights.b = data.y(hullDifference.support[0]) * squaredNorm -
                    scaledWeights.computeScore(data.x(hullDifference.support[0]));

  MaximumMargin result;
  for (const Decimal& value : scaledWeights.w) result.w.push_back(divideToDouble(value, squaredNorm));
  result.b = divideToDouble(scaledWeights.b, squaredNorm);
  result.margin =
      computeSqrtOfQuotient(squaredNorm, 4 * hullDifference.denominator * hullDifference.denominator);
  for (PointIndex i = 0; i < data.size(); ++i) {
    const auto [score, error] = estimateScore(result.w, result.b, data.x(i));
    const bool mayBeSupportVector = !(data.y(i) * score > 1 + 4 * error);
    if (mayBeSupportVector && data.y(i) * scaledWeights.computeScore(data.x(i)) == squaredNorm)
      result.support.push_back(i);
  }
  result.positiveHullPoint = result.negativeHullPoint = std::vector<double>(data.dimension());
  for (std::size_t k = 0; k < hullDifference.support.size(); ++k) {
    auto& hullPoint =
        data.y(hullDifference.support[k]) > 0 ? result.positiveHullPoint : result.negativeHullPoint;
    for (std::size_t j = 0; j < hullPoint.size(); ++j)
      hullPoint[j] += hullDifference.lambda[k] * data.x(hullDifference.support[k])[j];
  }
  return result;
}

ProofCurves computeProofCurves(const Run& run, const Separability& separability, const Progress& progress) {
  requireDimension(separability.optimalWeights.size(), run.data().dimension() + 1);
  ProofCurves curves;
  const double biasInput = run.settings().biasInput();
  replayLinearRun(run, progress, [&](std::size_t, const auto& solver) {
    const double w0 = biasInput == 0 ? 0 : solver.b() / biasInput;
    curves.alignment.push_back(dot(solver.w(), separability.optimalWeights) +
                               w0 * separability.optimalWeights.back());
    curves.squaredNorm.push_back(dot(solver.w(), solver.w()) + w0 * w0);
  });
  return curves;
}

}  // namespace perceptron
