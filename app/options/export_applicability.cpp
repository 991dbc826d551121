#include "app/options/export_applicability.h"

#include "app/options/rejection.h"
#include "ui/application/document/applicability.h"
#include "ui/application/document/slide.h"
#include "ui/render/figures/figure_registry.h"

namespace perceptron::app {
namespace {

using ui::Figure;
using ui::FigureInput;
using ui::Layer;
using ui::Text;

bool dependsOn(Figure figure, FigureInput input) { return ui::getDescriptor(figure).inputs.contains(input); }

QString describeUnusedByFigure(Figure figure) {
  return Text::tr("the figure %1 does not depend on it").arg(ui::toQString(getKeyword(figure)));
}

void rejectUnusedTableOptions(const ExportOptions& options) {
  rejectOptions({{"--figure", options.figure},
                 {"--size", options.size},
                 {"--without", options.omittedElements},
                 {"--theme", options.theme},
                 {"--show", options.layers},
                 {"--runs", options.runCount},
                 {"--test", options.scene.testSet.path}},
                Text::tr("the output is the table of the training run, not a figure"));
}

void rejectUnusedHandoutOptions(const ExportOptions& options) {
  rejectOptions(
      {{"--figure", options.figure}, {"--size", options.size}, {"--without", options.omittedElements}},
      Text::tr("a PDF of a range of steps is a handout, which has a fixed A4 layout"));
  if (options.theme == ui::Theme::Dark)
    rejectOption("--theme dark", Text::tr("a handout is for white paper"));
}

void rejectUnusedPictureOptions(const ExportOptions& options, const ui::ExportJob& job) {
  const Figure figure = job.figure;
  const QString reason = describeUnusedByFigure(figure);
  const SceneOptions& scene = options.scene;
  if (options.figure && ui::createFigureRenderer(job).figure() != figure)
    rejectOption("--figure both", Text::tr("two figures need a --size that is at least 13 cm wide"));
  if (!dependsOn(figure, FigureInput::Layers)) rejectOptions({{"--show", options.layers}}, reason);
  if (!dependsOn(figure, FigureInput::Experiment)) rejectOptions({{"--runs", options.runCount}}, reason);
  if (!dependsOn(figure, FigureInput::TestSet)) rejectOptions({{"--test", scene.testSet.path}}, reason);
  if (!dependsOn(figure, FigureInput::Step))
    rejectOptions({{"--step", options.steps}, {"--table", scene.training.rowKind}}, reason);
  if (!dependsOn(figure, FigureInput::Notation)) rejectOptions({{"--notation", scene.notation}}, reason);
  if (!dependsOn(figure, FigureInput::Training)) {
    rejectGroup(scene.training, reason);
    rejectGroup(scene.preprocessing, reason);
    rejectGroup(scene.testSet, reason);
  }
  if (scene.training.rowKind == RowKind::Epochs && !dependsOn(figure, FigureInput::EpochRows))
    rejectOption("--table passes", reason);
}

/// Returns the reason why the canvas cannot draw `layer`, or an empty string.
QString getLayerUnavailableReason(const ui::RenderState& renderState, Layer layer) {
  const ui::Scene& scene = renderState.scene();
  const ui::SceneAnalysis& analysis = *renderState.analysis;
  if (layer == Layer::Probe) return Text::tr("it follows the mouse pointer, so only the window has it");
  const std::optional<ui::LayerConflict> conflict = findLayerConflict(scene, layer);
  if (conflict == ui::LayerConflict::Multiclass)
    return Text::tr("it is defined for one line between two classes");
  const ui::LayerDescriptor descriptor = getDescriptor(layer);
  const bool needsLineInPlane = descriptor.needsLinearBoundary && descriptor.needsPlane;
  // `--show arrow` is accepted only for two features, although the edge-on view also draws the arrow.
  if ((conflict && needsLineInPlane) || (layer == Layer::WeightArrow && !scene.hasLineBoundary()))
    return Text::tr("it needs exactly two features and no kernel");
  if (conflict && descriptor.needsLinearBoundary) return Text::tr("it needs a linear boundary");
  if (conflict) return Text::tr("earlier boundaries are drawn only for two features");
  if (layer == Layer::MaximumMargin && !(analysis.marginAnalysis && analysis.marginAnalysis->maximumMargin))
    return Text::tr("the points are not linearly separable, so there is no maximum margin");
  if (layer == Layer::Logistic && !(analysis.logisticFit && *analysis.logisticFit))
    return Text::tr("logistic regression has no finite fit on these points");
  return {};
}

bool hasElement(const ui::Scene& scene, Figure figure, ui::FigureElement element) {
  switch (element) {
    case ui::FigureElement::Heading: return dependsOn(figure, FigureInput::Step);
    case ui::FigureElement::Caption: return !ui::getDescriptor(figure).isChart() && ui::hasCaptions(scene);
    case ui::FigureElement::Legend: return ui::getDescriptor(figure).hasOptionalLegend;
  }
  return false;
}

}  // namespace

void rejectUnusedFigureOptions(const ExportOptions& options, const ui::ExportJob& job) {
  const ui::ExportKind kind = ui::getExportKind(job);
  if (options.speed && kind != ui::ExportKind::Animation)
    throw UsageError(Message::tr("%1 needs %2").arg("--speed").arg("-o OUT.gif"));
  if (kind == ui::ExportKind::Table) return rejectUnusedTableOptions(options);
  if (kind != ui::ExportKind::Image) {
    rejectOptions({{"--table", options.scene.training.rowKind}},
                  Text::tr("frames, animations and handouts advance by one update at a time"));
  }
  if (kind == ui::ExportKind::Handout) return rejectUnusedHandoutOptions(options);
  rejectUnusedPictureOptions(options, job);
}

void rejectUnusedSlideOptions(const ExportOptions& options, const ui::Scene& scene) {
  rejectOptions({{"--figure", options.figure},
                 {"--step", options.steps},
                 {"--size", options.size},
                 {"--without", options.omittedElements},
                 {"--speed", options.speed},
                 {"--runs", options.runCount}},
                Text::tr("it is for one figure, and the output is a set of slides"));
  if (!scene.lecture) return;
  const QString reason = Text::tr("each slide of a lecture has its own points, settings and layers");
  rejectGroup(options.scene.training, reason);
  rejectOptions({{"--table", options.scene.training.rowKind}, {"--show", options.layers}}, reason);
  rejectDataOptions(options.scene, reason);
}

void rejectUndrawableOptions(const ExportOptions& options, const ui::RenderState& renderState,
                             Figure figure) {
  for (const Layer layer : options.layers.value_or(std::vector<Layer>())) {
    const QString reason = dependsOn(figure, FigureInput::Layers)
                               ? getLayerUnavailableReason(renderState, layer)
                               : describeUnusedByFigure(figure);
    if (!reason.isEmpty()) rejectOption("--show " + ui::toQString(getKeyword(layer)), reason);
  }
  if (options.runCount && dependsOn(figure, FigureInput::Layers) &&
      !renderState.scene().projection().showsAnyBoundary())
    rejectOption("--runs", Text::tr("the boundaries of other runs are drawn only for two features"));
  const auto isPresent = [&](ui::FigureElement element) {
    return hasElement(renderState.scene(), figure, element);
  };
  if (options.omittedElements && std::ranges::none_of(*options.omittedElements, isPresent)) {
    rejectOption("--without", Text::tr("the figure %1 has no such part that can be omitted")
                                  .arg(ui::toQString(getKeyword(figure))));
  }
}

}  // namespace perceptron::app
