#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace perceptron {
namespace {

/// True while this thread executes a task. Nested loops then run serially, since all cores are already busy.
thread_local bool isInParallelLoop = false;

/// The state shared by the threads of one forEachInParallel() call.
class ParallelLoop {
 public:
  using Task = std::function<void(std::size_t, const Progress&)>;

  ParallelLoop(std::size_t taskCount, const Task& task)
      : taskCount_(taskCount), task_(task), firstFailedIndex_(taskCount) {}

  /// Executes tasks until none remain, skipping those at or after the first failed index. `onTaskProgress`
  /// receives the completed fraction of the current task whenever that task reports.
  void runTasks(const std::function<void(double)>& onTaskProgress) {
    isInParallelLoop = true;
    for (std::size_t k = nextIndex_++; k < firstFailedIndex_; k = nextIndex_++) {
      try {
        const Progress progress([&](double fraction) {
          onTaskProgress(fraction);
          return k < firstFailedIndex_;
        });
        progress.poll();
        task_(k, progress);
        ++finishedCount_;
      } catch (...) {
        recordFailure(k);
      }
    }
    isInParallelLoop = false;
  }

  /// Reports the finished tasks plus `partialTaskCount`, an estimate of the work done in the running ones.
  /// The reported value never decreases. Cancellation is recorded as a failure of task 0, which stops every
  /// task.
  void reportProgress(const Progress& progress, double partialTaskCount) {
    constexpr double ticksPerTask = 1000;
    reportedCount_ = std::max(reportedCount_, std::min(static_cast<double>(finishedCount_) + partialTaskCount,
                                                       static_cast<double>(taskCount_)));
    try {
      if (firstFailedIndex_ > 0)
        progress.report(static_cast<std::size_t>(ticksPerTask * reportedCount_),
                        static_cast<std::size_t>(ticksPerTask) * taskCount_);
    } catch (...) {
      recordFailure(0);
    }
  }

  void rethrowFailure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  /// Stores the current exception, unless a task with an index up to `k` has already failed.
  void recordFailure(std::size_t k) {
    const std::scoped_lock lock(mutex_);
    if (k >= firstFailedIndex_) return;
    firstFailedIndex_ = k;
    failure_ = std::current_exception();
  }

  std::size_t taskCount_;
  const Task& task_;
  std::atomic<std::size_t> nextIndex_ = 0;
  std::atomic<std::size_t> finishedCount_ = 0;
  double reportedCount_ = 0;
  std::atomic<std::size_t> firstFailedIndex_;
  std::mutex mutex_;
  std::exception_ptr failure_;
};

}  // namespace

void forEachInParallel(std::size_t taskCount, const Progress& progress,
                       const std::function<void(std::size_t, const Progress&)>& task) {
  static const std::size_t coreCount = std::thread::hardware_concurrency();
  const std::size_t threadCount = isInParallelLoop ? 1 : std::min(taskCount, coreCount);
  if (threadCount <= 1) {
    for (std::size_t k = 0; k < taskCount; ++k) {
      progress.report(k, taskCount);
      task(k, progress.createSubtask(k, taskCount));
    }
    return;
  }
  ParallelLoop loop(taskCount, task);
  std::vector<std::future<void>> workers(threadCount - 1);
  for (auto& worker : workers)
    worker = std::async(std::launch::async, [&loop] { loop.runTasks([](double) {}); });
  loop.runTasks(
      [&](double fraction) { loop.reportProgress(progress, fraction * static_cast<double>(threadCount)); });
  for (const auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
      loop.reportProgress(progress, 0);
  }
  loop.rethrowFailure();
}

}  // namespace perceptron
