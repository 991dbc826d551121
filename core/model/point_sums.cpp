#include "core/model/point_sums.h"

#include "core/numeric/round_to_integer.h"
#include "core/numeric/simd_vectors.h"
#include "core/support/parallel.h"

namespace perceptron {
namespace {

constexpr std::int64_t billion = 1'000'000'000;

/// Sums integer multiples of decimals, with one partial sum per distinct exponent. Each significand is split
/// at 10⁹, so nothing overflows while the magnitudes of the coefficients sum to at most maxCoefficientSum.
class DecimalSum {
 public:
  static constexpr double maxCoefficientSum = 4e9;

  void add(ShortDecimal value, std::int64_t coefficient) {
    auto partialSum = std::ranges::find(partialSums_, value.exponent, &PartialSum::exponent);
    if (partialSum == partialSums_.end()) partialSum = partialSums_.insert(partialSum, {value.exponent});
    partialSum->billions += coefficient * (value.digits / billion);
    partialSum->ones += coefficient * (value.digits % billion);
  }

  Decimal total() const {
    Decimal sum;
    for (const PartialSum& partialSum : partialSums_) {
      sum += Decimal::fromInteger(partialSum.billions, partialSum.exponent + 9) +
             Decimal::fromInteger(partialSum.ones, partialSum.exponent);
    }
    return sum;
  }

 private:
  struct PartialSum {
    int exponent = 0;
    std::int64_t billions = 0;
    std::int64_t ones = 0;
  };
  std::vector<PartialSum> partialSums_;
};

/// Sums each feature in floating point, in units of 10^−decimalPlaces. This is exact provided that every
/// partial sum is an integer that a double can represent.
std::vector<Decimal> sumInFloatingPoint(const Dataset& data, std::span<const WeightedPoint> terms,
                                        int decimalPlaces) {
  const double scale = std::pow(10.0, decimalPlaces);
  std::vector<double> scaledSums(data.dimension());
  const std::size_t prefetchDistance = 1 + 256 / data.dimension();
  for (std::size_t k = 0; k < terms.size(); ++k) {
    if (k + prefetchDistance < terms.size()) prefetch(data.x(terms[k + prefetchDistance].point));
    const Coordinates x = data.x(terms[k].point);
    const auto coefficient = static_cast<double>(terms[k].coefficient);
    for (std::size_t j = 0; j < x.size(); ++j) scaledSums[j] += coefficient * roundHalfToEven(x[j] * scale);
  }
  std::vector<Decimal> sums;
  sums.reserve(scaledSums.size());
  for (const double sum : scaledSums)
    sums.push_back(Decimal::fromInteger(static_cast<std::int64_t>(sum), -decimalPlaces));
  return sums;
}

/// Sums each feature exactly in 64-bit integers, with a DecimalSum.
std::vector<Decimal> sumInIntegers(const Dataset& data, std::span<const WeightedPoint> terms) {
  const std::optional<int> decimalPlaces = data.decimalPlaces();
  const double scale = std::pow(10.0, decimalPlaces.value_or(0));
  std::vector<DecimalSum> accumulators(data.dimension());
  for (const auto& [point, coefficient] : terms) {
    const Coordinates x = data.x(point);
    for (std::size_t j = 0; j < x.size(); ++j)
      accumulators[j].add(
          decimalPlaces ? ShortDecimal{roundToInt64(x[j] * scale), -*decimalPlaces} : toShortestDecimal(x[j]),
          coefficient);
  }
  std::vector<Decimal> sums;
  std::ranges::transform(accumulators, std::back_inserter(sums), &DecimalSum::total);
  return sums;
}

/// Returns the exact sum of `terms` by the fastest method that cannot overflow. Repeated points are not
/// merged.
Weights sumTerms(const Dataset& data, std::span<const WeightedPoint> terms) {
  double absCoefficientSum = 0;
  for (const WeightedPoint& term : terms)
    absCoefficientSum += std::abs(static_cast<double>(term.coefficient));
  const std::optional<int> decimalPlaces = data.decimalPlaces();
  const double floatingPointLimit =
      decimalPlaces
          ? 0x1p52 / (std::ranges::max(computeMaxAbsCoordinates(data)) * std::pow(10.0, *decimalPlaces) + 1)
          : 0;
  if (absCoefficientSum > DecimalSum::maxCoefficientSum) {  // Split each coefficient into high · base + low.
    const double targetSum =
        std::clamp(floatingPointLimit, DecimalSum::maxCoefficientSum / 40, DecimalSum::maxCoefficientSum);
    const std::int64_t base = static_cast<std::int64_t>(targetSum) / std::ssize(terms) + 2;
    std::vector<WeightedPoint> high;
    std::vector<WeightedPoint> low;
    for (const auto& [point, coefficient] : terms) {
      high.push_back({point, coefficient / base});
      low.push_back({point, coefficient % base});
    }
    Weights sum = sumTerms(data, low);
    sum.add(Decimal::fromInteger(base), sumTerms(data, high));
    return sum;
  }

  std::int64_t coefficientSum = 0;
  for (const WeightedPoint& term : terms) coefficientSum += term.coefficient;
  return {absCoefficientSum < floatingPointLimit ? sumInFloatingPoint(data, terms, *decimalPlaces)
                                                 : sumInIntegers(data, terms),
          Decimal::fromInteger(coefficientSum)};
}

/// Sums all points, with the coefficient `getCoefficient(i)` for point i. Works in parallel chunks, which
/// limits memory use.
template <class GetCoefficient>
Weights sumAllPoints(const Dataset& data, GetCoefficient getCoefficient) {
  const std::size_t chunkSize = data.decimalPlaces() ? 16'384 : 1 + 20'000 / data.dimension();
  std::vector<Weights> sums(1 + data.size() / chunkSize);
  forEachInParallel(sums.size(), {}, [&](std::size_t chunk, const Progress&) {
    const std::size_t first = chunk * chunkSize;
    const std::size_t end = std::min(data.size(), first + chunkSize);
    std::vector<WeightedPoint> terms(end - first + 1);
    std::size_t termCount = 0;
    for (std::size_t i = first; i < end; ++i) {
      terms[termCount] = {static_cast<PointIndex>(i), getCoefficient(i)};
      termCount += terms[termCount].coefficient != 0 ? 1 : 0;
    }
    sums[chunk] = sumTerms(data, std::span(terms).first(termCount));
  });
  for (std::size_t k = 1; k < sums.size(); ++k) sums.front().add(Decimal::fromInteger(1), sums[k]);
  return std::move(sums.front());
}

/// Sums the WeightedPoint `toTerm(item)` of each item. A long list repeats points, so its coefficients are
/// merged first and each point is converted to decimal only once.
template <class Item, class ToTerm>
Weights sumItems(const Dataset& data, std::span<const Item> items, ToTerm toTerm) {
  if (items.size() <= data.size() / 4 + 8) {
    std::vector<WeightedPoint> terms;
    std::ranges::transform(items, std::back_inserter(terms), toTerm);
    return sumTerms(data, terms);
  }
  std::vector<std::int64_t> coefficients(data.size());
  for (const Item& item : items) coefficients[toTerm(item).point] += toTerm(item).coefficient;
  return sumAllPoints(data, [&](std::size_t i) { return coefficients[i]; });
}

}  // namespace

Weights sumWeightedPoints(const Dataset& data, std::span<const WeightedPoint> terms) {
  return sumItems(data, terms, std::identity());
}

Weights sumSignedPointsByCount(const Dataset& data, std::span<const std::uint32_t> counts) {
  return sumAllPoints(data, [&](std::size_t i) { return data.y(i) * std::int64_t{counts[i]}; });
}

Weights sumSignedPoints(const Dataset& data, std::span<const PointIndex> points) {
  return sumItems(data, points, [&data](PointIndex i) { return WeightedPoint{i, data.y(i)}; });
}

}  // namespace perceptron
