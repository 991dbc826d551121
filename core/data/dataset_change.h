#pragma once

#include "core/data/edits.h"

namespace perceptron {

/// A reversible diff between two datasets. It stores only the points between their common prefix and suffix.
class DatasetChange {
 public:
  DatasetChange(const Dataset& before, const Dataset& after);

  /// Returns the dataset after the change.
  Dataset applyTo(const Dataset& before) const {
    return splicePoints(before, prefixLength_, removed_.size(), added_);
  }
  /// Returns the dataset before the change.
  Dataset revertFrom(const Dataset& after) const {
    return splicePoints(after, prefixLength_, added_.size(), removed_);
  }

 private:
  std::size_t prefixLength_ = 0;
  Dataset removed_;
  Dataset added_;
};

}  // namespace perceptron
