#include "core/model/batch_scores.h"

#include "core/model/point_block.h"
#include "core/support/parallel.h"

namespace perceptron {
namespace {

/// Kernel terms are summed in groups of this size, which reduces the accumulated rounding error.
constexpr std::size_t termsPerGroup = 64;

}  // namespace

BatchScores::BatchScores(const Classifier& classifier, const Dataset& data, const Progress& progress)
    : classifier_(classifier), data_(data) {
  if (classifier.expansion() == nullptr || classifier.arithmetic() == Arithmetic::Double || data.empty())
    return;
  requireDimension(data.dimension(), classifier.dimension());
  const std::size_t blockCount = PointBlock::countBlocks(data);
  scores_.assign(blockCount * PointBlock::width, classifier.bias());
  const std::size_t blocksPerTask =
      1 + 20'000 / (1 + classifier.coefficients().size() * (1 + data.dimension() / 16));
  forEachInParallel((blockCount + blocksPerTask - 1) / blocksPerTask, progress,
                    [&](std::size_t task, const Progress& taskProgress) {
                      for (std::size_t k = task * blocksPerTask;
                           k < std::min(blockCount, (task + 1) * blocksPerTask); ++k)
                        accumulateBlock(k, taskProgress);
                    });
  sharedErrorBound_ = computeSharedErrorBound();
}

void BatchScores::accumulateBlock(std::size_t block, const Progress& progress) {
  const KernelExpansion& expansion = *classifier_.expansion();
  const Coordinates coefficients = classifier_.coefficients();
  const PointBlock points(data_, block);
  for (std::size_t groupBegin = 0; groupBegin < coefficients.size(); groupBegin += termsPerGroup) {
    progress.poll();
    std::array<double, PointBlock::width> sums{};
    for (std::size_t j = groupBegin; j < std::min(groupBegin + termsPerGroup, coefficients.size()); ++j)
      points.addTerms(expansion.kernel, expansion.support.x(j), coefficients[j], 0, sums.data());
    for (std::size_t i = 0; i < sums.size(); ++i) scores_[block * sums.size() + i] += sums[i];
  }
}

double BatchScores::computeSharedErrorBound() const {
  const KernelExpansion& expansion = *classifier_.expansion();
  const Coordinates coefficients = classifier_.coefficients();
  const std::vector<double> maxAbsCoordinates = computeMaxAbsCoordinates(data_);
  double magnitude = std::abs(classifier_.bias());
  for (std::size_t j = 0; j < coefficients.size(); ++j) {
    double absDotBound = 0;
    for (std::size_t c = 0; c < maxAbsCoordinates.size(); ++c)
      absDotBound += maxAbsCoordinates[c] * std::abs(expansion.support.x(j)[c]);
    magnitude +=
        std::abs(coefficients[j]) *
        (expansion.kernel.kind == KernelKind::Rbf ? 1 : expansion.kernel.evaluateFromDot(absDotBound));
  }
  const std::size_t additionCount = termsPerGroup + coefficients.size() / termsPerGroup + 4;
  return (expansion.kernel.computeRelativeError(maxAbsCoordinates.size()) +
          roundoff * static_cast<double>(additionCount)) *
             magnitude +
         underflow;
}

}  // namespace perceptron
