#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QStringDecoder>

#include "ui/application/text/text.h"
#include "ui/window/dialogs/importing.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// Returns some complete lines, starting at the line with the first non-ASCII byte, where encodings differ.
QByteArray extractSample(const QByteArray& bytes) {
  constexpr qsizetype maxLength = 2048;
  const auto* firstNonAscii = std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; });
  if (firstNonAscii == bytes.end() || bytes.left(maxLength).contains('\0')) return bytes.left(maxLength);
  const QByteArray sample = bytes.mid(bytes.lastIndexOf('\n', firstNonAscii - bytes.begin()) + 1, maxLength);
  return sample.size() == maxLength && sample.contains('\n') ? sample.left(sample.lastIndexOf('\n')) : sample;
}

/// Decodes the first two lines of `sample`. Returns an empty string if it is not valid text in `encoding`.
QString decodePreview(const QByteArray& sample, const char* encoding) {
  QStringDecoder decoder(encoding);
  if (!decoder.isValid()) return {};
  const QString text = decoder(sample);
  if (decoder.hasError() || text.contains(QChar::ReplacementCharacter) || text.contains(QChar(0))) return {};
  return text.section('\n', 0, 0).simplified() + "   ¶   " + text.section('\n', 1, 1).simplified();
}

}  // namespace

Async<QString> askForEncoding(QWidget* parent, const QByteArray& bytes) {
  constexpr int previewWidth = 420;
  const std::vector<std::pair<const char*, QString>> encodings{{"GB18030", Text::tr("Simplified Chinese")},
                                                               {"Big5", Text::tr("Traditional Chinese")},
                                                               {"windows-1252", Text::tr("Western European")},
                                                               {"windows-1250", Text::tr("Central European")},
                                                               {"windows-1251", Text::tr("Cyrillic")},
                                                               {"Shift_JIS", Text::tr("Japanese")},
                                                               {"EUC-KR", Text::tr("Korean")},
                                                               {"UTF-16LE", Text::tr("Unicode")}};
  QDialog dialog(parent);
  dialog.setWindowTitle(Text::tr("Choose the encoding"));
  auto* grid = new QGridLayout(&dialog);
  grid->setHorizontalSpacing(14);
  grid->setColumnMinimumWidth(1, previewWidth);
  grid->addWidget(
      createPlainLabel(Text::tr("This file is not UTF-8 text. Click the encoding in which it reads well.")),
      0, 0, 1, 2);
  const QByteArray sample = extractSample(bytes);
  QString selectedEncoding;
  for (const auto& [encoding, script] : encodings) {
    const QString text = decodePreview(sample, encoding);
    auto* button = new QPushButton(QString("%1 (%2)").arg(script, encoding));
    button->setAutoDefault(false);
    button->setEnabled(!text.isEmpty());
    QLabel* preview =
        text.isEmpty()
            ? createPlainLabel(Text::tr("not text in this encoding"), "muted")
            : createPlainLabel(dialog.fontMetrics().elidedText(text, Qt::ElideRight, previewWidth));
    preview->setWordWrap(false);
    preview->setBuddy(button);
    QObject::connect(button, &QPushButton::clicked, &dialog, [&, name = encoding] {
      selectedEncoding = name;
      dialog.accept();
    });
    grid->addWidget(button, grid->rowCount(), 0);
    grid->addWidget(preview, grid->rowCount() - 1, 1);
  }
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  grid->addWidget(buttons, grid->rowCount(), 0, 1, 2);
  co_await openDialog(dialog);
  co_return selectedEncoding;
}

}  // namespace perceptron::ui
