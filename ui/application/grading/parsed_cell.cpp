#include "ui/application/grading/parsed_cell.h"

#include <QRegularExpression>

#include "core/data/limits.h"

namespace perceptron::ui {
namespace {

const QString unsignedNumber = R"((?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:e[-+]?\d{1,3})?)";
const QString numberOrFraction = unsignedNumber + "(?:/" + unsignedNumber + ")?";

QRegularExpression compileFullMatch(const QString& pattern) {
  return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                            QRegularExpression::CaseInsensitiveOption);
}

/// Parses a decimal number or a fraction. Returns nothing if it is malformed or out of range.
std::optional<Decimal> parseWrittenNumber(QString text) {
  static const QRegularExpression number = compileFullMatch("[-+]?" + numberOrFraction);
  if (!text.contains(number)) return std::nullopt;
  text = text.toLower().remove('+');
  const std::optional<Decimal> numerator = Decimal::parse(text.section('/', 0, 0).toStdString());
  if (!numerator || !limits::isValidMagnitude(numerator->toDouble())) return std::nullopt;
  if (!text.contains('/')) return numerator;
  const std::optional<Decimal> denominator = parseWrittenNumber(text.section('/', 1));
  if (!denominator || denominator->sign() == 0) return std::nullopt;
  // A fraction is exact, so it gets more decimal places than any rounded value has.
  return Decimal(divideToDouble(*numerator, *denominator)) * Decimal::fromInteger(1'000'000'000'000, -12);
}

/// Parses a vector or a scalar, such as "(3, −3)ᵀ", "−[1 2]" or "3".
std::optional<ParsedCell> parseNumberList(QString text) {
  static const QRegularExpression bracketed =
      compileFullMatch(R"(([-+]?)\s*[(\[<]+([^()\[\]]*)[)\]>]+\s*[T']?)");
  static const QRegularExpression spacedSign(R"((^|[,;]\s*)([-+])\s+)");
  static const QRegularExpression separators(R"([\s,;]+)");
  const QRegularExpressionMatch match = bracketed.match(text);
  ParsedCell parsed{.kind = ParsedCell::Kind::Numbers, .hasBrackets = match.hasMatch()};
  if (match.hasMatch()) text = match.captured(2).trimmed();
  for (const QString& part : text.replace(spacedSign, "\\1\\2").split(separators, Qt::SkipEmptyParts)) {
    const std::optional<Decimal> number = parseWrittenNumber(part);
    if (!number) return std::nullopt;
    parsed.numbers.push_back(match.captured(1) == "-" ? -*number : *number);
  }
  return parsed.numbers.empty() ? std::nullopt : std::optional(parsed);
}

/// Parses the label of a row, such as "Epoch 2" or "第2轮", as a number whose `name` is the unit.
std::optional<ParsedCell> parseCounter(const QString& text) {
  static const QRegularExpression english =
      compileFullMatch(R"((epoch|pass|step|iter(?:ation)?) ?#?(\d{1,7}):?)");
  static const QRegularExpression chinese = compileFullMatch(R"(第 ?(\d{1,7}) ?([轮遍步]):?)");
  if (const QRegularExpressionMatch match = english.match(text); match.hasMatch())
    return ParsedCell{
        ParsedCell::Kind::Numbers, {Decimal::fromInteger(match.captured(2).toInt())}, match.captured(1)};
  if (const QRegularExpressionMatch match = chinese.match(text); match.hasMatch())
    return ParsedCell{
        ParsedCell::Kind::Numbers, {Decimal::fromInteger(match.captured(1).toInt())}, match.captured(2)};
  return std::nullopt;
}

/// Parses a blank marker, a dash, a plus sign, a yes/no word or a point name.
std::optional<ParsedCell> parseKeywordCell(const QString& text) {
  static const QRegularExpression blankKeyword =
      compileFullMatch(R"(|n/?a|start|init(ial)?|final|result|end|初始(值|化)?|开始|起点|最终|结果)");
  static const QRegularExpression dash = compileFullMatch("-+|/");
  static const QRegularExpression yes =
      compileFullMatch("y|yes|true|ok|right|correct|updated?|[✓✔√☑]|是|对|正确|更新");
  static const QRegularExpression no = compileFullMatch(
      R"(n|no|false|none|wrong|incorrect|no ?(change|update)|same|unchanged|[✗✘×x]|否|错|错误|无|不更新|不变)");
  static const QRegularExpression point = compileFullMatch(R"((?:x|p|#|point ?|点)\(?(\d{1,7})\)?)");
  if (text.contains(blankKeyword)) return ParsedCell{};
  if (text.contains(dash)) return ParsedCell{ParsedCell::Kind::Dash};
  if (text == "+") return ParsedCell{ParsedCell::Kind::Numbers, {Decimal::fromInteger(1)}};
  if (text.contains(yes) || text.contains(no))
    return ParsedCell{ParsedCell::Kind::YesOrNo, {Decimal::fromInteger(text.contains(yes) ? 1 : 0)}};
  const QRegularExpressionMatch match = point.match(text);
  return match.hasMatch() ? std::optional(ParsedCell{ParsedCell::Kind::PointName,
                                                     {Decimal::fromInteger(match.captured(1).toInt())}})
                          : std::nullopt;
}

}  // namespace

std::optional<ParsedCell> parseLinearForm(QString text) {
  static const QRegularExpression term("([-+]|^)(" + numberOrFraction +
                                       R"()?[·*×]?(?:[xpf](?:\((\d{1,3})\)|(\d{1,3}))|([xyz]))?)");
  text.remove(' ');
  if (text.endsWith("=0")) text.chop(2);
  ParsedCell parsed{ParsedCell::Kind::Formula, {Decimal()}};
  for (qsizetype offset = 0; offset < text.size();) {
    const auto match = term.match(text, offset, QRegularExpression::NormalMatch,
                                  QRegularExpression::AnchorAtOffsetMatchOption);
    const QString axis = match.captured(5);
    const std::size_t termIndex =
        axis.isEmpty() ? (match.captured(3) + match.captured(4)).toUInt() : 1U + axis.front().unicode() - 'x';
    const bool hasCoefficient = !match.captured(2).isEmpty();
    const std::optional<Decimal> coefficient =
        parseWrittenNumber(match.captured(1) + (hasCoefficient ? match.captured(2) : "1"));
    if (!match.hasMatch() || (!hasCoefficient && termIndex == 0) || !coefficient) return std::nullopt;
    parsed.numbers.resize(std::max(parsed.numbers.size(), termIndex + 1));
    parsed.numbers[termIndex] += *coefficient;
    offset = match.capturedEnd();
  }
  return parsed.numbers.size() > 1 ? std::optional(parsed) : std::nullopt;
}

ParsedCell parseAnswerCell(const QString& text) {
  static const QRegularExpression comparison(R"((?<=[\d)])\s*(?:[<>≤≥]|<=|>=)\s*(?:-?[\d.]+|θ)$)");
  static const QRegularExpression sum(R"([\d)]\s*[-+·*×]|^[-+(\[\d.,\s)\]]+$)");
  static const QRegularExpression digit(R"(\d|^-?x ?[-+] ?y$)");
  const QString valueText = QString(text).remove(comparison).trimmed();
  std::optional<ParsedCell> parsed = parseKeywordCell(valueText);
  if (!parsed) parsed = parseNumberList(valueText);
  if (!parsed) parsed = parseCounter(valueText);
  // A single letter is a heading, not a linear form.
  if (!parsed && valueText.contains(digit)) parsed = parseLinearForm(valueText);
  if (parsed) {
    parsed->hasCalculation = text.contains(comparison);
    return *parsed;
  }
  if (!valueText.contains('=')) return {ParsedCell::Kind::Text};
  // In a written-out calculation, only the result after the last equals sign is used.
  ParsedCell result = parseAnswerCell(valueText.section('=', -1));
  result.name = valueText.section('=', 0, 0).trimmed();
  result.hasCalculation = text.contains(comparison) || valueText.section('=', 0, -2).trimmed().contains(sum);
  ParsedCell nameCell = parseAnswerCell(result.name);
  if (nameCell.kind != ParsedCell::Kind::PointName || result.numbers.size() <= 1) return result;
  nameCell.coordinates = std::move(result.numbers);
  return nameCell;
}

}  // namespace perceptron::ui
