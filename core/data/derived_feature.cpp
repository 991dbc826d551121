#include "core/data/derived_feature.h"

#include "core/numeric/decimal.h"
#include "core/support/message.h"

namespace perceptron {
namespace {

/// Returns the power of ten that scales all coordinates to integers, or std::nullopt unless doubles represent
/// the products of those integers exactly.
std::optional<double> findExactProductScale(const Dataset& points) {
  constexpr int maxDecimalPlaces = 11;  // 1e22 is the largest power of ten that is an exact double.
  if (!points.decimalPlaces() || *points.decimalPlaces() > maxDecimalPlaces) return std::nullopt;
  const double scale = Decimal::fromInteger(1, *points.decimalPlaces()).toDouble();
  const double maxScaledValue = std::max(points.range(0).maxAbs(), points.range(1).maxAbs()) * scale;
  return 2 * maxScaledValue * maxScaledValue < 9e15 ? std::optional(scale) : std::nullopt;
}

}  // namespace

Dataset appendDerivedFeatures(Dataset points, const DerivedFeatures& derivedFeatures,
                              const Progress& progress) {
  if (derivedFeatures.empty()) return points;
  if (points.dimension() != 2)
    throw UsageError(
        Message::tr("derived features require 2 input features, found %1").arg(points.dimension()));
  const std::optional<double> scale = findExactProductScale(points);
  const auto computeExactValue = [&](DerivedFeature feature, Coordinates x) {
    if (!scale) return evaluateFeature(feature, Decimal(x[0]), Decimal(x[1])).toDouble();
    return evaluateFeature(feature, std::round(x[0] * *scale), std::round(x[1] * *scale)) / (*scale * *scale);
  };
  std::vector<double> coordinates;
  coordinates.reserve(points.size() * (2 + derivedFeatures.size()));
  for (std::size_t i = 0; i < points.size(); ++i) {
    progress.reportEvery(4096, i, points.size());
    std::ranges::copy(points.x(i), std::back_inserter(coordinates));
    for (const DerivedFeature feature : derivedFeatures)
      coordinates.push_back(computeExactValue(feature, points.x(i)));
  }
  return {2 + derivedFeatures.size(), std::move(coordinates), points.labels(), points.classCount()};
}

}  // namespace perceptron
