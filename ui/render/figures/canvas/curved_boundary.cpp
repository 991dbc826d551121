#include <QPainterPath>
#include <ranges>

#include "core/analysis/sampled_grid.h"
#include "ui/render/figures/canvas/canvas_painter.h"

// Nonlinear boundaries (of a kernel or of derived features), traced as contours on a grid.

namespace perceptron::ui {
namespace {

/// One grid of scores for a binary classifier, or one for each class.
using ScoreGrids = std::vector<SampledGrid>;
using Outlines = std::vector<std::vector<Vec2>>;

/// Samples the scores of `classifier` over the visible area.
std::shared_ptr<const ScoreGrids> getScoreGrids(const CanvasPainter& canvas, const Classifier& classifier) {
  const double cellSize = canvas.isRaster() ? 5 : 3;
  const auto countNodes = [cellSize](double pixels) {
    return static_cast<std::size_t>(std::clamp(pixels / cellSize, 2.0, 400.0));
  };
  const Box& box = canvas.viewport.box;
  const std::size_t columns = countNodes(canvas.viewport.rect.width());
  const std::size_t rows = countNodes(canvas.viewport.rect.height());
  const auto sampleGrids = [&] {
    const DerivedFeatures& derivedFeatures = canvas.renderState.scene().preprocessing.derivedFeatures;
    ScoreGrids grids;
    if (classifier.expansion() != nullptr) {
      grids.push_back(sampleScores(classifier, box, columns, rows));
    } else {
      for (const Weights& weights : classifier.allWeights())
        grids.push_back(sampleScores(weights, derivedFeatures, box, columns, rows));
    }
    return std::make_shared<const ScoreGrids>(std::move(grids));
  };
  // The current step's grids are cached: every layer and every animation frame needs them.
  const bool isAfter = &classifier == &canvas.renderState.classifierAfter();
  if (!isAfter && &classifier != &canvas.renderState.classifierBefore()) return sampleGrids();
  const RenderCache::Key key{{canvas.renderState.stepKey()},
                             {box.x.low, box.x.high, box.y.low, box.y.high, static_cast<double>(columns),
                              static_cast<double>(rows)}};
  return canvas.cache.get(isAfter ? "score grids after" : "score grids before", key, sampleGrids);
}

/// Replaces each class's score with that score minus the highest score of the other classes.
void convertScoresToMargins(ScoreGrids& grids) {
  for (std::size_t node = 0; node < grids.front().values.size(); ++node) {
    double best = -qInf();
    double secondBest = -qInf();
    for (const SampledGrid& grid : grids) {
      secondBest = std::max(secondBest, std::min(best, grid.values[node]));
      best = std::max(best, grid.values[node]);
    }
    for (SampledGrid& grid : grids) grid.values[node] -= grid.values[node] == best ? secondBest : best;
  }
}

/// Returns the outlines of the positive region, or of each class's region, interpolated by `t`.
std::vector<Outlines> interpolateOutlines(const CanvasPainter& canvas, const Classifier& from,
                                          const Classifier& to, double t) {
  ScoreGrids grids = *getScoreGrids(canvas, t > 0 ? to : from);
  if (t > 0 && t < 1) {
    const std::shared_ptr<const ScoreGrids> oldGrids = getScoreGrids(canvas, from);
    for (std::size_t k = 0; k < grids.size(); ++k) {
      std::ranges::transform((*oldGrids)[k].values, grids[k].values, grids[k].values.begin(),
                             [t](double a, double b) { return a + t * (b - a); });
    }
  }
  if (grids.size() > 1) convertScoresToMargins(grids);
  return grids | std::views::transform(traceContours) | std::ranges::to<std::vector>();
}

}  // namespace

void shadeCurvedRegions(const CanvasPainter& canvas, const Classifier& from, const Classifier& to, double t) {
  const Classifier& shown = t > 0 ? to : from;
  const bool isBinary = shown.classWeights() == nullptr;
  if (isBinary && norm(shown.coefficients()) == 0 && shown.bias() == 0) return;
  if (isBinary) canvas.painter.fillRect(canvas.viewport.rect, canvas.colours().negativeShade);
  canvas.painter.setRenderHint(QPainter::Antialiasing, false);
  int label = 0;
  for (const Outlines& outlines : interpolateOutlines(canvas, from, to, t)) {
    QPainterPath region;
    for (const auto& outline : outlines) {
      region.moveTo(canvas.viewport.toPixel(outline.back()));
      for (const Vec2 corner : outline) region.lineTo(canvas.viewport.toPixel(corner));
    }
    canvas.painter.fillPath(
        region, isBinary ? canvas.colours().positiveShade : getRegionColour(label++, canvas.appearance));
  }
  canvas.painter.setRenderHint(QPainter::Antialiasing, true);
}

QList<QPolygonF> interpolateCurves(const CanvasPainter& canvas, const Classifier& from, const Classifier& to,
                                   double t) {
  QList<QPolygonF> curves;
  for (const Outlines& outlines : interpolateOutlines(canvas, from, to, t)) {
    for (const std::vector<Vec2>& curve : clipContours(outlines, canvas.viewport.box))
      curves << canvas.viewport.toPixels(curve);
  }
  return curves;
}

}  // namespace perceptron::ui
