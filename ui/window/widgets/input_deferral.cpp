#include "ui/window/widgets/input_deferral.h"

#include <QEvent>

namespace perceptron::ui {
namespace {

/// Key and mouse events are filtered at the QWindow, before Qt selects the widget that receives them.
/// Shortcuts and input methods bypass the QWindow.
bool isUserInput(const QObject& receiver, const QEvent& event) {
  if (event.type() == QEvent::Shortcut || event.type() == QEvent::InputMethod) return true;
  const bool isKeyEvent = event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease;
  const bool isMouseEvent = event.isSinglePointEvent() && event.type() != QEvent::Enter;
  return receiver.isWindowType() && (isKeyEvent || isMouseEvent);
}

}  // namespace

InputDeferral::InputDeferral() { qApp->installEventFilter(this); }

InputDeferral::~InputDeferral() {
  for (const DeferredEvent& deferred : events_) {
    const auto deliver = [deferred, modalDialog = modalDialog_] {
      if (deferred.receiver && QApplication::activeModalWidget() == modalDialog)
        QCoreApplication::sendEvent(deferred.receiver, deferred.event.get());
    };
    QMetaObject::invokeMethod(qApp, deliver, Qt::QueuedConnection);
  }
}

bool InputDeferral::eventFilter(QObject* receiver, QEvent* event) {
  if (!isUserInput(*receiver, *event)) return false;
  events_.push_back({receiver, std::shared_ptr<QEvent>(event->clone())});
  return true;
}

}  // namespace perceptron::ui
