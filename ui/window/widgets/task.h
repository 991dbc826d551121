#pragma once

#include <QWidget>
#include <functional>

#include "core/support/progress.h"
#include "ui/window/widgets/async.h"

namespace perceptron::ui {

/// Runs `work` in a background job and waits until it has finished. `work` may reference the caller's
/// variables, because destroying the coroutine cancels the job and blocks until it stops. The window keeps
/// painting but receives no input, and a progress dialog with a Cancel button appears after 250 ms. Returns
/// false if the job was cancelled, and rethrows any other exception.
Async<bool> runTask(QWidget* parent, QString label, std::function<void(const Progress&)> work);

/// Calls `step` on the GUI thread until it returns false. Between the calls, the window paints but receives
/// no input.
Async<> runInSteps(std::function<bool()> step);

}  // namespace perceptron::ui
