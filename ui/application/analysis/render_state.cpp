#include "ui/application/analysis/render_state.h"

#include "core/training/initial_weights.h"
#include "core/training/result.h"
#include "ui/application/document/applicability.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {

Assignment createAssignment(const Scene& scene, Textbook notation) {
  const Symbols symbols(scene.textbook.value_or(notation), scene.settings, scene.names());
  return {scene.data, scene.settings, scene.preprocessing.getPreprocessedNames(),
          symbols,    scene.rowKind,  scene.requiresOrder};
}

Assignment RenderState::assignment() const { return createAssignment(scene(), symbols().textbook()); }

std::shared_ptr<const void> RenderState::runKey() const {
  if (step) return analysis->run;
  return pendingClassifier;
}

std::shared_ptr<const void> RenderState::stepKey() const {
  if (step) return step;
  return pendingClassifier;
}

std::size_t RenderState::rowIndex() const {
  if (rowKind() == RowKind::Updates || !step) return stepNumber();
  if (rowKind() == RowKind::Visits) return getVisitOfStep(run(), step->number) + idleVisitsSinceStep;
  if (isAtEnd()) return countEpochs(run());
  return step->number == 0 ? 0 : run().getEpoch(step->number);
}

std::optional<Visit> RenderState::idleVisit() const {
  return idleVisitsSinceStep > 0 ? std::optional(getVisit(run(), rowIndex())) : std::nullopt;
}

std::vector<PointIndex> RenderState::highlightedPoints() const {
  if (!step) return {};
  const std::optional<Visit> idle = idleVisit();
  return idle ? std::vector{idle->point} : step->points;
}

PointIndex RenderState::getFocusPoint(std::optional<PointIndex> selected) const {
  const std::vector<PointIndex> highlighted = highlightedPoints();
  if (!highlighted.empty()) return highlighted.front();
  if (selected && *selected < data().size()) return *selected;
  return !step || step->after->mistakes.empty() ? 0 : step->after->mistakes.front();
}

const std::vector<PointIndex>& RenderState::shownMistakes() const {
  static const std::vector<PointIndex> noMistakes;
  return step ? shownState().mistakes : noMistakes;
}

bool RenderState::isAtEnd() const {
  if (!step || step->number < run().updates() || !isUpdateApplied()) return false;
  return rowKind() != RowKind::Visits || cursor > step->number ||
         idleVisitsSinceStep == countIdleVisitsAfter(run(), step->number);
}

std::size_t RenderState::countVisitsAt(std::size_t number) const {
  const bool isCursorAtStep = rowKind() == RowKind::Visits && number == step->number && cursor == number;
  return isCursorAtStep ? rowIndex() : countVisitsThrough(run(), number);
}

Classifier RenderState::computeOutputClassifier(std::size_t number) const {
  if (!step) return *pendingClassifier;
  return computeResult(run(), number, run().capabilities().isAveragedOrVoted() ? countVisitsAt(number) : 0);
}

bool RenderState::showsLayer(Layer layer) const {
  return isLayerEnabled(viewState, layer) && findLayerConflict(scene(), layer) != LayerConflict::Multiclass;
}

double RenderState::rotationProgress() const {
  return computeSmoothstep(
      phase, viewState.layers.contains(Layer::UpdateVectors) ? translationEndPhase : highlightEndPhase,
      rotationEndPhase);
}

void RenderState::moveToStep(std::size_t number) {
  if (cursor != number) idleVisitsSinceStep = 0;
  cursor = number;
  phase = 1;
  const std::size_t clampedStep = std::min(number, run().updates());
  if (!step || step->number != clampedStep)
    step = std::make_shared<const Step>(computeStep(run(), clampedStep, step.get()));
  const std::size_t idleVisitCount =
      rowKind() == RowKind::Visits && clampedStep == number ? countIdleVisitsAfter(run(), clampedStep) : 0;
  idleVisitsSinceStep = std::min(idleVisitsSinceStep, idleVisitCount);
}

Classifier createInitialClassifier(const Dataset& data, const Settings& settings) {
  const RunCapabilities capabilities = getCapabilities(settings);
  if (capabilities.usesKernel)
    return createClassifier(createExpansion(data, std::vector<std::uint32_t>(data.size()), settings),
                            settings);
  ClassWeights weights = createInitialWeights(data, settings);
  if (capabilities.isMulticlass) return createClassifier(std::move(weights), settings);
  return createClassifier(std::move(weights.front()), settings);
}

Classifier choosePendingClassifier(const Scene& scene, const Classifier* previous) {
  if (previous == nullptr) return createInitialClassifier(*scene.data, scene.settings);
  const std::size_t classCount = previous->classWeights() != nullptr ? previous->classWeights()->size() : 0;
  const bool isCompatible =
      (previous->weights() != nullptr) == getCapabilities(scene.settings).isBinaryLinear &&
      classCount == scene.data->classCount() && previous->dimension() == scene.data->dimension();
  return isCompatible ? *previous : createInitialClassifier(*scene.data, scene.settings);
}

}  // namespace perceptron::ui
