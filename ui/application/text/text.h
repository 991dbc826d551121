#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "core/support/message.h"

namespace perceptron::ui {

/// The single translation context for the application's strings.
struct Text {
  Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Converts UTF-8 text to a QString.
inline QString toQString(std::string_view utf8) { return QString::fromUtf8(utf8.data(), std::ssize(utf8)); }

inline bool isAsciiLetter(QChar c) { return c.unicode() < 0x80 && c.isLetter(); }

/// Encloses user text in left-to-right marks if it has right-to-left characters, so that adjacent signs and
/// brackets keep their order.
QString isolateBidiText(const QString& text);

/// Translates a message of the core library and substitutes its arguments.
QString translateMessage(const Message& message);

/// `sourceText`, a string of Text::tr(), in every supported language.
QStringList listTranslations(const char* sourceText);

/// An error whose message is already translated and starts with the file path.
class FileError : public std::runtime_error {
 public:
  FileError(const QString& path, const QString& cause)
      : std::runtime_error((path + ": " + cause).toStdString()) {}
};

/// Returns the user-facing message for an exception.
QString describeError(const std::exception& error);
QString describeError(const std::exception_ptr& failure);

/// Sets the interface language to "en" or "zh_CN". An empty `language` selects the system language.
void setLanguage(const QString& language);

}  // namespace perceptron::ui
