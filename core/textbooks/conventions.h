#pragma once

#include "core/training/settings.h"

namespace perceptron {

/// The settings that differ between textbooks. Each field has the same meaning as in Settings.
struct Conventions {
  TiePolicy tiePolicy = TiePolicy::Mistake;
  Bias bias = Bias::Learned;
  double x0 = 1;
  Correction correction = Correction::Label;
  double minMargin = 0;
  Arithmetic arithmetic = Arithmetic::Exact;
  /// The multiclass strategy, or std::nullopt to keep the current one.
  std::optional<Multiclass> multiclass = {};

  static Conventions fromSettings(const Settings& settings);
  bool operator==(const Conventions&) const = default;
};

/// Returns `settings` with `conventions` applied. Conventions that do not apply to the algorithm are ignored,
/// and initial weights that conflict with them are reset.
Settings applyConventions(Settings settings, const Conventions& conventions);

/// Copies `conventions` into `settings`, and leaves conflicts to resolveConflicts().
void assignConventions(Settings& settings, const Conventions& conventions);

}  // namespace perceptron
