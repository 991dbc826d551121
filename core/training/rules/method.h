#pragma once

#include "core/training/rules/rule.h"

namespace perceptron {

/// Whether training stores w (primal), or one coefficient α per point (dual).
enum class Form { Primal, Dual };

/// How the result is derived from the weights of a run: the last weights, the weights with the fewest
/// mistakes so far (Pocket), the mean of the weights after each sample, or a vote among those weights.
enum class WeightAggregation { Last, Pocket, Mean, Votes };

/// The components of an Algorithm. The sample order is a separate setting.
struct Method {
  Form form;
  const Rule& rule;
  WeightAggregation aggregation;
};

/// Returns the components of `algorithm`.
/// @throws UsageError if `algorithm` is not an enumerator of Algorithm.
Method getMethod(Algorithm algorithm);
/// Returns the multiclass rule if `settings.multiclass` is set, and otherwise the rule of
/// `settings.algorithm`.
/// @return A reference that is valid until the program exits.
const Rule& getRule(const Settings& settings);

}  // namespace perceptron
