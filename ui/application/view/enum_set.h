#pragma once

#include <cstdint>
#include <initializer_list>

namespace perceptron::ui {

/// A set of values of `Enum`, which must have at most 64 consecutive values.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet(std::initializer_list<Enum> values = {}) {
    for (const Enum value : values) set(value, true);
  }

  constexpr bool contains(Enum value) const { return (bits_ & toMask(value)) != 0; }
  constexpr void set(Enum value, bool isMember) {
    bits_ = isMember ? bits_ | toMask(value) : bits_ & ~toMask(value);
  }
  /// Adds the values of `other`.
  constexpr EnumSet& operator|=(EnumSet other) {
    bits_ |= other.bits_;
    return *this;
  }
  bool operator==(const EnumSet&) const = default;

 private:
  static constexpr std::uint64_t toMask(Enum value) { return std::uint64_t{1} << static_cast<int>(value); }

  std::uint64_t bits_ = 0;
};

}  // namespace perceptron::ui
