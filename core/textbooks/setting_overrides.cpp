#include "core/textbooks/setting_overrides.h"

#include "core/training/initial_weights.h"
#include "core/training/rules/method.h"

namespace perceptron {
namespace {

/// Returns the conventions of the textbook preset, or else of `settings`, with the explicit overrides
/// applied.
Conventions mergeConventions(const Settings& settings, const SettingOverrides& overrides) {
  const Conventions base =
      overrides.textbook ? getConventions(*overrides.textbook) : Conventions::fromSettings(settings);
  return {.tiePolicy = overrides.tiePolicy.value_or(base.tiePolicy),
          .bias = overrides.bias.value_or(base.bias),
          .x0 = overrides.x0.value_or(base.x0),
          .correction = overrides.correction.value_or(base.correction),
          .minMargin = overrides.minMargin.value_or(base.minMargin),
          .arithmetic = overrides.arithmetic.value_or(base.arithmetic),
          .multiclass = overrides.multiclass ? overrides.multiclass : base.multiclass};
}

/// Appends the fixed or absent bias to each weight vector in `weights`, if they all omit it.
std::vector<double> insertOmittedBiases(std::vector<double> weights, const Settings& settings,
                                        const Dataset& data) {
  const std::size_t vectorCount = std::max<std::size_t>(data.classCount(), 1);
  if (settings.bias == Bias::Learned || weights.size() != vectorCount * data.dimension()) return weights;
  for (std::size_t end = weights.size(); end > 0; end -= data.dimension())
    weights.insert(weights.begin() + static_cast<std::ptrdiff_t>(end), getFixedBias(settings));
  return weights;
}

/// Copies the overrides that are set into `settings`, without resolving conflicts.
void assignOverrides(Settings& settings, const SettingOverrides& overrides, const Dataset& data) {
  if (overrides.multiclass) settings.multiclass = overrides.multiclass;
  assignConventions(settings, mergeConventions(settings, overrides));
  settings.algorithm = overrides.algorithm.value_or(overrides.kernel ? Algorithm::Dual : settings.algorithm);
  settings.sampleOrder = overrides.sampleOrder.value_or(settings.sampleOrder);
  settings.learningRate = overrides.learningRate.value_or(settings.learningRate);
  settings.seed = overrides.seed.value_or(settings.seed);
  settings.kernel = {overrides.kernel.value_or(settings.kernel.kind),
                     overrides.degree.value_or(settings.kernel.degree),
                     overrides.sigma.value_or(settings.kernel.sigma)};
  settings.weightDecay = overrides.weightDecay.value_or(settings.weightDecay);
  settings.rateSchedule = overrides.rateSchedule.value_or(settings.rateSchedule);
  if (overrides.initialWeights)
    settings.initialWeights = insertOmittedBiases(*overrides.initialWeights, settings, data);
  if (overrides.manualPicks) settings.manualPicks = *overrides.manualPicks;
  if (overrides.visitOrder) settings.visitOrder = *overrides.visitOrder;
  if (overrides.maxUpdates) settings.maxUpdates = overrides.maxUpdates;
  if (overrides.maxEpochs) settings.maxEpochs = overrides.maxEpochs;
}

/// Returns the settings that `overrides` specifies, which resolveConflicts() must not change.
std::set<Setting> collectExplicitSettings(const SettingOverrides& overrides) {
  std::set<Setting> explicitSettings;
  const auto insertIfSet = [&](Setting setting, const auto& value) {
    if (value) explicitSettings.insert(setting);
  };
  insertIfSet(Setting::Algorithm, overrides.algorithm);
  insertIfSet(Setting::Algorithm, overrides.kernel);
  insertIfSet(Setting::Kernel, overrides.kernel);
  insertIfSet(Setting::SampleOrder, overrides.sampleOrder);
  insertIfSet(Setting::InitialWeights, overrides.initialWeights);
  insertIfSet(Setting::InitialBias, overrides.initialWeights);
  insertIfSet(Setting::ManualPicks, overrides.manualPicks);
  insertIfSet(Setting::MaxEpochs, overrides.maxEpochs);
  insertIfSet(Setting::WeightDecay, overrides.weightDecay);
  insertIfSet(Setting::RateSchedule, overrides.rateSchedule);
  insertIfSet(Setting::X0, overrides.x0);
  insertIfSet(Setting::Correction, overrides.correction);
  insertIfSet(Setting::MinMargin, overrides.minMargin);
  insertIfSet(Setting::VisitOrder, overrides.visitOrder);
  insertIfSet(Setting::TiePolicy, overrides.tiePolicy);
  insertIfSet(Setting::Arithmetic, overrides.arithmetic);
  return explicitSettings;
}

/// Rejects the overrides that `settings` can store but that training would not use.
void rejectIneffectiveOverrides(const Settings& settings, const SettingOverrides& overrides) {
  if (overrides.degree && settings.kernel.kind != KernelKind::Poly)
    throw UsageError(Message::tr("--degree needs --kernel poly"));
  if (overrides.sigma && settings.kernel.kind != KernelKind::Rbf)
    throw UsageError(Message::tr("--sigma needs --kernel rbf"));
  if (overrides.arithmetic == Arithmetic::Exact && getCapabilities(settings).isGradientRule) {
    throw UsageError(
        Message::tr("--arithmetic exact does not apply: the algorithm %1 is defined in floating point")
            .arg(getKeyword(settings.algorithm)));
  }
}

}  // namespace

std::vector<SettingAdjustment> applyOverrides(Settings& settings, RowKind& rowKind,
                                              const SettingOverrides& overrides, const Dataset& data) {
  assignOverrides(settings, overrides, data);
  if (overrides.textbook) rowKind = getRowKind(*overrides.textbook);
  rowKind = overrides.rowKind.value_or(rowKind);
  const bool needsEpochs = (overrides.textbook || overrides.rowKind) && requiresEpochs(rowKind);
  std::vector<SettingAdjustment> adjustments =
      resolveConflicts(settings, {collectExplicitSettings(overrides), needsEpochs});
  if (overrides.rowKind) requireRowKindSupported(rowKind, getCapabilities(settings));
  rowKind = resolveRowKind(rowKind, getCapabilities(settings));
  validateSettings(settings, data.dimension());
  rejectIneffectiveOverrides(settings, overrides);
  return adjustments;
}

}  // namespace perceptron
