#include <ranges>

#include "core/model/votes.h"
#include "core/training/averager.h"
#include "core/training/result.h"
#include "ui/render/figures/canvas/canvas_painter.h"

// The boundaries of the averaged and the voted perceptron, which differ from the current line.

namespace perceptron::ui {
namespace {

/// One classifier of the voted perceptron.
struct Voter {
  Classifier classifier;
  /// Its vote count divided by the largest vote count.
  double relativeVotes = 0;
};

/// Returns up to `maxVoters` voters with the most votes, in ascending order of votes.
std::vector<Voter> selectTopVoters(const Run& run, const Votes& votes, std::size_t maxVoters) {
  auto steps = std::views::iota(0UZ, votes.counts.size()) | std::ranges::to<std::vector>();
  const auto end = steps.begin() + static_cast<std::ptrdiff_t>(std::min(steps.size(), maxVoters));
  std::ranges::partial_sort(steps, end, std::greater(),
                            [&](std::size_t k) { return std::pair(votes.counts[k], k); });
  std::vector<Voter> voters;
  for (const std::size_t step : std::span(steps.begin(), end)) {
    if (votes.counts[step] == 0) break;
    voters.push_back({run.classifierAt(step), static_cast<double>(votes.counts[step]) /
                                                  static_cast<double>(votes.counts[steps.front()])});
  }
  std::ranges::reverse(voters);
  return voters;
}

void paintVoters(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const std::size_t step = renderState.shownStep();
  const std::size_t visitCount = renderState.countVisitsAt(step);
  const auto& voters = canvas.cache.get(
      "voters", {{renderState.analysis->run}, {static_cast<double>(step), static_cast<double>(visitCount)}},
      [&] {
        return selectTopVoters(renderState.run(), *computeResult(renderState.run(), step, visitCount).votes(),
                               renderState.scene().hasCurvedBoundary() ? 12 : 120);
      });
  for (const auto& [voter, relativeVotes] : voters) {
    strokeBoundary(canvas, voter, voter, 1,
                   canvas.createPen(applyOpacity(canvas.colours().pocket, 0.12 + 0.55 * relativeVotes),
                                    0.8 + 7 * relativeVotes));
  }
}

void paintAverage(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const std::size_t step = renderState.stepNumber();
  const std::size_t visitCount = renderState.countVisitsAt(step);
  const auto& [from, to] = canvas.cache.get(
      "average", {{renderState.analysis->run}, {static_cast<double>(step), static_cast<double>(visitCount)}},
      [&] {
        Averager averager(renderState.run());
        const std::size_t previousStep = step == 0 ? 0 : step - 1;
        const Classifier before(averager.computeMean(previousStep, renderState.countVisitsAt(previousStep)));
        return std::pair(before, Classifier(averager.computeMean(step, visitCount)));
      });
  strokeBoundary(canvas, from, to, renderState.mainRunRotationProgress(),
                 canvas.createPen(canvas.colours().pocket, 6));
}

}  // namespace

void paintAggregatedModel(const CanvasPainter& canvas) {
  if (canvas.renderState.capabilities().aggregation == WeightAggregation::Mean) paintAverage(canvas);
  if (canvas.renderState.capabilities().aggregation == WeightAggregation::Votes) paintVoters(canvas);
}

}  // namespace perceptron::ui
