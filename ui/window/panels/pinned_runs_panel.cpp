#include <QHeaderView>
#include <QPushButton>

#include "core/numeric/bounded_value.h"
#include "core/training/result.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/panels/render_state_model.h"
#include "ui/window/panels/row_cache.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

QString formatInitialWeights(const Settings& settings, const RenderState& renderState) {
  if (settings.initialWeights.empty()) return Text::tr("from zero");
  const Classifier initialClassifier = createInitialClassifier(renderState.data(), settings);
  const Symbols symbols(renderState.symbols().textbook(), settings, renderState.scene().names());
  return Text::tr("from %1").arg(initialClassifier.weights() != nullptr
                                     ? symbols.formatWeights(*initialClassifier.weights()).toPlainText()
                                     : formatTuple(toDecimals(settings.initialWeights)));
}

/// Describes the fields of `settings` in which any pinned run differs from the current run.
QString describeDifferences(const Settings& settings, const RenderState& renderState) {
  const Scene& scene = renderState.scene();
  const auto isDifferent = [&](auto member) {
    return std::ranges::any_of(
        scene.pinnedSettings, [&](const Settings& other) { return other.*member != scene.settings.*member; });
  };
  QStringList parts;
  if (isDifferent(&Settings::algorithm)) parts << getDisplayName(settings.algorithm);
  if (isDifferent(&Settings::multiclass)) parts << getMethodName(settings);
  if (isDifferent(&Settings::kernel)) parts << getDisplayName(settings.kernel).toPlainText();
  if (isDifferent(&Settings::learningRate) || isDifferent(&Settings::rateSchedule) ||
      isDifferent(&Settings::weightDecay))
    parts << formatLearningRate(settings).toPlainText();
  if (isDifferent(&Settings::sampleOrder)) parts << getDisplayName(settings.sampleOrder);
  if (isDifferent(&Settings::seed) && usesSeed(settings.sampleOrder))
    parts << Text::tr("seed %1").arg(settings.seed);
  if (isDifferent(&Settings::initialWeights)) parts << formatInitialWeights(settings, renderState);
  if (isDifferent(&Settings::manualPicks) && !settings.manualPicks.empty())
    parts << Text::tr("picks by hand");
  if (isDifferent(&Settings::tiePolicy)) parts << getDisplayName(settings.tiePolicy);
  if (isDifferent(&Settings::bias)) parts << Text::tr("bias: %1").arg(getDisplayName(settings.bias));
  if (isDifferent(&Settings::x0)) parts << "x₀ = " + formatNumber(Decimal(settings.x0));
  if (isDifferent(&Settings::correction)) parts << getDisplayName(settings.correction);
  if (isDifferent(&Settings::minMargin))
    parts << Text::tr("margin %1").arg(formatEditable(settings.minMargin));
  if (isDifferent(&Settings::visitOrder) && !settings.visitOrder.empty())
    parts << Text::tr("order %1").arg(formatPointList(settings.visitOrder, 6));
  if (isDifferent(&Settings::arithmetic)) parts << getDisplayName(settings.arithmetic);
  if (isDifferent(&Settings::maxUpdates)) parts << "≤ " + formatUpdateCount(settings.updateLimit());
  const auto hasDifferentEpochLimit = [&](const Settings& other) {
    return other.epochLimit() != scene.settings.epochLimit();
  };
  if (std::ranges::any_of(scene.pinnedSettings, hasDifferentEpochLimit) && settings.epochLimit())
    parts << Text::tr("passes: %1").arg(formatCount(*settings.epochLimit()));
  return parts.isEmpty() ? getDisplayName(settings.sampleOrder) : parts.join(Text::tr(", "));
}

/// Formats the minimum signed distance from a point of `data` to the hyperplane.
QString formatMinDistance(const Classifier& classifier, const Dataset& data) {
  if (classifier.weights() == nullptr || !classifier.weights()->hasHyperplane() || data.empty()) return "–";
  std::pair<double, std::size_t> minimum{qInf(), 0};
  for (std::size_t i = 0; i < data.size(); ++i)
    minimum = std::min(minimum, {data.y(i) * classifier.estimateScore(data.x(i)).value, i});
  return formatApproximate(
      computeMargin(classifier, data, minimum.second).toDouble() / norm(classifier.coefficients()), 3);
}

/// Formats the value of `curve` at `step`, or the last earlier value that is not NaN.
QString formatCurveValue(const std::vector<double>& curve, std::size_t step) {
  if (step >= curve.size()) return "…";
  const auto lastValue = std::find_if(curve.rend() - static_cast<std::ptrdiff_t>(step) - 1, curve.rend(),
                                      [](double value) { return !std::isnan(value); });
  return lastValue == curve.rend() ? "…" : formatApproximate(*lastValue, *lastValue < 1 ? 3 : 9);
}

/// Returns the cells of `row`. Row 0 is the current run, and the pinned runs follow.
QStringList formatRunRow(const RenderState& renderState, std::size_t row, const Progress& progress) {
  const Settings& settings = row == 0 ? renderState.settings() : renderState.scene().pinnedSettings[row - 1];
  const QString title =
      QChar('A' + static_cast<int>(row)) + ("  " + describeDifferences(settings, renderState));
  if (row == 0 && !renderState.step) return {title, "…", "…", "…"};
  const RunCurves emptyCurves;
  const auto& curves = row == 0 ? renderState.analysis->curves : renderState.analysis->pinnedRuns[row - 1];
  const RunCurves& availableCurves = curves ? *curves : emptyCurves;
  const Run& run = row == 0 ? renderState.run() : *curves->run;
  const std::size_t step = std::min(renderState.cursor, run.updates());
  const bool isVoted = run.capabilities().aggregation == WeightAggregation::Votes;
  const Classifier classifier = isVoted ? Classifier() : computeResult(run, step);
  const bool converged = step == run.updates() && run.stopReason() == StopReason::Converged;
  return {title, formatCount(step) + (converged ? " ✓" : ""),
          isVoted
              ? formatCurveValue(availableCurves.aggregateMistakes, step)
              : formatCount(findMistakes(classifier, run.data(), run.settings().tiePolicy, progress).size()),
          renderState.scene().testSet ? formatCurveValue(availableCurves.testError, step)
                                      : formatMinDistance(classifier, run.data())};
}

/// One row per run, with its statistics at the current step.
class PinnedRunsModel : public RenderStateModel {
 public:
  using RenderStateModel::RenderStateModel;

  void refresh() {
    bool hasExpensiveRun =
        isStepExpensive(renderState().data(), renderState().settings(), renderState().cursor);
    for (const auto& other : renderState().analysis->pinnedRuns)
      hasExpensiveRun |= isStepExpensive(renderState().data(), other->run->settings(), renderState().cursor);
    rowCache_.reset(
        [snapshot = renderState()](std::size_t row, const Progress& progress) {
          return formatRunRow(snapshot, row, progress);
        },
        hasExpensiveRun);
    QStringList header{Text::tr("run"), Text::tr("updates"), Text::tr("mistakes")};
    if (renderState().scene().testSet || !renderState().capabilities().isMulticlass)
      header << (renderState().scene().testSet ? Text::tr("test\nerror") : Text::tr("least\ndistance"));
    runCount_ = 1 + renderState().analysis->pinnedRuns.size();
    setShape(runCount_, header);
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const auto row = static_cast<std::size_t>(index.row());
    if (role == Qt::TextAlignmentRole && index.column() > 0) return Qt::AlignCenter;
    if (role == Qt::ForegroundRole && row > 0)
      return getThemeColours(renderState().appearance.theme).pinnedRuns[row - 1];
    if (role != Qt::DisplayRole || row >= runCount_) return {};
    const QStringList* cells = rowCache_.requestRow(row);
    return cells != nullptr ? cells->at(index.column()) : "…";
  }

 private:
  std::size_t runCount_ = 0;
  mutable RowCache<QStringList> rowCache_{[this] { notifyCellsChanged(); }};
};

/// Compares the current run with the pinned runs.
class PinnedRunsPanel : public Panel {
 public:
  explicit PinnedRunsPanel(Session& session) : Panel(session) {
    view_->setSelectionMode(QAbstractItemView::NoSelection);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setWordWrap(true);
    view_->horizontalHeader()->setStretchLastSection(false);
    view_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    addWidgetRow({pinButton_, unpinButton_});
    connect(pinButton_, &QPushButton::clicked, this, [&session] { Editor(session).pinRun(); });
    connect(unpinButton_, &QPushButton::clicked, this, [&session] {
      Editor(session).changeScene(Text::tr("unpin the runs"),
                                  [](Scene& scene) { scene.pinnedSettings.clear(); });
    });
  }

 protected:
  void refresh() override {
    model_->refresh();
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    unpinButton_->setEnabled(!renderState().scene().pinnedSettings.empty());
    helpLabel_->setVisible(renderState().scene().pinnedSettings.empty() ||
                           renderState().scene().pinnedSettings.back() == renderState().settings());
  }

 private:
  PinnedRunsModel* model_ = new PinnedRunsModel(session(), this);
  QTableView* view_ =
      addWidget(createTableView(model_, getDisplayName(Tab::PinnedRuns), renderState().appearance), 1);
  QLabel* helpLabel_ =
      addWidget(createPlainLabel(Text::tr("Pin this run, then change η, the order, the start or the "
                                          "algorithm. Run A is always the current one."),
                                 "muted"));
  QPushButton* pinButton_ = new QPushButton(Text::tr("Pin this run"));
  QPushButton* unpinButton_ = new QPushButton(Text::tr("Unpin all"));
};

}  // namespace

Panel* createPinnedRunsPanel(Session& session) { return new PinnedRunsPanel(session); }

}  // namespace perceptron::ui
