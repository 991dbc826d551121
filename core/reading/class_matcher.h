#pragma once

#include "core/reading/choice.h"
#include "core/reading/classes.h"

namespace perceptron {

/// Matches the classes of a Preprocessing to the values of a second table by name.
class ClassMatcher {
 public:
  /// `preprocessing` and `request` must outlive this object.
  ClassMatcher(const Preprocessing& preprocessing, const ChoiceRequest& request)
      : preprocessing_(preprocessing), request_(request) {}

  /// Whether `column` holds the preprocessing's classes. All values of a numeric column must match, and at
  /// least one value of a text column.
  bool matchesColumn(const Column& column) const;

  /// Returns the mapping for column `label`, with the class names that `table` uses. Throws
  /// AmbiguousDataError if a class appears to be spelled differently, or DataError in the multiclass case.
  LabelMapping createMapping(const Table& table, std::size_t label) const;

 private:
  /// Whether the preprocessing's table had the class `name`.
  bool isKnownClass(std::string_view name) const;
  /// Whether `name` is a known class, or the positive or negative class of `mapping`.
  bool isRecognizedClass(std::string_view name, const LabelMapping& mapping) const;
  /// Returns the preprocessing's mapping, with its names replaced by synonyms among `classes` or from the
  /// request.
  LabelMapping resolveClassNames(const std::vector<std::string>& classes) const;

  const Preprocessing& preprocessing_;
  const ChoiceRequest& request_;
};

}  // namespace perceptron
