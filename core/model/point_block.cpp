#include "core/model/point_block.h"

// Highway includes this file once for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/point_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// This header must be included after the two above.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace perceptron::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Implements PointBlock::addTerms() for one SIMD target.
void addKernelTerms(const double* block, const Kernel& kernel, Coordinates z, double factor, double offset,
                    double* totals) {
  constexpr std::size_t width = PointBlock::width;
  const hn::CappedTag<double, 8> tag;
  const std::size_t lanes = hn::Lanes(tag);
  const bool isRbf = kernel.kind == KernelKind::Rbf;
  alignas(64) double sums[width]{};  // ‖x − z‖², or x·z
  for (const double coordinate : z) {
    const auto zCoordinate = hn::Set(tag, coordinate);
    for (std::size_t i = 0; i < width; i += lanes) {
      const auto x = hn::LoadU(tag, block + i);
      const auto difference = hn::Sub(x, zCoordinate);
      const auto sum = hn::Load(tag, sums + i);
      hn::Store(isRbf ? hn::MulAdd(difference, difference, sum) : hn::MulAdd(x, zCoordinate, sum), tag,
                sums + i);
    }
    block += width;
  }
  constexpr double minExponent = -100;  // Much lower exponents give subnormal numbers, which are slow.
  const auto exponentScale = hn::Set(tag, -1 / (2 * kernel.sigma * kernel.sigma));
  for (std::size_t i = 0; i < width; i += lanes) {
    auto k = hn::Load(tag, sums + i);
    if (isRbf) {
      k = hn::Exp(tag, hn::Max(hn::Mul(k, exponentScale), hn::Set(tag, minExponent)));
    } else if (!kernel.isLinear()) {
      const auto base = k = hn::Add(k, hn::Set(tag, 1));
      for (int power = 1; power < kernel.degree; ++power) k = hn::Mul(k, base);
    }
    const auto term = hn::Add(k, hn::Set(tag, offset));
    hn::StoreU(hn::MulAdd(hn::Set(tag, factor), term, hn::LoadU(tag, totals + i)), tag, totals + i);
  }
}

}  // namespace perceptron::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace perceptron {

HWY_EXPORT(addKernelTerms);

PointBlock::PointBlock(const Dataset& data, std::size_t blockIndex) : coordinates_(width * data.dimension()) {
  const std::size_t first = blockIndex * width;
  for (std::size_t i = 0; i < std::min(width, data.size() - first); ++i) {
    for (std::size_t j = 0; j < data.dimension(); ++j) coordinates_[j * width + i] = data.x(first + i)[j];
  }
}

void PointBlock::addTerms(const Kernel& kernel, Coordinates z, double factor, double offset,
                          double* totals) const {
  HWY_DYNAMIC_DISPATCH(addKernelTerms)(coordinates_.data(), kernel, z, factor, offset, totals);
}

}  // namespace perceptron
#endif
