#include "ui/application/jobs/job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QPromise>
#include <QSemaphore>
#include <QThreadPool>
#include <atomic>

namespace perceptron::ui {
namespace {

/// Returns a dedicated pool with spare threads, so that a new task never queues behind tasks that are being
/// cancelled.
QThreadPool& getThreadPool() {
  static QPointer<QThreadPool> threadPool;
  if (threadPool == nullptr) {
    threadPool = new QThreadPool(QCoreApplication::instance());
    threadPool->setMaxThreadCount(64);
  }
  return *threadPool;
}

/// Creates a happens-before edge that ThreadSanitizer can see. Called by both threads when a task is
/// submitted. Qt already synchronizes them, but in a library that is not instrumented.
void synchronizeThreads() {
  static std::atomic<unsigned> callCount;
  ++callCount;
}

}  // namespace

/// The state shared by the owner thread and the worker thread.
struct Job::SharedState {
  QPromise<Delivery> promise;
  /// Stored separately because QPromise's progress can only increase, whereas a multi-stage task restarts at
  /// 0.
  std::atomic<double> fraction = 0;
  /// Stored last, so that a thread that reads it also sees `failure` and all writes of the task.
  std::atomic<State> outcome = State::Running;
  std::exception_ptr failure;
  /// Wakes waitFor().
  QSemaphore finishedSemaphore;
};

Job::Worker::Worker(SharedState& shared)
    : shared_(shared), progress_([&shared, changeCount = 0](double completedFraction) mutable {
        if (std::abs(completedFraction - shared.fraction.load(std::memory_order_relaxed)) >= 0.001) {
          shared.fraction.store(completedFraction, std::memory_order_relaxed);
          shared.promise.setProgressValue(++changeCount);
        }
        return !shared.promise.isCanceled();
      }) {}

bool Job::Worker::isCancelled() const { return shared_.promise.isCanceled(); }

void Job::Worker::deliver(Delivery delivery) { shared_.promise.addResult(std::move(delivery)); }

Job::Job() {
  const auto collectAndNotify = [this] {
    if (collectDeliveries()) emit advanced(QPrivateSignal());
  };
  connect(&watcher_, &QFutureWatcherBase::resultsReadyAt, this, collectAndNotify);
  connect(&watcher_, &QFutureWatcherBase::finished, this, collectAndNotify);
  connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this, [this] {
    if (isRunning()) emit progressed(QPrivateSignal());
  });
}

Job::~Job() { cancel(); }

void Job::start(std::function<void(Worker&)> work) {
  cancel();
  shared_ = std::make_shared<SharedState>();
  collectedCount_ = 0;
  state_ = State::Running;
  shared_->promise.start();
  watcher_.setFuture(shared_->promise.future());
  QRunnable* task = QRunnable::create([shared = shared_, work = std::move(work)] {
    synchronizeThreads();
    try {
      Worker worker(*shared);
      work(worker);
      shared->outcome = State::Done;
    } catch (const Cancelled&) {
      shared->outcome = State::Cancelled;
    } catch (...) {
      shared->failure = std::current_exception();
      shared->outcome = State::Failed;
    }
    shared->finishedSemaphore.release();
    shared->promise.finish();
  });
  synchronizeThreads();
  getThreadPool().start(task);
}

void Job::cancel() {
  requestStop();
  if (isRunning()) state_ = State::Cancelled;
}

void Job::requestStop() {
  if (isRunning()) watcher_.cancel();
}

void Job::waitFor(std::chrono::milliseconds timeout) {
  if (isRunning()) shared_->finishedSemaphore.tryAcquire(1, static_cast<int>(timeout.count()));
  collectDeliveries();
}

double Job::progress() const { return isRunning() ? shared_->fraction.load() : 1; }

std::exception_ptr Job::failure() const { return state_ == State::Failed ? shared_->failure : nullptr; }

bool Job::collectDeliveries() {
  if (!isRunning()) return false;
  const State outcome = shared_->outcome;  // Read first, so that the final delivery is not missed.
  const QFuture<Delivery> future = watcher_.future();
  QList<Delivery> newDeliveries;
  while (!future.isCanceled() && collectedCount_ < future.resultCount())
    newDeliveries << future.resultAt(collectedCount_++);
  state_ = outcome;
  for (const Delivery& delivery : newDeliveries) delivery();
  return outcome != State::Running || !newDeliveries.isEmpty();
}

}  // namespace perceptron::ui
