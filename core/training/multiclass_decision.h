#pragma once

#include "core/model/weights.h"
#include "core/training/settings.h"

// The multiclass perceptron's decision and update for one sample. Floating-point results are converted to
// Decimal without rounding.

namespace perceptron {

/// The sign with which each class's weights receive the update: 1, 0 or −1.
using UpdateSigns = std::vector<std::int8_t>;

/// The outcome of applying a multiclass rule to the scores of one sample.
struct MulticlassDecision {
  /// The score of each class.
  std::vector<Decimal> scores;
  /// The class with the highest score. A tie goes to the lowest class index.
  int predictedClass = 0;
  UpdateSigns updateSigns;
  bool needsUpdate = false;
  /// Whether the decision depended on an exact tie.
  bool isTie = false;
};

/// Applies the rule `settings.multiclass`, which must be set, to one sample.
/// @param scores The score of each class.
/// @param y The true class of the sample.
MulticlassDecision computeDecision(std::vector<Decimal> scores, int y, const Settings& settings);
/// Returns `weights` after an update on the sample with index `point`.
/// @param updateSigns The sign of the update for each class, from computeDecision().
ClassWeights applyMulticlassUpdate(ClassWeights weights, const UpdateSigns& updateSigns, const Dataset& data,
                                   PointIndex point, const Settings& settings);

}  // namespace perceptron
