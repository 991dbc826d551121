#pragma once

#include <set>

#include "core/support/message.h"
#include "core/training/settings.h"

// Detects and resolves conflicts between settings. validateSettings() rejects the same conflicts.

namespace perceptron {

/// Identifies a setting that can conflict with another.
enum class Setting {
  SampleOrder,
  InitialWeights,
  ManualPicks,
  MaxEpochs,
  Kernel,
  WeightDecay,
  RateSchedule,
  InitialBias,
  X0,
  Correction,
  MinMargin,
  VisitOrder,
  Algorithm,
  TiePolicy,
  Arithmetic
};

/// Checks whether the other `settings` allow a non-default value of `setting`.
/// @return The reason why `setting` must keep its default, or nullopt. Always nullopt for the sample order.
std::optional<Message> findConflict(const Settings& settings, Setting setting);

/// What resolveConflicts() has to preserve.
struct SettingConstraints {
  /// The settings that the user has just chosen. They keep their values.
  std::set<Setting> explicitSettings = {};
  /// Whether the run must have epochs, as a table with a row for each sample or epoch requires.
  bool needsEpochs = false;
};

/// Returns the reason why SettingConstraints::needsEpochs conflicts with a sample order that has no epochs.
Message getMissingEpochsMessage();

/// A setting that resolveConflicts() changed, and the conflict that required the change.
struct SettingAdjustment {
  Setting setting;
  Message reason;
};

/// Resolves conflicts for the window, the commands and the textbook presets. An explicit kernel or sample
/// order selects an algorithm that supports it, and every other conflicting setting that is not explicit is
/// reset to its default. A conflict between explicit settings remains, and validateSettings() rejects it.
std::vector<SettingAdjustment> resolveConflicts(Settings& settings,
                                                const SettingConstraints& constraints = {});

/// Calls resolveConflicts() with the settings that differ from `before` as the explicit ones. Returns the
/// reason if the sample order had a conflict or the initial weights were reset.
std::optional<Message> reconcileSettings(Settings& settings, const Settings& before);

/// Checks whether `settings` allow `sampleOrder`.
/// @return The reason for the conflict, or nullopt.
std::optional<Message> findConflict(Settings settings, SampleOrder sampleOrder);

/// Adapts `settings` to a new dataset. Selects a multiclass rule if `data` is multiclass, and clears it if
/// `data` is binary. Clears initial weights of the wrong length, and resets conflicting settings to their
/// defaults.
void adaptSettingsToClasses(Settings& settings, const Dataset& data);

/// Checks `settings` for conflicts.
/// @throws UsageError with the reason for the first conflict.
void requireCompatible(const Settings& settings);

}  // namespace perceptron
