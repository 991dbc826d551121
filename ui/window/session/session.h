#pragma once

#include <QObject>
#include <set>

#include "ui/application/analysis/analysis_runner.h"
#include "ui/application/analysis/render_state.h"
#include "ui/application/analysis/step_fetcher.h"
#include "ui/application/grading/graded_answer.h"
#include "ui/application/view/preferences.h"
#include "ui/window/session/document.h"

namespace perceptron::ui {

/// The action of a mouse press on the canvas. MovePoint drags a point, but never adds one.
enum class Tool { AddPoint, MovePoint, Brush, Eraser, PickManually, InitialLine };

/// Transient interaction state. It is not part of the document and is not saved.
struct InteractionState {
  Tool tool = Tool::AddPoint;
  /// The class of the points that a left click adds.
  int newPointLabel = 1;
  std::optional<PointIndex> selectedPoint;
  /// The line that corresponds to the pointer's position in the loss landscape.
  std::optional<Line> hoveredLine;
  /// The training state before a live edit in a presentation, drawn for comparison.
  std::shared_ptr<const EvaluatedClassifier> stateBeforeLiveEdit;
  std::size_t slideIndex = 0;
  /// Whether the session belongs to a presentation window, and the scale of text and markers in that window.
  bool isPresenting = false;
  double presentationScale = 1;
  bool isLocked = false;
  bool hidesFutureSteps = false;
  /// The columns that the user has specified for grading the scene's answer.
  ColumnOverrides columnOverrides;
};

/// A transient message, with optional actions that are shown as buttons.
struct Notification {
  struct NotificationAction {
    QString text;
    std::function<void()> callback;
  };
  QString text;
  std::vector<NotificationAction> actions = {};
};

/// One window's state. Data flows one way: Document → AnalysisRunner → Playback → RenderState → views.
class Session : public QObject {
  Q_OBJECT

 public:
  Session();

  Document& document() { return document_; }
  Playback& playback() { return playback_; }
  /// The background job that computes the scene analysis.
  const Job& analysisJob() const { return runner_.job(); }
  /// The background job that computes an expensive step.
  const Job& stepJob() const { return stepFetcher_.job(); }
  /// Whether a running job has yet to bring renderState() up to date.
  bool isBusy() const { return runner_.job().isRunning() || stepFetcher_.job().isRunning(); }
  const Scene& scene() const { return document_.scene(); }
  const RenderState& renderState() const { return renderState_; }
  const ViewState& viewState() const { return viewState_; }
  const InteractionState& interaction() const { return interaction_; }
  const Preferences& preferences() const { return preferences_; }

  /// Replaces the document with `saved`. `extraRequest` lists the analyses for figures that no tab shows.
  void openScene(SavedScene saved, const AnalysisRequest& extraRequest = {});
  /// Whether the scene still has the dataset that was loaded at startup.
  bool hasWelcomeData() const { return welcomeData_ == scene().data; }
  /// Returns the committed scene, the view state and the playback position, as they are written to a file.
  SavedScene createSavedScene() const;
  /// Signals that the scene is no longer associated with the file that it was loaded from.
  void detachFromFile() { emit detachedFromFile(QPrivateSignal()); }

  /// Each of these three applies `change` and emits changed(). adjustPreferences() also saves the result.
  void adjustViewState(const std::function<void(ViewState&)>& change);
  void adjustInteraction(const std::function<void(InteractionState&)>& change);
  void adjustPreferences(const std::function<void(Preferences&)>& change);
  /// Pans or zooms the canvas. Emits only viewportChanged(), which avoids a full refresh.
  void setVisibleRegion(const VisibleRegion& region);
  /// Like setVisibleRegion(), for the rotation of a 3-D figure.
  void setCamera(const Camera& camera);
  /// Repeats the run with `runCount` seeds. A change of the scene, or a `runCount` of 0, cancels the request.
  void requestExperiment(std::size_t runCount);
  bool isExperimentRunning() const;
  /// Shows `notification`. One with empty text clears the previous notification.
  void notify(const Notification& notification) { emit notificationPosted(notification, QPrivateSignal()); }
  void reportCanvasClick() { emit canvasClicked(QPrivateSignal()); }

  /// Jumps to `step`, but not forward while future steps are hidden.
  void seekToStep(std::size_t step);
  /// Jumps to the sample visit `number`, clamped to the run's visit count.
  void seekToVisit(std::size_t number);

 signals:
  /// The scene has changed. Emitted before any notification about the new scene.
  void sceneEdited(QPrivateSignal);
  /// Anything in renderState() or interaction() may have changed.
  void changed(QPrivateSignal);
  /// A click has set or cleared the selected point, and has given the canvas the keyboard focus.
  void canvasClicked(QPrivateSignal);
  /// Only the animation phase changed.
  void animationAdvanced(QPrivateSignal);
  /// Only the visible region or the camera changed.
  void viewportChanged(QPrivateSignal);
  /// The theme, the sizes, the notation or the language changed.
  void styleChanged(QPrivateSignal);
  void notificationPosted(const Notification& notification, QPrivateSignal);
  void detachedFromFile(QPrivateSignal);

 private:
  AnalysisRequest createAnalysisRequest() const;
  void handleEdit(PlaybackPosition position, EditKind kind);
  /// Requests any missing analyses, and updates playback and renderState() from the latest result.
  void syncWithAnalysis();
  /// Rebuilds renderState() and emits changed().
  void refresh();
  RenderState createRenderState();
  /// Returns the animation phase at `cursor`, which is 1 unless that step is being animated.
  double getAnimationPhase(std::size_t cursor) const;
  void reportFailures();

  Playback playback_;
  Document document_{playback_};
  AnalysisRunner runner_;
  StepFetcher stepFetcher_;
  ViewState viewState_;
  /// Drawn until the run of the current scene has a step. Chosen at most once for each edit.
  std::shared_ptr<const Classifier> pendingClassifier_;
  /// Derived from the other members by refresh().
  RenderState renderState_;
  std::size_t experimentRunCount_ = 0;
  AnalysisRequest extraRequest_;
  /// The failed analyses that have already been reported to the user.
  std::set<AnalysisKind> reportedFailures_;
  InteractionState interaction_;
  Preferences preferences_ = Preferences::load();
  std::shared_ptr<const Dataset> welcomeData_;
};

}  // namespace perceptron::ui
