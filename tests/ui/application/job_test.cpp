#include "ui/application/jobs/job.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

#include "tests/core/examples.h"
#include "tests/ui/application/jobs.h"

namespace perceptron::ui {
namespace {

/// Orders the events of a task and of the test's thread.
struct Semaphores {
  QSemaphore started, resumed, cancelled;
};

/// Reports a progress of 1/4 until the job is cancelled.
void runUntilCancelled(Job::Worker& worker) {
  for (;;) worker.progress().report(1, 4);
}

}  // namespace

TEST(Job, DeliversResultsInOrderOnTheOwnerThread) {
  Job job;
  std::vector<int> parts;
  job.start([&parts, ownerThread = QThread::currentThread()](Job::Worker& worker) {
    for (int part = 1; part <= 3; ++part)
      worker.deliver([&parts, ownerThread, part] {
        parts.push_back(QThread::currentThread() == ownerThread ? part : 0);
      });
  });
  ASSERT_TRUE(waitUntilFinished(job));
  EXPECT_EQ(job.state(), Job::State::Done);
  EXPECT_THAT(parts, testing::ElementsAre(1, 2, 3));
}

TEST(Job, DeliversResultsThatPrecedeAFailure) {
  Job job;
  bool delivered = false;
  job.start([&delivered](Job::Worker& worker) {
    worker.deliver([&delivered] { delivered = true; });
    throw std::runtime_error("task failed");
  });
  ASSERT_TRUE(waitUntilFinished(job));
  EXPECT_TRUE(delivered);
  ASSERT_EQ(job.state(), Job::State::Failed);
  EXPECT_THAT([&] { std::rethrow_exception(job.failure()); },
              throwsWithMessage<std::runtime_error>("task failed"));
}

TEST(Job, ReportsProgressAndStopsOnRequest) {
  Job job;
  job.start(runUntilCancelled);
  EXPECT_TRUE(QTest::qWaitFor([&] { return job.progress() == 0.25; }, 60'000));
  job.requestStop();
  ASSERT_TRUE(waitUntilFinished(job));
  EXPECT_EQ(job.state(), Job::State::Cancelled);
}

TEST(Job, DestructionCancelsWithoutBlockingAndDiscardsResults) {
  const auto semaphores = std::make_shared<Semaphores>();
  bool delivered = false;
  {
    Job job;
    job.start([semaphores, &delivered](Job::Worker& worker) {
      semaphores->started.release();
      semaphores->resumed.acquire();
      worker.deliver([&delivered] { delivered = true; });
      if (worker.isCancelled()) semaphores->cancelled.release();
    });
    semaphores->started.acquire();
  }
  semaphores->resumed.release();
  EXPECT_TRUE(semaphores->cancelled.tryAcquire(1, 60'000));
  QCoreApplication::processEvents();
  EXPECT_FALSE(delivered);
}

TEST(Job, StartCancelsTheRunningTaskAndDiscardsItsResults) {
  const auto semaphores = std::make_shared<Semaphores>();
  std::vector<int> deliveredTasks;
  Job job;
  job.start([semaphores, &deliveredTasks](Job::Worker& worker) {
    worker.deliver([&deliveredTasks] { deliveredTasks.push_back(1); });
    semaphores->started.release();
    semaphores->resumed.acquire();
    if (worker.isCancelled()) semaphores->cancelled.release();
  });
  semaphores->started.acquire();
  job.start([&deliveredTasks](Job::Worker& worker) {
    worker.deliver([&deliveredTasks] { deliveredTasks.push_back(2); });
  });
  semaphores->resumed.release();
  EXPECT_TRUE(semaphores->cancelled.tryAcquire(1, 60'000));
  ASSERT_TRUE(waitUntilFinished(job));
  EXPECT_EQ(job.state(), Job::State::Done);
  EXPECT_THAT(deliveredTasks, testing::ElementsAre(2));
}

}  // namespace perceptron::ui
