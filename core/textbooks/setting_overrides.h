#pragma once

#include "core/textbooks/textbook.h"
#include "core/training/compatibility.h"

namespace perceptron {

/// Explicit choices that replace the values of a scene or a preset. Each is named after its field in
/// Settings.
struct SettingOverrides {
  /// A preset, which the other fields override.
  std::optional<Textbook> textbook;
  std::optional<RowKind> rowKind;
  std::optional<Algorithm> algorithm;
  std::optional<Multiclass> multiclass;
  std::optional<SampleOrder> sampleOrder;
  std::optional<TiePolicy> tiePolicy;
  std::optional<double> learningRate;
  std::optional<std::uint32_t> seed;
  /// The initial weights. The bias may be omitted unless it is learned.
  std::optional<std::vector<double>> initialWeights;
  std::optional<std::vector<PointIndex>> manualPicks;
  std::optional<std::size_t> maxUpdates;
  std::optional<std::size_t> maxEpochs;
  /// Implies the dual form unless `algorithm` is set.
  std::optional<KernelKind> kernel;
  std::optional<int> degree;
  std::optional<double> sigma;
  std::optional<double> weightDecay;
  std::optional<LearningRateSchedule> rateSchedule;
  std::optional<Bias> bias;
  std::optional<double> x0;
  std::optional<Correction> correction;
  std::optional<double> minMargin;
  std::optional<std::vector<PointIndex>> visitOrder;
  std::optional<Arithmetic> arithmetic;
};

/// Applies `overrides` to `settings` and `rowKind` for training on `data`, and returns the adjustments that
/// other settings required. Throws UsageError if an override is invalid, conflicts with another, or cannot
/// take effect.
std::vector<SettingAdjustment> applyOverrides(Settings& settings, RowKind& rowKind,
                                              const SettingOverrides& overrides, const Dataset& data);

}  // namespace perceptron
