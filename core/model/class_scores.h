#pragma once

#include <algorithm>

#include "core/model/classifier.h"

// The scores of a multiclass classifier at one point. `Number` is double or Decimal.

namespace perceptron {

/// Returns the score wₖ·x + bₖ of each class k.
std::vector<Decimal> computeScores(const ClassWeights& weights, Coordinates x,
                                   Arithmetic arithmetic = Arithmetic::Exact);

// The next two functions do not branch on a score, because such branches are unpredictable on noisy data.

/// Returns the class with the highest score. A tie goes to the lowest index.
template <class Number>
int findWinner(std::span<const Number> scores) {
  int winner = 0;
  Number bestScore = scores[0];
  for (int k = 1; k < std::ssize(scores); ++k) {
    winner += static_cast<int>(scores[k] > bestScore) * (k - winner);
    bestScore = std::max(bestScore, scores[k]);
  }
  return winner;
}

/// Returns the highest score among the classes other than `y`.
template <class Number>
Number findBestRivalScore(std::span<const Number> scores, int y) {
  Number bestScore = scores[static_cast<int>(y == 0)];
  for (int k = 1; k + 1 < std::ssize(scores); ++k)
    bestScore = std::max(bestScore, scores[k + static_cast<int>(k >= y)]);
  return bestScore;
}

/// Returns the score of class `y` minus the highest score of the other classes.
template <class Number>
Number computeMulticlassMargin(std::span<const Number> scores, int y) {
  return scores[y] - findBestRivalScore(scores, y);
}

}  // namespace perceptron
