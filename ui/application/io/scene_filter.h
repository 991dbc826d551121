#pragma once

#include <QStringList>

#include "ui/application/io/source_rows.h"

namespace perceptron::ui {

/// Selects which optional parts of a scene are saved. The figures do not need them, and they may be private.
struct SaveOptions {
  /// The columns and rows of the imported table that were not converted to points.
  bool includesUnusedData = false;
  /// The rows of the imported table whose points were deleted or edited.
  bool includesDeletedRows = false;
  /// The unused columns and rows of the test set's table.
  bool includesUnusedTestData = false;
  bool includesNotes = true;
  bool includesAnswer = true;
};

inline constexpr SaveOptions studentCopyOptions{.includesNotes = false, .includesAnswer = false};

/// The unused part of an imported table. Columns of IDs and free text are not listed: they are never saved.
struct UnusedData {
  QStringList columnNames;
  std::size_t rowCount = 0;

  bool isEmpty() const { return columnNames.isEmpty() && rowCount == 0; }
};

/// The contents of a scene that each member of SaveOptions controls.
struct OptionalContents {
  UnusedData unusedData;
  std::size_t deletedRowCount = 0;
  UnusedData unusedTestData;
  /// The number of slides that have notes.
  std::size_t noteCount = 0;
  bool hasAnswer = false;
  /// Whether a slide's points differ from the scene's. They may then include deleted points.
  bool hasSlideWithOtherPoints = false;
};

/// Finds the optional contents of a scene, and removes them. It is slow for a large table.
class SceneFilter {
 public:
  explicit SceneFilter(Scene scene);

  const OptionalContents& contents() const { return contents_; }
  /// Returns the scene without the parts that `options` excludes. Its points and runs are unchanged.
  Scene applyOptions(const SaveOptions& options) const;

 private:
  /// Returns the scene's table without the excluded rows and cells, or null if no row remains.
  std::shared_ptr<const Table> filterTable(const SaveOptions& options) const;

  Scene scene_;
  std::vector<RowStatus> rowStatuses_;
  OptionalContents contents_;
};

}  // namespace perceptron::ui
