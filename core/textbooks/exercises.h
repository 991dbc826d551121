#pragma once

#include "core/textbooks/textbook.h"
#include "core/training/run.h"

namespace perceptron {

inline constexpr std::size_t maxExercises = 200;
/// The maximum number of sample visits in a generated exercise whose table is by visit or by epoch.
inline constexpr std::size_t maxExerciseVisits = 20;
/// The corresponding maximum for an exercise on user-supplied points.
inline constexpr std::size_t maxCustomExerciseVisits = 40;

/// Returns whether worksheets support `algorithm`, provided that the other settings are suitable.
bool supportsWorksheets(Algorithm algorithm);

/// Generates `count` distinct small exercises with integer values that converge in 4 to 10 updates. An
/// algorithm that never converges runs for one epoch.
/// @param settings The training settings. Their seed determines the exercises.
/// @param count From 1 to maxExercises. A larger count extends the same sequence.
/// @param rowKind What each row of the solution table represents.
/// @throws UsageError if `count` is out of range or `settings` allow no such exercise with a unique solution.
std::vector<std::shared_ptr<const Run>> createExercises(const Settings& settings, std::size_t count,
                                                        RowKind rowKind = RowKind::Updates);

/// Returns the settings for new exercises. They keep the algorithm, the conventions and any fixed bias of
/// `courseSettings`, and use zero initial weights, sequential order and the learning rate 1. A smooth loss,
/// for which 1 would be far too large, keeps its learning rate.
Settings createExerciseSettings(const Settings& courseSettings, std::uint32_t seed);

/// Trains on user-supplied `data` and returns the run as an exercise.
/// @throws UsageError under the same conditions as requireManuallySolvable().
std::shared_ptr<const Run> createExerciseFromPoints(std::shared_ptr<const Dataset> data,
                                                    const Settings& settings,
                                                    RowKind rowKind = RowKind::Updates);

/// Checks that a student can reproduce `run` manually from its stated rules.
/// @throws UsageError if the run is too large for a worksheet, or its settings are unsupported or have no
///   unique solution.
void requireManuallySolvable(const Run& run, RowKind rowKind = RowKind::Updates);

}  // namespace perceptron
