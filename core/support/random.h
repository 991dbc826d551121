#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <random>
#include <vector>

namespace perceptron {

/// Seeded random sampling with the same results on every platform. The C++ standard specifies the output of
/// its engines, but not that of its distributions or of std::shuffle.
template <class Engine>
class RandomSampler {
 public:
  explicit RandomSampler(std::uint64_t seed) : engine_(seed) {}

  /// Returns a uniform integer in [0, count). Rejection sampling avoids modulo bias.
  std::size_t nextInt(std::size_t count) {
    const std::uint64_t range = count;
    const std::uint64_t rejectionThreshold = (0 - range) % range;
    std::uint64_t bits = engine_();
    while (bits < rejectionThreshold) bits = engine_();
    return static_cast<std::size_t>(bits % range);
  }

  /// Returns a uniform real number between `low` and `high`, from 53 random bits.
  double nextDouble(double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(engine_() >> 11), -53);
  }

  /// Returns a standard normal variate, by the Box–Muller transform.
  double nextGaussian() {
    const double radius = std::sqrt(-2 * std::log(1 - nextDouble(0, 1)));
    return radius * std::cos(nextDouble(0, 2 * std::numbers::pi));
  }

  /// Shuffles `items` in place, by the Fisher–Yates algorithm.
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[nextInt(i)]);
  }

 private:
  Engine engine_;
};

/// The default sampler, based on the 64-bit Mersenne Twister.
class Random : public RandomSampler<std::mt19937_64> {
 public:
  using RandomSampler::RandomSampler;
};

/// The SplitMix64 generator. Unlike the standard 64-bit engines, it has no seeding cost.
class SplitMix {
 public:
  explicit SplitMix(std::uint64_t seed) : state_(seed) {}

  std::uint64_t operator()() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

 private:
  std::uint64_t state_;
};

}  // namespace perceptron
