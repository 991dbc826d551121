#include "app/options/value_parsers.h"

#include "core/data/limits.h"
#include "ui/application/io/data_file.h"

namespace perceptron::app {

QString parseText(const QString& name, const QString& text) {
  if (text.isEmpty()) throw UsageError(Message::tr("%1 must not be empty").arg(name.toStdString()));
  return text;
}

QStringList parseList(const QString& name, const QString& text) {
  QStringList items = text.split(',', Qt::SkipEmptyParts);
  parseText(name, items.value(0));
  return items;
}

bool parseYesOrNo(const QString& name, const QString& text) {
  if (text != "yes" && text != "no")
    throw UsageError(Message::tr("%1 must be one of: %2").arg(name.toStdString()).arg("yes, no"));
  return text == "yes";
}

QString parseEncoding(const QString& name, const QString& text) {
  ui::decodeText({}, parseText(name, text));  // Throws UsageError for an unknown encoding.
  return text;
}

QString parseLanguage(const QString& name, const QString& text) {
  if (text != "en" && text != "zh_CN")
    throw UsageError(Message::tr("%1 must be one of: %2").arg(name.toStdString()).arg("en, zh_CN"));
  return text;
}

std::vector<double> parseNumbers(const QString& name, const QString& text) {
  return ui::parseInputNumbers(name, text);
}

std::vector<PointIndex> parsePointIndices(const QString& name, const QString& text) {
  return ui::parseInputPoints(name, text, limits::maxPoints);
}

DerivedFeatures parseDerivedFeatures(const QString& name, const QString& text) {
  DerivedFeatures features;
  if (text.isEmpty()) return features;
  for (const DerivedFeature feature : parseKeywordList<DerivedFeature>(name, text)) {
    if (!std::ranges::contains(features, feature)) features.push_back(feature);
  }
  return features;
}

StepSelection parseStepSelection(const QString& name, const QString& text) {
  const auto parseStep = [&](const QString& step) -> std::size_t {
    return step == "last" ? limits::maxUpdates : ui::parseInputInteger(name, step, 0, limits::maxUpdates);
  };
  if (text == "all") return ui::StepRange{0, limits::maxUpdates};
  const QStringList bounds = text.split('-');
  if (bounds.size() == 2 && !bounds[0].isEmpty())
    return ui::StepRange{parseStep(bounds[0]), parseStep(bounds[1])};
  return parseStep(text);
}

FigureSize parseFigureSize(const QString& name, const QString& text) {
  ui::ExportJob job;
  ui::parseExportSize(job, name, text);
  return {job.size, job.printSize};
}

}  // namespace perceptron::app
