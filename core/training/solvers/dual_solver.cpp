#include "core/training/solvers/dual_solver.h"

#include "core/numeric/bounded_value.h"
#include "core/numeric/simd_vectors.h"

namespace perceptron {

DualSolver::DualSolver(const Dataset& data, Settings settings, const Progress& progress)
    : data_(&data),
      settings_(std::move(settings)),
      coefficients_(getUpdateCoefficients<double>(settings_)),
      progress_(&progress),
      cachesGramMatrix_(data.size() <= maxGramMatrixPoints),
      updateCounts_(data.size()),
      scores_(PointBlock::countBlocks(data) * PointBlock::width, settings_.initialBias()),
      updateRows_(cachesGramMatrix_ ? data.size() : 0),
      appliedUpdateCounts_(PointBlock::countBlocks(data)),
      exactCoefficients_(getUpdateCoefficients(settings_)),
      coefficientGrid_(std::min(
          exactCoefficients_.stepSize.exponent() + std::min(0, exactCoefficients_.biasGain.exponent()),
          Decimal(settings_.initialBias()).exponent())),
      scoreBound_(std::abs(settings_.initialBias())),
      tolerance_(underflow + roundoff * scoreBound_) {
  for (std::size_t k = 0; k < appliedUpdateCounts_.size(); ++k) blocks_.emplace_back(data, k);
  const Kernel& kernel = settings_.kernel;
  const std::vector<double> maxAbsCoordinates = computeMaxAbsCoordinates(data);
  maxScoreChange_ =
      coefficients_.stepSize * (kernel(maxAbsCoordinates, maxAbsCoordinates) + coefficients_.biasGain);
  termError_ = (kernel.computeRelativeError(data.dimension()) + 4 * roundoff) * maxScoreChange_;
  if (const auto decimalPlaces = data.decimalPlaces(); decimalPlaces && kernel.kind != KernelKind::Rbf) {
    const int termExponent =
        exactCoefficients_.stepSize.exponent() +
        std::min(-2 * *decimalPlaces * kernel.dotProductExponent(), exactCoefficients_.biasGain.exponent());
    marginGrid_ = DecimalGrid(std::min(termExponent, Decimal(settings_.initialBias()).exponent()));
  }
}

void DualSolver::update(std::size_t i) {
  if (updateCounts_[i]++ == 0) supportPoints_.push_back(static_cast<PointIndex>(i));
  labelSum_ += data_->y(i);
  updateHistory_.push_back(static_cast<PointIndex>(i));
  scoreBound_ += maxScoreChange_;
  tolerance_ += termError_ + roundoff * scoreBound_;
  if (cachesGramMatrix_) addToAllScores(i);
}

std::size_t DualSolver::updateSequentially(std::size_t first, std::size_t maxUpdateCount,
                                           std::vector<PointIndex>& updatedPoints) {
  const std::size_t pointCount = data_->size();
  for (; first < pointCount; ++first) {
    const double pointMargin = margin(first);
    const double errorBound = tolerance_ + 2 * roundoff * settings_.minMargin;
    if (pointMargin > settings_.minMargin + errorBound) continue;
    if (!(pointMargin < settings_.minMargin - errorBound) || maxUpdateCount-- == 0) break;
    sequentialLoss_ += computeLoss(pointMargin);
    update(first);
    updatedPoints.push_back(static_cast<PointIndex>(first));
  }
  return first;
}

std::optional<LossSummary> DualSolver::trySummarizeLoss(std::size_t first, std::size_t end) {
  for (std::size_t block = first / PointBlock::width; !cachesGramMatrix_ && block * PointBlock::width < end;
       ++block)
    applyPendingUpdates(block);
  return summarizeScores(scores_.data() + first, std::span(data_->labels()).subspan(first, end - first),
                         tolerance_);
}

void DualSolver::addToAllScores(std::size_t j) {
  std::vector<double>& row = updateRows_[j];
  if (row.empty()) {
    pollPeriodically(scores_.size());
    row.resize(scores_.size());
    for (std::size_t block = 0; block < blocks_.size(); ++block) addTerms(j, block, row);
  }
  const std::span scores = std::span(scores_).first(data_->size());
  addScaledVector(scores, 1, row.data());
  if (updateHistory_.size() % 256 == 0 && std::isfinite(scoreBound_)) {  // Keeps the bound tight.
    scoreBound_ = std::abs(std::ranges::max(scores, {}, [](double score) { return std::abs(score); }));
  }
}

void DualSolver::pollPeriodically(std::size_t termCount) {
  operationsSincePoll_ += termCount * data_->dimension();
  if (operationsSincePoll_ < 2'000'000) return;
  operationsSincePoll_ = 0;
  progress_->poll();
}

void DualSolver::applyPendingUpdates(std::size_t block) {
  for (std::uint32_t& appliedCount = appliedUpdateCounts_[block]; appliedCount < updateHistory_.size();
       ++appliedCount) {
    addTerms(updateHistory_[appliedCount], block, scores_);
    pollPeriodically(PointBlock::width);
  }
}

Decimal DualSolver::exactMargin(std::size_t i) {
  if (marginGrid_.canResolve(tolerance_)) return marginGrid_.roundToGrid(margin(i));
  progress_->poll();
  const Decimal sum =
      computeExactKernelSum(i) + Decimal::fromInteger(labelSum_) * exactCoefficients_.biasGain;
  return data_->y(i) * (exactCoefficients_.stepSize * sum + Decimal(settings_.initialBias()));
}

const Decimal& DualSolver::computeExactKernelSum(std::size_t i) {
  RunningSum<Decimal>& runningSum = exactSums_[i];
  const auto addTerm = [&](PointIndex j, std::int64_t updateCount) {
    settings_.kernel.accumulateExact(runningSum.sum, Decimal::fromInteger(data_->y(j) * updateCount),
                                     data_->x(j), data_->x(i));
  };
  // Add the new updates, or recompute the sum from the support points if that takes fewer terms.
  const std::span pendingUpdates =
      std::span(updateHistory_).subspan(std::exchange(runningSum.appliedUpdateCount, updateHistory_.size()));
  if (pendingUpdates.size() <= supportPoints_.size()) {
    for (const PointIndex j : pendingUpdates) addTerm(j, 1);
  } else {
    runningSum.sum = {};
    for (const PointIndex j : supportPoints_) addTerm(j, updateCounts_[j]);
  }
  return runningSum.sum;
}

std::optional<int> DualSolver::tryComputeRbfSign(std::size_t i) {
  RunningSum<RbfSignAccumulator>& runningSum = rbfSums_[i];
  pollPeriodically(8 * (updateHistory_.size() - runningSum.appliedUpdateCount));
  for (; runningSum.appliedUpdateCount < updateHistory_.size(); ++runningSum.appliedUpdateCount) {
    const PointIndex j = updateHistory_[runningSum.appliedUpdateCount];
    runningSum.sum.add(coefficients_.stepSize * data_->y(j), settings_.kernel(data_->x(j), data_->x(i)));
  }
  const double biasChange = static_cast<double>(labelSum_) * coefficients_.stepSize * coefficients_.biasGain;
  const double error = 4 * roundoff * (std::abs(biasChange) + std::abs(settings_.initialBias()));
  return runningSum.sum.sign(settings_.initialBias() + biasChange, error, coefficientGrid_);
}

int DualSolver::computeExactSign(std::size_t i) {
  const std::optional<int> rbfSign =
      settings_.kernel.kind == KernelKind::Rbf ? tryComputeRbfSign(i) : std::nullopt;
  return rbfSign ? data_->y(i) * *rbfSign : exactMargin(i).sign();
}

}  // namespace perceptron
