#include "ui/application/document/exercise_set.h"

#include <QRegularExpression>

#include "core/reading/cell.h"
#include "core/textbooks/setting_overrides.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/keyword_parser.h"
#include "ui/application/text/number_formatting.h"

namespace perceptron::ui {
namespace {

/// Calls `visit(name, settingsField, overridesField)` for each setting that generated exercises depend on,
/// except the algorithm and the seed.
template <class Visitor>
void visitExerciseSettings(Visitor visit) {
  visit("--pick", &Settings::sampleOrder, &SettingOverrides::sampleOrder);
  visit("--on-line", &Settings::tiePolicy, &SettingOverrides::tiePolicy);
  visit("--rate", &Settings::learningRate, &SettingOverrides::learningRate);
  visit("--bias", &Settings::bias, &SettingOverrides::bias);
  visit("--x0", &Settings::x0, &SettingOverrides::x0);
  visit("--start", &Settings::initialWeights, &SettingOverrides::initialWeights);
  visit("--update", &Settings::correction, &SettingOverrides::correction);
  visit("--min-margin", &Settings::minMargin, &SettingOverrides::minMargin);
  visit("--arithmetic", &Settings::arithmetic, &SettingOverrides::arithmetic);
  visit("--decay", &Settings::rateSchedule, &SettingOverrides::rateSchedule);
  visit("--shrink", &Settings::weightDecay, &SettingOverrides::weightDecay);
}

QString formatOptionValue(KeywordEnum auto value) { return toQString(getKeyword(value)); }
QString formatOptionValue(double value) { return formatEditable(value); }
QString formatOptionValue(const std::vector<double>& values) {
  return formatEditableList(values).remove(' ');
}

template <KeywordEnum Enum>
void parseOptionValue(const QString& name, const QString& text, std::optional<Enum>& field) {
  field = parseKeyword<Enum>(name, text);
}
void parseOptionValue(const QString& name, const QString& text, std::optional<double>& field) {
  field = parseInputNumber(name, text);
}
void parseOptionValue(const QString& name, const QString& text, std::optional<std::vector<double>>& field) {
  field = parseInputNumbers(name, text);
}

SettingOverrides parseExerciseOptions(const QString& text) {
  static const QRegularExpression separator(R"([\s=]+)");
  const QStringList tokens = normalizeInputText(text).split(separator, Qt::SkipEmptyParts);
  SettingOverrides overrides;
  for (qsizetype index = 0; index < tokens.size(); index += 2) {
    bool isKnown = false;
    const auto parseIfNamed = [&](const QString& name, auto& field) {
      if (tokens[index] != name) return;
      parseOptionValue(name, tokens.value(index + 1), field);
      isKnown = true;
    };
    visitExerciseSettings([&](const char* name, auto, auto field) { parseIfNamed(name, overrides.*field); });
    parseIfNamed("--table", overrides.rowKind);
    if (!isKnown) {
      throw UsageError(
          Message::tr("“%1” is not a worksheet option. Type the options as the worksheet prints them")
              .arg(createExcerpt(tokens[index].toStdString())));
    }
  }
  return overrides;
}

}  // namespace

ExerciseSetId identifyExerciseSet(const Settings& settings, RowKind rowKind, Textbook textbook) {
  ExerciseSetId id{textbook, settings.algorithm, settings.seed};
  const Scene preset = createExerciseSetScene(id);
  Settings actual = settings;
  // A smooth loss is always computed in floating point, so its arithmetic setting has no effect.
  if (getCapabilities(actual).isGradientRule) actual.arithmetic = preset.settings.arithmetic;
  QStringList options;
  visitExerciseSettings([&](const char* name, auto field, auto) {
    if (actual.*field != preset.settings.*field) options << name << formatOptionValue(actual.*field);
  });
  if (rowKind != preset.rowKind) options << "--table" << formatOptionValue(rowKind);
  id.options = options.join(' ');
  return id;
}

Scene createExerciseSetScene(const ExerciseSetId& id) {
  SettingOverrides overrides = parseExerciseOptions(id.options);
  overrides.textbook = id.textbook;
  overrides.algorithm = id.algorithm;
  overrides.seed = id.seed;
  Scene scene;
  scene.textbook = id.textbook;
  applyOverrides(scene.settings, scene.rowKind, overrides, *scene.data);
  return scene;
}

}  // namespace perceptron::ui
