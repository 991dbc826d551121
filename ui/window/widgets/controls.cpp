#include "ui/window/widgets/controls.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPointer>
#include <QStyle>

namespace perceptron::ui {
namespace {

/// A slider whose handle moves directly to the position of a mouse press.
class JumpingSlider : public QSlider {
 public:
  JumpingSlider() : QSlider(Qt::Horizontal) {}

 protected:
  void mousePressEvent(QMouseEvent* event) override {
    if (event->button() != Qt::LeftButton) return;
    setSliderDown(true);
    mouseMoveEvent(event);
  }
  void mouseMoveEvent(QMouseEvent* event) override {
    if (!isSliderDown()) return;
    const int handleRadius = height() / 3;
    setSliderPosition(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handleRadius,
                                                      width() - 2 * handleRadius));
  }
  void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }
};

QToolButton* createButtonWithRole(const char* role) {
  auto* button = new QToolButton;
  button->setProperty("role", role);
  button->setFocusPolicy(Qt::TabFocus);
  button->setToolButtonStyle(Qt::ToolButtonTextOnly);
  return button;
}

}  // namespace

QLabel* createPlainLabel(const QString& text, const char* role) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setProperty("role", role);
  return label;
}

QToolButton* createActionButton(QAction* action, const char* role) {
  QToolButton* button = createButtonWithRole(role);
  button->setDefaultAction(action);
  button->setAccessibleName(action->text());
  if (!action->icon().isNull()) button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  return button;
}

QToolButton* createMenuButton(const QString& text, QMenu* menu, const char* role) {
  QToolButton* button = createButtonWithRole(role);
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  setMenuButtonText(button, text);
  return button;
}

void setMenuButtonText(QToolButton* button, const QString& text) {
  button->setText(text + " ▾");
  button->setAccessibleName(text);
}

void commitPendingInput(QWidget& window) {
  const QPointer<QLineEdit> field = qobject_cast<QLineEdit*>(window.focusWidget());
  if (field == nullptr || !field->isModified()) return;
  // The event is sent explicitly, because an open menu or another window may have the keyboard focus.
  QFocusEvent focusOutEvent(QEvent::FocusOut, Qt::OtherFocusReason);
  field->clearFocus();
  if (field != nullptr && field->isModified()) QCoreApplication::sendEvent(field, &focusOutEvent);
  if (field != nullptr && field->isVisible()) field->setFocus();
}

QFrame* createCard(QLayout* layout) {
  auto* cardFrame = new QFrame;
  cardFrame->setProperty("role", "card");
  cardFrame->setLayout(layout);
  return cardFrame;
}

QSlider* createJumpingSlider(const QString& accessibleName) {
  auto* slider = new JumpingSlider;
  slider->setAccessibleName(accessibleName);
  slider->setFocusPolicy(Qt::TabFocus);
  slider->setMinimumWidth(70);
  return slider;
}

ShrinkingRow::ShrinkingRow(int spacing) : row_(new QHBoxLayout(this)) {
  row_->setContentsMargins(0, 0, 0, 0);
  row_->setSpacing(spacing);
  row_->setSizeConstraint(QLayout::SetNoConstraint);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ShrinkingRow::updateOptionalWidgets() {
  // Below this width, the layout would compress every item and clip the buttons' text.
  const auto getRequiredWidth = [&](const QWidget* widget) {
    const bool stretches = row_->stretch(row_->indexOf(widget)) > 0;
    const QSize preferredSize = stretches ? widget->minimumSizeHint() : widget->sizeHint();
    return std::clamp(preferredSize.width(), widget->minimumWidth(), widget->maximumWidth()) +
           row_->spacing();
  };
  int remainingWidth = width();
  for (int k = 0; k < row_->count(); ++k) {
    QLayoutItem* item = row_->itemAt(k);
    if (item->widget() == nullptr) {
      remainingWidth -= item->minimumSize().width();
    } else if (!item->widget()->isHidden() && !std::ranges::contains(optionalWidgets_, item->widget())) {
      remainingWidth -= getRequiredWidth(item->widget());
    }
  }
  for (QWidget* widget : optionalWidgets_) {
    remainingWidth -= getRequiredWidth(widget);
    widget->setVisible(remainingWidth >= -row_->spacing());
  }
}

}  // namespace perceptron::ui
