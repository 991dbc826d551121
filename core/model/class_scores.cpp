#include "core/model/class_scores.h"

namespace perceptron {

std::vector<Decimal> computeScores(const ClassWeights& weights, Coordinates x, Arithmetic arithmetic) {
  std::vector<Decimal> scores;
  scores.reserve(weights.size());
  for (const Weights& classWeights : weights)
    scores.push_back(arithmetic == Arithmetic::Exact ? classWeights.computeScore(x)
                                                     : Classifier(classWeights, arithmetic).computeScore(x));
  return scores;
}

}  // namespace perceptron
