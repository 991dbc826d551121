#include "core/data/rescaling.h"

#include "core/data/limits.h"
#include "core/numeric/decimal.h"
#include "core/support/message.h"

namespace perceptron {
namespace {

/// Standardised values are rounded to six decimal places.
constexpr double stepsPerUnit = 1e6;

/// Returns the mean of each feature as `shift` and its standard deviation as `scale`. A constant feature gets
/// the scale 1.
Rescaling fitStandardisation(const Dataset& data) {
  const std::size_t dimension = data.dimension();
  const auto pointCount = static_cast<double>(data.size());
  Rescaling result{Scaling::Standardise, std::vector<double>(dimension), std::vector<double>(dimension)};
  for (std::size_t i = 0; i < data.size(); ++i) {
    for (std::size_t j = 0; j < dimension; ++j) result.shift[j] += data.x(i)[j] / pointCount;
  }
  for (std::size_t i = 0; i < data.size(); ++i) {
    for (std::size_t j = 0; j < dimension; ++j)
      result.scale[j] += std::pow(data.x(i)[j] - result.shift[j], 2) / pointCount;
  }
  for (std::size_t j = 0; j < dimension; ++j) {
    const bool isConstant = data.range(j).width() == 0;
    result.scale[j] = isConstant ? 1 : std::sqrt(result.scale[j]);
    if (isConstant) result.shift[j] = data.range(j).low;
  }
  return result;
}

double standardiseValue(double x, double shift, double scale) {
  return std::round((x - shift) / scale * stepsPerUnit) / stepsPerUnit;
}

/// Returns a short decimal that standardiseValue() maps to `z`, or else the unrounded z · scale + shift.
double unstandardiseValue(double z, double shift, double scale) {
  const double estimate = z * scale + shift;
  const int coarseExponent = static_cast<int>(std::ceil(std::log10(scale / stepsPerUnit)));
  for (const int exponent : {coarseExponent, coarseExponent - 1}) {
    const double candidate = roundToPowerOfTen(estimate, exponent);
    if (standardiseValue(candidate, shift, scale) == z) return candidate;
  }
  return estimate;
}

/// Subtracts `amount` in exact decimal arithmetic from one feature of `coordinates`, a copy of
/// data.coordinates().
void subtractExactly(std::vector<double>& coordinates, const Dataset& data, std::size_t feature,
                     double amount, const Progress& progress) {
  const Decimal exactAmount(amount);
  const int decimalPlaces = std::max(data.decimalPlaces().value_or(0), -exactAmount.exponent());
  const double gridScale = std::pow(10.0, decimalPlaces);
  const bool isExactInFloatingPoint = data.decimalPlaces() && decimalPlaces <= 22 &&
                                      (data.range(feature).maxAbs() + std::abs(amount)) * gridScale < 1e14;
  for (std::size_t i = 0; i < data.size(); ++i) {
    progress.reportEvery(4096, i, data.size());
    double& x = coordinates[i * data.dimension() + feature];
    x = isExactInFloatingPoint ? std::round((x - amount) * gridScale) / gridScale
                               : (Decimal(x) - exactAmount).toDouble();
  }
}

/// Returns the coordinates after applying `rescaling` if `direction` is +1, or inverting it if `direction` is
/// −1. `transformValue` does the same to one value, and is used for the features whose scale is not 1.
std::vector<double> transformFeatures(const Dataset& data, const Rescaling& rescaling, int direction,
                                      double (*transformValue)(double, double, double),
                                      const Progress& progress) {
  if (rescaling.shift.size() != data.dimension() || rescaling.scale.size() != data.dimension())
    throw UsageError(
        Message::tr("expected %1 features, found %2").arg(rescaling.shift.size()).arg(data.dimension()));
  std::vector<double> coordinates = data.coordinates();
  for (std::size_t j = 0; j < data.dimension(); ++j) {
    const Progress featureProgress = progress.createSubtask(j, data.dimension());
    if (rescaling.scale[j] == 1) {
      subtractExactly(coordinates, data, j, direction * rescaling.shift[j], featureProgress);
      continue;
    }
    for (std::size_t i = 0; i < data.size(); ++i) {
      featureProgress.reportEvery(4096, i, data.size());
      coordinates[i * data.dimension() + j] =
          transformValue(data.x(i)[j], rescaling.shift[j], rescaling.scale[j]);
    }
  }
  return coordinates;
}

}  // namespace

Rescaling fitRescaling(const Dataset& data, Scaling kind) {
  if (kind == Scaling::None) return {};
  Rescaling result = fitStandardisation(data);
  result.kind = kind;
  for (std::size_t j = 0; kind == Scaling::Centre && j < data.dimension(); ++j) {
    if (data.range(j).width() == 0) continue;
    const int shiftExponent = static_cast<int>(std::floor(std::log10(result.scale[j]))) - 2;
    result.shift[j] = roundToPowerOfTen(result.shift[j], shiftExponent);
    result.scale[j] = 1;
  }
  return result;
}

Dataset applyRescaling(const Dataset& data, const Rescaling& rescaling, const Progress& progress) {
  if (rescaling.kind == Scaling::None) return data;
  return {data.dimension(), transformFeatures(data, rescaling, 1, standardiseValue, progress), data.labels(),
          data.classCount()};
}

Dataset invertRescaling(const Dataset& data, const Rescaling& rescaling, OutOfRange outOfRange) {
  if (rescaling.kind == Scaling::None) return data;
  std::vector<double> coordinates = transformFeatures(data, rescaling, -1, unstandardiseValue, {});
  if (outOfRange == OutOfRange::Clamp)
    std::ranges::transform(coordinates, coordinates.begin(), limits::clampMagnitude);
  return {data.dimension(), std::move(coordinates), data.labels(), data.classCount()};
}

}  // namespace perceptron
