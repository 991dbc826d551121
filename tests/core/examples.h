#pragma once

#include <gmock/gmock.h>

#include <numeric>

#include "core/model/ties.h"
#include "core/support/message.h"
#include "core/support/random.h"
#include "core/textbooks/textbook.h"
#include "core/trace/step.h"
#include "core/training/compatibility.h"
#include "core/training/train.h"

namespace perceptron {

inline void PrintTo(const Decimal& value, std::ostream* out) { *out << value.str(); }

inline Dataset createLiHangExample() { return Dataset::fromRows({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}); }
inline Dataset createAndDataset() {
  return Dataset::fromRows({{0, 0, -1}, {0, 1, -1}, {1, 0, -1}, {1, 1, 1}});
}
inline Dataset createXorDataset() {
  return Dataset::fromRows({{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}});
}
inline Dataset createThreeClassDataset() { return Dataset::fromRows({{0, 0, 0}, {1, 1, 1}, {-1, 1, 2}}, 3); }

/// Returns the default settings after calling `modify` on them.
Settings createSettings(auto modify) {
  Settings settings;
  modify(settings);
  return settings;
}

/// Returns (w, b) after the last update of `run`.
inline std::vector<double> getFinalWeights(const Run& run) { return run.trainingLog().finalWeights.values(); }

/// Generates points on a coarse grid, where scores of 0 are frequent. In some datasets the coordinates are
/// perturbed by 1e-13, or divided by 3 so that they need 17 digits.
inline Dataset generateEdgeCaseDataset(Random& random, std::size_t pointCount, std::size_t dimension = 2) {
  const double stepsPerUnit = std::array{1.0, 2.0, 10.0}[random.nextInt(3)];
  const std::size_t perturbationKind = random.nextInt(4);
  const bool isNoisy = random.nextInt(3) == 0;
  std::vector<double> normal(dimension);
  for (double& value : normal) value = random.nextDouble(-1, 1);
  std::vector<double> coordinates;
  std::vector<std::int8_t> labels;
  for (std::size_t i = 0; i < pointCount; ++i) {
    double score = 0;
    for (std::size_t j = 0; j < dimension; ++j) {
      double x = std::round(random.nextDouble(-1, 5) * stepsPerUnit) / stepsPerUnit;
      if (perturbationKind == 0 && random.nextInt(3) == 0) x += 1e-13;
      if (perturbationKind == 1) x /= 3;
      coordinates.push_back(x);
      score += normal[j] * (x - 1);
    }
    labels.push_back((score > 0) != (isNoisy && random.nextInt(6) == 0) ? 1 : -1);
  }
  return {dimension, std::move(coordinates), std::move(labels)};
}

/// Returns `points` with uniform random labels in [0, classCount).
inline Dataset assignRandomClasses(const Dataset& points, std::size_t classCount, Random& random) {
  std::vector<std::int8_t> labels(points.size());
  for (std::int8_t& label : labels) label = static_cast<std::int8_t>(random.nextInt(classCount));
  return {points.dimension(), points.coordinates(), std::move(labels), classCount};
}

inline Settings generateRandomSettings(Random& random) {
  Settings settings;
  settings.sampleOrder = static_cast<SampleOrder>(random.nextInt(6));
  settings.tiePolicy = static_cast<TiePolicy>(random.nextInt(3));
  settings.learningRate = std::array{1.0, 0.1, 0.3, 0.01}[random.nextInt(4)];
  settings.seed = static_cast<std::uint32_t>(random.nextInt(1000));
  settings.maxUpdates = 100;
  return settings;
}

inline Settings createTextbookSettings(Textbook textbook) { return applyTextbook({}, textbook); }

/// Returns `settings` with random conventions in exact arithmetic, and sometimes a random visit order.
inline Settings applyRandomConventions(Settings settings, Random& random, std::size_t pointCount) {
  if (settings.sampleOrder == SampleOrder::Cyclic && random.nextInt(3) == 0) {
    settings.visitOrder.resize(pointCount);
    std::iota(settings.visitOrder.begin(), settings.visitOrder.end(), 0);
    random.shuffle(settings.visitOrder);
  }
  Conventions conventions;
  conventions.tiePolicy = static_cast<TiePolicy>(random.nextInt(3));
  conventions.bias = static_cast<Bias>(random.nextInt(3));
  conventions.x0 = std::array{1.0, -1.0, 2.0, 0.5}[random.nextInt(4)];
  conventions.correction = static_cast<Correction>(random.nextInt(2));
  conventions.minMargin = std::array{0.0, 0.0, 0.2, 1.0}[random.nextInt(4)];
  return applyConventions(std::move(settings), conventions);
}

/// Generates (w, b) as multiples of 0.1, with b > 0.
inline std::vector<double> generateInitialWeights(Random& random, std::size_t dimension) {
  std::vector<double> weights(dimension);
  for (double& weight : weights) weight = std::round(random.nextDouble(-20, 20)) / 10;
  weights.push_back(std::round(random.nextDouble(1, 20)) / 10);
  return weights;
}

/// The reference implementation of findMistakes(). It computes every margin with Decimal.
inline std::vector<PointIndex> findMistakesExactly(const Classifier& classifier, const Dataset& data,
                                                   TiePolicy tiePolicy) {
  std::vector<PointIndex> mistakes;
  for (PointIndex i = 0; i < data.size(); ++i) {
    if (isMistake(computeMargin(classifier, data, i).sign(), data.y(i), tiePolicy)) mistakes.push_back(i);
  }
  return mistakes;
}

/// Matches a function that throws an `E` whose message contains `substring`.
template <class E>
auto throwsWithMessage(const std::string& substring) {
  return testing::ThrowsMessage<E>(testing::HasSubstr(substring));
}

}  // namespace perceptron
