#include "core/analysis/logistic.h"

#include <Eigen/Cholesky>

#include "core/analysis/nearest_point.h"
#include "core/data/limits.h"
#include "core/data/rescaling.h"

namespace perceptron {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Returns the matrix with the rows yᵢ(x̃ᵢ, 1). x̃ is standardised so that Newton's equations are well
/// conditioned.
MatrixXd createSignedDesignMatrix(const Dataset& data, const Rescaling& rescaling) {
  MatrixXd z(static_cast<Eigen::Index>(data.size()), static_cast<Eigen::Index>(data.dimension() + 1));
  for (std::size_t i = 0; i < data.size(); ++i) {
    for (std::size_t j = 0; j <= data.dimension(); ++j) {
      const double value =
          j < data.dimension() ? (data.x(i)[j] - rescaling.shift[j]) / rescaling.scale[j] : 1;
      z(static_cast<Eigen::Index>(i), static_cast<Eigen::Index>(j)) = data.y(i) * value;
    }
  }
  return z;
}

/// Σ log(1 + exp(−margin))
double computeLogLoss(const VectorXd& margins) {
  return ((-margins.array()).max(0) + (-margins.array().abs()).exp().log1p()).sum();
}

/// Minimises the log loss of the margins `z`·θ by Newton's method with backtracking, and returns θ.
VectorXd minimizeLogLoss(const MatrixXd& z, const Progress& progress) {
  constexpr std::size_t maxIterations = 200;
  VectorXd theta = VectorXd::Zero(z.cols());
  for (std::size_t iteration = 0; iteration < maxIterations; ++iteration) {
    progress.report(iteration, iteration + 5);
    const VectorXd margins = z * theta;
    const VectorXd errorProbabilities = (1 + margins.array().exp()).inverse();
    MatrixXd hessian = z.transpose() *
                       (errorProbabilities.array() * (1 - errorProbabilities.array())).matrix().asDiagonal() *
                       z;
    hessian.diagonal().array() += 1e-14 * hessian.trace();  // Duplicate columns make it singular.
    const VectorXd negativeGradient = z.transpose() * errorProbabilities;
    VectorXd newtonStep = hessian.ldlt().solve(negativeGradient);
    const double loss = computeLogLoss(margins);
    if (negativeGradient.dot(newtonStep) <= 1e-13 * loss) return theta + newtonStep;
    for (int halvingCount = 0; halvingCount < 40 && computeLogLoss(z * (theta + newtonStep)) > loss;
         ++halvingCount)
      newtonStep /= 2;
    theta += newtonStep;
  }
  return theta;
}

}  // namespace

std::optional<LogisticFit> fitLogisticRegression(const Dataset& data, const Progress& progress) {
  requireBinaryLabels(data);
  if (data.empty() || data.dimension() > limits::maxAnalysedFeatures) return std::nullopt;
  if (!findNearestToOrigin(data, ConvexSet::Cone, progress.createSubtask(0, 2)).isOrigin())
    return std::nullopt;
  const Rescaling rescaling = fitRescaling(data, Scaling::Standardise);
  const VectorXd theta =
      minimizeLogLoss(createSignedDesignMatrix(data, rescaling), progress.createSubtask(1, 2));
  LogisticFit fit{{}, theta(theta.size() - 1)};
  for (std::size_t j = 0; j < data.dimension(); ++j) {
    fit.w.push_back(theta(static_cast<Eigen::Index>(j)) / rescaling.scale[j]);
    fit.b -= fit.w[j] * rescaling.shift[j];
  }
  return fit;
}

}  // namespace perceptron
