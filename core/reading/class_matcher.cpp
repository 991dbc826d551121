#include "core/reading/class_matcher.h"

#include "core/reading/column_checks.h"

namespace perceptron {

bool ClassMatcher::isKnownClass(std::string_view name) const {
  if (!preprocessing_.names.classes.empty())
    return containsClass(preprocessing_.names.classes, name) ||
           containsClass(preprocessing_.otherClasses, name);
  return isSameClass(name, preprocessing_.names.positive) ||
         isSameClass(name, getClassName(preprocessing_.names, -1)) ||
         containsClass(preprocessing_.otherClasses, name);
}

bool ClassMatcher::isRecognizedClass(std::string_view name, const LabelMapping& mapping) const {
  return isKnownClass(name) || isSameClass(name, mapping.positive) || isSameClass(name, mapping.negative);
}

LabelMapping ClassMatcher::resolveClassNames(const std::vector<std::string>& classes) const {
  const Names& names = preprocessing_.names;
  LabelMapping mapping = LabelMapping::fromNames(names);
  if (!mapping.classes.empty()) return mapping;
  // One file may use 0 or "no" where the other uses -1.
  const bool haveOppositeSigns = getClassNameSign(names.positive) * getClassNameSign(names.negative) < 0;
  for (const std::string& name : classes) {
    if (!haveOppositeSigns || classes.size() > 2 || isKnownClass(name) || getClassNameSign(name) == 0)
      continue;
    std::string& synonym =
        getClassNameSign(name) == getClassNameSign(names.positive) ? mapping.positive : mapping.negative;
    if (!containsClass(classes, synonym)) synonym = name;
  }

  // The request gives this table's names for the classes. It cannot swap the preprocessing's positive and
  // negative classes.
  const bool renamesPositive = !request_.positive.empty() && (!isKnownClass(request_.positive) ||
                                                              !containsClass(classes, mapping.positive));
  if (renamesPositive && !isSameClass(request_.positive, names.negative))
    mapping.positive = request_.positive;
  if (!request_.negative.empty() && !isSameClass(request_.negative, mapping.positive)) {
    mapping.negative = request_.negative;
  } else if (isSameClass(request_.positive, mapping.positive) && classes.size() <= 2 &&
             (!containsClass(classes, mapping.negative) || isSameClass(mapping.negative, mapping.positive))) {
    mapping.negative.clear();
  }
  return mapping;
}

bool ClassMatcher::matchesColumn(const Column& column) const {
  const std::vector<std::string> classes = listClassNames(listClasses(column));
  const LabelMapping mapping = resolveClassNames(classes);
  const auto isClass = [&](const std::string& name) { return isRecognizedClass(name, mapping); };
  if (!request_.positive.empty() && classes.size() == 2 && containsClass(classes, request_.positive))
    return true;
  return column.isNumeric() ? std::ranges::all_of(classes, isClass) : std::ranges::any_of(classes, isClass);
}

LabelMapping ClassMatcher::createMapping(const Table& table, std::size_t label) const {
  const std::vector<std::string> classes = listClassNames(listValidatedClasses(table, label));
  const LabelMapping mapping = resolveClassNames(classes);
  if (!mapping.classes.empty()) {
    const auto unknownClass =
        std::ranges::find_if_not(classes, [&](const std::string& name) { return isKnownClass(name); });
    const auto isPresent = [&](const std::string& name) { return containsClass(classes, name); };
    if (unknownClass == classes.end() || std::ranges::all_of(mapping.classes, isPresent)) return mapping;
    throw DataError(Message::tr("column %1 has the class “%2”, which is not a training class (%3)")
                        .arg(table.getColumnTitle(label))
                        .arg(createExcerpt(*unknownClass))
                        .arg(joinExcerpts(mapping.classes)));
  }
  const bool hasUnknownClass = std::ranges::any_of(
      classes, [&](const std::string& name) { return !isRecognizedClass(name, mapping); });
  const bool areAllNegative =
      classes.size() == 1 && mapping.positive == request_.positive && !isKnownClass(mapping.positive);
  for (const std::string& expectedClass : {mapping.positive, mapping.negative}) {
    if (!hasUnknownClass || areAllNegative || expectedClass.empty() || containsClass(classes, expectedClass))
      continue;
    throw AmbiguousDataError(Message::tr("no row of column %1 has the class “%2”, which is %4 (there are %3)")
                                 .arg(table.getColumnTitle(label))
                                 .arg(createExcerpt(expectedClass))
                                 .arg(joinExcerpts(classes))
                                 .arg(expectedClass == mapping.positive ? "+1" : "−1"),
                             "--positive, --negative");
  }
  return mapping;
}

}  // namespace perceptron
