#pragma once

#include "app/options/options.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/keyword_parser.h"

// Each parser converts the `text` of the option `name`, and throws a UsageError that names the option.

namespace perceptron::app {

/// Accepts any text but the empty string.
QString parseText(const QString& name, const QString& text);
/// Accepts one or more items, separated by commas.
QStringList parseList(const QString& name, const QString& text);
bool parseYesOrNo(const QString& name, const QString& text);
QString parseEncoding(const QString& name, const QString& text);
QString parseLanguage(const QString& name, const QString& text);
std::vector<double> parseNumbers(const QString& name, const QString& text);
/// Converts one-based point numbers to zero-based indices.
std::vector<PointIndex> parsePointIndices(const QString& name, const QString& text);
/// Removes duplicates. An empty list removes the derived features of a scene.
DerivedFeatures parseDerivedFeatures(const QString& name, const QString& text);
StepSelection parseStepSelection(const QString& name, const QString& text);
FigureSize parseFigureSize(const QString& name, const QString& text);

template <KeywordEnum Enum>
std::vector<Enum> parseKeywordList(const QString& name, const QString& text) {
  std::vector<Enum> values;
  for (const QString& keyword : parseList(name, QString(text).remove(' ')))
    values.push_back(ui::parseKeyword<Enum>(name, keyword));
  return values;
}

/// Returns a parser of integers from `minimum` to `maximum`.
template <class Integer = std::size_t>
auto createIntegerParser(std::size_t minimum, std::size_t maximum) {
  return [minimum, maximum](const QString& name, const QString& text) {
    return static_cast<Integer>(ui::parseInputInteger(name, text, minimum, maximum));
  };
}

inline std::uint32_t parseSeed(const QString& name, const QString& text) {
  return createIntegerParser<std::uint32_t>(0, UINT32_MAX)(name, text);
}

}  // namespace perceptron::app
