#include "core/training/multiclass_decision.h"

#include "core/model/classifier.h"
#include "core/training/rules/multiclass_update.h"
#include "core/training/update_coefficients.h"

namespace perceptron {
namespace {

/// Returns whether a comparison that the multiclass rule makes for a point of class `y` is an exact tie.
bool isDecidedByTie(const MulticlassDecision& decision, int y, const Settings& settings) {
  const std::span<const Decimal> scores = decision.scores;
  switch (settings.multiclass.value()) {
    case Multiclass::Winner:
      return computeMulticlassMargin<Decimal>(scores, decision.predictedClass).sign() == 0;
    case Multiclass::Rivals: return std::ranges::count(scores, scores[y]) > 1;
    case Multiclass::OneVsRest: break;
  }
  for (int k = 0; k < std::ssize(scores); ++k) {
    if ((k == y ? 1 : -1) * scores[k] == Decimal(settings.minMargin)) return true;
  }
  return false;
}

}  // namespace

MulticlassDecision computeDecision(std::vector<Decimal> scores, int y, const Settings& settings) {
  MulticlassDecision decision;
  decision.scores = std::move(scores);
  decision.predictedClass = findWinner<Decimal>(decision.scores);
  decision.updateSigns.resize(decision.scores.size());
  const auto failsBinaryTest = [&](const Decimal& score, int binaryLabel) {
    return triggersUpdate(score, binaryLabel, settings);
  };
  decision.needsUpdate = decideUpdateSigns<Decimal>(settings.multiclass.value(), decision.scores, y,
                                                    failsBinaryTest, decision.updateSigns);
  decision.isTie = isDecidedByTie(decision, y, settings);
  return decision;
}

ClassWeights applyMulticlassUpdate(ClassWeights weights, const UpdateSigns& updateSigns, const Dataset& data,
                                   PointIndex point, const Settings& settings) {
  const UpdateCoefficients<Decimal> coefficients = getUpdateCoefficients(settings);
  for (std::size_t k = 0; k < weights.size(); ++k) {
    const WeightedPoint term{point, updateSigns[k]};
    if (term.coefficient == 0) continue;
    if (settings.arithmetic == Arithmetic::Exact) {
      coefficients.applySum(weights[k], sumWeightedPoints(data, {&term, 1}));
    } else {
      std::vector<double> w = weights[k].values();
      double b = w.back();
      w.pop_back();
      applyPerceptronUpdate(w, b, data.x(point).data(), updateSigns[k],
                            getUpdateCoefficients<double>(settings));
      weights[k] = {{w.begin(), w.end()}, Decimal(b)};
    }
  }
  return weights;
}

}  // namespace perceptron
