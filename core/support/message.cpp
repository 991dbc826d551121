#include "core/support/message.h"

namespace perceptron {

Message Message::arg(std::string_view text) const {
  Message result = *this;
  result.arguments_.emplace_back(text);
  return result;
}

std::string Message::substituteArguments(std::string_view pattern) const {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const bool isPlaceholder = pattern[i] == '%' && i + 1 < pattern.size();
    const std::size_t argumentIndex =
        isPlaceholder ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments_.size();
    if (argumentIndex < arguments_.size()) {
      text += arguments_[argumentIndex];
      ++i;
    } else {
      text += pattern[i];
    }
  }
  return text;
}

}  // namespace perceptron
