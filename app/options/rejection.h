#pragma once

#include "app/options/options.h"

// Rejects options that are valid but cannot take effect. Each function throws a UsageError that names the
// first option that was given, followed by `reason`, a translated clause.

namespace perceptron::app {

/// An option's name, and whether it is on the command line.
struct OptionPresence {
  OptionPresence(const char* optionName, bool isPresent) : name(optionName), isGiven(isPresent) {}
  template <class Value>
  OptionPresence(const char* optionName, const std::optional<Value>& value)
      : OptionPresence(optionName, value.has_value()) {}

  const char* name;
  bool isGiven;
};

[[noreturn]] void rejectOption(const QString& name, const QString& reason);
void rejectOptions(std::initializer_list<OptionPresence> options, const QString& reason);
void rejectGroup(const OptionGroup& group, const QString& reason);
/// Rejects the reading, preprocessing and test set options, all of which need input points.
void rejectDataOptions(const SceneOptions& options, const QString& reason);

}  // namespace perceptron::app
