#pragma once

#include <QObject>
#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace perceptron::ui {

/// The part of a coroutine's promise that stores the value of `co_return`.
template <class T>
struct ReturnValue {
  void return_value(T result) { value.emplace(std::move(result)); }
  T takeValue() { return std::move(*value); }

  std::optional<T> value;
};

template <>
struct ReturnValue<void> {
  void return_void() {}
  void takeValue() {}
};

/// The return type of a coroutine that waits for dialogs or tasks on the GUI thread. While it waits, control
/// returns to the application's event loop, so no nested event loop is needed. A browser has none.
///
/// The coroutine starts when it is awaited, and `co_await` returns its result or rethrows its exception. Its
/// reference parameters must stay valid until then. Destroying the Async destroys the coroutine's local
/// variables without running the rest of it. startAction() runs the outermost coroutine.
template <class T = void>
class [[nodiscard]] Async {
 public:
  struct promise_type : ReturnValue<T> {
    struct CallerResumer : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> finished) noexcept {
        return finished.promise().caller;
      }
    };

    Async get_return_object() { return Async(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    CallerResumer final_suspend() noexcept { return {}; }
    void unhandled_exception() { exception = std::current_exception(); }

    std::coroutine_handle<> caller = std::noop_coroutine();
    std::exception_ptr exception;
  };

  Async(Async&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Async() {
    if (handle_) handle_.destroy();
  }

  /// Runs a top-level coroutine until it first suspends.
  void start() { handle_.resume(); }
  bool isDone() const { return handle_.done(); }

  bool await_ready() const { return false; }
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) {
    handle_.promise().caller = caller;
    return handle_;
  }
  T await_resume() {
    if (handle_.promise().exception) std::rethrow_exception(handle_.promise().exception);
    return handle_.promise().takeValue();
  }

 private:
  explicit Async(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

/// `co_await SignalAwaiter(sender, signal)` waits for the next emission. The coroutine resumes from the event
/// loop, so it may destroy `sender`.
class SignalAwaiter : public std::suspend_always {
 public:
  template <class Sender, class Signal>
  SignalAwaiter(const Sender& sender, Signal signal) {
    QObject::connect(
        &sender, signal, &context_, [this] { awaitingCoroutine_.resume(); }, Qt::QueuedConnection);
  }

  void await_suspend(std::coroutine_handle<> coroutine) { awaitingCoroutine_ = coroutine; }

 private:
  /// Ends the connection when the coroutine resumes or is destroyed.
  QObject context_;
  std::coroutine_handle<> awaitingCoroutine_;
};

}  // namespace perceptron::ui
