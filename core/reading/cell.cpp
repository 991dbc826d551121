#include "core/reading/cell.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace perceptron {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view digitCharacters = "0123456789";

/// Whether `text` denotes a missing value: "NA" or an equivalent, or a spreadsheet error.
bool isMissingValueMarker(std::string_view text) {
  constexpr std::size_t maxMarkerLength = 5;
  if (text.starts_with('#')) return isSpreadsheetError(text);
  if (text.starts_with("Err:"))
    return text.find_first_not_of(digitCharacters, 4) == std::string_view::npos;  // LibreOffice
  return text.size() <= maxMarkerLength && matchesKeyword(text, {"na", "n/a", "<na>", "nan", "null", "?"});
}

/// Returns the lower-case form of `c`. Handles only letters that take two bytes in UTF-8.
char32_t toLowerCaseCodePoint(char32_t c) {
  const auto isInRange = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if ((isInRange(U'À', U'Þ') && c != U'×') || isInRange(U'Α', U'Ω') || isInRange(U'А', U'Я')) return c + 0x20;
  if (isInRange(U'Ѐ', U'Џ')) return c + 0x50;
  // Latin Extended-A alternates between upper and lower case.
  if (isInRange(U'Ā', U'Į') || isInRange(U'Ŋ', U'Ŷ')) return c | 1;
  if (isInRange(U'Ĺ', U'Ň') || isInRange(U'Ź', U'Ž')) return c + c % 2;
  return c;
}

/// Returns a Number cell if all of `text` is a number with the decimal mark `mark`, or else a Text cell.
inline Cell parseWithDecimalMark(std::string_view text, char mark) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto parseResult = fast_float::from_chars_advanced(
      text.data(), end, value, fast_float::parse_options(fast_float::chars_format::general, mark));
  if (parseResult.ptr != end || parseResult.ec == std::errc::invalid_argument || std::isnan(value))
    return {Cell::Kind::Text};
  if (value == 0) {  // Underflow (1e-999) must be rejected as out of range, not read as 0. -0 becomes 0.
    const bool hasUnderflowed = text.find_first_of(digitCharacters.substr(1)) < text.find_first_of("eE");
    value = hasUnderflowed ? std::numeric_limits<double>::denorm_min() : 0;
  }
  return {Cell::Kind::Number, mark, value};
}

/// Converts typographic and full-width signs and digits to ASCII, and digit-grouping spaces to "'".
std::string convertToAscii(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, char>, 6> replacements{
      {{"−", '-'}, {"–", '-'}, {"\u00a0", '\''}, {"\u202f", '\''}, {"\u2009", '\''}, {"’", '\''}}};
  std::string ascii;
  while (!text.empty()) {
    const auto replacement =
        std::ranges::find_if(replacements, [&](const auto& pair) { return text.starts_with(pair.first); });
    if (replacement != replacements.end()) {
      ascii += replacement->second;
      text.remove_prefix(replacement->first.size());
    } else if (text.size() > 2 && text.starts_with("\xEF\xBC")) {  // U+FF00 onward is in ASCII order.
      ascii += static_cast<char>(' ' + (text[2] & 0x3F));
      text.remove_prefix(3);
    } else {
      ascii += text[0];
      text.remove_prefix(1);
    }
  }
  return ascii;
}

/// Removes unambiguous thousands separators, as in "1,300.5", "1.300.000" or "1'300", but not "1,300".
void removeThousandsSeparators(std::string& number) {
  const std::size_t firstDigitIndex = number.find_first_of(digitCharacters);
  const std::size_t separatorIndex = number.find_first_not_of(digitCharacters, firstDigitIndex);
  if (separatorIndex == std::string::npos || separatorIndex - firstDigitIndex > 3 ||
      number[firstDigitIndex] == '0')
    return;
  const char separator = number[separatorIndex];
  std::size_t end = separatorIndex;
  while (end < number.size() && number[end] == separator &&
         std::min(number.find_first_not_of(digitCharacters, end + 1), number.size()) == end + 4) {
    end += 4;
  }
  const bool hasDecimalMarkNext =
      end < number.size() && number[end] != separator && (number[end] == '.' || number[end] == ',');
  const bool isUnambiguous = separator == '\'' || ((separator == '.' || separator == ',') &&
                                                   (hasDecimalMarkNext || end > separatorIndex + 4));
  if (isUnambiguous && (hasDecimalMarkNext || end == number.size())) std::erase(number, separator);
}

}  // namespace

Cell parseCell(std::string_view text) {
  if (text.empty()) return {};
  if (const Cell asciiCell = parseWithDecimalMark(text, '.'); asciiCell.kind == Cell::Kind::Number)
    return asciiCell;
  if (isMissingValueMarker(text)) return {};

  std::string ascii = convertToAscii(text);
  if (ascii.starts_with('+') && !ascii.starts_with("+-")) ascii.erase(0, 1);
  removeThousandsSeparators(ascii);
  return parseWithDecimalMark(ascii, ascii.contains(',') ? ',' : '.');
}

Cell parseCell(std::string_view text, char decimalMark) {
  const Cell cell = parseCell(text);
  const bool hasOtherMark = cell.mark != decimalMark && std::ranges::count(text, cell.mark) == 1;
  if (cell.kind != Cell::Kind::Number || !hasOtherMark) return cell;
  if (!mayHaveThousandsSeparator(text)) return {Cell::Kind::Text};
  std::string integerText(text);
  std::erase(integerText, cell.mark);
  return parseCell(integerText);
}

bool isSpreadsheetError(std::string_view text) {
  if (!text.starts_with('#')) return false;
  const bool isUpperCaseToken =
      std::ranges::none_of(text, [](char c) { return c == ' ' || (c >= 'a' && c <= 'z'); });
  const bool hasPunctuation = text.size() > 3 && text.find_first_of("/!?") != std::string_view::npos;
  return (isUpperCaseToken && hasPunctuation) ||
         matchesKeyword(text,
                        {"#n/a", "#nv", "#yok", "#brak", "#hiányzik", "#nedostupný", "#není_k_dispozici"});
}

std::optional<double> parseNumber(std::string_view text) {
  const Cell cell = parseCell(trimWhitespace(text));
  return cell.kind == Cell::Kind::Number ? std::optional(cell.value) : std::nullopt;
}

std::string_view trimWhitespace(std::string_view text) {
  const auto isVisibleAscii = [](char c) { return c > ' ' && c <= '~'; };
  std::size_t previousSize = 0;
  while (!text.empty() && !(isVisibleAscii(text.front()) && isVisibleAscii(text.back())) &&
         text.size() != previousSize) {
    previousSize = text.size();
    for (const std::string_view space :
         {" "sv, "\t"sv, "\n"sv, "\r"sv, "\x1a"sv, "\u00a0"sv, "\u3000"sv, "\u200b"sv, "\ufeff"sv}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string toLowerCase(std::string_view text) {
  std::string lower(text);
  for (std::size_t k = 0; k < lower.size(); ++k) {
    const char c = lower[k];
    if (c >= 'A' && c <= 'Z') lower[k] = static_cast<char>(c - 'A' + 'a');
    if ((c & 0xE0) != 0xC0 || k + 1 == lower.size()) continue;
    const char32_t letter =
        toLowerCaseCodePoint(static_cast<char32_t>((c & 0x1F) << 6 | (lower[k + 1] & 0x3F)));
    lower[k] = static_cast<char>(0xC0 | letter >> 6);
    lower[++k] = static_cast<char>(0x80 | (letter & 0x3F));
  }
  return lower;
}

bool mayHaveThousandsSeparator(std::string_view number) {
  number.remove_prefix(std::min(number.find_first_of(digitCharacters), number.size()));
  const std::size_t markIndex = number.find_first_not_of(digitCharacters);
  return markIndex <= 3 && number.front() != '0' && number.size() == markIndex + 4 &&
         number.find_first_not_of(digitCharacters, markIndex + 1) == std::string_view::npos;
}

bool looksNumeric(std::string_view text) {
  const std::size_t firstDigitIndex = text.find_first_of(digitCharacters);
  if (firstDigitIndex == std::string_view::npos) return false;
  if (text.substr(0, firstDigitIndex).find_first_not_of("+-(' $€£¥−<>~≈") != std::string_view::npos)
    return false;
  const std::size_t end = std::min(text.find_first_not_of("0123456789.,' )", firstDigitIndex), text.size());
  const bool isDate = std::ranges::count(text, '.') >= 2 && !text.contains(',');
  const std::string_view suffix = trimWhitespace(text.substr(end));
  const bool hasSpacedDigits =
      suffix.find_first_not_of("0123456789.,%€\u00a0\u202f") == std::string_view::npos;
  const bool isFraction = suffix.size() > 1 && suffix[0] == '/' &&
                          suffix.find_first_not_of(digitCharacters, 1) == std::string_view::npos;
  const bool hasUnit = matchesKeyword(
      suffix, {"-", "mm", "cm", "m", "km", "mg", "g", "kg", "ml", "°", "°c", "元", "岁", "分"});
  return !isDate && (hasSpacedDigits || isFraction || hasUnit);
}

std::string createExcerpt(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 40);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // UTF-8 continuation
  std::string prefix(text.substr(0, length));
  std::ranges::replace_if(prefix, [](char c) { return c >= 0 && c < ' '; }, ' ');
  return length < text.size() ? prefix + "…" : prefix;
}

std::string joinExcerpts(const std::vector<std::string>& texts) {
  constexpr std::size_t maxExcerptCount = 8;
  std::string list;
  for (std::size_t k = 0; k < std::min(texts.size(), maxExcerptCount); ++k)
    list += (k > 0 ? ", " : "") + createExcerpt(texts[k]);
  return texts.size() > maxExcerptCount ? list + ", … (" + std::to_string(texts.size()) + ')' : list;
}

bool matchesKeyword(std::string_view text, std::initializer_list<std::string_view> keywords) {
  return std::ranges::contains(keywords, toLowerCase(text));
}

}  // namespace perceptron
