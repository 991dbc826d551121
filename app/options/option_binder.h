#pragma once

#include <CLI/CLI.hpp>

#include "app/options/value_parsers.h"

namespace perceptron::app {

/// Declares options to CLI11 and binds each to a typed field. The fields must outlive the parsing.
class OptionBinder {
 public:
  explicit OptionBinder(CLI::App& command) : command_(command) {}

  /// Returns a binder whose options are listed under `heading` and recorded in `group` when they are given.
  OptionBinder createGroup(const QString& heading, OptionGroup& group) const {
    OptionBinder binder(command_);
    binder.heading_ = heading.toStdString();
    binder.group_ = &group;
    return binder;
  }

  /// `names` is a long name, optionally preceded by a short one, or the name of a positional argument.
  /// `parse` is one of the functions in value_parsers.h.
  template <class Field, class Parser>
  CLI::Option* bindValue(const QString& names, const char* valueName, Field& field, Parser parse,
                         const QString& help) const {
    const auto store = [&field, parse, group = group_,
                        name = names.section(',', -1)](const std::string& text) {
      field = parse(name, ui::toQString(text));
      if (group != nullptr) group->givenNames << name;
    };
    return command_.add_option_function<std::string>(names.toStdString(), store, help.toStdString())
        ->type_name(valueName)
        ->group(heading_);
  }

  template <KeywordEnum Enum>
  CLI::Option* bindKeyword(const QString& name, Enum& field, const QString& help) const {
    return bindValue(name, "WORD", field, ui::parseKeyword<Enum>, appendKeywords<Enum>(help));
  }

  template <KeywordEnum Enum>
  CLI::Option* bindKeyword(const QString& name, std::optional<Enum>& field, const QString& help) const {
    return bindValue(name, "WORD", field, ui::parseKeyword<Enum>, appendKeywords<Enum>(help));
  }

  /// The option takes no value: `--flag=false` is rejected.
  void bindFlag(const char* name, bool& field, const QString& help) const {
    command_.add_flag(name, field, help.toStdString())->disable_flag_override();
  }

  /// Binds all remaining positional arguments.
  void bindPaths(const char* name, QStringList& field, const QString& help) const {
    const auto store = [&field](const std::vector<std::string>& paths) {
      for (const std::string& path : paths) field << ui::toQString(path);
    };
    command_.add_option_function<std::vector<std::string>>(name, store, help.toStdString())->type_name("");
  }

  template <KeywordEnum Enum>
  static QString appendKeywords(const QString& help) {
    return help + ": " + ui::listKeywords<Enum>();
  }

 private:
  CLI::App& command_;
  std::string heading_ = "Options";
  OptionGroup* group_ = nullptr;
};

}  // namespace perceptron::app
