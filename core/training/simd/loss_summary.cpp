#include "core/training/simd/loss_summary.h"

// Highway includes this file once for each SIMD target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/simd/loss_summary.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace perceptron::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Loads SIMD vectors of margins from precomputed scores and labels.
struct ScoreMargins {
  const double* scores;
  const std::int8_t* labels;

  template <class Tag>
  HWY_INLINE hn::Vec<Tag> load(Tag tag, std::size_t i) const {
    const auto y = hn::LoadU(hn::Rebind<std::int8_t, Tag>(), labels + i);
    return hn::Mul(hn::PromoteTo(tag, hn::PromoteTo(hn::Rebind<std::int32_t, Tag>(), y)),
                   hn::LoadU(tag, scores + i));
  }
};

/// Computes SIMD vectors of margins of two-dimensional points. See summarizePlaneLoss() for the layout.
struct PlaneMargins {
  std::array<double, 3> line;
  std::array<const double*, 3> columns;

  template <class Tag>
  HWY_INLINE hn::Vec<Tag> load(Tag tag, std::size_t i) const {
    auto sum = hn::Mul(hn::LoadU(tag, columns[0] + i), hn::Set(tag, line[0]));
    sum = hn::MulAdd(hn::LoadU(tag, columns[1] + i), hn::Set(tag, line[1]), sum);
    return hn::MulAdd(hn::LoadU(tag, columns[2] + i), hn::Set(tag, line[2]), sum);
  }
};

/// Adds the points from `i` on to `summary`, in full SIMD vectors, and advances `i` past them. Returns false
/// if a margin is within `tolerance` of 0.
template <class Tag, class Margins>
HWY_INLINE bool accumulateLoss(LossSummary& summary, Tag tag, Margins margins, std::size_t pointCount,
                               std::size_t& i, double tolerance) {
  auto perceptronLoss = hn::Zero(tag);
  auto mistakes = perceptronLoss;
  auto isCertain = hn::Eq(mistakes, mistakes);
  for (; i + hn::Lanes(tag) <= pointCount; i += hn::Lanes(tag)) {
    const auto margin = margins.load(tag, i);
    const auto isMistake = hn::Lt(margin, hn::Zero(tag));
    isCertain = hn::And(isCertain, hn::Gt(hn::Abs(margin), hn::Set(tag, tolerance)));
    perceptronLoss = hn::Sub(perceptronLoss, hn::IfThenElseZero(isMistake, margin));
    mistakes = hn::Add(mistakes, hn::IfThenElseZero(isMistake, hn::Set(tag, 1)));
  }
  summary.mistakeCount += static_cast<std::size_t>(hn::GetLane(hn::SumOfLanes(tag, mistakes)));
  summary.loss = summary.perceptronLoss += hn::GetLane(hn::SumOfLanes(tag, perceptronLoss));
  return hn::AllTrue(tag, isCertain);
}

/// Summarizes `pointCount` margins: full SIMD vectors first, then the remainder one at a time.
template <class Margins>
std::optional<LossSummary> summarizeMargins(Margins margins, std::size_t pointCount, double tolerance) {
  LossSummary summary;
  std::size_t i = 0;
  const bool isCertain =
      accumulateLoss(summary, hn::ScalableTag<double>(), margins, pointCount, i, tolerance) &&
      accumulateLoss(summary, hn::CappedTag<double, 1>(), margins, pointCount, i, tolerance);
  return isCertain ? std::optional(summary) : std::nullopt;
}

std::optional<LossSummary> summarizeScoresSimd(const double* scores, std::span<const std::int8_t> labels,
                                               double tolerance) {
  return summarizeMargins(ScoreMargins{scores, labels.data()}, labels.size(), tolerance);
}

std::optional<LossSummary> summarizePlaneLossSimd(std::array<double, 3> line, std::span<const double> columns,
                                                  double tolerance) {
  const std::size_t pointCount = columns.size() / 3;
  const double* first = columns.data();
  return summarizeMargins(PlaneMargins{line, {first, first + pointCount, first + 2 * pointCount}}, pointCount,
                          tolerance);
}

}  // namespace perceptron::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace perceptron {

HWY_EXPORT(summarizeScoresSimd);
HWY_EXPORT(summarizePlaneLossSimd);

std::optional<LossSummary> summarizeScores(const double* scores, std::span<const std::int8_t> labels,
                                           double tolerance) {
  return HWY_DYNAMIC_DISPATCH(summarizeScoresSimd)(scores, labels, tolerance);
}

std::optional<LossSummary> summarizePlaneLoss(std::array<double, 3> line, std::span<const double> columns,
                                              double tolerance) {
  return HWY_DYNAMIC_DISPATCH(summarizePlaneLossSimd)(line, columns, tolerance);
}

}  // namespace perceptron
#endif
