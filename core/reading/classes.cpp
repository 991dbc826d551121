#include "core/reading/classes.h"

#include <ranges>
#include <set>

namespace perceptron {
namespace {

/// Whether `value` equals an element of `pair`. Branchless, because labels in random order cause branch
/// mispredictions.
bool equalsEither(double value, const std::array<double, 2>& pair) {
  return static_cast<int>(value == pair[0]) + static_cast<int>(value == pair[1]) > 0;
}

/// Returns a key that is equal for all spellings of one class name.
std::string normalizeClassName(std::string_view name) {
  return name.size() > 2 || getClassNameSign(name) != 0 ? toLowerCase(name) : std::string(name);
}

/// Whether `a` is the positive class of the pair `a`, `b`.
bool isFirstClassPositive(const std::string& a, const std::string& b) {
  const auto first = parseNumber(a);
  const auto second = parseNumber(b);
  if (first && second) return *first > *second;
  if (getClassNameSign(a) * getClassNameSign(b) < 0) return getClassNameSign(a) > 0;
  if (a == "not " + b || b == "not " + a) return a.size() < b.size();
  return a > b;
}

}  // namespace

std::vector<LabelClass> listClasses(const Column& column, std::size_t limit) {
  std::vector<LabelClass> classes;
  std::array recentNumbers{std::nan(""), std::nan("")};
  std::set<double> seenNumbers;
  std::set<std::string_view> seenSpellings;
  std::set<std::string> seenNames;
  for (std::size_t row = 0; row < column.size() && classes.size() <= limit; ++row) {
    const double number = column.number(row);
    if (equalsEither(number, recentNumbers) || column.isMissing(row)) continue;
    recentNumbers = {number, recentNumbers[0]};
    const bool isNew = std::isnan(number)
                           ? seenSpellings.insert(column.textValue(row)).second &&
                                 seenNames.insert(normalizeClassName(column.textValue(row))).second
                           : seenNumbers.insert(number).second;
    if (isNew) classes.push_back({column.formatCell(row), row});
  }
  return classes;
}

std::vector<std::string> listClassNames(const std::vector<LabelClass>& classes) {
  return classes | std::views::transform(&LabelClass::name) | std::ranges::to<std::vector>();
}

std::size_t countRowsOfClass(const Column& column, std::string_view name) {
  const double number = parseNumber(name).value_or(std::nan(""));
  std::size_t rowCount = 0;
  for (std::size_t row = 0; row < column.size(); ++row)
    rowCount += column.number(row) == number || (!name.empty() && column.textValue(row) == name) ? 1 : 0;
  return rowCount;
}

std::size_t countFractionalClasses(const Column& column, const std::vector<LabelClass>& classes) {
  const auto hasFraction = [&](const LabelClass& c) {
    return std::abs(std::fmod(column.number(c.firstRow), 1)) > 0;
  };
  return static_cast<std::size_t>(std::ranges::count_if(classes, hasFraction));
}

int getClassNameSign(std::string_view name) {
  const std::optional<double> number = parseNumber(name);
  if (number == 1 || matchesKeyword(name, {"yes", "y", "true", "t", "pos", "positive", "+", "是", "正",
                                           "正例", "正类", "真"})) {
    return 1;
  }
  if (number == 0 || number == -1 ||
      matchesKeyword(name, {"no", "n", "false", "f", "neg", "negative", "-", "−", "否", "负", "负例", "反例",
                            "负类", "假"})) {
    return -1;
  }
  return 0;
}

bool areNumericSigns(const std::vector<LabelClass>& classes) {
  const auto isNumericSign = [](const LabelClass& c) {
    return parseNumber(c.name) && getClassNameSign(c.name) != 0;
  };
  return !classes.empty() && classes.size() <= 2 && std::ranges::all_of(classes, isNumericSign);
}

bool isSameClass(std::string_view a, std::string_view b) {
  const auto number = parseNumber(a);
  return number ? number == parseNumber(b) : normalizeClassName(a) == normalizeClassName(b);
}

bool containsClass(const std::vector<std::string>& classes, std::string_view name) {
  return std::ranges::any_of(classes, [&](const std::string& c) { return isSameClass(c, name); });
}

std::string getClassName(const Names& names, int y) {
  if (!names.classes.empty()) return names.classes.at(static_cast<std::size_t>(y));
  if (y > 0) return names.positive;
  return names.negative.empty() ? "not " + names.positive : names.negative;
}

std::vector<std::string> sortClassNames(std::vector<std::string> names) {
  std::ranges::sort(names);
  const auto isNumber = [](const std::string& name) { return parseNumber(name).has_value(); };
  if (std::ranges::all_of(names, isNumber))
    std::ranges::sort(names, {}, [](const std::string& name) { return parseNumber(name); });
  return names;
}

LabelMapping LabelMapping::fromNames(const Names& names) {
  return names.classes.empty() ? LabelMapping{names.positive, names.negative}
                               : LabelMapping{{}, {}, names.classes};
}

std::optional<int> LabelMapping::findLabel(std::string_view name) const {
  for (std::size_t k = 0; k < classes.size(); ++k) {
    if (isSameClass(name, classes[k])) return static_cast<int>(k);
  }
  if (!classes.empty()) return std::nullopt;
  if (isSameClass(name, positive)) return 1;
  return negative.empty() || isSameClass(name, negative) ? std::optional(-1) : std::nullopt;
}

std::optional<LabelMapping> inferBinaryMapping(const std::vector<LabelClass>& classes) {
  if (classes.empty() || classes.size() > 2) return std::nullopt;
  const std::string& a = classes.front().name;
  const std::string& b = classes.back().name;
  if (classes.size() == 1) return getClassNameSign(a) < 0 ? LabelMapping{"1", a} : LabelMapping{a, "-1"};
  return isFirstClassPositive(a, b) ? LabelMapping{a, b} : LabelMapping{b, a};
}

}  // namespace perceptron
