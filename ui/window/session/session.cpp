#include "ui/window/session/session.h"

#include "ui/application/document/applicability.h"
#include "ui/application/document/text_field.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"

namespace perceptron::ui {

Session::Session() {
  connect(&document_, &Document::changed, this, &Session::handleEdit);
  connect(&document_.undoStack(), &QUndoStack::indexChanged, &runner_.job(), [this] {
    if (runner_.analysis() && runner_.request() != createAnalysisRequest()) syncWithAnalysis();
  });
  connect(&runner_.job(), &Job::advanced, this, &Session::syncWithAnalysis);
  connect(&stepFetcher_.job(), &Job::advanced, this, [this] {
    if (stepFetcher_.job().failure()) notify({capitalizeFirst(describeError(stepFetcher_.job().failure()))});
    refresh();
  });
  connect(&playback_, &Playback::moved, this, &Session::refresh);
  connect(&playback_, &Playback::animated, this, [this] {
    renderState_.phase = getAnimationPhase(renderState_.cursor);
    emit animationAdvanced(QPrivateSignal());
  });
  playback_.setIdleVisitCounter([this](std::size_t step) {
    const std::shared_ptr<const SceneAnalysis> analysis = runner_.analysis();
    return analysis && analysis->run && analysis->scene.rowKind == RowKind::Visits
               ? countIdleVisitsAfter(*analysis->run, step)
               : 0;
  });
  openScene(preferences_.textbook ? createTextbookExample(*preferences_.textbook) : createWelcomeScene());
  welcomeData_ = scene().data;
}

void Session::openScene(SavedScene saved, const AnalysisRequest& extraRequest) {
  extraRequest_ = extraRequest;
  viewState_ = saved.viewState;
  interaction_.selectedPoint.reset();
  notify({});
  document_.replaceScene(std::move(saved.scene), {saved.step, false, saved.idleVisitsSinceStep});
}

SavedScene Session::createSavedScene() const {
  return {document_.committedScene(), viewState_, playback_.position().step,
          playback_.position().idleVisitsSinceStep};
}

void Session::handleEdit(PlaybackPosition position, EditKind kind) {
  emit sceneEdited(QPrivateSignal());
  if (kind == EditKind::ReplaceAll) {
    viewState_.visibleRegion = computeFittedRegion(scene());
    if (scene().names().features.size() != renderState_.scene().names().features.size())
      viewState_.mainFigure = getDefaultFigure(scene());
  }
  if (kind == EditKind::Typing) {
    // Undo and redo select the slide whose text they change.
    const std::optional<TextField> field = findEditedTextField(renderState_.scene(), scene());
    if (field && field->slideIndex) interaction_.slideIndex = *field->slideIndex;
  }
  if (interaction_.selectedPoint >= scene().data->size()) interaction_.selectedPoint.reset();
  interaction_.hoveredLine.reset();
  const std::vector<int> labels = listLabels(scene().data->classCount());
  if (scene().data->classCount() != renderState_.symbols().classCount() ||
      !std::ranges::contains(labels, interaction_.newPointLabel))
    interaction_.newPointLabel = labels.front();
  if (interaction_.tool == Tool::InitialLine && !scene().hasLineBoundary())
    interaction_.tool = Tool::AddPoint;
  playback_.reset(position, std::nullopt);
  experimentRunCount_ = 0;
  reportedFailures_.clear();
  pendingClassifier_ = nullptr;
  runner_.updateScene(scene(), createAnalysisRequest());
  syncWithAnalysis();
}

AnalysisRequest Session::createAnalysisRequest() const {
  AnalysisRequest request = getRequiredAnalyses(viewState_) | extraRequest_;
  request.experimentRunCount = experimentRunCount_;
  if (document_.isInGesture()) request.needsDivergence = false;  // Deferred until the gesture ends.
  return request;
}

void Session::syncWithAnalysis() {
  viewState_ = adaptViewState(scene(), viewState_);
  runner_.updateRequest(createAnalysisRequest());
  const SceneAnalysis& analysis = *runner_.analysis();
  playback_.setRunLength(analysis.hasAllRuns() ? std::optional(analysis.maxRunLength()) : std::nullopt);
  refresh();
  reportFailures();
}

void Session::reportFailures() {
  const std::shared_ptr<const SceneAnalysis> analysis = runner_.analysis();
  for (const auto& [kind, reason] : analysis->failures) {
    if (reportedFailures_.insert(kind).second) notify({reason});
  }
}

double Session::getAnimationPhase(std::size_t cursor) const {
  return cursor > 0 && cursor == playback_.position().step ? playback_.phase() : 1;
}

RenderState Session::createRenderState() {
  RenderState state;
  state.analysis = runner_.analysis();
  state.viewState = viewState_;
  state.hidesFutureSteps = interaction_.hidesFutureSteps || viewState_.tab == Tab::Practice;
  state.appearance = {
      preferences_.theme, interaction_.isPresenting ? interaction_.presentationScale : preferences_.textScale,
      Symbols(scene().textbook.value_or(preferences_.notation), scene().settings, scene().names()),
      interaction_.isPresenting};

  const PlaybackPosition position = playback_.position();
  if (const std::shared_ptr<const Run>& run = state.analysis->run) {
    const std::size_t requestedStep = std::min(position.step, run->updates());
    state.step = stepFetcher_.fetch(run, requestedStep);
    state.cursor = state.stepNumber();  // An earlier step is shown while the requested one is computed.
    if (state.step && state.step->number == requestedStep) {
      state.cursor = std::min(position.step, state.analysis->maxRunLength());
      state.phase = getAnimationPhase(state.cursor);
      if (state.analysis->hasAllRuns()) state.idleVisitsSinceStep = position.idleVisitsSinceStep;
    }
  }
  if (!state.step && !pendingClassifier_) {
    const bool keepsPrevious = renderState_.analysis && (position.step > 0 || position.isAtEnd);
    pendingClassifier_ = std::make_shared<const Classifier>(
        choosePendingClassifier(state.scene(), keepsPrevious ? &renderState_.classifierAfter() : nullptr));
  }
  state.pendingClassifier = pendingClassifier_;
  return state;
}

void Session::refresh() {
  playback_.setReducedMotion(preferences_.isMotionReduced);
  const RenderState previous = std::exchange(renderState_, createRenderState());
  if (renderState_.step && renderState_.runKey() != previous.runKey()) {
    if (const auto rejectedIndex = renderState_.run().rejectedManualPickIndex())
      notify({describeRejectedManualPick(*rejectedIndex)});
  }
  const auto listNotationStrings = [](const Symbols& notation) {
    QStringList strings{notation.parameters().toPlainText(), notation.rate().toPlainText(),
                        toQString(getKeyword(notation.textbook()))};
    for (const int y : listLabels(notation.classCount())) strings << notation.formatLabel(y);
    return strings;
  };
  const bool hasNotationChanged =
      listNotationStrings(renderState_.symbols()) != listNotationStrings(previous.symbols());
  emit changed(QPrivateSignal());
  if (hasNotationChanged) emit styleChanged(QPrivateSignal());
}

void Session::adjustViewState(const std::function<void(ViewState&)>& change) {
  change(viewState_);
  syncWithAnalysis();
}

void Session::adjustInteraction(const std::function<void(InteractionState&)>& change) {
  change(interaction_);
  refresh();
}

void Session::adjustPreferences(const std::function<void(Preferences&)>& change) {
  const auto getStyleKey = [](const Preferences& p) { return std::tuple(p.theme, p.textScale, p.language); };
  const Preferences previous = preferences_;
  change(preferences_);
  preferences_.save();
  if (preferences_.language != previous.language) setLanguage(preferences_.language);
  refresh();
  if (getStyleKey(preferences_) != getStyleKey(previous)) emit styleChanged(QPrivateSignal());
}

void Session::setVisibleRegion(const VisibleRegion& region) {
  if (!region.isDrawable()) return;
  viewState_.visibleRegion = region;
  renderState_.viewState = viewState_;
  emit viewportChanged(QPrivateSignal());
}

void Session::setCamera(const Camera& camera) {
  viewState_.camera = camera;
  renderState_.viewState = viewState_;
  emit viewportChanged(QPrivateSignal());
}

void Session::requestExperiment(std::size_t runCount) {
  experimentRunCount_ = runCount;
  SceneAnalysis restarted = *runner_.analysis();
  restarted.failures.erase(AnalysisKind::Experiment);
  reportedFailures_.erase(AnalysisKind::Experiment);
  runner_.start(std::move(restarted), createAnalysisRequest());
  syncWithAnalysis();
}

bool Session::isExperimentRunning() const {
  return experimentRunCount_ > 0 && runner_.job().isRunning() &&
         !runner_.analysis()->isComplete(AnalysisKind::Experiment,
                                         {.experimentRunCount = experimentRunCount_});
}

void Session::seekToVisit(std::size_t number) {
  if (!renderState_.step) return playback_.jumpToStep(0);
  const Run& run = renderState_.run();
  number = std::min(number, countVisits(run));
  const std::size_t step = number == 0 ? 0 : getVisit(run, number).step;
  playback_.jumpToStep(step, number - getVisitOfStep(run, step));
}

void Session::seekToStep(std::size_t step) {
  playback_.jumpToStep(renderState_.hidesFutureSteps ? std::min(step, renderState_.cursor) : step);
}

}  // namespace perceptron::ui
