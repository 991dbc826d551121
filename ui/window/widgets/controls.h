#pragma once

#include <QComboBox>
#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "core/support/keywords.h"

// Factory functions and small widgets that the windows share.

namespace perceptron::ui {

/// Creates a word-wrapped plain-text label. `role` is the property that the style sheet selects on.
QLabel* createPlainLabel(const QString& text = {}, const char* role = "");
QToolButton* createActionButton(QAction* action, const char* role = "");
QToolButton* createMenuButton(const QString& text, QMenu* menu, const char* role = "");
void setMenuButtonText(QToolButton* button, const QString& text);
/// Makes the focused line edit of `window` commit its modified text, as losing the focus would.
void commitPendingInput(QWidget& window);
/// Creates a rounded frame in the theme's card colour around `layout`.
QFrame* createCard(QLayout* layout);
/// Creates a slider whose handle jumps to a mouse press. A click does not give it the focus, so the arrow
/// keys still step through the run.
QSlider* createJumpingSlider(const QString& accessibleName);

/// Creates a combo box with every value of the keyword enum `E`, in order, and selects `current`.
template <class E, class NameFunction>
QComboBox* createEnumComboBox(E current, NameFunction getValueName) {
  auto* box = new QComboBox;
  for (const E value : listEnumValues<E>()) box->addItem(getValueName(value), QVariant::fromValue(value));
  box->setCurrentText(getValueName(current));
  box->setMaxVisibleItems(20);
  return box;
}

template <class E>
E getSelectedValue(const QComboBox& box) {
  return box.currentData().value<E>();
}

/// A row that hides its optional widgets when it is too narrow, in the reverse order of markOptional(). Each
/// of them must also be available in a menu.
class ShrinkingRow : public QWidget {
 public:
  explicit ShrinkingRow(int spacing);

  void addWidget(QWidget* widget, int stretch = 0) { row_->addWidget(widget, stretch); }
  /// Marks `widget`, which must already have been added, as optional.
  void markOptional(QWidget* widget) { optionalWidgets_.push_back(widget); }
  void addSpacing(int size) { row_->addSpacing(size); }
  void addStretch() { row_->addStretch(); }
  /// Recomputes which optional widgets are visible. Call it when the size of an item has changed.
  void updateOptionalWidgets();
  QSize minimumSizeHint() const override { return {1, QWidget::minimumSizeHint().height()}; }

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { updateOptionalWidgets(); }

 private:
  QHBoxLayout* row_;
  std::vector<QWidget*> optionalWidgets_;
};

}  // namespace perceptron::ui
