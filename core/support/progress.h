#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

namespace perceptron {

/// Thrown from a long computation when its observer requests cancellation.
class Cancelled : public std::exception {};

/// Lets the caller observe and cancel a long computation. Each instance is for use on one thread. A
/// default-constructed instance has no observer and never cancels.
class Progress {
 public:
  Progress() = default;
  /// @param observer Called on the computing thread with the completed fraction. It returns false to cancel.
  explicit Progress(std::function<bool(double)> observer) : observer_(std::move(observer)) {}

  /// Reports the completed fraction to the observer.
  /// @param completed, total The number of finished items, and of all items.
  /// @throws Cancelled if the observer returns false.
  void report(std::size_t completed, std::size_t total) const {
    if (!observer_) return;
    fraction_ = total == 0 ? 1.0 : static_cast<double>(completed) / static_cast<double>(total);
    poll();
  }

  /// Calls report() only if `completed` is a multiple of `stride`. Intended for loops over many cheap items.
  /// @param stride The number of items between reports. Must be positive.
  /// @param completed, total As in report().
  /// @throws Cancelled if the observer returns false.
  void reportEvery(std::size_t stride, std::size_t completed, std::size_t total) const {
    if (observer_ && completed % stride == 0) report(completed, total);
  }

  /// Checks for cancellation by reporting the previous fraction again.
  /// @throws Cancelled if the observer returns false.
  void poll() const {
    if (observer_ && !observer_(fraction_)) throw Cancelled();
  }

  /// @param index, count Selects subtask `index`, counted from 0, of `count` equal subtasks.
  /// @return The Progress of that subtask. It must not outlive this object.
  Progress createSubtask(std::size_t index, std::size_t count) const {
    if (!observer_) return {};
    return Progress([this, index, count](double fraction) {
      return observer_((static_cast<double>(index) + fraction) / static_cast<double>(count));
    });
  }

 private:
  std::function<bool(double)> observer_;
  mutable double fraction_ = 0;
};

}  // namespace perceptron
