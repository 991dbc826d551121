#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace perceptron {

/// A user-facing message, stored as an English format pattern and its arguments so that the caller can
/// translate it.
class Message {
 public:
  /// Creates a message without arguments. The name lets Qt's lupdate extract the pattern.
  /// @param pattern A string literal in which %1 to %9 are placeholders for the arguments.
  /// @return The message.
  static Message tr(const char* pattern) { return Message(pattern); }

  /// @param text The value of the next placeholder.
  /// @return A copy with `text` appended to its arguments.
  [[nodiscard]] Message arg(std::string_view text) const;
  /// @param number The value of the next placeholder.
  /// @return A copy with `number` appended to its arguments.
  [[nodiscard]] Message arg(std::size_t number) const { return arg(std::to_string(number)); }

  /// @return The English pattern, which is the key of its translation.
  const char* pattern() const { return pattern_; }
  /// @return The English message with its arguments substituted.
  std::string text() const { return substituteArguments(pattern_); }
  /// Substitutes the arguments into `pattern` in a single scan, so a "%2" inside an argument is not expanded.
  /// @param pattern Usually the translation of pattern().
  /// @return The complete message.
  std::string substituteArguments(std::string_view pattern) const;

 private:
  explicit Message(const char* pattern) : pattern_(pattern) {}

  const char* pattern_;
  std::vector<std::string> arguments_;
};

/// The base class of the errors that the user can correct. what() returns the English text of message().
class Error : public std::runtime_error {
 public:
  /// @param message The description of the error.
  explicit Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}
  /// @return The description of the error, in a form that can be translated.
  const Message& message() const { return message_; }

 private:
  Message message_;
};

/// The input data is invalid.
class DataError : public Error {
  using Error::Error;
};

/// The input data has more than one interpretation, and the user must choose one.
class AmbiguousDataError : public DataError {
 public:
  /// @param message The description of the ambiguity.
  /// @param option A string literal naming the command-line option that resolves the ambiguity.
  AmbiguousDataError(Message message, const char* option) : DataError(std::move(message)), option_(option) {}
  /// @return The command-line option that resolves the ambiguity, such as "--label".
  const char* option() const { return option_; }

 private:
  const char* option_;
};

/// A setting or an argument is invalid.
class UsageError : public Error {
  using Error::Error;
};

}  // namespace perceptron
