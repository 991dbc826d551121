#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace perceptron {

/// An enum whose values have keywords, which identify them in files and on the command line. Its getKeyword()
/// is a switch without a default, so a value without a keyword does not compile. For a value past the last
/// enumerator, getKeyword() returns an empty string.
template <class E>
concept KeywordEnum = requires(E value) { getKeyword(value); };

/// Returns the number of enumerators of `E`.
template <KeywordEnum E>
constexpr std::size_t countEnumValues() {
  std::size_t count = 0;
  while (!getKeyword(static_cast<E>(count)).empty()) ++count;
  return count;
}

/// Returns every value of `E`, in declaration order.
template <KeywordEnum E>
constexpr std::array<E, countEnumValues<E>()> listEnumValues() {
  std::array<E, countEnumValues<E>()> values{};
  for (std::size_t k = 0; k < values.size(); ++k) values[k] = static_cast<E>(k);
  return values;
}

/// Returns the value of `E` that has this `keyword`, or std::nullopt if there is none.
template <KeywordEnum E>
std::optional<E> parseEnumKeyword(std::string_view keyword) {
  for (const E value : listEnumValues<E>()) {
    if (getKeyword(value) == keyword) return value;
  }
  return std::nullopt;
}

}  // namespace perceptron
