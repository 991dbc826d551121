#pragma once

#include <string_view>

#include "core/data/dataset.h"
#include "core/numeric/decimal.h"

namespace perceptron {

/// The kernel function: linear, polynomial or radial basis function (Gaussian).
enum class KernelKind { Linear, Poly, Rbf };

/// @param kind An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(KernelKind kind) {
  switch (kind) {
    case KernelKind::Linear: return "linear";
    case KernelKind::Poly: return "poly";
    case KernelKind::Rbf: return "rbf";
  }
  return {};
}

/// The kernel K(x, z): x·z, (x·z + 1)^degree or exp(−‖x − z‖² / 2σ²), depending on `kind`.
struct Kernel {
  KernelKind kind = KernelKind::Linear;
  int degree = 2;
  double sigma = 1;

  /// @return Whether K(x, z) is the plain dot product.
  bool isLinear() const { return kind == KernelKind::Linear; }

  /// @param x, z Points with the same number of features.
  /// @return K(x, z) in floating point.
  double operator()(Coordinates x, Coordinates z) const {
    if (kind != KernelKind::Rbf) return evaluateFromDot(dot(x, z));
    double squaredDistance = 0;
    for (std::size_t j = 0; j < x.size(); ++j) squaredDistance += (x[j] - z[j]) * (x[j] - z[j]);
    return evaluateFromSquaredDistance(squaredDistance);
  }

  /// @param product The dot product x·z.
  /// @return K(x, z), for a linear or polynomial kernel.
  double evaluateFromDot(double product) const {
    if (isLinear()) return product;
    double power = product + 1;
    for (int k = 1; k < degree; ++k) power *= product + 1;
    return power;
  }
  /// @param squaredDistance The squared distance ‖x − z‖².
  /// @return K(x, z), for the RBF kernel.
  double evaluateFromSquaredDistance(double squaredDistance) const {
    const double exponent = -squaredDistance / (2 * sigma * sigma);
    return exponent < -750 ? 0 : std::exp(exponent);  // std::exp is slow when it underflows to 0.
  }

  /// @param x, z Points with the same number of features.
  /// @return K(x, z), exactly for the linear and polynomial kernels. An RBF value is defined as its
  ///   floating-point result. Sums of such values are still exact, so they do not depend on their order.
  Decimal evaluateExactly(Coordinates x, Coordinates z) const;
  /// Applies sum ← sum + factor·K(x, z), exactly.
  /// @param sum The accumulator.
  /// @param factor The coefficient of the term.
  /// @param x, z Points with the same number of features.
  void accumulateExact(Decimal& sum, const Decimal& factor, Coordinates x, Coordinates z) const {
    if (kind != KernelKind::Rbf || (*this)(x, z) != 0) sum += factor * evaluateExactly(x, z);
  }
  /// @return The exponent of the dot product in K: `degree` for the polynomial kernel, and otherwise 1.
  int dotProductExponent() const { return kind == KernelKind::Poly ? degree : 1; }
  /// @param dimension The number of features.
  /// @return The error bound of operator(), relative to the maximum |K| over such points.
  double computeRelativeError(std::size_t dimension) const;

  bool operator==(const Kernel&) const = default;
};

}  // namespace perceptron
