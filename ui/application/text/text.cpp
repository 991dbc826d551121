#include "ui/application/text/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace perceptron::ui {
namespace {

constexpr const char* chineseCataloguePath = ":/translations/perceptron-lab_zh_CN.qm";

}  // namespace

QString isolateBidiText(const QString& text) {
  const auto isRightToLeft = [](QChar c) {
    return c.direction() == QChar::DirR || c.direction() == QChar::DirAL;
  };
  if (std::ranges::none_of(text, isRightToLeft)) return text;
  const QChar leftToRightMark(0x200E);
  return leftToRightMark + text + leftToRightMark;
}

QString translateMessage(const Message& message) {
  return toQString(
      message.substituteArguments(QCoreApplication::translate("Message", message.pattern()).toStdString()));
}

QStringList listTranslations(const char* sourceText) {
  QStringList translations{sourceText};
  if (QTranslator translator; translator.load(chineseCataloguePath))
    translations << translator.translate("Text", sourceText);
  translations.removeAll(QString());
  return translations;
}

QString describeError(const std::exception& error) {
  if (const auto* projectError = dynamic_cast<const Error*>(&error))
    return translateMessage(projectError->message());
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return Text::tr("there is not enough memory");
  return QString::fromUtf8(error.what());
}

QString describeError(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    return describeError(error);
  }
}

void setLanguage(const QString& language) {
  QCoreApplication* app = QCoreApplication::instance();
  qDeleteAll(app->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  const QString requestedLanguage = language.isEmpty() ? QLocale::system().uiLanguages().value(0) : language;
  if (!requestedLanguage.startsWith("zh")) return;
  for (const QString& file : {QString(chineseCataloguePath),
                              QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm"}) {
    auto* translator = new QTranslator(app);
    if (translator->load(file)) QCoreApplication::installTranslator(translator);
  }
}

}  // namespace perceptron::ui
