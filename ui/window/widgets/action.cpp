#include "ui/window/widgets/action.h"

#include <QMessageBox>
#include <QScopeGuard>
#include <deque>

#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// A child of a window that runs the window's actions in order.
class ActionQueue : public QObject {
 public:
  explicit ActionQueue(QWidget& window) : QObject(&window), window_(window) {
    setObjectName(queueName);
    // This signal precedes the deletion of the window's children, which include the actions' dialogs.
    connect(&window, &QObject::destroyed, this, [this] { runner_.reset(); });
  }

  /// Returns null if `window` has no queue.
  static ActionQueue* find(const QWidget& window) {
    return static_cast<ActionQueue*>(window.findChild<QObject*>(queueName, Qt::FindDirectChildrenOnly));
  }

  bool isRunning() const { return runner_ && !runner_->isDone(); }

  void enqueue(Action action) {
    pendingActions_.push_back(std::move(action));
    if (!isRunning()) runner_.emplace(runPendingActions()).start();
  }

 private:
  static constexpr const char* queueName = "actionQueue";

  Async<> runPendingActions() {
    for (; !pendingActions_.empty(); pendingActions_.pop_front())
      co_await runAndReportErrors(&window_, std::move(pendingActions_.front()));
  }

  QWidget& window_;
  std::deque<Action> pendingActions_;
  std::optional<Async<>> runner_;
};

}  // namespace

std::function<Async<>()> Action::convertToCoroutine(std::function<void()> function) {
  return [callback = std::move(function)]() -> Async<> { co_return callback(); };
}

void startAction(QWidget* widget, Action action) {
  ActionQueue* queue = ActionQueue::find(*widget->window());
  if (queue == nullptr) queue = new ActionQueue(*widget->window());
  queue->enqueue(std::move(action));
}

bool hasActiveAction(const QWidget& window) {
  const ActionQueue* queue = ActionQueue::find(window);
  return queue != nullptr && queue->isRunning();
}

void cancelActions(QWidget& window) { delete ActionQueue::find(window); }

Async<bool> runAndReportErrors(QWidget* parent, Action action) {
  QString message;
  try {
    co_await action.run();
    co_return true;
  } catch (const FileError& error) {
    message = describeError(error);
  } catch (const std::exception& error) {
    message = capitalizeFirst(describeError(error));
  }
  QMessageBox box(QMessageBox::Warning, "Perceptron Lab", message, QMessageBox::Ok, parent);
  box.setTextFormat(Qt::PlainText);
  co_await openDialog(box);
  co_return false;
}

Async<bool> openDialog(QDialog& dialog) {
  // The dialog's own actions use its members, so they must end before the caller destroys it.
  const auto actionGuard = qScopeGuard([&dialog] { cancelActions(dialog); });
  dialog.open();
  co_await SignalAwaiter(dialog, &QDialog::finished);
  co_return dialog.result() == QDialog::Accepted;
}

}  // namespace perceptron::ui
