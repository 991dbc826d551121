#pragma once

#include <QCoreApplication>
#include <QSemaphore>
#include <QTest>
#include <QThreadPool>
#include <memory>

#include "ui/application/jobs/job.h"

namespace perceptron::ui {

/// Processes events until `job` stops running. Returns false on a timeout.
inline bool waitUntilFinished(const Job& job) {
  return QTest::qWaitFor([&] { return !job.isRunning(); }, 60'000);
}

/// Keeps every Job that is started during its lifetime queued, so that a test can observe pending results
/// without depending on timing. It limits the jobs' thread pool to one thread, and occupies that thread.
class JobBlocker {
 public:
  JobBlocker() {
    job_.start([semaphores = semaphores_](Job::Worker&) {
      semaphores->started.release();
      semaphores->resumed.acquire();
    });
    semaphores_->started.acquire();
    threadPool_ = QCoreApplication::instance()->findChild<QThreadPool*>();
    maxThreadCount_ = threadPool_->maxThreadCount();
    threadPool_->setMaxThreadCount(1);
  }
  ~JobBlocker() {
    threadPool_->setMaxThreadCount(maxThreadCount_);
    semaphores_->resumed.release();
  }

 private:
  struct Semaphores {
    QSemaphore started, resumed;
  };

  std::shared_ptr<Semaphores> semaphores_ = std::make_shared<Semaphores>();
  Job job_;
  QThreadPool* threadPool_ = nullptr;
  int maxThreadCount_ = 0;
};

}  // namespace perceptron::ui
