#pragma once

#include <functional>
#include <memory>

#include "core/data/preprocessing.h"

namespace perceptron::ui {

/// The training set or the test set of a scene. It keeps the points in their original units, and acts as a
/// shared pointer to the preprocessed points, which are trained on and drawn. Without a rescaling or derived
/// features, the two are one Dataset.
class PointSet {
 public:
  /// Creates a null set.
  PointSet() = default;
  /// Derives the preprocessed points from `original`. Throws Error if `preprocessing` does not apply to them.
  explicit PointSet(Dataset original, const Preprocessing& preprocessing = {}, const Progress& progress = {});
  /// Creates a set from coordinates that are already rescaled, as those of a click or a scene file are. They
  /// are kept exactly. The original points are computed from them, so they lack any digits that were rounded.
  static PointSet fromRescaled(Dataset rescaled, const Preprocessing& preprocessing);

  const Dataset& original() const { return *original_; }
  const std::shared_ptr<const Dataset>& preprocessed() const { return preprocessed_; }

  operator const std::shared_ptr<const Dataset>&() const { return preprocessed_; }
  explicit operator bool() const { return preprocessed_ != nullptr; }
  const Dataset& operator*() const { return *preprocessed_; }
  const Dataset* operator->() const { return preprocessed_.get(); }
  const Dataset* get() const { return preprocessed_.get(); }
  /// Compares by identity, as pointers do.
  bool operator==(const PointSet&) const = default;
  bool operator==(const std::shared_ptr<const Dataset>& points) const { return preprocessed_ == points; }

  /// Returns the set with the point `index` replaced, or with a point appended if `index` is the size. `x`
  /// starts with the rescaled features. Those that are unchanged keep their original values.
  PointSet withPoint(std::size_t index, Coordinates x, int y, const Preprocessing& preprocessing) const;
  /// Returns the set after `edit`, which may delete or relabel points but must not read their coordinates.
  PointSet withEdit(const std::function<Dataset(const Dataset&)>& edit) const;

 private:
  friend class PointSetChange;

  bool hasPreprocessing() const { return original_ != preprocessed_; }

  std::shared_ptr<const Dataset> original_;
  std::shared_ptr<const Dataset> preprocessed_;
};

}  // namespace perceptron::ui
