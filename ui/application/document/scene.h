#pragma once

#include <QString>
#include <memory>

#include "core/reading/table.h"
#include "core/textbooks/textbook.h"
#include "core/training/rules/method.h"
#include "ui/application/document/point_set.h"
#include "ui/application/document/projection.h"

namespace perceptron::ui {

struct Lecture;

/// The maximum number of runs that can be compared with the main run.
inline constexpr std::size_t maxPinnedRuns = 2;

/// The document: all content that the user creates. Every change to it can be undone.
struct Scene {
  /// The training set. It is never null.
  PointSet data{Dataset()};
  /// The preprocessing of `data` and `testSet`. Only the functions in preprocessing.h may change its
  /// rescaling or derived features, because they also derive both sets again.
  Preprocessing preprocessing;
  Settings settings;
  /// The textbook whose notation and table layout are used. If unset, the user's preference applies.
  std::optional<Textbook> textbook;
  /// The row kind of the table. With RowKind::Visits, playback also steps through every sample.
  RowKind rowKind = RowKind::Updates;
  /// Whether a student's answer must follow the sample order of `settings`, instead of any valid order.
  bool requiresOrder = false;
  /// The test set, which is held out or loaded from another file, or null.
  PointSet testSet;
  /// The source tables of `data` and `testSet`, kept so that other columns can be selected. Either may be
  /// null.
  std::shared_ptr<const Table> sourceTable;
  std::shared_ptr<const Table> testSourceTable;
  /// The settings of the comparison runs on the same points.
  std::vector<Settings> pinnedSettings;
  QString title;
  /// The text entered in "Check my work".
  QString answer;
  /// Null if there are no slides.
  std::shared_ptr<const Lecture> lecture;

  const Names& names() const { return preprocessing.names; }
  /// Calls `function` on the settings of the main run and of each pinned run.
  template <class Function>
  void forEachSettings(Function function) {
    function(settings);
    std::ranges::for_each(pinnedSettings, function);
  }

  Projection projection() const {
    return Projection::create(*data, preprocessing, getCapabilities(settings));
  }
  /// Whether the decision boundary is a straight line in the plane, so that other lines and figures can be
  /// overlaid.
  bool hasLineBoundary() const { return data->dimension() == 2 && getCapabilities(settings).isBinaryLinear; }
  /// Whether the decision boundary is drawn as a curve in the plane, because of a kernel or derived features.
  bool hasCurvedBoundary() const {
    return projection().showsAnyBoundary() &&
           (getCapabilities(settings).usesKernel || !preprocessing.derivedFeatures.empty());
  }
};

/// Compares `data` by value, and the test set, the tables and the lecture by pointer. All other fields must
/// be equal.
bool isSameScene(const Scene& a, const Scene& b);

}  // namespace perceptron::ui
