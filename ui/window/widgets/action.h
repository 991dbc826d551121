#pragma once

#include <QDialog>
#include <concepts>
#include <functional>

#include "ui/window/widgets/async.h"

namespace perceptron::ui {

/// The response to one command of the user: a function that returns either void or an Async.
class Action {
 public:
  template <std::invocable Function>
  Action(Function function) {
    if constexpr (std::is_void_v<std::invoke_result_t<Function>>) {
      function_ = convertToCoroutine(std::move(function));
    } else {
      function_ = [coroutine = std::move(function)]() -> Async<> { co_await coroutine(); };
    }
  }

  /// The Action must outlive the result, because it holds the function's captures.
  Async<> run() const { return function_(); }

 private:
  static std::function<Async<>()> convertToCoroutine(std::function<void()> function);

  std::function<Async<>()> function_;
};

/// Runs `action` in the window of `widget`, and shows any exception in a message box. A window runs one
/// action at a time: `action` starts before this call returns if the window is idle, and is otherwise queued.
void startAction(QWidget* widget, Action action);
bool hasActiveAction(const QWidget& window);
/// Destroys the active and the queued actions of `window`, with their dialogs and tasks. This happens at the
/// latest in ~QWidget, so a window whose actions use its members must call it in its own destructor.
void cancelActions(QWidget& window);

/// Awaits `action` and shows any exception in a message box. Returns whether it succeeded.
Async<bool> runAndReportErrors(QWidget* parent, Action action);

/// Opens `dialog`, a local variable of the calling coroutine, and waits until it closes. Meanwhile its window
/// and that window's presentation receive no input. Returns whether it was accepted.
Async<bool> openDialog(QDialog& dialog);

}  // namespace perceptron::ui
