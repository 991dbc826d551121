#include "ui/application/text/input_parsing.h"

#include <QRegularExpression>

#include "core/data/limits.h"
#include "core/reading/cell.h"
#include "ui/application/text/number_formatting.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Splits a list or vector into its items, discarding brackets and a trailing transpose symbol.
QStringList splitListItems(const QString& text) {
  static const QRegularExpression transposeSuffix(R"((?<=[)\]])\^?T\s*$)");
  static const QRegularExpression spacedSlash(R"(\s*/\s*)");
  static const QRegularExpression separators(R"([\s,;()\[\]]+)");
  return normalizeInputText(text)
      .remove(transposeSuffix)
      .replace(spacedSlash, "/")
      .split(separators, Qt::SkipEmptyParts);
}

/// Parses "a/b". Throws UsageError if b is 0 or the quotient has no exact decimal representation.
double parseRatio(const QString& field, const QString& text) {
  const Decimal numerator(parseInputNumber(field, text.section('/', 0, 0)));
  const Decimal denominator(parseInputNumber(field, text.section('/', 1)));
  if (denominator.sign() == 0)
    throw UsageError(Message::tr("%1: the denominator of %2 is 0")
                         .arg(field.toStdString())
                         .arg(createExcerpt(text.toStdString())));
  const Decimal value(divideToDouble(numerator, denominator));
  if (value * denominator == numerator) return parseInputNumber(field, toQString(value.str()));
  throw UsageError(
      Message::tr("%1: %2 has no exact decimal representation. Enter an approximation, such as %3")
          .arg(field.toStdString())
          .arg(createExcerpt(text.toStdString()))
          .arg(value.roundToDigits(4).str()));
}

}  // namespace

QString normalizeInputText(const QString& text) {
  constexpr QStringView punctuation = u"。、【】〔〕「」−–—‐⁄";
  constexpr QStringView replacements = u".,[][][]----/";
  // Normalization would merge an exponent or a vulgar fraction with the preceding digits ("10²" into "102"),
  // so a "?" is inserted to make the number invalid.
  static const QRegularExpression superscriptOrFractionAfterDigit("(?<=[0-9])(?=[⁰¹²³⁴-⁹¼-¾⅐-⅞])");
  QString normalized =
      QString(text).replace(superscriptOrFractionAfterDigit, "?").normalized(QString::NormalizationForm_KC);
  normalized.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
  for (QChar& c : normalized) {
    if (const qsizetype index = c.unicode() < 0x80 ? -1 : punctuation.indexOf(c); index >= 0)
      c = replacements[index];
  }
  return normalized;
}

double parseInputNumber(const QString& field, const QString& text) {
  const QString normalized = normalizeInputText(text).trimmed();
  if (normalized.count('/') == 1 && !normalized.startsWith('/') && !normalized.endsWith('/'))
    return parseRatio(field, normalized);
  const std::string input = normalized.toStdString();
  const Cell cell = parseCell(input);
  if (cell.kind != Cell::Kind::Number || (cell.mark == ',' && mayHaveThousandsSeparator(input))) {
    throw UsageError(
        Message::tr("%1: “%2” is not a plain number").arg(field.toStdString()).arg(createExcerpt(input)));
  }
  if (!limits::isValidMagnitude(cell.value)) {
    throw UsageError(Message::tr("%1: a number must be 0 or have a magnitude from 1e-100 to 1e100")
                         .arg(field.toStdString()));
  }
  return cell.value;
}

double parseInputFraction(const QString& field, const QString& text) {
  const QString input = normalizeInputText(text).trimmed();
  const bool isPercentage = input.endsWith('%');
  const double number = parseInputNumber(field, isPercentage ? input.chopped(1) : input);
  const double fraction = isPercentage ? (Decimal(number) * Decimal::fromInteger(1, -2)).toDouble() : number;
  if (fraction < 0 || fraction >= 1)
    throw UsageError(
        Message::tr("%1 must be a fraction that is at least 0 and less than 1, such as 0.2 or 20%")
            .arg(field.toStdString()));
  return fraction;
}

std::size_t parseInputInteger(const QString& field, const QString& text, std::size_t minimum,
                              std::size_t maximum) {
  static const QRegularExpression thousandsPattern("^\\s*\\d{1,3}(,\\d{3})+\\s*$");
  QString input = normalizeInputText(text);
  const double value = parseInputNumber(field, input.contains(thousandsPattern) ? input.remove(',') : input);
  if (value < static_cast<double>(minimum) || value > static_cast<double>(maximum) ||
      value != std::floor(value)) {
    throw UsageError(Message::tr("%1 must be an integer from %2 to %3")
                         .arg(field.toStdString())
                         .arg(minimum)
                         .arg(formatCount(maximum).toStdString()));
  }
  return static_cast<std::size_t>(value);
}

PointIndex parseInputPoint(const QString& field, const QString& text, std::size_t pointCount) {
  static const QRegularExpression pointNamePattern(R"(^\s*[xXpP][_^]?\(?(\d+)\)?\s*$)");
  return static_cast<PointIndex>(
      parseInputInteger(field, normalizeInputText(text).replace(pointNamePattern, "\\1"), 1, pointCount) - 1);
}

std::vector<PointIndex> parseInputPoints(const QString& field, const QString& text, std::size_t pointCount) {
  std::vector<PointIndex> indices;
  for (const QString& item : splitListItems(text))
    indices.push_back(parseInputPoint(field, item, pointCount));
  return indices;
}

std::vector<double> parseInputNumbers(const QString& field, const QString& text, std::size_t expectedCount) {
  std::vector<double> values;
  for (const QString& item : splitListItems(text)) values.push_back(parseInputNumber(field, item));
  if (expectedCount != 0 && values.size() != expectedCount) {
    throw UsageError(Message::tr("%1: expected %2 numbers, found %3")
                         .arg(field.toStdString())
                         .arg(expectedCount)
                         .arg(values.size()));
  }
  return values;
}

}  // namespace perceptron::ui
