#pragma once

#include "core/reading/choice.h"
#include "core/reading/column.h"

namespace perceptron {

/// One distinct value of a label column.
struct LabelClass {
  std::string name;
  std::size_t firstRow = 0;
};

/// Returns the distinct values of `column` in order of first appearance.
/// @param limit The scan stops at `limit` + 1 values, so a result of that size may be incomplete.
std::vector<LabelClass> listClasses(const Column& column, std::size_t limit = 1000);
std::vector<std::string> listClassNames(const std::vector<LabelClass>& classes);
/// Counts the cells of `column` that equal `name`, as a number or as exact text.
std::size_t countRowsOfClass(const Column& column, std::string_view name);
/// Counts the `classes` of `column` that are numbers with a fractional part.
std::size_t countFractionalClasses(const Column& column, const std::vector<LabelClass>& classes);

/// Returns +1 for names such as "yes", "true" and "1", −1 for names such as "no", "0" and "-1", and 0
/// otherwise.
int getClassNameSign(std::string_view name);

/// Whether `classes` consists of one or two of the numbers 1, 0 and −1.
bool areNumericSigns(const std::vector<LabelClass>& classes);

/// Whether two names denote the same class, as "1" and "+1.0" do, or "cat" and "Cat". Short codes such as
/// "AA" and "Aa" are case-sensitive.
bool isSameClass(std::string_view a, std::string_view b);

/// Whether `classes` contains `name`, as compared by isSameClass().
bool containsClass(const std::vector<std::string>& classes, std::string_view name);

/// Returns the text that represents label `y` in a file: its class name, or "not cat" for a negative class
/// that consists of all other classes.
std::string getClassName(const Names& names, int y);

/// Sorts `names` in ascending order: by value if all are numbers, and otherwise by code point.
std::vector<std::string> sortClassNames(std::vector<std::string> names);

/// Infers which class is +1 from the meaning of the names, or else takes the larger number or the name that
/// sorts last.
/// @return nullopt unless there are one or two `classes`.
std::optional<LabelMapping> inferBinaryMapping(const std::vector<LabelClass>& classes);

}  // namespace perceptron
