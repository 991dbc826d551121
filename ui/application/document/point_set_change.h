#pragma once

#include "core/data/dataset_change.h"
#include "ui/application/document/point_set.h"

namespace perceptron::ui {

/// A reversible diff between two non-null point sets. It stores only the points that differ.
class PointSetChange {
 public:
  PointSetChange(const PointSet& before, const PointSet& after);

  /// Returns the set after the change.
  PointSet applyTo(const PointSet& before) const;
  /// Returns the set before the change.
  PointSet revertFrom(const PointSet& after) const;

 private:
  bool hasPreprocessingBefore_;
  bool hasPreprocessingAfter_;
  DatasetChange preprocessedChange_;
  /// Null if neither set has preprocessing, because `preprocessedChange_` then describes both datasets.
  std::unique_ptr<const DatasetChange> originalChange_;
};

}  // namespace perceptron::ui
