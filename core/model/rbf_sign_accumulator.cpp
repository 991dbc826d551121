#include "core/model/rbf_sign_accumulator.h"

#include "core/numeric/bounded_value.h"

namespace perceptron {
namespace {

/// A power of two, so scaling by it is exact.
constexpr double scaleFactor = 0x1p500;

/// Returns 1 − `kernelValue` in units of 10⁻¹⁷, taking `kernelValue` as its shortest decimal representation.
double computeComplement(double kernelValue) {
  auto [digits, exponent] = toShortestDecimal(kernelValue);
  for (; exponent > -17; --exponent) digits *= 10;
  return static_cast<double>(100'000'000'000'000'000 - digits);
}

}  // namespace

void RbfSignAccumulator::add(double factor, double kernelValue) {
  if (kernelValue == 0) return;
  ++termCount_;
  if (kernelValue > 0.999999) {
    unitTerms_.add(factor);
    if (kernelValue < 1) complements_.add(factor * computeComplement(kernelValue));
  } else {
    otherTerms_.add(factor * (kernelValue * scaleFactor));
    if (!std::isnormal(kernelValue)) subnormalFactorSum_ += std::abs(factor);
  }
}

std::optional<int> RbfSignAccumulator::sign(double b, double biasError, const DecimalGrid& grid) const {
  const double relativeError = roundoff * (termCount_ + 4);
  if (!grid.isZero(unitTerms_.sum + b, relativeError * (unitTerms_.absoluteSum + std::abs(b)) + biasError))
    return std::nullopt;
  const PartialSum complements =
      grid.isZero(complements_.sum, relativeError * complements_.absoluteSum) ? PartialSum() : complements_;
  if (complements.absoluteSum == 0 && otherTerms_.absoluteSum == 0) return 0;

  constexpr double complementUnit = 1e-17 * scaleFactor;
  constexpr double subnormalUnit = std::numeric_limits<double>::denorm_min() * scaleFactor;
  const double value = otherTerms_.sum - complements.sum * complementUnit;
  const double error = relativeError * (otherTerms_.absoluteSum + complements.absoluteSum * complementUnit) +
                       0.51 * subnormalFactorSum_ * subnormalUnit;
  if (!(std::abs(value) > error)) return std::nullopt;
  return value > 0 ? 1 : -1;
}

}  // namespace perceptron
