#pragma once

#include <concepts>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include "ui/application/io/table_writer.h"
#include "ui/application/text/text.h"

namespace perceptron::app {

/// A range that is not a string.
template <class Value>
concept ValueList = std::ranges::range<Value> && !std::convertible_to<Value, std::string_view> &&
                    !std::same_as<Value, QString>;

/// Formats the named values of a command's result, so that a command lists them once for all formats. JSON
/// has them in alphabetical order. The other formats have a row for each, in the order of add().
class ResultWriter {
 public:
  explicit ResultWriter(ui::OutputFormat format) : format_(format) {}

  bool isJson() const { return format_ == ui::OutputFormat::Json; }

  /// Adds a bool, a number, a string, or a list of these or of lists. In JSON, a list may also hold results.
  template <class Value>
  ResultWriter& add(std::string name, const Value& value) {
    members_.push_back({std::move(name), formatValue(value), ValueList<Value>});
    return *this;
  }
  /// Adds null if `value` is unset.
  template <class Value>
  ResultWriter& add(std::string name, const std::optional<Value>& value) {
    return value ? add(std::move(name), *value) : addNull(std::move(name));
  }
  /// Adds a JSON object, or a row called "name.member" for each member. `nested` must have the same format.
  ResultWriter& add(std::string name, const ResultWriter& nested);
  ResultWriter& addNull(std::string name);

  /// Returns the result as a JSON object on one line. The format must be JSON.
  std::string toJson() const;
  /// Returns the complete output, which ends with a newline.
  QByteArray toBytes() const;
  /// Formats `results` as the rows of one table, or as blocks without their nulls for OutputFormat::Table.
  /// There must be at least one result, and all must have the same names and the same format, which is not
  /// JSON.
  static QByteArray formatTable(std::span<const ResultWriter> results);

 private:
  struct Member {
    std::string name;
    /// Unset for null.
    std::optional<std::string> formattedValue;
    bool isList = false;
  };

  std::string formatValue(double value) const;
  std::string formatValue(const QString& text) const;
  std::string formatValue(std::string_view utf8) const { return formatValue(ui::toQString(utf8)); }
  static std::string formatValue(const ResultWriter& nested) { return nested.toJson(); }
  template <std::integral Integer>
  std::string formatValue(Integer value) const {
    if constexpr (std::same_as<Integer, bool>) {
      return value ? "true" : "false";
    } else {
      return std::to_string(value);
    }
  }
  template <ValueList Values>
  std::string formatValue(const Values& values) const {
    const bool needsParentheses = !isJson() && ValueList<std::ranges::range_value_t<Values>>;
    std::string text;
    std::string_view separator;
    for (const auto& value : values) {
      text += separator;
      text += needsParentheses ? '(' + formatValue(value) + ')' : formatValue(value);
      separator = isJson() ? "," : ", ";
    }
    return isJson() ? '[' + std::move(text) + ']' : text;
  }

  ui::OutputFormat format_;
  std::vector<Member> members_;
};

}  // namespace perceptron::app
