#include "ui/application/view/preferences.h"

#include <QSettings>

#include "core/support/keywords.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {

Preferences Preferences::load() {
  const QSettings storage;
  const auto readKeyword = [&](const char* key) { return storage.value(key).toString().toStdString(); };
  Preferences preferences;
  preferences.theme = parseEnumKeyword<Theme>(readKeyword("theme")).value_or(preferences.theme);
  preferences.notation = parseEnumKeyword<Textbook>(readKeyword("notation")).value_or(preferences.notation);
  preferences.textbook = parseEnumKeyword<Textbook>(readKeyword("textbook"));
  preferences.textScale = std::clamp(storage.value("textPercent", 100).toInt(), 80, 150) / 100.0;
  preferences.isMotionReduced = storage.value("reducedMotion", preferences.isMotionReduced).toBool();
  preferences.snapsToGrid = storage.value("snap", preferences.snapsToGrid).toBool();
  preferences.language = storage.value("language").toString();
  return preferences;
}

void Preferences::save() const {
  QSettings storage;
  storage.setValue("theme", toQString(getKeyword(theme)));
  storage.setValue("notation", toQString(getKeyword(notation)));
  storage.setValue("textbook", textbook ? toQString(getKeyword(*textbook)) : QString());
  storage.setValue("textPercent", qRound(100 * textScale));
  storage.setValue("reducedMotion", isMotionReduced);
  storage.setValue("snap", snapsToGrid);
  storage.setValue("language", language);
}

}  // namespace perceptron::ui
