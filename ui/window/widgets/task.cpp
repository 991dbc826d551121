#include "ui/window/widgets/task.h"

#include <QProgressBar>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include "ui/application/jobs/job.h"
#include "ui/application/text/text.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/input_deferral.h"

namespace perceptron::ui {

using namespace std::chrono_literals;

namespace {

/// Shows the progress of a job, and requests that the job stop when the user cancels.
class JobProgressDialog : public QProgressDialog {
 public:
  JobProgressDialog(QWidget* parent, const QString& label, Job& job)
      : QProgressDialog({}, Text::tr("Cancel"), 0, 0, parent) {
    setLabel(createPlainLabel(label));
    // The bar is updated directly, because QProgressDialog::setValue() runs a nested event loop.
    auto* bar = new QProgressBar(this);
    bar->setRange(0, 1000);
    setBar(bar);
    connect(&job, &Job::progressed, bar, [bar, &job] { bar->setValue(qRound(1000 * job.progress())); });
    connect(this, &QProgressDialog::canceled, &job, &Job::requestStop);
  }
};

/// Waits until `job` finishes. Input is deferred whenever no progress dialog blocks it.
Async<> waitForJob(QWidget* parent, const QString& label, Job& job) {
  std::optional<InputDeferral> inputDeferral(std::in_place);
  std::optional<JobProgressDialog> dialog;
  QTimer dialogTimer;
  dialogTimer.setSingleShot(true);
  dialogTimer.callOnTimeout([&] {
    dialog.emplace(parent, label, job).open();
    inputDeferral.reset();
    QObject::connect(&*dialog, &QProgressDialog::canceled, &dialogTimer, [&] { inputDeferral.emplace(); });
  });
  dialogTimer.start(250ms);
  while (job.isRunning()) co_await SignalAwaiter(job, &Job::advanced);
}

}  // namespace

Async<bool> runTask(QWidget* parent, QString label, std::function<void(const Progress&)> work) {
  Job job;
  const auto stopGuard = qScopeGuard([&job] {
    job.requestStop();
    while (job.isRunning()) job.waitFor(1s);
  });
  job.start([&work](Job::Worker& worker) { work(worker.progress()); });
  job.waitFor(3ms);
  if (job.isRunning()) co_await waitForJob(parent, label, job);
  if (job.failure()) std::rethrow_exception(job.failure());
  co_return job.state() == Job::State::Done;
}

Async<> runInSteps(std::function<bool()> step) {
  const InputDeferral inputDeferral;
  QTimer timer;
  timer.start(0ms);
  while (step()) co_await SignalAwaiter(timer, &QTimer::timeout);
}

}  // namespace perceptron::ui
