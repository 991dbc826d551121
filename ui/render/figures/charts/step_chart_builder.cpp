#include "ui/render/figures/charts/step_chart_builder.h"

#include <bit>

#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Returns the number of steps on the x axis, which doubles as the cursor advances. This keeps the first
/// steps of a long run legible and hides the run's length.
std::size_t computeStepSpan(const RenderState& renderState) {
  if (!renderState.revealsOutcome()) return std::bit_ceil(std::max<std::size_t>(renderState.cursor, 8));
  const std::size_t length = std::max<std::size_t>(renderState.analysis->maxRunLength(), 1);
  if (renderState.hasFixedAxes || length <= 100) return length;
  return std::min(length,
                  std::bit_ceil(std::max<std::size_t>(renderState.cursor + renderState.cursor / 4, 32)));
}

}  // namespace

QPolygonF computeBand(const ValueFunction& getValue, std::size_t first, std::size_t end,
                      std::size_t bucketSize) {
  QPolygonF band;
  for (std::size_t from = first; from < end; from += bucketSize) {
    const std::size_t to = std::min(from + bucketSize, end);
    Interval range{qInf(), -qInf()};
    double mean = 0;
    double finiteCount = 0;
    for (std::size_t k = from; k < to; ++k) {
      const double value = getValue(k);
      if (!std::isfinite(value)) continue;
      range = {std::min(range.low, value), std::max(range.high, value)};
      mean += (value - mean) / ++finiteCount;
    }
    const double middle = static_cast<double>(from + to - 1) / 2;
    if (finiteCount > 0)
      band << QPointF(middle, range.low) << QPointF(middle, mean) << QPointF(middle, range.high);
  }
  return band;
}

std::size_t getNearestIndex(const RenderState& /*renderState*/, double x) {
  return static_cast<std::size_t>(std::clamp(std::round(x), 0.0, 1e9));
}

QString getCurvesUnavailableReason(const RenderState& renderState) {
  return renderState.step && renderState.analysis->curves
             ? QString()
             : renderState.analysis->getUnavailableReason(AnalysisKind::Curves);
}

StepChartBuilder::StepChartBuilder(const RenderState& renderState, Figure figure, RenderCache& cache)
    : renderState_(renderState), figure_(figure), cache_(cache) {
  chart_.xAxisLabel = Text::tr("step");
  chart_.yRange = {0, 0};
  lastShownStep_ = renderState.phase > rotationEndPhase ? renderState.cursor : renderState.cursor - 1;
  stepSpan_ = computeStepSpan(renderState);
  chart_.xRange = {0, static_cast<double>(stepSpan_)};
}

void StepChartBuilder::addSeries(const QString& name, const std::shared_ptr<const void>& owner,
                                 std::size_t valueCount, const ValueFunction& getValue, const QColor& colour,
                                 Series::Style style) {
  using Style = Series::Style;
  constexpr std::size_t bucketCount = 60;
  constexpr std::array cacheNames{"series 1", "series 2", "series 3", "series 4"};
  const std::size_t shownCount = std::min(lastShownStep_ + 1, valueCount);
  Series series{name, {}, colour, style};
  QPolygonF allPoints;
  if (stepSpan_ <= 2 * bucketCount) {
    for (std::size_t k = 0; k < std::min(valueCount, stepSpan_ + 1); ++k)
      allPoints << QPointF(static_cast<double>(k), std::isfinite(getValue(k)) ? getValue(k) : qQNaN());
    series.points = allPoints.first(static_cast<qsizetype>(shownCount));
    if (style == Style::Line && stepSpan_ <= 40) series.style = Style::LineWithMarkers;
  } else {
    const std::size_t bucketSize = (stepSpan_ + bucketCount - 1) / bucketCount;
    const RenderCache::Key key{{owner}, {static_cast<double>(figure_), static_cast<double>(stepSpan_)}};
    allPoints = cache_.get(cacheNames[chart_.series.size()], key, [&] {
      return computeBand(getValue, 0, std::min(valueCount, stepSpan_ + 1), bucketSize);
    });
    const std::size_t fullBucketsEnd = shownCount - shownCount % bucketSize;
    for (const QPointF& point : allPoints) {
      if (point.x() < static_cast<double>(fullBucketsEnd)) series.points << point;
    }
    series.points << computeBand(getValue, fullBucketsEnd, shownCount, bucketSize);
    if (style != Style::Dashed) series.style = Style::Band;
    if (style != Style::Dashed && name.isEmpty())
      series.name = Text::tr("mean and range over %1 steps").arg(formatCount(bucketSize));
  }
  for (const QPointF& point : renderState_.hidesFutureSteps ? series.points : allPoints) {
    if (!std::isnan(point.y()))
      chart_.yRange = {std::min(chart_.yRange.low, point.y()), std::max(chart_.yRange.high, point.y())};
  }
  if (chart_.series.empty()) {
    chart_.cursor = QPointF(static_cast<double>(lastShownStep_),
                            shownCount == lastShownStep_ + 1 ? getValue(shownCount - 1) : qQNaN());
    chart_.valueText = formatApproximate(getValue(shownCount - 1), 6);
  }
  chart_.series.push_back(std::move(series));
}

}  // namespace perceptron::ui
