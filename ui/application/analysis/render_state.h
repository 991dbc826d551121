#pragma once

#include "core/trace/step.h"
#include "core/training/visits.h"
#include "ui/application/analysis/scene_analysis.h"
#include "ui/application/document/saved_scene.h"
#include "ui/application/tables/assignment.h"
#include "ui/application/view/appearance.h"
#include "ui/application/view/playback.h"

namespace perceptron::ui {

/// A SceneAnalysis at one playback position, with the view settings. Every figure and panel is a function of
/// a RenderState, both on screen and in exports.
///
/// The state is *pending* while the run is trained or its first step is computed. `step` is then null, and
/// only the members marked "Requires `step`" are unavailable. A figure or an explanation that uses them tests
/// `step` once, at its entry point.
struct RenderState {
  std::shared_ptr<const SceneAnalysis> analysis;
  std::shared_ptr<const Step> step;
  /// The classifier that is drawn while `step` is null. See choosePendingClassifier().
  std::shared_ptr<const Classifier> pendingClassifier;
  /// The step cursor. It exceeds the number of `step` only if a pinned run is longer than the main run.
  std::size_t cursor = 0;
  /// When stepping through every sample, the number of idle visits (visits with no update) since `step`.
  std::size_t idleVisitsSinceStep = 0;
  /// The animation phase of the step at the cursor, from 0 to 1.
  double phase = 1;
  ViewState viewState;
  Appearance appearance;
  bool hidesFutureSteps = false;
  /// Whether chart axes cover the entire run at every step, as the frames of an animation require.
  bool hasFixedAxes = false;

  const Scene& scene() const { return analysis->scene; }
  const Dataset& data() const { return analysis->data(); }
  const Settings& settings() const { return scene().settings; }
  const Symbols& symbols() const { return appearance.symbols; }
  RunCapabilities capabilities() const { return getCapabilities(settings()); }

  /// Requires `step`.
  const Run& run() const { return *analysis->run; }
  /// The number of `step`, or 0 while pending.
  std::size_t stepNumber() const { return step ? step->number : 0; }
  /// The classifiers before and after the step. While pending, both are `pendingClassifier`.
  const Classifier& classifierBefore() const { return step ? step->before->classifier : *pendingClassifier; }
  const Classifier& classifierAfter() const { return step ? step->after->classifier : *pendingClassifier; }
  /// A cache key that changes with the points and the settings, also while pending.
  std::shared_ptr<const void> runKey() const;
  /// Like runKey(), but it also changes with the step.
  std::shared_ptr<const void> stepKey() const;

  Assignment assignment() const;
  /// The row kind of the table: the scene's setting if the run has epochs, and otherwise RowKind::Updates.
  RowKind rowKind() const { return resolveRowKind(scene().rowKind, capabilities()); }
  /// The index of the table row at the cursor.
  std::size_t rowIndex() const;
  /// The visit at the cursor, if it makes no update.
  std::optional<Visit> idleVisit() const;
  /// The points that the current visit tests or the current step updates on.
  std::vector<PointIndex> highlightedPoints() const;
  /// Returns the first highlighted point, or else `selected`, or else the first misclassified point. The
  /// dataset must not be empty.
  PointIndex getFocusPoint(std::optional<PointIndex> selected) const;
  /// Returns the number of visits included in the average or the vote at step `number`, which is the current
  /// or the previous step. Requires `step`.
  std::size_t countVisitsAt(std::size_t number) const;
  /// Returns the classifier that the algorithm outputs at step `number`, which is the current or the previous
  /// step. While pending, it returns `pendingClassifier`.
  Classifier computeOutputClassifier(std::size_t number) const;

  /// Whether `layer` is enabled. In a multiclass run, it is false for a layer that requires two classes.
  bool showsLayer(Layer layer) const;
  /// Whether the step's point is highlighted. A slide without the MistakeRings or UpdateVectors layer does
  /// not illustrate a step.
  bool showsPointHighlight() const {
    return !appearance.isOnSlide || showsLayer(Layer::MistakeRings) || showsLayer(Layer::UpdateVectors);
  }
  /// The animation phase of the main run's step.
  double mainRunPhase() const { return cursor == stepNumber() ? phase : 1; }
  /// The eased progress of the line's rotation, from 0 to 1.
  double rotationProgress() const;
  /// The rotation progress of the main run. It is 1 once a longer pinned run has moved the cursor past its
  /// last step.
  double mainRunRotationProgress() const { return cursor == stepNumber() ? rotationProgress() : 1; }
  /// Whether the last animation stage has started, so that rings, curves and counts show the state after the
  /// update.
  bool isUpdateApplied() const { return mainRunPhase() > rotationEndPhase; }
  /// The state after the step if isUpdateApplied(), and otherwise the state before it. Requires `step`.
  const EvaluatedClassifier& shownState() const { return isUpdateApplied() ? *step->after : *step->before; }
  /// The misclassified points of shownState(), in ascending order. Empty while pending.
  const std::vector<PointIndex>& shownMistakes() const;
  std::size_t shownStep() const { return isUpdateApplied() ? stepNumber() : stepNumber() - 1; }
  bool isAtEnd() const;
  /// Whether the run's length, its outcome and the separability result may be shown.
  bool revealsOutcome() const { return !hidesFutureSteps || isAtEnd(); }

  /// Moves the cursor to step `number`, computes that step and completes its animation. The run must be
  /// trained.
  void moveToStep(std::size_t number);
};

/// Returns the classifier at step 0, which does not depend on training.
Classifier createInitialClassifier(const Dataset& data, const Settings& settings);
/// Returns the classifier to draw until the run of `scene` has a step. It is `previous`, so that the boundary
/// does not flicker, unless that is null or of another kind or size. Otherwise it is the initial classifier.
Classifier choosePendingClassifier(const Scene& scene, const Classifier* previous);

/// Returns the assignment that a student's table is graded against. `notation` applies if `scene` has no
/// textbook.
Assignment createAssignment(const Scene& scene, Textbook notation);

}  // namespace perceptron::ui
