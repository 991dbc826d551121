#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include "ui/application/text/text.h"
#include "ui/window/widgets/action.h"

namespace perceptron::ui {

/// A dialog with labelled fields above OK and Cancel. A validation error is shown inline and keeps the input.
class FormDialog : public QDialog {
  Q_OBJECT

 public:
  FormDialog(QWidget* parent, const QString& title);

  template <class Widget>
  Widget* addField(const QString& label, Widget* widget) {
    widget->setAccessibleName(label);
    addRow(label, widget);
    return widget;
  }
  QLineEdit* addTextField(const QString& label, const QString& text) {
    return addField(label, new QLineEdit(text));
  }
  /// Puts a widget, such as a preview, to the right of the fields.
  void addSideWidget(QWidget* widget) { columns_->addWidget(widget, 1); }
  void setRowVisible(QWidget* field, bool visible) { form_->setRowVisible(field, visible); }

  /// Awaits `action` and shows any Error below the fields. Returns whether it succeeded.
  Async<bool> tryAction(Action action);
  /// Shows the dialog until it is cancelled or `onAccept` returns without an Error. Returns whether it was
  /// accepted.
  Async<bool> run(Action onAccept);
  void accept() override;

 private:
  void addRow(const QString& label, QWidget* field);

  QFormLayout* form_;
  QHBoxLayout* columns_;
  QLabel* errorLabel_;
  Action onAccept_ = [] {};
};

/// Each function throws a UsageError that names `field` if its text is invalid.
double parseNumberField(const QLineEdit* field);
std::size_t parseIntegerField(const QLineEdit* field, std::size_t minimum, std::size_t maximum);
std::uint32_t parseSeedField(const QLineEdit* field);

}  // namespace perceptron::ui
