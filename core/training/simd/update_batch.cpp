#include "core/training/simd/update_batch.h"

#include <bit>

#include "core/data/limits.h"

// Highway includes this file once for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/simd/update_batch.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace perceptron::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t maxLanes = 8;
constexpr hn::CappedTag<double, maxLanes> tag;

/// The weight vector for two-dimensional data. It tests many points per SIMD instruction, so finding the next
/// mistake needs no unpredictable branch per point.
class PlaneWeights {
 public:
  PlaneWeights(const Dataset& data, const double* w)
      : x_(data.x(0).data()), labels_(data.labels().data()), w_{w[0], w[1]} {}

  /// The number of points that may be read from the current index on.
  static std::size_t readAheadCount() { return std::max<std::size_t>(16, hn::Lanes(tag)); }
  double dot(std::size_t i) const { return w_[0] * x_[2 * i] + w_[1] * x_[2 * i + 1]; }
  const double* getPoint(std::size_t i) const { return x_ + 2 * i; }
  void add(double factor, const double* x) { w_ = {w_[0] + factor * x[0], w_[1] + factor * x[1]}; }
  void writeTo(double* w) const { std::ranges::copy(w_, w); }

  /// Returns the first point from `i` on whose margin may be at most `threshold`. The search may end without
  /// one, at an index of `end` or greater.
  HWY_INLINE std::size_t findNextCandidate(std::size_t i, std::size_t end, double b, double threshold) const {
    for (; i < end; i += readAheadCount()) {
      unsigned candidateMask = 0;
      for (std::size_t k = 0; k < readAheadCount(); k += hn::Lanes(tag))
        candidateMask |= computeCandidateMask(i + k, b, threshold) << k;
      if (candidateMask != 0) return i + static_cast<std::size_t>(std::countr_zero(candidateMask));
    }
    return i;
  }

 private:
  /// Returns a mask in which bit k is set if the margin of point `i` + k may be at most `threshold`.
  HWY_INLINE unsigned computeCandidateMask(std::size_t i, double b, double threshold) const {
    auto x1 = hn::Zero(tag);
    auto x2 = x1;
    hn::LoadInterleaved2(tag, x_ + 2 * i, x1, x2);
    const auto y =
        hn::PromoteTo(tag, hn::PromoteTo(hn::Rebind<std::int32_t, decltype(tag)>(),
                                         hn::LoadU(hn::Rebind<std::int8_t, decltype(tag)>(), labels_ + i)));
    const auto score =
        hn::MulAdd(x1, hn::Set(tag, w_[0]), hn::MulAdd(x2, hn::Set(tag, w_[1]), hn::Set(tag, b)));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Not(hn::Gt(hn::Mul(y, score), hn::Set(tag, threshold))), bits.data());
    return bits[0];
  }

  const double* x_;
  const std::int8_t* labels_;
  std::array<double, 2> w_;
};

/// The weight vector for any dimension, zero-padded to full SIMD vectors, so reads extend slightly past the
/// end of a point. A nonzero `VectorCount` fixes the number of SIMD vectors at compile time, which keeps them
/// in registers; 0 means that it is determined at run time.
template <std::size_t VectorCount>
class PaddedWeights {
 public:
  PaddedWeights(const Dataset& data, const double* w) : x_(data.x(0).data()), dimension_(data.dimension()) {
    std::fill_n(w_ + paddedLength() - hn::Lanes(tag), hn::Lanes(tag), 0.0);
    std::copy_n(w, dimension_, w_);
  }

  static std::size_t readAheadCount() { return maxLanes; }
  static std::size_t findNextCandidate(std::size_t i, std::size_t /*end*/, double /*b*/,
                                       double /*threshold*/) {
    return i;
  }
  void writeTo(double* w) const { std::copy_n(w_, dimension_, w); }

  HWY_INLINE double dot(std::size_t i) const {
    // On large datasets the loop is memory-bound, and its branches defeat the hardware prefetcher.
    constexpr std::size_t prefetchDistance = 1024;
    const double* x = x_ + i * dimension_;
    const std::size_t lanes = hn::Lanes(tag);
    for (std::size_t j = 0; j < paddedLength(); j += 8) hwy::Prefetch(x + prefetchDistance + j);
    auto even = hn::Mul(hn::Load(tag, w_), hn::LoadU(tag, x));
    auto odd = hn::Zero(tag);
    std::size_t j = lanes;
    for (; j + lanes < paddedLength(); j += 2 * lanes) {
      odd = hn::MulAdd(hn::Load(tag, w_ + j), hn::LoadU(tag, x + j), odd);
      even = hn::MulAdd(hn::Load(tag, w_ + j + lanes), hn::LoadU(tag, x + j + lanes), even);
    }
    if (j < paddedLength()) odd = hn::MulAdd(hn::Load(tag, w_ + j), hn::LoadU(tag, x + j), odd);
    return hn::GetLane(hn::SumOfLanes(tag, hn::Add(even, odd)));
  }

  const double* getPoint(std::size_t i) const { return x_ + i * dimension_; }

  HWY_INLINE void add(double factor, const double* x) {
    const std::size_t last = paddedLength() - hn::Lanes(tag);
    const auto factors = hn::Set(tag, factor);
    for (std::size_t j = 0; j < last; j += hn::Lanes(tag))
      hn::Store(hn::MulAdd(factors, hn::LoadU(tag, x + j), hn::Load(tag, w_ + j)), tag, w_ + j);
    const auto maskedFactors = hn::IfThenElseZero(hn::FirstN(tag, dimension_ - last), factors);
    hn::Store(hn::MulAdd(maskedFactors, hn::LoadU(tag, x + last), hn::Load(tag, w_ + last)), tag, w_ + last);
  }

 private:
  std::size_t paddedLength() const {
    return VectorCount > 0 ? VectorCount * hn::Lanes(tag) : hwy::RoundUpTo(dimension_, hn::Lanes(tag));
  }

  const double* x_;
  std::size_t dimension_;
  alignas(64) double w_[VectorCount > 0 ? VectorCount* maxLanes : limits::maxFeatures + maxLanes];
};

// applyPerceptronUpdate() finds these overloads by argument-dependent lookup.
inline void addScaled(PlaneWeights& w, double factor, const double* x) { w.add(factor, x); }
template <std::size_t VectorCount>
inline void addScaled(PaddedWeights<VectorCount>& w, double factor, const double* x) {
  w.add(factor, x);
}

/// The loop of runUpdateBatch(). `WeightVector` is PlaneWeights or PaddedWeights.
template <class WeightVector>
HWY_FLATTEN void runBatchLoop(UpdateBatch& batch, const Dataset& data,
                              const UpdateCoefficients<double>& coefficients, double* weights, double& bias) {
  // Local copies, which the compiler can keep in registers.
  WeightVector w(data, weights);
  UpdateBatch localBatch = batch;
  double b = bias;
  const UpdateCoefficients<double> localCoefficients = coefficients;
  const std::int8_t* labels = data.labels().data();
  const std::size_t end = data.size() - std::min(data.size(), WeightVector::readAheadCount());
  std::size_t& i = localBatch.pointIndex;
  for (; (i = w.findNextCandidate(i, end, b, localBatch.skipThreshold)) < end; ++i) {
    const double y = labels[i];
    const double margin = y * (w.dot(i) + b);
    if (margin > localBatch.skipThreshold) continue;
    if (!(margin < localBatch.updateThreshold) || localBatch.updateCount == localBatch.maxUpdates) break;
    applyPerceptronUpdate(w, b, w.getPoint(i), y, localCoefficients);
    localBatch.loss += margin < -localBatch.lossTolerance ? -margin : 0;
    localBatch.updatedPoints[localBatch.updateCount++] = static_cast<PointIndex>(i);
  }
  w.writeTo(weights);
  bias = b;
  batch = localBatch;
}

/// Selects the loop that is specialized for the dimension of `data`.
void runUpdateBatchSimd(UpdateBatch& batch, const Dataset& data,
                        const UpdateCoefficients<double>& coefficients, double* w, double& b) {
  constexpr std::array loopsByVectorCount{runBatchLoop<PaddedWeights<0>>, runBatchLoop<PaddedWeights<1>>,
                                          runBatchLoop<PaddedWeights<2>>, runBatchLoop<PaddedWeights<3>>,
                                          runBatchLoop<PaddedWeights<4>>, runBatchLoop<PaddedWeights<5>>,
                                          runBatchLoop<PaddedWeights<6>>};
  const std::size_t vectorCount = hwy::DivCeil(data.dimension(), hn::Lanes(tag));
  if (data.dimension() == 2) return runBatchLoop<PlaneWeights>(batch, data, coefficients, w, b);
  loopsByVectorCount[vectorCount < loopsByVectorCount.size() ? vectorCount : 0](batch, data, coefficients, w,
                                                                                b);
}

}  // namespace perceptron::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace perceptron {

HWY_EXPORT(runUpdateBatchSimd);

void runUpdateBatch(UpdateBatch& batch, const Dataset& data, const UpdateCoefficients<double>& coefficients,
                    std::span<double> w, double& b) {
  HWY_DYNAMIC_DISPATCH(runUpdateBatchSimd)(batch, data, coefficients, w.data(), b);
}

}  // namespace perceptron
#endif
