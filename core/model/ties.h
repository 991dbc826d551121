#pragma once

#include "core/model/classifier.h"

// The decisions that follow from a TiePolicy.

namespace perceptron {

/// Returns whether a score of 0 is a training mistake for both labels.
constexpr bool treatsZeroAsMistake(TiePolicy tiePolicy) {
  return tiePolicy == TiePolicy::Mistake || tiePolicy == TiePolicy::MistakeNegative;
}

/// Returns whether a point with label `y`, whose margin y(w·x + b) has the sign `marginSign`, is
/// misclassified.
constexpr bool isMistake(int marginSign, int y, TiePolicy tiePolicy) {
  if (marginSign != 0) return marginSign < 0;
  return treatsZeroAsMistake(tiePolicy) || (tiePolicy == TiePolicy::Negative) == (y > 0);
}

/// Returns the tie policy under which "misclassified" means "predicted incorrectly". It is Negative or
/// Positive, because a prediction must assign a class to a score of 0.
constexpr TiePolicy toPredictionPolicy(TiePolicy tiePolicy) {
  return tiePolicy == TiePolicy::Negative || tiePolicy == TiePolicy::MistakeNegative ? TiePolicy::Negative
                                                                                     : TiePolicy::Positive;
}

/// Returns the predicted label, ±1, for a score with sign `scoreSign`.
constexpr int predictFromSign(int scoreSign, TiePolicy tiePolicy) {
  return isMistake(scoreSign, 1, toPredictionPolicy(tiePolicy)) ? -1 : 1;
}

}  // namespace perceptron
