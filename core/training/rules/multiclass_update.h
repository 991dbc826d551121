#pragma once

#include "core/model/class_scores.h"
#include "core/training/multiclass_decision.h"
#include "core/training/rules/perceptron.h"

// The three multiclass update rules. `Number` is double or Decimal.

namespace perceptron {

// decideUpdateSigns() does not branch on a score, because such branches are unpredictable on noisy data.

/// Sets `updateSigns` to −1, 0 or 1 for each class, for a point of class `y`, and returns whether any is
/// nonzero. `failsBinaryTest(score, label)` is the update condition of one-vs-rest, with a label of ±1.
template <class Number, class BinaryTest>
inline bool decideUpdateSigns(Multiclass rule, std::span<const Number> scores, int y,
                              BinaryTest failsBinaryTest, std::span<std::int8_t> updateSigns) {
  const int winner = rule == Multiclass::Winner ? findWinner(scores) : y;
  int updatedClassCount = 0;
  for (int k = 0; k < std::ssize(scores); ++k) {
    const int isOther = static_cast<int>(k != y);
    int isUpdated = 0;
    switch (rule) {
      case Multiclass::Winner: isUpdated = isOther * static_cast<int>(k == winner); break;
      case Multiclass::Rivals: isUpdated = isOther * static_cast<int>(scores[k] >= scores[y]); break;
      case Multiclass::OneVsRest:
        isUpdated = static_cast<int>(failsBinaryTest(scores[k], 1 - 2 * isOther));
        break;
    }
    updateSigns[k] = static_cast<std::int8_t>(isUpdated * (1 - 2 * isOther));
    updatedClassCount += isUpdated;
  }
  if (rule != Multiclass::OneVsRest) updateSigns[y] = static_cast<std::int8_t>(updatedClassCount > 0);
  return updatedClassCount > 0;
}

/// Returns the highest score minus the score of class `y`. For one-vs-rest, returns the sum of the binary
/// perceptron losses.
template <class Number>
Number computeMulticlassLoss(Multiclass rule, std::span<const Number> scores, int y) {
  if (rule != Multiclass::OneVsRest) return computePerceptronLoss(computeMulticlassMargin(scores, y));
  Number loss{};
  for (int k = 0; k < std::ssize(scores); ++k) loss += computePerceptronLoss(k == y ? scores[k] : -scores[k]);
  return loss;
}

}  // namespace perceptron
