#include "core/model/kernel.h"

#include "core/numeric/bounded_value.h"

namespace perceptron {

Decimal Kernel::evaluateExactly(Coordinates x, Coordinates z) const {
  if (kind == KernelKind::Rbf) return Decimal((*this)(x, z));
  Decimal base = Decimal::fromInteger(isLinear() ? 0 : 1);
  for (std::size_t j = 0; j < x.size(); ++j) base += Decimal(x[j]) * Decimal(z[j]);
  Decimal result = base;
  for (int k = 1; k < dotProductExponent(); ++k) result = result * base;
  return result;
}

double Kernel::computeRelativeError(std::size_t dimension) const {
  return roundoff * dotProductExponent() * static_cast<double>(dimension + 4);
}

}  // namespace perceptron
