#pragma once

#include <QStringList>

#include "core/trace/trace_row_evaluator.h"

// Maps column headings, in English, Chinese or symbols, to column roles.

namespace perceptron::ui {

/// The field of each number in a column's cells, in order. Empty for a column that is ignored.
using ColumnRole = std::vector<Field>;

/// The properties of the assignment and the table on which the role of a heading depends.
struct HeadingContext {
  std::size_t featureCount = 2;
  std::size_t pointCount = 0;
  /// The user-defined feature names.
  QStringList featureNames;
  /// All headings of the table. "w0" is the bias only if the weights are counted from 1.
  QStringList headings;
  bool isBiasFirst = false;
  /// The class names. Empty unless the problem is multiclass.
  QStringList classNames = {};
};

/// Returns `heading` in lower case, without spaces or punctuation.
QString normalizeHeading(const QString& heading);
bool isKnownHeading(const QString& heading);
bool isEpochHeading(const QString& heading);
/// Returns whether `heading` denotes the weight vector w.
bool isWeightVectorHeading(const QString& heading);
/// Returns whether `heading` denotes α, w or b, or one component of them.
bool isStateHeading(const QString& heading);
/// Returns whether `heading` specifies a value before or after the update, as "old w" does.
bool hasTimingQualifier(const QString& heading);

/// Returns the roles that `heading` can denote for a column with `arity` numbers per cell, the most likely
/// first. Empty if `heading` is unknown or incompatible with `arity`.
std::vector<ColumnRole> listRolesForHeading(const QString& heading, std::size_t arity,
                                            const HeadingContext& context);
/// Returns every role of a column with `arity` numbers per cell.
std::vector<ColumnRole> listAllRoles(std::size_t arity, const HeadingContext& context);

}  // namespace perceptron::ui
