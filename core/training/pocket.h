#pragma once

#include <cstddef>
#include <limits>

namespace perceptron {

/// The record of the pocket algorithm: the first step whose weights have the fewest mistakes so far.
struct Pocket {
  std::size_t step = 0;
  std::size_t mistakeCount = std::numeric_limits<std::size_t>::max();

  /// Stores `newStep` if its weights have strictly fewer mistakes, and returns whether they do.
  bool storeIfBetter(std::size_t newStep, std::size_t newMistakeCount) {
    if (newMistakeCount >= mistakeCount) return false;
    *this = {newStep, newMistakeCount};
    return true;
  }
};

}  // namespace perceptron
