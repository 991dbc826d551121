#pragma once

#include <string_view>

namespace perceptron::ui {

/// The overall result of grading an answer.
enum class AnswerVerdict {
  /// The answer is complete, every line of it was accounted for, and every value is correct.
  Correct,
  /// At least one value is wrong.
  Incorrect,
  /// No value is wrong, but work is missing or the table stops before the run does.
  Incomplete,
  /// Text that may be part of the solution could not be parsed with certainty, so nothing is graded.
  Unreadable
};

constexpr std::string_view getKeyword(AnswerVerdict verdict) {
  switch (verdict) {
    case AnswerVerdict::Correct: return "correct";
    case AnswerVerdict::Incorrect: return "incorrect";
    case AnswerVerdict::Incomplete: return "incomplete";
    case AnswerVerdict::Unreadable: return "unreadable";
  }
  return {};
}

}  // namespace perceptron::ui
