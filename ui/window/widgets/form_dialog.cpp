#include "ui/window/widgets/form_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>

#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title)
    : QDialog(parent),
      form_(new QFormLayout),
      columns_(new QHBoxLayout),
      errorLabel_(createPlainLabel({}, "bad")) {
  setWindowTitle(title);
  setMinimumWidth(400);
  form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(Text::tr("OK"), QDialogButtonBox::AcceptRole)->setDefault(true);
  buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* layout = new QVBoxLayout(this);
  columns_->setSpacing(16);
  columns_->addLayout(form_);
  layout->addLayout(columns_, 1);
  layout->addWidget(errorLabel_);
  layout->addWidget(buttons);
  errorLabel_->hide();
}

void FormDialog::addRow(const QString& label, QWidget* field) {
  QLabel* labelWidget = createPlainLabel(label);  // Plain text, because `label` may be user input.
  labelWidget->setWordWrap(false);
  form_->addRow(labelWidget, field);
}

Async<bool> FormDialog::tryAction(Action action) {
  QString errorMessage;
  try {
    co_await action.run();
  } catch (const Error& error) {
    errorMessage = capitalizeFirst(describeError(error));
  }
  errorLabel_->setText(errorMessage);
  errorLabel_->setHidden(errorMessage.isEmpty());
  if (isVisible()) resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
  co_return errorMessage.isEmpty();
}

Async<bool> FormDialog::run(Action onAccept) {
  onAccept_ = std::move(onAccept);
  for (int row = form_->rowCount() - 1; row >= 0; --row) {  // The first usable field gets the focus.
    QWidget* field = form_->itemAt(row, QFormLayout::FieldRole)->widget();
    if (field->isEnabled() && field->focusPolicy() != Qt::NoFocus && form_->isRowVisible(row))
      field->setFocus();
  }
  co_return co_await openDialog(*this);
}

void FormDialog::accept() {
  startAction(this, [this]() -> Async<> {
    if (isHidden()) co_return;  // An earlier action has closed the dialog.
    if (co_await tryAction(onAccept_)) QDialog::accept();
  });
}

double parseNumberField(const QLineEdit* field) {
  return parseInputNumber(field->accessibleName(), field->text());
}

std::size_t parseIntegerField(const QLineEdit* field, std::size_t minimum, std::size_t maximum) {
  return parseInputInteger(field->accessibleName(), field->text(), minimum, maximum);
}

std::uint32_t parseSeedField(const QLineEdit* field) {
  return static_cast<std::uint32_t>(parseIntegerField(field, 0, UINT32_MAX));
}

}  // namespace perceptron::ui
