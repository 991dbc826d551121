#include "ui/window/panels/panel_factory.h"

#include <QPushButton>

#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"
#include "ui/window/presentation/table_of_contents.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {
namespace {

/// A panel that shows only the text that `explain` returns.
class ExplanationPanel : public Panel {
 public:
  ExplanationPanel(Session& session, Explanation (*explain)(const RenderState&))
      : Panel(session), explain_(explain) {
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  }

 protected:
  void refresh() override { view_->setExplanation(explain_(renderState()), renderState().appearance); }

 private:
  Explanation (*explain_)(const RenderState&);
  ExplanationView* view_ = addWidget(new ExplanationView);
};

/// Explains the current step.
class StepPanel : public Panel {
 public:
  explicit StepPanel(Session& session) : Panel(session) {
    view_->setObjectName("step");
    addWidgetRow({compareButton_, courseButton_});
    connect(
        courseButton_, &QPushButton::clicked, this, [this] { openCourse(*window(), {}, false); },
        Qt::QueuedConnection);
    connect(compareButton_, &QPushButton::clicked, this,
            [&session] { Editor(session).pinRun(toggleArithmetic(session.scene().settings)); });
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  }

 protected:
  void refresh() override {
    // The text is revealed by section only at speeds below 1, because it would flicker at higher speeds.
    const int stage = getAnimationStage(renderState().mainRunPhase());
    Explanation fullExplanation = explainStep(renderState());
    const bool hasWelcomeData = session().hasWelcomeData() && renderState().cursor == initialStep_;
    courseButton_->setVisible(hasWelcomeData);
    if (renderState().step &&
        (renderState().cursor + renderState().idleVisitsSinceStep == 0 || hasWelcomeData) &&
        !renderState().isAtEnd()) {
      const bool canAddPoint =
          renderState().scene().projection().showsCoordinates() && !session().interaction().isLocked;
      fullExplanation.addParagraph(canAddPoint ? Text::tr("Press → to step. Click the canvas to add a point.")
                                               : Text::tr("Press → to step."));
    }
    compareButton_->setVisible(showsArithmeticDivergence(renderState()) &&
                               !std::ranges::contains(renderState().scene().pinnedSettings,
                                                      toggleArithmetic(renderState().settings())));
    const bool revealsBySection = session().playback().speed() < 1 && stage < 3;
    view_->setExplanation(revealsBySection ? explainStep(renderState(), stage) : fullExplanation,
                          renderState().appearance, stage, fullExplanation);
  }

 private:
  ExplanationView* view_ = addWidget(new ExplanationView, 1);
  QPushButton* compareButton_ = new QPushButton(Text::tr("Show both runs"));
  QPushButton* courseButton_ = new QPushButton(Text::tr("New to the perceptron? Start the course"));
  std::size_t initialStep_ = renderState().cursor;
};

}  // namespace

Panel* createPanel(Tab tab, Session& session) {
  switch (tab) {
    case Tab::Step: return new StepPanel(session);
    case Tab::Table: return createTracePanel(session);
    case Tab::Points: return createPointsPanel(session);
    case Tab::Convergence: return createConvergencePanel(session);
    case Tab::Gram: return createGramPanel(session);
    case Tab::Gradient: return new ExplanationPanel(session, explainGradient);
    case Tab::ReferenceLines: return createReferenceLinesPanel(session);
    case Tab::Experiment: return createExperimentPanel(session);
    case Tab::PinnedRuns: return createPinnedRunsPanel(session);
    case Tab::Confusion: return createConfusionPanel(session);
    case Tab::Landscape: return createLandscapePanel(session);
    case Tab::Pseudocode: return new ExplanationPanel(session, createPseudocode);
    case Tab::Practice: return createPracticePanel(session);
    case Tab::Check: return createCheckPanel(session);
    case Tab::Slides: break;
  }
  return createSlidesPanel(session);
}

}  // namespace perceptron::ui
