#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/canvas/canvas_painter.h"

namespace perceptron::ui {
namespace {

using enum LegendEntry::Symbol;

/// Appends the legend entries of the visible overlays to `entries`.
void addOverlayEntries(const RenderState& renderState, std::vector<LegendEntry>& entries) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const SceneAnalysis& analysis = *renderState.analysis;
  if (renderState.showsLayer(Layer::Distances)) entries.push_back({Text::tr("distance"), colours.error});
  if (renderState.showsLayer(Layer::Hulls) && analysis.marginAnalysis && renderState.revealsOutcome()) {
    entries.push_back({Text::tr("hulls"), colours.positive, Patch});
    if (analysis.marginAnalysis->maximumMargin) entries.push_back({Text::tr("gap"), colours.success});
    if (analysis.separabilityStatus() == SeparabilityStatus::NotSeparable)
      entries.push_back({Text::tr("they meet"), colours.error});
  }
  if (renderState.showsLayer(Layer::MaximumMargin) && analysis.marginAnalysis &&
      analysis.marginAnalysis->maximumMargin)
    entries.push_back({Text::tr("widest gap"), colours.maximumMargin});
  if ((renderState.showsLayer(Layer::Logistic) || renderState.capabilities().hasLogisticLoss) &&
      analysis.logisticFit && analysis.logisticFit->has_value()) {
    entries.push_back({Text::tr("logistic regression"), colours.logistic, Stroke, Qt::DashDotLine});
  }
  if (renderState.showsLayer(Layer::BoundaryTrail))
    entries.push_back({Text::tr("earlier lines"), applyOpacity(colours.muted, 0.35)});
}

/// Appends the legend entries of the current run's and the pinned runs' boundaries to `entries`.
void addRunEntries(const RenderState& renderState, std::vector<LegendEntry>& entries) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const std::size_t step = renderState.stepNumber();
  const bool isUpdateShown = renderState.mainRunPhase() > highlightEndPhase && step > 0;
  const std::size_t drawnStep = isUpdateShown || step == 0 ? step : step - 1;
  const QString widestStepText = createCountPlaceholder(renderState.step ? renderState.run().updates() : 0);
  if (!renderState.scene().pinnedSettings.empty()) {
    entries.push_back({Text::tr("run %1").arg('A'), colours.foreground});
  } else if (!renderState.appearance.isOnSlide) {
    entries.push_back(
        {drawnStep == 0 ? Text::tr("start") : Text::tr("after step %1").arg(formatCount(drawnStep)),
         colours.foreground, Stroke, Qt::SolidLine, Text::tr("after step %1").arg(widestStepText)});
  }
  if (renderState.capabilities().hasPocket) {
    const QString pattern = Text::tr("pocket, from step %1");
    const std::size_t pocketStep =
        renderState.step ? renderState.run().pocketStepAt(renderState.shownStep()) : 0;
    entries.push_back({pattern.arg(formatCount(pocketStep)), colours.pocket, Stroke, Qt::SolidLine,
                       pattern.arg(widestStepText)});
  }
  if (renderState.capabilities().isAveragedOrVoted() && renderState.scene().projection().showsAnyBoundary())
    entries.push_back({renderState.capabilities().aggregation == WeightAggregation::Mean
                           ? Text::tr("average")
                           : Text::tr("voters: thicker for more votes"),
                       colours.pocket});
  if (renderState.settings().multiclass == Multiclass::OneVsRest &&
      renderState.scene().projection().showsAnyBoundary())
    entries.push_back({Text::tr("a class's own line"), colours.muted, Stroke, Qt::DotLine});
  for (std::size_t k = 0;
       k < renderState.scene().pinnedSettings.size() && renderState.scene().projection().showsAnyBoundary();
       ++k) {
    entries.push_back({Text::tr("run %1").arg(QChar('B' + static_cast<int>(k))), colours.pinnedRuns[k],
                       Stroke, k == 0 ? Qt::SolidLine : Qt::DashDotLine});
  }
  if (renderState.showsLayer(Layer::PreviousBoundary) &&
      renderState.scene().projection().showsAnyBoundary() &&
      (step > 0 || !renderState.appearance.isOnSlide)) {
    const QString pattern = Text::tr("before step %1");
    const Weights* oldWeights = renderState.classifierBefore().weights();
    entries.push_back({pattern.arg(formatCount(step)), colours.muted, Stroke, Qt::DashLine,
                       pattern.arg(widestStepText),
                       !isUpdateShown || renderState.idleVisitsSinceStep > 0 ||
                           (oldWeights != nullptr && !oldWeights->hasHyperplane())});
  }
}

}  // namespace

std::vector<LegendEntry> buildCanvasLegend(const RenderState& renderState) {
  std::vector<LegendEntry> entries = createPointLegendEntries(renderState);
  if (renderState.scene().testSet)
    entries.push_back({.text = Text::tr("test set"),
                       .colour = {},
                       .symbol = HollowMarker,
                       .label = listLabels(renderState.data().classCount()).front()});
  if (renderState.scene().hasLineBoundary()) addOverlayEntries(renderState, entries);
  addRunEntries(renderState, entries);
  return entries;
}

}  // namespace perceptron::ui
