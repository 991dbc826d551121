#pragma once

#include <cstddef>

#include "core/numeric/decimal.h"

// The values that a row of a trace table can hold, in the notation of any course. They are used both to print
// tables and to grade them.

namespace perceptron {

/// The quantity in a column. The enumerators are in order of computation within a row, and range comparisons
/// rely on that order.
enum class Quantity {
  /// The number of the update or the visit.
  RowNumber,
  Epoch,
  Point,
  /// A feature xⱼ of the point.
  Input,
  /// The constant input x₀.
  BiasInput,
  LearningRate,
  Label,
  /// w·x, without the bias.
  NetInput,
  Score,
  /// y·score
  Margin,
  Output,
  /// Label − output.
  Error,
  /// The negative gradient g, for a gradient rule.
  NegativeGradient,
  /// 1 if the row makes an update, and otherwise 0.
  Updated,
  /// The opposite of Updated.
  Correct,
  WeightChange,
  BiasChange,
  /// The α of the row's point.
  PointAlpha,
  Alpha,
  Weight,
  Bias,
  /// The number of updates in an epoch.
  UpdateCount,
  /// The number of misclassified points after the row.
  MistakeCount,
  Loss,
  /// The step whose weights the pocket algorithm holds.
  PocketStep,
};

/// The notation of the bias: the offset b, the threshold θ = −b, or the weight w₀ = b / x₀.
enum class BiasForm { Offset, Threshold, Weight };

/// Identifies one scalar value of a row.
struct Field {
  Quantity quantity = Quantity::RowNumber;
  /// The zero-based index of the feature or the α. For `Quantity::Point`, 0 means that points are numbered
  /// from 1, and 1 that they are numbered from 0.
  std::size_t index = 0;
  /// For α, w and b: whether this is the value before the row's update.
  bool isBeforeUpdate = false;
  BiasForm biasForm = BiasForm::Offset;
  /// In a multiclass model, the index of the class that the score, w or b belongs to.
  std::size_t classIndex = 0;

  /// Returns whether the field is a model parameter: α, w or b.
  bool isParameter() const { return quantity >= Quantity::PointAlpha && quantity <= Quantity::Bias; }
  /// Returns whether the field is the change of w or b in the row's update.
  bool isChange() const { return quantity == Quantity::WeightChange || quantity == Quantity::BiasChange; }
  bool isAlpha() const { return quantity == Quantity::Alpha || quantity == Quantity::PointAlpha; }
  /// Returns whether the field is b or its change.
  bool isBias() const { return quantity == Quantity::Bias || quantity == Quantity::BiasChange; }
  /// Returns whether the field has one value for each class in a multiclass model.
  bool isPerClass() const {
    return quantity == Quantity::Score || (quantity >= Quantity::WeightChange && quantity <= Quantity::Bias);
  }
  bool operator==(const Field&) const = default;
};

/// Converts the bias `b` to the notation `form`.
/// @param x0 The constant input, used by `BiasForm::Weight`.
Decimal convertBiasToForm(const Decimal& b, BiasForm form, double x0);

/// Converts `displayedBias` from the notation `form` to b. The inverse of `convertBiasToForm()`.
Decimal convertBiasFromForm(const Decimal& displayedBias, BiasForm form, double x0);

}  // namespace perceptron
