#include <QStyle>

#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"
#include "ui/window/main_window/bars.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

const char* getStyleRole(StatusMessage::Tone tone) {
  switch (tone) {
    case StatusMessage::Tone::Neutral: break;
    case StatusMessage::Tone::Success: return "good";
    case StatusMessage::Tone::Failure: return "bad";
  }
  return "strong";
}

void showStatus(QLabel& label, const Session& session) {
  StatusMessage status = getRunStatus(session.renderState());
  if (session.isBusy()) {
    const Job& job = session.analysisJob().isRunning() ? session.analysisJob() : session.stepJob();
    const bool isTraining = !session.renderState().step && !session.stepJob().isRunning();
    status = {(isTraining ? Text::tr("Training… %1%") : Text::tr("Working… %1%"))
                  .arg(qRound(100 * job.progress()))};
  }
  label.setText(status.text);
  const QString role = getStyleRole(status.tone);
  if (label.property("role") == role) return;
  label.setProperty("role", role);
  label.style()->polish(&label);
}

}  // namespace

QWidget* createPlaybackBar(Commands& commands) {
  Session& session = commands.menus.session;
  const double scale = std::min(session.renderState().appearance.scale, 1.2);
  auto* row = new ShrinkingRow(5);
  QToolButton* restart = createActionButton(commands.run.restart);
  QToolButton* play = createActionButton(commands.run.play);
  QToolButton* speed = createMenuButton({}, commands.run.speedMenu, "flat");
  QSlider* scrubber = createJumpingSlider(Text::tr("Step"));
  QLabel* counter = createPlainLabel({}, "strong");
  QLabel* status = createPlainLabel({}, "strong");
  scrubber->setObjectName("stepSlider");
  counter->setObjectName("counter");
  status->setObjectName("status");
  play->setMinimumWidth(qRound(70 * scale));
  counter->setWordWrap(false);
  counter->setMinimumWidth(qRound(104 * scale));
  status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  status->setFixedSize(qRound(252 * scale), qRound(36 * scale));
  for (QToolButton* button :
       {restart, createActionButton(commands.run.back), createActionButton(commands.run.step, "primary"),
        play, createActionButton(commands.run.jumpToEnd), speed})
    row->addWidget(button);
  row->addWidget(scrubber, 10);
  row->addSpacing(8);
  row->addWidget(counter);
  row->addStretch();
  row->addWidget(status);
  for (QWidget* widget : std::initializer_list<QWidget*>{scrubber, speed, restart}) row->markOptional(widget);

  QObject::connect(scrubber, &QSlider::valueChanged, scrubber,
                   [&session](int step) { session.seekToStep(static_cast<std::size_t>(step)); });
  const auto refresh = [=, &session] {
    const RenderState& renderState = session.renderState();
    const QSignalBlocker signalBlocker(scrubber);
    // While future steps are hidden, the slider's range must not reveal the run's length.
    const std::size_t sliderMaximum = renderState.revealsOutcome()
                                          ? renderState.analysis->maxRunLength()
                                          : std::bit_ceil(std::max<std::size_t>(renderState.cursor + 1, 8));
    if (!scrubber->isSliderDown()) scrubber->setMaximum(static_cast<int>(sliderMaximum));
    scrubber->setValue(static_cast<int>(renderState.cursor));
    counter->setText(formatStepCounter(renderState));
    setMenuButtonText(speed, formatSpeed(session.playback().speed()));
    speed->setAccessibleName(Text::tr("Speed"));
    showStatus(*status, session);
    // Reserves width for the run's largest count, so that the slider does not resize during a drag.
    const std::size_t length = renderState.rowKind() == RowKind::Visits && renderState.step
                                   ? countVisits(renderState.run())
                                   : renderState.analysis->maxRunLength();
    const QString maxCountText = formatCount(std::max<std::size_t>(
        renderState.hidesFutureSteps ? std::max(renderState.cursor, renderState.rowIndex()) : length, 10));
    const int width = counter->fontMetrics().horizontalAdvance(replaceDigitsWithZeros(
        (renderState.rowKind() == RowKind::Visits ? Text::tr("Visit %1 of %2") : Text::tr("Step %1 of %2"))
            .arg(maxCountText, maxCountText)));
    if (counter->minimumWidth() == width + 4) return;
    counter->setFixedWidth(width + 4);
    row->updateOptionalWidgets();
  };
  QObject::connect(&session, &Session::changed, row, refresh);
  for (const Job* job : {&session.analysisJob(), &session.stepJob()})
    QObject::connect(job, &Job::progressed, status, [status, &session] { showStatus(*status, session); });
  // Queued, so that it runs after the style sheet sets the fonts.
  QMetaObject::invokeMethod(row, refresh, Qt::QueuedConnection);
  auto* layout = new QHBoxLayout;
  layout->setContentsMargins(10, 6, 14, 6);
  layout->addWidget(row);
  return createCard(layout);
}

}  // namespace perceptron::ui
