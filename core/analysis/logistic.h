#pragma once

#include "core/data/dataset.h"
#include "core/support/progress.h"

namespace perceptron {

/// A logistic regression model: P(y = +1 | x) = 1 / (1 + exp(−(w·x + b))).
struct LogisticFit {
  std::vector<double> w;
  double b = 0;
};

/// Computes the unregularised maximum-likelihood fit.
/// @return `std::nullopt` if `data` is empty, has more than `limits::maxAnalysedFeatures` features, or has no
///   finite fit. There is no finite fit if some hyperplane gives no point a negative margin and at least one
///   a positive margin. That condition is tested exactly.
/// @throws UsageError If `data` is multiclass.
std::optional<LogisticFit> fitLogisticRegression(const Dataset& data, const Progress& progress = {});

}  // namespace perceptron
