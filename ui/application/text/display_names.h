#pragma once

#include <QString>

#include "core/data/generators.h"
#include "ui/application/text/notation.h"

// Translated display names for the core's enums, settings and counts.

namespace perceptron::ui {

QString getDisplayName(Algorithm algorithm);
QString getDisplayName(Multiclass rule);
/// Returns the name of the algorithm, the name of the multiclass rule, or "Kernel".
QString getMethodName(const Settings& settings);
QString getDisplayName(SampleOrder pick);
QString getDisplayName(TiePolicy rule);
QString getDisplayName(LearningRateSchedule decay);
QString getDisplayName(Bias bias);
QString getDisplayName(Correction correction);
QString getDisplayName(Arithmetic arithmetic);
QString getDisplayName(RowKind rowKind);
QString getDisplayName(Textbook textbook);
QString getDisplayName(KernelKind kind);
QString getDisplayName(Shape shape);
/// Returns the formula of `kernel`, such as "(x·z + 1)²".
Formula getDisplayName(const Kernel& kernel);
/// Describes the sample order in full.
QString describeChoice(SampleOrder pick);
/// Briefly describes what distinguishes the textbook's conventions.
QString describeChoice(Textbook textbook);
/// Describes which classes `rule` updates.
QString describeChoice(Multiclass rule);

/// Formats the learning rate, such as "η = 0.1", with its schedule and the weight decay λ if they are set.
Formula formatLearningRate(const Settings& settings, const Formula& symbol = "η");
/// Returns text such as "7 updates".
QString formatUpdateCount(std::size_t updateCount);
/// Returns text such as "point 3", "points 1 and 2" or "points 1, 2, 3, 4, 5 and 9 others".
QString describePoints(std::span<const PointIndex> points);
/// Returns one-based point numbers, such as "3, 1, 2", truncated after `maxListed`.
QString formatPointList(std::span<const PointIndex> points, std::size_t maxListed);
/// Returns the message for a manual pick that a run could not apply. `pick` is its zero-based index.
QString describeRejectedManualPick(std::size_t pick);
/// Returns "+1", or "+1 (setosa)" if the class has a custom name. For multiclass data, returns only the name.
QString formatClassName(const Names& names, int y, const Symbols& symbols = Symbols());
/// Converts the first character to upper case if it is ASCII.
QString capitalizeFirst(QString text);

}  // namespace perceptron::ui
