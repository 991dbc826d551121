#pragma once

#include "core/model/kernel.h"

namespace perceptron {

/// `width` consecutive points in feature-major order, so that SIMD instructions can evaluate a kernel on all
/// of them at once.
class PointBlock {
 public:
  static constexpr std::size_t width = 64;
  /// Returns the number of blocks that cover `data`.
  static std::size_t countBlocks(const Dataset& data) { return (data.size() + width - 1) / width; }

  /// Copies block `blockIndex` of `data`. The last block is padded with zeros.
  PointBlock(const Dataset& data, std::size_t blockIndex);

  /// Applies totalsᵢ ← totalsᵢ + factor·(K(z, xᵢ) + offset) to `width` elements of `totals`. K is accurate to
  /// Kernel::computeRelativeError(), but its last digits depend on the processor.
  void addTerms(const Kernel& kernel, Coordinates z, double factor, double offset, double* totals) const;

 private:
  std::vector<double> coordinates_;  // `width` values for each feature
};

}  // namespace perceptron
