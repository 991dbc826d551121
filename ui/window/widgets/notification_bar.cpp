#include "ui/window/widgets/notification_bar.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>
#include <QTimer>

#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// An overlay that shows the latest notification until a timeout, a click or an edit.
class NotificationBar : public QFrame {
 public:
  NotificationBar(Session& session, QWidget* parent, Qt::AlignmentFlag edge)
      : QFrame(parent), edge_(edge), row_(new QHBoxLayout(this)) {
    setObjectName("notification");
    setProperty("role", "notification");
    setAttribute(Qt::WA_NoMousePropagation);
    row_->setContentsMargins(12, 3, 6, 3);
    row_->addWidget(label_, 1);
    hide();
    hideTimer_.setSingleShot(true);
    connect(&hideTimer_, &QTimer::timeout, this, &QWidget::hide);
    connect(&session, &Session::notificationPosted, this, &NotificationBar::showNotification);
    // An action such as Undo is valid only until the next edit. A notification stays visible during a drag.
    connect(&session, &Session::sceneEdited, this, [this, &session] {
      if (!session.document().isInGesture() || !std::exchange(hasGestureStarted_, true)) hide();
    });
    connect(&session.document().undoStack(), &QUndoStack::indexChanged, this,
            [this] { hasGestureStarted_ = false; });
    parent->installEventFilter(this);
  }

 protected:
  void mousePressEvent(QMouseEvent* /*event*/) override { hide(); }
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() == QEvent::Resize) updatePlacement();
    return false;
  }

 private:
  void showNotification(const Notification& notification) {
    for (QPushButton* oldButton : findChildren<QPushButton*>()) {
      oldButton->hide();
      oldButton->deleteLater();
    }
    label_->setText(notification.text);
    for (const Notification::NotificationAction& action : notification.actions) {
      auto* button = new QPushButton(action.text);
      button->setFocusPolicy(Qt::TabFocus);
      connect(button, &QPushButton::clicked, this, [this, callback = action.callback] {
        hide();
        callback();
      });
      row_->addWidget(button);
      button->show();
    }
    setVisible(!notification.text.isEmpty());
    raise();
    updatePlacement();
    hideTimer_.start(
        static_cast<int>(4000 + 60 * notification.text.size() + 3000 * std::ssize(notification.actions)));
  }

  void updatePlacement() {
    const QRect available = parentWidget()->rect().adjusted(6, 0, -6, 0);
    ensurePolished();
    row_->invalidate();
    const int preferredWidth = row_->sizeHint().width() - label_->sizeHint().width() +
                               label_->fontMetrics().horizontalAdvance(label_->text()) + 16;
    const int barWidth = std::min(available.width(), preferredWidth);
    const int barHeight = std::max(row_->totalHeightForWidth(barWidth), row_->minimumSize().height());
    setGeometry(available.center().x() - barWidth / 2,
                edge_ == Qt::AlignTop ? available.top() + 4 : available.bottom() - barHeight, barWidth,
                barHeight);
  }

  Qt::AlignmentFlag edge_;
  QHBoxLayout* row_;
  QLabel* label_ = createPlainLabel();
  QTimer hideTimer_;
  /// Whether the current gesture has already edited the scene.
  bool hasGestureStarted_ = false;
};

}  // namespace

void addNotificationBar(Session& session, QWidget* parent, Qt::AlignmentFlag edge) {
  new NotificationBar(session, parent, edge);
}

}  // namespace perceptron::ui
