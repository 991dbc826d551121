#pragma once

#include <functional>

#include "ui/application/analysis/render_state.h"
#include "ui/render/figures/charts/chart.h"
#include "ui/render/primitives/render_cache.h"

namespace perceptron::ui {

/// Maps a step or epoch index to the plotted value.
using ValueFunction = std::function<double(std::size_t)>;

/// Returns the minimum, mean and maximum of each bucket in [`first`, `end`), as three points at the bucket's
/// centre. Non-finite values are skipped.
QPolygonF computeBand(const ValueFunction& getValue, std::size_t first, std::size_t end,
                      std::size_t bucketSize);

/// Returns the step or epoch index that is nearest to the chart coordinate `x`.
std::size_t getNearestIndex(const RenderState& renderState, double x);

/// Returns why SceneAnalysis::curves is not ready, or an empty string if it is.
QString getCurvesUnavailableReason(const RenderState& renderState);

/// Builds a chart of values over steps that grows with the cursor.
class StepChartBuilder {
 public:
  /// `figure` is part of the cache key.
  StepChartBuilder(const RenderState& renderState, Figure figure, RenderCache& cache);

  Chart& chart() { return chart_; }

  /// Adds a series of `valueCount` values. `owner` owns them and is the cache key. The cursor follows the
  /// first series added.
  void addSeries(const QString& name, const std::shared_ptr<const void>& owner, std::size_t valueCount,
                 const ValueFunction& getValue, const QColor& colour,
                 Series::Style style = Series::Style::Line);

 private:
  const RenderState& renderState_;
  Figure figure_;
  RenderCache& cache_;
  Chart chart_;
  std::size_t lastShownStep_;
  std::size_t stepSpan_;
};

}  // namespace perceptron::ui
