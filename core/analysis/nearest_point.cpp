#include "core/analysis/nearest_point.h"

#include <CGAL/Gmpz.h>
#include <CGAL/QP_functions.h>
#include <CGAL/QP_models.h>

#include <numeric>

#include "core/model/classifier.h"
#include "core/model/point_sums.h"
#include "core/numeric/bounded_value.h"

// An active-set method. CGAL solves the quadratic program exactly for a small working set of points. Points
// that would reduce the distance are added until there are none, so a million points need only a few scans.

namespace perceptron {
namespace {

Decimal convertToDecimal(const CGAL::Gmpz& integer) { return {mpz_class(integer.mpz()), 0}; }

/// Minimises ‖offset + Σ λᵢzᵢ‖² over the working set.
NearestPoint solveWorkingSet(const Dataset& data, ConvexSet convexSet, const Decimal& exactBiasInput,
                             const Weights& offset, const std::vector<PointIndex>& workingSet) {
  std::vector<Weights> z;
  // CGAL's fast exact types are binary, so values are passed as integer multiples of 10^unitExponent.
  int unitExponent = std::min(0, exactBiasInput.exponent());
  for (const Decimal& value : offset.w) unitExponent = std::min(unitExponent, value.exponent());
  for (const PointIndex i : workingSet) {
    z.push_back(getSignedPoint(data, i));
    z.back().b = exactBiasInput * z.back().b;
    for (const Decimal& value : z.back().w) unitExponent = std::min(unitExponent, value.exponent());
  }
  const auto scaleToInteger = [unitExponent](const Decimal& product) {
    return CGAL::Gmpz(product.toScaledInteger(2 * unitExponent).get_mpz_t());
  };

  CGAL::Quadratic_program<CGAL::Gmpz> program(CGAL::EQUAL, true, 0, false, 0);
  for (std::size_t k = 0; k < z.size(); ++k) {
    const int variable = static_cast<int>(k);
    const int row = convexSet == ConvexSet::HullDifference && data.y(workingSet[k]) < 0 ? 1 : 0;
    if (convexSet != ConvexSet::Cone) {
      program.set_a(variable, row, 1);
      program.set_b(row, 1);
    }
    program.set_c(variable, scaleToInteger(offset.dot(z[k])));
    for (std::size_t l = 0; l <= k; ++l)
      program.set_d(variable, static_cast<int>(l), scaleToInteger(z[k].dot(z[l])));
  }
  CGAL::Quadratic_program_options options;
  // Bland's rule is the only pivot rule that cannot cycle on degenerate input.
  options.set_pricing_strategy(CGAL::QP_BLAND);
  const auto solution = CGAL::solve_nonnegative_quadratic_program(program, CGAL::Gmpz(), options);

  NearestPoint nearest{Weights::fromValues(data.dimension()),
                       convertToDecimal(solution.variables_common_denominator()),
                       {},
                       {}};
  nearest.point.add(nearest.denominator, offset);
  auto numerator = solution.variable_numerators_begin();
  for (std::size_t k = 0; k < z.size(); ++k, ++numerator) {
    const Decimal coefficient = convertToDecimal(*numerator);
    if (coefficient.sign() == 0) continue;
    nearest.point.add(coefficient, z[k]);
    nearest.support.push_back(workingSet[k]);
    nearest.lambda.push_back(divideToDouble(coefficient, nearest.denominator));
  }
  return nearest;
}

/// Returns a classifier whose margin on a point z with label `y` is the slack p·z − level of the optimality
/// condition, where p is `nearest.point`. It is scaled so that its floating-point weights do not overflow.
Classifier createSlackClassifier(const Dataset& data, ConvexSet convexSet, const Decimal& exactBiasInput,
                                 const NearestPoint& nearest, int y) {
  Weights slack{nearest.point.w, exactBiasInput * nearest.point.b};
  if (convexSet != ConvexSet::Cone) {
    const auto supportPoint = std::ranges::find_if(
        nearest.support, [&](PointIndex i) { return convexSet == ConvexSet::Hull || data.y(i) == y; });
    slack.b += -y * data.y(*supportPoint) * slack.computeScore(data.x(*supportPoint));
  }
  const Decimal denominator = nearest.denominator.roundToDigits(1);
  Weights scaled = Weights::fromValues(data.dimension());
  scaled.add(Decimal::fromInteger(1, -denominator.exponent()), slack);
  return Classifier(std::move(scaled));
}

/// Returns a few points that would reduce the distance to the origin, in ascending order of slack. Points
/// whose floating-point slack has an uncertain sign are tested exactly, and only if there are no others.
std::vector<PointIndex> findViolatingPoints(const Dataset& data, ConvexSet convexSet,
                                            const Decimal& exactBiasInput, const NearestPoint& nearest) {
  const std::size_t maxPointCount = 2 + data.dimension() / 2;
  const std::array slack{createSlackClassifier(data, convexSet, exactBiasInput, nearest, -1),
                         createSlackClassifier(data, convexSet, exactBiasInput, nearest, 1)};
  const auto getSlackClassifier = [&](std::size_t i) -> const Classifier& {
    return slack[data.y(i) > 0 ? 1 : 0];
  };
  std::vector<std::pair<double, PointIndex>> candidates;  // A max-heap by slack.
  std::vector<PointIndex> uncertainPoints;
  for (PointIndex i = 0; i < data.size(); ++i) {
    const auto [score, error] = getSlackClassifier(i).estimateScore(data.x(i));
    const double margin = data.y(i) * score;
    if (margin > error || (candidates.size() == maxPointCount && !(margin < candidates.front().first)))
      continue;
    if (margin < -error) {
      candidates.emplace_back(margin, i);
      std::ranges::push_heap(candidates);
      if (candidates.size() <= maxPointCount) continue;
      std::ranges::pop_heap(candidates);
      candidates.pop_back();
    } else {
      uncertainPoints.push_back(i);
    }
  }
  std::ranges::sort_heap(candidates);
  std::vector<PointIndex> points;
  points.reserve(maxPointCount);
  for (const auto& [margin, i] : candidates) points.push_back(i);
  for (std::size_t k = 0; candidates.empty() && k < uncertainPoints.size() && points.size() < maxPointCount;
       ++k) {
    const PointIndex i = uncertainPoints[k];
    if (data.y(i) * getSlackClassifier(i).computeSign(data.x(i)) < 0) points.push_back(i);
  }
  return points;
}

}  // namespace

NearestPoint findNearestToOrigin(const Dataset& data, ConvexSet convexSet, const Progress& progress,
                                 double biasInput) {
  const Decimal exactBiasInput(biasInput);
  Weights offset = Weights::fromValues(data.dimension());
  if (convexSet == ConvexSet::Cone) {
    std::vector<PointIndex> allPoints(data.size());
    std::iota(allPoints.begin(), allPoints.end(), 0);
    offset = sumSignedPoints(data, allPoints);
  }
  std::vector<PointIndex> workingSet{0};
  const auto oppositeLabel = std::ranges::find(data.labels(), -data.y(0));
  if (oppositeLabel != data.labels().end())
    workingSet.push_back(static_cast<PointIndex>(oppositeLabel - data.labels().begin()));

  for (std::size_t iteration = 0;; ++iteration) {
    progress.report(iteration, iteration + 10);
    NearestPoint nearest = solveWorkingSet(data, convexSet, exactBiasInput, offset, workingSet);
    if (nearest.isOrigin()) return nearest;
    const std::vector<PointIndex> violatingPoints =
        findViolatingPoints(data, convexSet, exactBiasInput, nearest);
    if (violatingPoints.empty()) return nearest;
    workingSet = nearest.support;
    workingSet.insert(workingSet.end(), violatingPoints.begin(), violatingPoints.end());
  }
}

}  // namespace perceptron
