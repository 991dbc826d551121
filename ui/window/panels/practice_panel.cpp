#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QShowEvent>

#include "core/textbooks/exercises.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/multiclass_explanation.h"
#include "ui/application/grading/practice.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {
namespace {

/// Asks the student for the next update or sample. A correct answer for a point that the student chose is
/// recorded as a manual pick.
class PracticePanel : public Panel {
 public:
  explicit PracticePanel(Session& session) : Panel(session) {
    taskView_->setObjectName("task");
    addWidgetRow({pointInput_.label, pointInput_.field, answerInputs_[0].label, answerInputs_[0].field,
                  answerInputs_[1].label, answerInputs_[1].field, answerInputs_[2].label,
                  answerInputs_[2].field});
    addWidgetRow({checkButton_, retryButton_, revealButton_});
    verdictView_ = addWidget(new ExplanationView, 1);
    verdictView_->setObjectName("verdict");
    addWidgetRow({restartButton_, newProblemButton_});
    for (QLineEdit* field :
         {pointInput_.field, answerInputs_[0].field, answerInputs_[1].field, answerInputs_[2].field}) {
      field->setAccessibleName(Text::tr("Your answer"));
      connect(field, &QLineEdit::returnPressed, this, &PracticePanel::checkAnswer);
    }
    connect(checkButton_, &QPushButton::clicked, this, &PracticePanel::checkAnswer);
    connect(revealButton_, &QPushButton::clicked, this, &PracticePanel::revealAnswer);
    connect(retryButton_, &QPushButton::clicked, this, &PracticePanel::retryStep);
    connect(restartButton_, &QPushButton::clicked, this, &PracticePanel::restartRun);
    connect(&session, &Session::canvasClicked, this, &PracticePanel::focusNextField);
    connect(newProblemButton_, &QPushButton::clicked, this,
            [this] { startAction(this, [this] { generateProblem(); }); });
  }

 protected:
  void refresh() override {
    const auto& selected = session().interaction().selectedPoint;
    taskView_->setExplanation(describePracticeTask(renderState(), selected), renderState().appearance);
    const std::pair position{renderState().step, renderState().idleVisitsSinceStep};
    if (std::exchange(displayedPosition_, position) != position) {
      verdictView_->setExplanation({}, renderState().appearance);
      setLastAttempt(std::nullopt);
    }
    const bool isQuestionOpen = hasPracticeQuestion(renderState());
    configureInput(pointInput_, isQuestionOpen && !getNextPracticePoint(renderState()), Text::tr("Point"),
                   "point", {});
    const ColumnLayout layout = isQuestionOpen ? createAnswerLayout(renderState()) : ColumnLayout();
    for (std::size_t k = 0; k < answerInputs_.size(); ++k) {
      const TableColumn column = k < layout.size() ? layout[k] : TableColumn();
      configureInput(answerInputs_[k], k < layout.size(), column.title, column.title, column.fields);
    }
    // The buttons are disabled instead of hidden, so that the layout does not shift under the pointer.
    for (QPushButton* button : {checkButton_, revealButton_}) button->setEnabled(isQuestionOpen);
    newProblemButton_->setVisible(!renderState().capabilities().isMulticlass);
    restartButton_->setEnabled(renderState().rowIndex() > 0 && supportsPractice(renderState().scene()));
    if (std::exchange(selectedPoint_, selected) != selected && selected)
      pointInput_.field->setText(QString::number(*selected + 1));
  }
  void showEvent(QShowEvent* event) override {
    Panel::showEvent(event);
    if (!event->spontaneous()) focusNextField();
  }

 private:
  /// The position in the run from which a question is asked.
  struct Position {
    std::size_t step = 0;
    std::size_t idleVisitCount = 0;
  };

  struct LabelledInput {
    QLabel* label = createPlainLabel();
    QLineEdit* field = new QLineEdit;
  };

  /// Hides `input` unless `isShown`. Otherwise sets its title, and its width and placeholder for `fields`.
  void configureInput(const LabelledInput& input, bool isShown, const QString& title,
                      const QString& objectName, const std::vector<Field>& fields) const {
    input.label->setVisible(isShown);
    input.field->setVisible(isShown);
    if (!isShown) return;
    input.label->setText(title);
    input.field->setAccessibleName(title);
    input.field->setObjectName(objectName);
    const bool isVector = fields.size() > 1;
    input.field->setMaximumWidth(isVector ? QWIDGETSIZE_MAX : qRound(60 * renderState().appearance.scale));
    QStringList componentTitles;
    // The label beside the field names the class.
    for (const Field& field : fields)
      componentTitles << getFieldTitle(
                             field, renderState().assignment().createLayoutContext(renderState().rowKind()))
                             .section('[', 0, 0);
    input.field->setPlaceholderText(isVector ? componentTitles.mid(0, 12).join(", ") : QString());
  }

  Position getPosition() const { return {renderState().step->number, renderState().idleVisitsSinceStep}; }

  void setLastAttempt(std::optional<Position> position) {
    lastAttempt_ = position;
    retryButton_->setEnabled(position.has_value());
  }

  /// Moves the keyboard focus to the point's field while that is empty, and otherwise to the first value's.
  void focusNextField() {
    if (!isVisible() || !hasPracticeQuestion(renderState())) return;
    const bool needsPoint = !getNextPracticePoint(renderState()) && pointInput_.field->text().isEmpty();
    (needsPoint ? pointInput_.field : answerInputs_[0].field)->setFocus(Qt::TabFocusReason);
  }

  /// Returns the point that the question specifies, or else the typed point. Throws UsageError.
  PointIndex getChosenPoint() const {
    const std::optional<PointIndex> fixedPoint = getNextPracticePoint(renderState());
    return fixedPoint
               ? *fixedPoint
               : parseInputPoint(Text::tr("Point"), pointInput_.field->text(), renderState().data().size());
  }

  void checkAnswer() {
    if (!hasPracticeQuestion(renderState())) return;
    setLastAttempt(getPosition());
    try {
      const PointIndex point = getChosenPoint();
      QStringList answers;
      for (const LabelledInput& input : answerInputs_) answers << input.field->text();
      if (const auto errorMessage = checkPracticeAnswer(renderState(), point, answers))
        return verdictView_->setExplanation(Explanation().addFailure(*errorMessage),
                                            renderState().appearance);
      advanceWithPoint(point, Explanation().addSuccess(Text::tr("Right.")));
    } catch (const UsageError& error) {
      verdictView_->setExplanation(Explanation().addFailure(describeError(error)), renderState().appearance);
    }
  }

  /// Updates on the typed point if it is allowed, and otherwise on the next point in the sample order.
  void revealAnswer() {
    if (!hasPracticeQuestion(renderState())) return;
    if (const auto fixedPoint = getNextPracticePoint(renderState())) return advanceWithPoint(*fixedPoint, {});
    const PointIndex typedPoint = pointInput_.field->text().toUInt() - 1;
    const bool isAllowed =
        !renderState().scene().requiresOrder &&
        std::ranges::binary_search(findGradientPoints(renderState().run(), *renderState().step->after),
                                   typedPoint);
    advanceWithPoint(
        isAllowed ? typedPoint : renderState().run().pointIndexAt(renderState().step->number + 1), {});
  }

  /// Advances by one row using `point`. If it is next in the sample order, the scene stays unchanged;
  /// otherwise it becomes a manual pick.
  void advanceWithPoint(PointIndex point, Explanation verdict) {
    const Position position = getPosition();
    if (getNextPracticePoint(renderState()) || renderState().run().pointIndexAt(position.step + 1) == point) {
      session().playback().jumpToStep(position.step, position.idleVisitCount);
      session().playback().stepForward();
    } else {
      Editor(session()).pickManually(point);
    }
    resetInputs();
    setLastAttempt(position);
    verdictView_->setExplanation(appendWorkedSolution(std::move(verdict)), renderState().appearance);
  }

  void resetInputs() {
    pointInput_.field->clear();
    for (const LabelledInput& input : answerInputs_) input.field->clear();
    session().adjustInteraction([](InteractionState& interaction) { interaction.selectedPoint.reset(); });
    focusNextField();
  }

  /// Returns `verdict` followed by the calculation of the current step.
  Explanation appendWorkedSolution(Explanation verdict) const {
    if (!renderState().step) return verdict;
    const Run& run = renderState().run();
    const Step& step = *renderState().step;
    std::vector<Formula> lines;
    if (run.capabilities().isMulticlass) {
      if (!renderState().highlightedPoints().empty()) appendMulticlassVisit(verdict, renderState(), 2);
    } else if (const std::optional<Visit> idleVisit = renderState().idleVisit()) {
      verdict.addNote(Text::tr("Point %1 needed no update:").arg(idleVisit->point + 1));
      lines = formatPointTest(
          run, computeScoreBreakdown(run, step.number, step.after->classifier, idleVisit->point),
          renderState().symbols());
    } else if (step.number > 0) {
      verdict.addNote(
          Text::tr("Step %1 used point %2:").arg(formatCount(step.number)).arg(step.points.front() + 1));
      const StepBreakdown breakdown = computeStepBreakdown(run, step);
      lines = formatPointTest(run, *breakdown.scoreBreakdown, renderState().symbols());
      std::ranges::move(formatStepUpdate(run, step, breakdown, renderState().symbols()),
                        std::back_inserter(lines));
    }
    for (const Formula& line : lines) verdict.addFormula(line);
    return verdict;
  }

  /// Returns to the question that was last answered or revealed.
  void retryStep() {
    if (!lastAttempt_) return;
    const Position position = *lastAttempt_;
    session().playback().jumpToStep(position.step, position.idleVisitCount);
    verdictView_->setExplanation({}, renderState().appearance);
    resetInputs();
    setLastAttempt(std::nullopt);
  }

  void restartRun() {
    session().playback().jumpToStep(0);
    resetInputs();
  }

  void generateProblem() {
    const Scene& scene = session().scene();
    const Settings settings = createExerciseSettings(scene.settings, QRandomGenerator::global()->generate());
    Scene exerciseScene =
        applyExerciseToScene(scene, *createExercises(settings, 1, renderState().rowKind()).front());
    exerciseScene.requiresOrder = scene.requiresOrder;
    Editor(session()).loadExercise(Text::tr("make a new problem"), std::move(exerciseScene));
    resetInputs();
  }

  ExplanationView* taskView_ = addWidget(new ExplanationView);
  LabelledInput pointInput_;
  std::array<LabelledInput, maxAnswerFields> answerInputs_;
  QPushButton* checkButton_ = new QPushButton(Text::tr("Check"));
  QPushButton* revealButton_ = new QPushButton(Text::tr("Show me"));
  QPushButton* retryButton_ = new QPushButton(Text::tr("Try again"));
  QPushButton* restartButton_ = new QPushButton(Text::tr("Start over"));
  QPushButton* newProblemButton_ = new QPushButton(Text::tr("New problem"));
  ExplanationView* verdictView_;
  std::pair<std::shared_ptr<const Step>, std::size_t> displayedPosition_;
  std::optional<PointIndex> selectedPoint_;
  std::optional<Position> lastAttempt_;
};

}  // namespace

Panel* createPracticePanel(Session& session) { return new PracticePanel(session); }

}  // namespace perceptron::ui
