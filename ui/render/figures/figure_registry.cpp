#include "ui/render/figures/figure_registry.h"

#include <array>

#include "ui/application/document/applicability.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {

const FigureDescriptor& getDescriptor(Figure figure) {
#define PERCEPTRON_ADDRESS(enumerator, keyword, placement, descriptor) &(descriptor),
  static constexpr std::array descriptors{PERCEPTRON_FIGURES(PERCEPTRON_ADDRESS)};
#undef PERCEPTRON_ADDRESS
  return *descriptors.at(static_cast<std::size_t>(figure));
}

QString getFigureName(Figure figure, const Symbols& symbols) {
  return getDescriptor(figure).getName(symbols);
}

QString getInapplicableReason(const Scene& scene, Figure figure) {
  const FigureDescriptor& descriptor = getDescriptor(figure);
  if (QString reason = getAlgorithmConflict(scene.settings, descriptor.requirements); !reason.isEmpty())
    return reason;
  return descriptor.getDataConflict != nullptr ? descriptor.getDataConflict(scene) : QString();
}

ViewState adaptViewState(const Scene& scene, ViewState viewState) {
  if (!isTabApplicable(scene.settings, viewState.tab)) viewState.tab = Tab::Step;
  if (!getInapplicableReason(scene, viewState.curveFigure).isEmpty()) viewState.curveFigure = Figure::Loss;
  if (!getInapplicableReason(scene, viewState.mainFigure).isEmpty()) viewState.mainFigure = Figure::Canvas;
  return viewState;
}

AnalysisRequest getRequiredAnalyses(const ViewState& viewState, Figure figure) {
  EnumSet<AnalysisKind> kinds = getDescriptor(figure).analyses;
  kinds |= getDescriptor(viewState.tab).analyses;
  for (const Layer layer : listEnumValues<Layer>()) {
    if (isLayerEnabled(viewState, layer)) kinds |= getDescriptor(layer).analyses;
  }
  if (figure == Figure::Both) {  // The window requests its analyses with Figure::Both.
    kinds |= getDescriptor(viewState.mainFigure).analyses;
    kinds |= getDescriptor(viewState.curveFigure).analyses;
    if (viewState.tab == Tab::Step) kinds.set(AnalysisKind::ArithmeticDivergence, true);
  }
  return {.needsCurves = kinds.contains(AnalysisKind::Curves),
          .needsMarginAnalysis = kinds.contains(AnalysisKind::MarginAnalysis),
          .needsLogisticFit = kinds.contains(AnalysisKind::Logistic),
          .needsProof = kinds.contains(AnalysisKind::Proof),
          .needsLandscape = kinds.contains(AnalysisKind::Landscape),
          .needsDivergence = kinds.contains(AnalysisKind::ArithmeticDivergence)};
}

QString getFigureUnavailableReason(const RenderState& renderState, Figure figure) {
  if (QString reason = getInapplicableReason(renderState.scene(), figure); !reason.isEmpty()) return reason;
  const FigureDescriptor& descriptor = getDescriptor(figure);
  if (descriptor.needsPoints && renderState.data().empty()) return Text::tr("There are no points yet.");
  return descriptor.getUnavailableReason != nullptr ? descriptor.getUnavailableReason(renderState)
                                                    : QString();
}

bool isFigureRotatable(const Scene& scene, Figure figure) {
  const FigureDescriptor& descriptor = getDescriptor(figure);
  return descriptor.isRotatable != nullptr && descriptor.isRotatable(scene);
}

Chart buildChart(const RenderState& renderState, Figure figure, RenderCache& cache) {
  Chart chart;
  chart.note = getFigureUnavailableReason(renderState, figure);
  if (chart.note.isEmpty()) chart = getDescriptor(figure).buildChart(renderState, cache);
  if (chart.title.isEmpty()) chart.title = getFigureName(figure, renderState.symbols());
  return chart;
}

void paintNonChartFigure(QPainter& painter, const QRectF& area, const RenderState& renderState, Figure figure,
                         RenderCache& cache, const CanvasExtras& extras) {
  const QString reason = getFigureUnavailableReason(renderState, figure);
  if (reason.isEmpty()) return getDescriptor(figure).paint(painter, area, renderState, cache, extras);
  painter.setFont(createTextFont(renderState.appearance, 16));
  painter.setPen(getThemeColours(renderState.appearance.theme).muted);
  painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, reason);
}

}  // namespace perceptron::ui
