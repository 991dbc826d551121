#pragma once

#include <QCache>
#include <QTimer>
#include <set>

#include "ui/application/jobs/job.h"

namespace perceptron::ui {

/// Caches recently displayed table rows. Expensive rows are computed in a background job.
template <class Row>
class RowCache {
 public:
  using RowFactory = std::function<Row(std::size_t, const Progress&)>;

  /// `onRowsDelivered` is called when the job has delivered rows.
  explicit RowCache(std::function<void()> onRowsDelivered) {
    batchTimer_.setSingleShot(true);
    QObject::connect(&batchTimer_, &QTimer::timeout, [this] { startPendingRows(); });
    QObject::connect(&job_, &Job::advanced, [this, notify = std::move(onRowsDelivered)] {
      hasFailed_ = job_.state() == Job::State::Failed;
      notify();
    });
  }

  /// Clears the cache. If `isExpensive`, `factory` runs in the job and may outlive the cache, so it must own
  /// its data.
  void reset(RowFactory factory, bool isExpensive) {
    job_.cancel();
    rows_.clear();
    pendingRows_.clear();
    factory_ = std::move(factory);
    isExpensive_ = isExpensive;
    hasFailed_ = false;
  }

  /// Computes `row` on the calling thread, unless it is cached.
  void computeNow(std::size_t row) {
    if (!rows_.contains(row)) rows_.insert(row, new Row(factory_(row, {})));
  }

  /// Returns null while the row is being computed. The pointer is valid until the next call.
  const Row* requestRow(std::size_t row) {
    if (!isExpensive_) computeNow(row);
    if (rows_.contains(row)) return rows_[row];
    // Requests made during a job are dropped: the view requests its visible rows again when the job delivers.
    if (!job_.isRunning() && !hasFailed_) {
      pendingRows_.insert(row);
      batchTimer_.start();
    }
    return nullptr;
  }

 private:
  void startPendingRows() {
    if (pendingRows_.empty()) return;
    job_.start(
        [this, factory = factory_, pendingRows = std::exchange(pendingRows_, {})](Job::Worker& worker) {
          for (const std::size_t row : pendingRows) {
            worker.progress().poll();
            worker.deliver([this, row, computedRow = factory(row, worker.progress())] {
              rows_.insert(row, new Row(computedRow));
            });
          }
        });
  }

  RowFactory factory_;
  bool isExpensive_ = false;
  bool hasFailed_ = false;
  QCache<std::size_t, Row> rows_{500};
  std::set<std::size_t> pendingRows_;
  /// Collects the requests of one event loop iteration into one job.
  QTimer batchTimer_;
  Job job_;
};

}  // namespace perceptron::ui
