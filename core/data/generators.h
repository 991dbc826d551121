#pragma once

#include <string_view>

#include "core/data/dataset.h"
#include "core/support/progress.h"

namespace perceptron {

/// The kind of synthetic dataset: a random distribution, or the truth table of a logic gate.
enum class Shape { Separable, Blobs, Noisy, Xor, Circles, Moons, AndTable, OrTable, NandTable, XorTable };

/// @param shape An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(Shape shape) {
  switch (shape) {
    case Shape::Separable: return "separable";
    case Shape::Blobs: return "blobs";
    case Shape::Noisy: return "noisy";
    case Shape::Xor: return "xor";
    case Shape::Circles: return "circles";
    case Shape::Moons: return "moons";
    case Shape::AndTable: return "and-table";
    case Shape::OrTable: return "or-table";
    case Shape::NandTable: return "nand-table";
    case Shape::XorTable: return "xor-table";
  }
  return {};
}

/// @param shape Any shape.
/// @return Whether it is a fixed set of four points instead of a random sample.
constexpr bool isTruthTable(Shape shape) {
  return shape == Shape::AndTable || shape == Shape::OrTable || shape == Shape::NandTable ||
         shape == Shape::XorTable;
}
/// @param shape Any shape.
/// @return Whether it is sampled around a true linear boundary, so that GeneratorSettings::margin applies.
constexpr bool hasMargin(Shape shape) { return shape == Shape::Separable || shape == Shape::Noisy; }

/// The parameters of a synthetic dataset.
struct GeneratorSettings {
  Shape shape = Shape::Separable;
  /// The number of points, from 2 to 2,000,000.
  std::size_t pointCount = 40;
  std::uint32_t seed = 1;
  /// The minimum distance from a point to the true boundary, from 0 to 3. It applies only if
  /// hasMargin(shape).
  double margin = 0.5;
  /// The fraction of the labels to flip. The default is 0.1 for Shape::Noisy and 0 otherwise.
  std::optional<double> noise;
};

/// @param settings The distribution and the seed. Equal settings give equal points on every platform.
/// @param progress Observes and can cancel the computation.
/// @return Two-dimensional points whose coordinates are short decimals within about ±5.
/// @throws UsageError if a field of `settings` is out of range.
Dataset generateDataset(const GeneratorSettings& settings, const Progress& progress = {});

}  // namespace perceptron
