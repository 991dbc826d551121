#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QRegularExpression>
#include <QScrollArea>

#include "ui/application/text/text.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {

Async<> showShortcuts(QWidget* parent, QList<QAction*> actions) {
  QList<QStringList> rows;
  for (const QAction* action : actions) {
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts().mid(0, 2))
      keys << key.toString(QKeySequence::NativeText);
    if (!keys.isEmpty())
      rows.append({keys.join(", "), action->text().section(QRegularExpression("[:：…(（]"), 0, 0)});
  }
  const int columnCount = std::clamp(parent->width() / (21 * parent->fontMetrics().height()), 1, 3);
  const auto rowsPerColumn = static_cast<int>((rows.size() + columnCount - 1) / columnCount);
  auto* content = new QWidget;
  auto* grid = new QGridLayout(content);
  grid->setHorizontalSpacing(14);
  for (int k = 0; k < rows.size(); ++k) {
    for (int cellIndex = 0; cellIndex < 2; ++cellIndex) {
      QLabel* label = createPlainLabel(rows[k][cellIndex], cellIndex == 0 ? "strong" : "");
      label->setWordWrap(false);
      grid->addWidget(label, k % rowsPerColumn, k / rowsPerColumn * 2 + cellIndex,
                      cellIndex == 0 ? Qt::AlignRight : Qt::AlignLeft);
    }
  }
  QDialog dialog(parent);
  dialog.setWindowTitle(Text::tr("Keyboard shortcuts"));
  auto* scrollArea = new QScrollArea;
  scrollArea->setFrameShape(QFrame::NoFrame);
  scrollArea->setWidget(content);
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(Text::tr("OK"), QDialogButtonBox::AcceptRole);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(scrollArea);
  layout->addWidget(buttons);
  dialog.ensurePolished();
  content->adjustSize();
  dialog.resize((content->sizeHint() + QSize(40, 80)).boundedTo(parent->size()));
  co_await openDialog(dialog);
}

}  // namespace perceptron::ui
