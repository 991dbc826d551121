#include "core/data/generators.h"

#include <numeric>

#include "core/data/limits.h"
#include "core/numeric/round_to_integer.h"
#include "core/support/message.h"
#include "core/support/random.h"

namespace perceptron {
namespace {

using PlanePoint = std::array<double, 2>;

/// Creates a truth table. `labels` holds the outputs for the inputs 00, 01, 10 and 11.
Dataset createTruthTable(std::vector<std::int8_t> labels) {
  return {2, {0, 0, 0, 1, 1, 0, 1, 1}, std::move(labels)};
}

/// Returns the truth table of `shape`, or std::nullopt if the shape is sampled randomly.
std::optional<Dataset> findTruthTable(Shape shape) {
  if (shape == Shape::AndTable) return createTruthTable({-1, -1, -1, 1});
  if (shape == Shape::OrTable) return createTruthTable({-1, 1, 1, 1});
  if (shape == Shape::NandTable) return createTruthTable({1, 1, 1, -1});
  if (shape == Shape::XorTable) return createTruthTable({-1, 1, 1, -1});
  return std::nullopt;
}

/// Returns the number of grid steps per unit. Small datasets get short decimals, and large ones get a finer
/// grid so that their points stay distinct.
double chooseGridResolution(std::size_t pointCount) {
  if (pointCount <= 50) return 10;
  return pointCount <= 2000 ? 100 : 10000;
}

/// Samples the points of one dataset. The direction and the offset of the true boundary are drawn once.
class ShapeSampler {
 public:
  ShapeSampler(const GeneratorSettings& settings, Random& random)
      : settings_(settings),
        random_(random),
        stepsPerUnit_(chooseGridResolution(settings.pointCount)),
        angle_(random.nextDouble(0, 2 * std::numbers::pi)),
        offset_(random.nextDouble(-1, 1)) {}

  /// Samples a point of the class `y`, which is ±1.
  PlanePoint samplePoint(int y) {
    const double arcAngle = random_.nextDouble(0, std::numbers::pi);
    switch (settings_.shape) {
      case Shape::Blobs: return sampleGaussian({1.5 * y * std::cos(angle_), 1.5 * y * std::sin(angle_)}, 1.2);
      case Shape::Xor: {
        const double side = random_.nextInt(2) == 0 ? 2.5 : -2.5;
        return sampleGaussian({side, -y * side}, 0.7);
      }
      case Shape::Circles: {
        const double radius = y > 0 ? 1.5 : 4;
        return sampleGaussian({radius * std::cos(2 * arcAngle), radius * std::sin(2 * arcAngle)}, 0.3);
      }
      case Shape::Moons:
        return sampleGaussian({y * (3 * std::cos(arcAngle) - 1.5), y * (3 * std::sin(arcAngle) - 0.75)}, 0.3);
      case Shape::Separable:
      case Shape::Noisy:
      case Shape::AndTable:
      case Shape::OrTable:
      case Shape::NandTable:
      case Shape::XorTable: break;
    }
    return sampleOutsideMargin(y);
  }

 private:
  double snapToGrid(double value) const {
    return static_cast<double>(roundToInt64(value * stepsPerUnit_)) / stepsPerUnit_;
  }

  /// Samples a grid point from an isotropic Gaussian around `centre`.
  PlanePoint sampleGaussian(PlanePoint centre, double standardDeviation) {
    return {snapToGrid(centre[0] + standardDeviation * random_.nextGaussian()),
            snapToGrid(centre[1] + standardDeviation * random_.nextGaussian())};
  }

  /// Samples a uniform grid point on side `y` of the true boundary, outside the margin, by rejection
  /// sampling.
  PlanePoint sampleOutsideMargin(int y) {
    const PlanePoint normal{std::cos(angle_), std::sin(angle_)};
    while (true) {
      const PlanePoint x{snapToGrid(random_.nextDouble(-5, 5)), snapToGrid(random_.nextDouble(-5, 5))};
      if (y * (dot(normal, x) + offset_) > settings_.margin + 1e-9) return x;
    }
  }

  const GeneratorSettings& settings_;
  Random& random_;
  double stepsPerUnit_;
  double angle_;
  double offset_;
};

}  // namespace

Dataset generateDataset(const GeneratorSettings& settings, const Progress& progress) {
  const double noise = settings.noise.value_or(settings.shape == Shape::Noisy ? 0.1 : 0);
  if (settings.pointCount < 2 || settings.pointCount > limits::maxPoints) {
    throw UsageError(Message::tr("the number of points must be from 2 to 2,000,000"));
  }
  if (!(settings.margin >= 0 && settings.margin <= 3))
    throw UsageError(Message::tr("the margin must be from 0 to 3"));
  if (!(noise >= 0 && noise <= 1)) throw UsageError(Message::tr("the noise must be from 0 to 1"));
  if (const std::optional<Dataset> table = findTruthTable(settings.shape)) return *table;

  Random random(settings.seed);
  std::vector<std::int8_t> labels(settings.pointCount, 1);
  std::fill_n(labels.begin(), settings.pointCount / 2, -1);
  random.shuffle(labels);

  ShapeSampler sampler(settings, random);
  std::vector<double> coordinates;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    progress.reportEvery(4096, i, labels.size());
    std::ranges::copy(sampler.samplePoint(labels[i]), std::back_inserter(coordinates));
  }

  std::vector<PointIndex> flippedIndices(settings.pointCount);
  std::iota(flippedIndices.begin(), flippedIndices.end(), 0);
  random.shuffle(flippedIndices);
  flippedIndices.resize(
      static_cast<std::size_t>(roundToInt64(noise * static_cast<double>(settings.pointCount))));
  for (const PointIndex i : flippedIndices) labels[i] = static_cast<std::int8_t>(-labels[i]);
  return {2, std::move(coordinates), std::move(labels)};
}

}  // namespace perceptron
