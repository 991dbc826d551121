#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include "ui/application/text/text.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/widgets/action.h"

namespace perceptron::ui {
namespace {

Async<QString> openInLastDirectory(QFileDialog& dialog, const QString& fileName) {
  dialog.setDirectory(QSettings().value("folder", QDir::currentPath()).toString());
  if (!fileName.isEmpty()) dialog.selectFile(fileName);
  if (!co_await openDialog(dialog)) co_return {};
  const QString path = dialog.selectedFiles().value(0);
  rememberDialogDirectory(path);
  co_return path;
}

}  // namespace

void rememberDialogDirectory(const QString& path) {
  QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

Async<QString> askForSavePath(QWidget* parent, QString title, QString suggestedName, QString extension) {
  QFileDialog dialog(parent, title, {}, "*." + extension);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(extension);
  const QString path = co_await openInLastDirectory(dialog, suggestedName + '.' + extension);
  if (path.isEmpty() || path.endsWith('.' + extension, Qt::CaseInsensitive)) co_return path;
  // QFileDialog treats a name such as "example 2.1" as already having an extension.
  const QString fullPath = path + '.' + extension;
  if (!co_await confirmOverwrite(parent, QStringList(fullPath))) co_return {};
  co_return fullPath;
}

Async<QString> askForOpenPath(QWidget* parent, QString title, QString filter) {
  QFileDialog dialog(parent, title, {}, filter);
  dialog.setFileMode(QFileDialog::ExistingFile);
  co_return co_await openInLastDirectory(dialog, {});
}

Async<bool> confirmOverwrite(QWidget* parent, QStringList paths) {
  const auto existing =
      std::ranges::find_if(paths, [](const QString& path) { return QFileInfo::exists(path); });
  if (existing == paths.end()) co_return true;
  QMessageBox box(QMessageBox::Question, "Perceptron Lab",
                  Text::tr("%1 already exists. Replace it?").arg(QFileInfo(*existing).fileName()),
                  QMessageBox::Yes | QMessageBox::No, parent);
  box.setTextFormat(Qt::PlainText);
  box.setDefaultButton(QMessageBox::No);
  co_await openDialog(box);
  co_return box.standardButton(box.clickedButton()) == QMessageBox::Yes;
}

}  // namespace perceptron::ui
