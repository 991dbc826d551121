#pragma once

#include <QApplication>
#include <QPointer>
#include <QWidget>
#include <memory>
#include <vector>

namespace perceptron::ui {

/// Queues the application's keyboard and mouse input while it exists, and then delivers it in order. It
/// protects an action's data during a wait too short for a modal dialog, without losing what the user types.
class InputDeferral : public QObject {
 public:
  InputDeferral();
  /// Posts the events. They are discarded if the active modal dialog changes before they are delivered.
  ~InputDeferral() override;

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  struct DeferredEvent {
    QPointer<QObject> receiver;
    std::shared_ptr<QEvent> event;
  };

  QPointer<QWidget> modalDialog_ = QApplication::activeModalWidget();
  std::vector<DeferredEvent> events_;
};

}  // namespace perceptron::ui
