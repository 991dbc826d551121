#include "ui/window/dialogs/save_options_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QVBoxLayout>

#include "ui/application/io/save_policy.h"
#include "ui/application/text/text.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {

Async<std::optional<SaveOptions>> askForSaveOptions(QWidget* parent, const OptionalContents& contents,
                                                    SaveOptions options) {
  QDialog dialog(parent);
  dialog.setWindowTitle(Text::tr("Save with options"));
  dialog.setMinimumWidth(460);
  auto* layout = new QVBoxLayout(&dialog);
  const std::vector<OptionalPart> parts = listOptionalParts(contents);
  layout->addWidget(createPlainLabel(
      parts.empty() ? Text::tr("The file will contain only the points, the settings and the slides.")
                    : Text::tr("Anyone who gets the file can read it. Besides the points, the settings and "
                               "the slides, save:")));

  for (const OptionalPart& part : parts) {
    QString text = part.description;
    text.front() = text.front().toUpper();
    auto* box = new QCheckBox(text.replace("&", "&&"));
    box->setChecked(options.*part.option);
    QObject::connect(box, &QCheckBox::toggled, &dialog,
                     [&options, option = part.option](bool isChecked) { options.*option = isChecked; });
    // The notes and the answer cannot be omitted here, because that would lose the user's text.
    box->setEnabled(part.option != &SaveOptions::includesNotes &&
                    part.option != &SaveOptions::includesAnswer);
    layout->addWidget(box);
  }
  if (contents.noteCount > 0 || contents.hasAnswer) {
    layout->addWidget(createPlainLabel(
        Text::tr("For a file with no notes and no answer, choose File → Export a copy for students."),
        "muted"));
  }

  auto* buttons = new QDialogButtonBox;
  buttons->addButton(Text::tr("Save"), QDialogButtonBox::AcceptRole)->setDefault(true);
  buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole);
  layout->addWidget(buttons);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  if (!co_await openDialog(dialog)) co_return std::nullopt;
  co_return options;
}

}  // namespace perceptron::ui
