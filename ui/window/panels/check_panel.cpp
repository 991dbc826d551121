#include <QCheckBox>
#include <QHeaderView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShowEvent>
#include <QTextBlock>

#include "ui/application/document/textbook_scenes.h"
#include "ui/application/grading/feedback.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"
#include "ui/window/panels/graded_answer_model.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {
namespace {

using namespace std::chrono_literals;

/// Grades a typed or pasted table.
class CheckPanel : public Panel {
 public:
  explicit CheckPanel(Session& session) : Panel(session) {
    answerEdit_->setObjectName("answer");
    answerEdit_->setAccessibleName(getDisplayName(Tab::Check));
    answerEdit_->setTabChangesFocus(true);
    answerEdit_->setLineWrapMode(QPlainTextEdit::NoWrap);
    answerEdit_->setTabStopDistance(44 * renderState().appearance.scale);
    answerEdit_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    answerEdit_->setMinimumHeight(qRound(80 * renderState().appearance.scale));
    view_->setObjectName("gradedAnswer");
    view_->setSelectionMode(QAbstractItemView::NoSelection);
    view_->setItemDelegate(new CellBorderDelegate(view_));
    view_->horizontalHeader()->setSectionsClickable(true);
    verdictView_->setObjectName("verdict");
    addWidgetRow({adoptButton_, confirmButton_, followOrderButton_, requireOrderCheckBox_});

    connect(answerEdit_, &QPlainTextEdit::textChanged, this, [this] {
      Editor(this->session()).editText([&](Scene& scene) { scene.answer = answerEdit_->toPlainText(); });
    });
    connect(&job_, &Job::advanced, this, &CheckPanel::showGradingResult);
    connect(view_->horizontalHeader(), &QHeaderView::sectionClicked, this, &CheckPanel::showColumnRoleMenu);
    connect(view_, &QTableView::clicked, this,
            [this](const QModelIndex& index) { goToRow(static_cast<std::size_t>(index.row())); });
    connect(adoptButton_, &QPushButton::clicked, this, &CheckPanel::adoptConventions);
    connect(confirmButton_, &QPushButton::clicked, this,
            [this] { setColumnRoles(gradedAnswer_->schema.roles); });
    connect(followOrderButton_, &QPushButton::clicked, this, &CheckPanel::applyStudentOrder);
    connect(requireOrderCheckBox_, &QCheckBox::clicked, this, [this](bool checked) {
      Editor(this->session()).changeScene(Text::tr("change the settings"), [checked](Scene& scene) {
        scene.requiresOrder = checked;
      });
    });
  }

 protected:
  void refresh() override {
    requireOrderCheckBox_->setChecked(renderState().scene().requiresOrder);
    const QString& answer = session().scene().answer;
    if (answerEdit_->toPlainText() != answer) {
      const QSignalBlocker signalBlocker(answerEdit_);
      answerEdit_->setPlainText(answer);
    }
    const GradingRequest request{answer, renderState().assignment(), session().interaction().columnOverrides};
    if (request_ == request) return;
    const bool isSameAssignment = request_ && request_->assignment == request.assignment;
    request_ = request;
    if (renderState().data().empty()) {
      job_.cancel();
      gradedAnswer_ = std::make_shared<const GradedAnswer>();
      return showGradingResult();
    }
    if (!isSameAssignment) {
      gradedAnswer_ = std::make_shared<const GradedAnswer>();  // The old result may refer to removed points.
      answerEdit_->setPlaceholderText(
          Text::tr("Type or paste your table, as your course writes it. For example:") + "\n\n" +
          createExampleTable(request.assignment));
    }
    job_.start([this, request](Job::Worker& worker) {
      const auto gradedAnswer = std::make_shared<const GradedAnswer>(
          gradeAnswerText(request.text, request.assignment, request.columnOverrides, {}, worker.progress()));
      worker.deliver([this, gradedAnswer] { gradedAnswer_ = gradedAnswer; });
    });
    job_.waitFor(8ms);
    showGradingResult();
  }
  void showEvent(QShowEvent* event) override {
    Panel::showEvent(event);
    if (!event->spontaneous()) answerEdit_->setFocus();
  }
  void resizeEvent(QResizeEvent* /*event*/) override { fitColumns(*view_, true); }

 private:
  /// The inputs of grading. The answer is graded again only when they change.
  struct GradingRequest {
    QString text;
    Assignment assignment;
    ColumnOverrides columnOverrides;

    bool operator==(const GradingRequest&) const = default;
  };

  Explanation createVerdict() const {
    if (renderState().data().empty()) return Explanation().addParagraph(Text::tr("There are no points yet."));
    if (job_.failure()) return Explanation().addFailure(capitalizeFirst(describeError(job_.failure())));
    if (job_.isRunning() && gradedAnswer_->table.rows.empty() && !request_->text.isEmpty())
      return Explanation().addNote(Text::tr("Working…"));
    return createFeedback(*gradedAnswer_, request_->assignment);
  }

  void showGradingResult() {
    setProperty("busy", job_.isRunning());
    verdictView_->setExplanation(createVerdict(), renderState().appearance);
    verdictView_->setHidden(verdictView_->explanation().blocks.empty());
    model_->setAnswer(gradedAnswer_, request_->assignment);
    view_->setHidden(gradedAnswer_->table.rows.empty());
    fitColumns(*view_, true);
    const bool hasOrderDeviation = gradedAnswer_->grading && gradedAnswer_->grading->orderDeviation &&
                                   !request_->assignment.requireOrder;
    const bool matchesOtherConventions = !gradedAnswer_->matchingConventions.empty();
    adoptButton_->setVisible(matchesOtherConventions && gradedAnswer_->grading);
    confirmButton_->setVisible(!gradedAnswer_->schema.uncertainColumns.empty());
    followOrderButton_->setVisible(hasOrderDeviation && !matchesOtherConventions);
    highlightErrorLine();
    layout()->activate();
    if (answerEdit_->hasFocus()) answerEdit_->ensureCursorVisible();
    if (job_.isRunning()) return;

    const std::optional<std::size_t> firstErrorRow =
        gradedAnswer_->hasIncorrectCell() ? std::optional(gradedAnswer_->grading->firstError->row)
                                          : std::nullopt;
    if (firstErrorRow) {
      view_->scrollTo(model_->index(static_cast<int>(*firstErrorRow),
                                    static_cast<int>(gradedAnswer_->firstIncorrectValue().column)));
    }
    if (std::exchange(firstErrorRow_, firstErrorRow) != firstErrorRow && firstErrorRow)
      goToRow(*firstErrorRow);
  }

  /// Highlights the line of the answer that has a parse error, or else the first incorrect value.
  void highlightErrorLine() {
    const std::optional<std::size_t> line =
        gradedAnswer_->errorLine ? gradedAnswer_->errorLine : gradedAnswer_->findFirstIncorrectLine();
    QList<QTextEdit::ExtraSelection> highlights;
    const QTextBlock block =
        answerEdit_->document()->findBlockByNumber(static_cast<int>(line.value_or(0)) - 1);
    if (line && block.isValid()) {
      QTextCharFormat format;
      format.setBackground(applyOpacity(getThemeColours(renderState().appearance.theme).error, 0.16));
      format.setProperty(QTextFormat::FullWidthSelection, true);
      highlights.append({QTextCursor(block), format});
    }
    answerEdit_->setExtraSelections(highlights);
  }

  /// Seeks to the state for `row`, but not beyond the first error or the first deviation from the run's
  /// order.
  void goToRow(std::size_t row) {
    if (!gradedAnswer_->grading || row >= gradedAnswer_->grading->rows.size()) return;
    const GradingResult& gradingResult = *gradedAnswer_->grading;
    row = std::min(row, gradingResult.firstError ? gradingResult.firstError->row : row);
    const bool deviatesFromRun = gradingResult.orderDeviation && gradingResult.orderDeviation->row <= row;
    const TraceRow& expected =
        gradingResult.rows[deviatesFromRun ? gradingResult.orderDeviation->row : row].expectedRow;
    const bool isUpdateRejected = gradingResult.firstError && gradingResult.firstError->row == row &&
                                  gradingResult.firstError->category == ErrorCategory::AlreadyCorrect;
    if (deviatesFromRun || isUpdateRejected) return session().playback().jumpToStep(expected.before->step);
    if (gradedAnswer_->writtenTable.rowKind == RowKind::Visits && renderState().rowKind() == RowKind::Visits)
      return session().seekToVisit(expected.number);
    session().playback().jumpToStep(expected.after->step);
  }

  /// Opens a menu in which the user overrides the inferred role of column `section`.
  void showColumnRoleMenu(int section) {
    const auto column = static_cast<std::size_t>(section);
    if (column >= gradedAnswer_->possibleRoles.size()) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    std::vector<ColumnRole> choices{ColumnRole()};
    std::ranges::copy(gradedAnswer_->possibleRoles[column], std::back_inserter(choices));
    for (ColumnRole role : gradedAnswer_->possibleRoles[column]) {
      for (Field& field : role) field.isBeforeUpdate = true;
      if (role.front().isParameter()) choices.push_back(role);
    }
    for (const ColumnRole& role : choices) {
      QAction* action = menu->addAction(
          getRoleTitle(role, request_->assignment.createLayoutContext(gradedAnswer_->writtenTable.rowKind)));
      action->setCheckable(true);
      action->setChecked(role == gradedAnswer_->schema.roles[column]);
      std::vector<ColumnRole> roles = gradedAnswer_->schema.roles;
      roles[column] = role;
      connect(action, &QAction::triggered, this, [this, roles] { setColumnRoles(roles); });
    }
    const QHeaderView& header = *view_->horizontalHeader();
    menu->popup(header.mapToGlobal(QPoint(header.sectionViewportPosition(section), header.height())));
  }

  void setColumnRoles(const std::vector<ColumnRole>& roles) {
    const ColumnOverrides overrides{gradedAnswer_->shapes, roles};
    if (roles.size() == overrides.shapes.size())
      session().adjustInteraction(
          [&](InteractionState& interaction) { interaction.columnOverrides = overrides; });
  }

  /// Applies the conventions that match the answer. If a textbook is already selected, its notation is kept.
  void adoptConventions() {
    if (gradedAnswer_->matchingConventions.empty()) return;
    const Conventions conventions = gradedAnswer_->matchingConventions.front();
    const std::optional<Textbook> textbook = findMatchingTextbook(conventions, gradedAnswer_->writtenTable);
    const bool changesArithmetic = conventions.arithmetic != renderState().settings().arithmetic;
    if (textbook && !renderState().scene().textbook && !changesArithmetic)
      return Editor(session()).setTextbook(*textbook);
    Editor(session()).changeSettings(Text::tr("change the settings"), [&](Settings& settings) {
      settings = applyConventions(settings, conventions);
    });
  }

  /// Sets the run's sample order to the student's order, up to the first error.
  void applyStudentOrder() {
    if (!gradedAnswer_->grading) return;
    const GradingResult gradingResult = *gradedAnswer_->grading;
    const bool hasRowPerSample = gradedAnswer_->writtenTable.rowKind == RowKind::Visits;
    const std::size_t rowCount =
        gradingResult.firstError ? gradingResult.firstError->row + 1 : gradingResult.rows.size();
    std::vector<PointIndex> picks;
    for (const GradedRow& row : std::span(gradingResult.rows).first(rowCount)) {
      if (!row.expectedRow.points.empty() && (row.expectedRow.hasUpdate || hasRowPerSample))
        picks.push_back(row.expectedRow.points.front());
    }
    if (gradingResult.firstError && gradingResult.firstError->category == ErrorCategory::AlreadyCorrect)
      picks.pop_back();
    firstErrorRow_.reset();
    Editor(session()).changeSettings(Text::tr("change the pick rule"), [&](Settings& settings) {
      if (hasRowPerSample) settings.sampleOrder = SampleOrder::Cyclic;
      settings.manualPicks = hasRowPerSample ? std::vector<PointIndex>() : picks;
      picks.resize(std::min(picks.size(), renderState().data().size()));
      if (hasRowPerSample) settings.visitOrder = picks;
    });
  }

  QPlainTextEdit* answerEdit_ = addWidget(new QPlainTextEdit, 2);
  GradedAnswerModel* model_ = new GradedAnswerModel(session(), this);
  QTableView* view_ =
      addWidget(createTableView(model_, Text::tr("Your table, as it is read"), renderState().appearance), 6);
  ExplanationView* verdictView_ = addWidget(new ExplanationView);
  QPushButton* adoptButton_ = new QPushButton(Text::tr("Use that rule"));
  QPushButton* confirmButton_ = new QPushButton(Text::tr("Grade it as read"));
  QPushButton* followOrderButton_ = new QPushButton(Text::tr("Show my order"));
  QCheckBox* requireOrderCheckBox_ = new QCheckBox(Text::tr("Require the order"));
  std::optional<GradingRequest> request_;
  std::shared_ptr<const GradedAnswer> gradedAnswer_ = std::make_shared<const GradedAnswer>();
  /// Playback seeks only when this changes, so that the user can step through the run in between.
  std::optional<std::size_t> firstErrorRow_;
  Job job_;
};

}  // namespace

Panel* createCheckPanel(Session& session) { return new CheckPanel(session); }

}  // namespace perceptron::ui
