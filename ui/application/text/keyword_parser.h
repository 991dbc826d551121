#pragma once

#include <QStringList>

#include "core/support/keywords.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {

/// The keywords of all values of `Enum`, separated by commas.
template <KeywordEnum Enum>
QString listKeywords() {
  QStringList keywords;
  for (const Enum value : listEnumValues<Enum>()) keywords << toQString(getKeyword(value));
  return keywords.join(", ");
}

/// Throws UsageError, which names `field` and lists the keywords, if `text` is not one of them.
template <KeywordEnum Enum>
Enum parseKeyword(const QString& field, const QString& text) {
  if (const std::optional<Enum> value = parseEnumKeyword<Enum>(text.toStdString())) return *value;
  throw UsageError(
      Message::tr("%1 must be one of: %2").arg(field.toStdString()).arg(listKeywords<Enum>().toStdString()));
}

}  // namespace perceptron::ui
