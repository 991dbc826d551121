#include "core/analysis/normal_projection.h"

#include "core/model/batch_scores.h"
#include "core/model/class_scores.h"
#include "core/model/class_weight_matrix.h"

namespace perceptron {

std::size_t findWidestFeature(const Dataset& data) {
  std::size_t widestFeature = 0;
  for (std::size_t j = 0; j < data.dimension(); ++j) {
    if (data.range(j).width() > data.range(widestFeature).width()) widestFeature = j;
  }
  return widestFeature;
}

std::vector<double> projectOntoNormal(const Dataset& data, const Classifier& classifier,
                                      const Dataset& reference, const Progress& progress) {
  const std::size_t dimension = data.dimension();
  const double weightNorm = classifier.weights() != nullptr ? norm(classifier.coefficients()) : 0;

  // The horizontal axis is the axis of the widest feature minus its component along w. It changes little
  // between steps, so the points move little on the plot.
  const std::size_t widestFeature = findWidestFeature(reference);
  std::vector<double> axis(dimension);
  for (std::size_t j = 0; j < dimension && weightNorm > 0; ++j) {
    axis[j] = -(classifier.coefficients()[widestFeature] / weightNorm) *
              (classifier.coefficients()[j] / weightNorm);
  }
  axis[widestFeature] += 1;
  const double axisNorm = norm(axis);
  double axisCentre = 0;
  for (std::size_t j = 0; j < dimension; ++j) {
    axis[j] = axisNorm > 1e-9 ? axis[j] / axisNorm : 0;
    axisCentre += axis[j] * reference.range(j).midpoint();
  }

  std::optional<ClassWeightMatrix> matrix;
  if (classifier.classWeights() != nullptr)
    matrix.emplace(*classifier.classWeights(), dimension, classifier.arithmetic());
  const BatchScores scores(classifier, data, progress);
  std::vector<double> coordinates;
  coordinates.reserve(2 * data.size());
  for (std::size_t i = 0; i < data.size(); ++i) {
    progress.reportEvery(1024, i, data.size());
    coordinates.push_back(dot(axis, data.x(i)) - axisCentre);
    coordinates.push_back(matrix ? computeMulticlassMargin(matrix->computeScores(data, i), data.y(i))
                                 : scores.at(i).value / (weightNorm > 0 ? weightNorm : 1));
  }
  return coordinates;
}

}  // namespace perceptron
