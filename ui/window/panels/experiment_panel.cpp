#include <QLineEdit>
#include <QPushButton>

#include "core/data/limits.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/chart_widget.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/explanation_view.h"

namespace perceptron::ui {
namespace {

/// Repeats the run with different seeds, and shows histograms of the update count and the test error.
class ExperimentPanel : public Panel {
 public:
  explicit ExperimentPanel(Session& session) : Panel(session) {
    runCountEdit_->setAccessibleName(Text::tr("The number of runs"));
    runCountEdit_->setFixedWidth(qRound(84 * renderState().appearance.scale));
    startButton_->setObjectName("experiment");
    addWidgetRow({createPlainLabel(Text::tr("Runs")), runCountEdit_, startButton_});
    explanationView_ = addWidget(new ExplanationView);
    updatesHistogram_ = addWidget(new ChartWidget, 1);
    errorHistogram_ = addWidget(new ChartWidget, 1);
    const auto onTriggered = [this] { startAction(this, [this] { toggleExperiment(); }); };
    connect(startButton_, &QPushButton::clicked, this, onTriggered);
    connect(runCountEdit_, &QLineEdit::returnPressed, this, onTriggered);
  }

 protected:
  void refresh() override {
    const Experiment* results = renderState().analysis->experiment.get();
    const bool isRandomized = usesSeed(renderState().settings().sampleOrder);
    startButton_->setText(isRandomized ? Text::tr("Run") : Text::tr("Run with random picks"));
    if (session().isExperimentRunning()) startButton_->setText(Text::tr("Stop"));
    startButton_->setEnabled(!renderState().data().empty());
    Explanation explanation;
    if (session().isExperimentRunning() ||
        renderState().analysis->failures.contains(AnalysisKind::Experiment)) {
      explanation.addNote(renderState().analysis->getUnavailableReason(AnalysisKind::Experiment));
    } else if (results == nullptr) {
      explanation.addParagraph(
          Text::tr("Repeats the run with a new seed each time, and draws each final line on the canvas."));
    } else {
      const SummaryStatistics updates = computeSummary(results->updateCounts);
      if (renderState().capabilities().isMistakeDriven())
        explanation.addParagraph(Text::tr("%1 of %2 runs separated the points. Updates ranged from %3 to %4.")
                                     .arg(formatCount(results->convergedCount),
                                          formatCount(results->updateCounts.size()),
                                          formatCount(static_cast<std::size_t>(updates.min)),
                                          formatCount(static_cast<std::size_t>(updates.max))));
      if (renderState().scene().projection().showsAnyBoundary() &&
          results->classifiers.size() < results->updateCounts.size())
        explanation.addNote(Text::tr("The canvas shows the results of the first %1.")
                                .arg(formatCount(results->classifiers.size())));
    }
    explanationView_->setExplanation(explanation, renderState().appearance);
    updatesHistogram_->setVisible(results != nullptr);
    errorHistogram_->setVisible(results != nullptr && !results->testErrors.empty());
    if (std::exchange(displayedExperiment_, renderState().analysis->experiment) ==
        renderState().analysis->experiment)
      return;
    RenderCache cache;
    updatesHistogram_->setChart(buildChart(renderState(), Figure::UpdatesHistogram, cache),
                                renderState().appearance);
    errorHistogram_->setChart(buildChart(renderState(), Figure::ErrorHistogram, cache),
                              renderState().appearance);
  }

 private:
  /// Stops the running experiment, or starts one, switching to random order if the order uses no seed.
  void toggleExperiment() {
    if (session().isExperimentRunning()) return session().requestExperiment(0);
    const std::size_t runCount =
        parseInputInteger(Text::tr("Runs"), runCountEdit_->text(), 1, limits::maxRuns);
    if (!usesSeed(renderState().settings().sampleOrder)) {
      Editor(session()).changeSettings(Text::tr("change the pick rule"), [](Settings& settings) {
        settings.sampleOrder = SampleOrder::Random;
      });
    }
    session().requestExperiment(runCount);
  }

  QLineEdit* runCountEdit_ = new QLineEdit("200");
  QPushButton* startButton_ = new QPushButton;
  ExplanationView* explanationView_;
  ChartWidget* updatesHistogram_;
  ChartWidget* errorHistogram_;
  std::shared_ptr<const Experiment> displayedExperiment_;
};

}  // namespace

Panel* createExperimentPanel(Session& session) { return new ExperimentPanel(session); }

}  // namespace perceptron::ui
