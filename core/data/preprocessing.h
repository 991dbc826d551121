#pragma once

#include "core/data/derived_feature.h"
#include "core/data/hold_out.h"
#include "core/data/rescaling.h"

namespace perceptron {

/// The user's names for the features, the label column and the classes.
struct Names {
  std::vector<std::string> features{"x1", "x2"};
  std::string label = "y";
  std::string positive = "1";
  std::string negative = "-1";
  /// The class names of a multiclass dataset, in ascending order. They replace `positive` and `negative`.
  std::vector<std::string> classes = {};

  bool operator==(const Names&) const = default;
};

/// How a table identifies its columns: by position only, by a header row, or by LIBSVM feature indices.
enum class ColumnNaming { Position, Header, Index };

/// @param naming An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(ColumnNaming naming) {
  switch (naming) {
    case ColumnNaming::Position: return "position";
    case ColumnNaming::Header: return "header";
    case ColumnNaming::Index: return "index";
  }
  return {};
}

/// The zero-based indices of the feature and label columns in the table from which a Preprocessing was
/// created.
struct ColumnIndices {
  ColumnNaming naming = ColumnNaming::Position;
  /// The total number of columns.
  std::size_t columnCount = 3;
  std::vector<std::size_t> features{0, 1};
  std::size_t label = 2;
  /// The columns that contain only class values, such as the inputs of a truth table. It is std::nullopt if
  /// the data did not come from a table.
  std::optional<std::vector<std::size_t>> labelLikeColumns;

  bool operator==(const ColumnIndices&) const = default;
};

/// The fitted transform that converts a table to a dataset. Scenes and models store it, so that another table
/// gets the same columns, classes and rescaling as the first.
struct Preprocessing {
  Names names;
  ColumnIndices columnIndices;
  /// The classes of the table that are not in `names`: those excluded, or those merged into "the rest".
  std::vector<std::string> otherClasses;
  Rescaling rescaling;
  HoldOut holdOut;
  /// The derived features. They are computed from the rescaled features and appended after them.
  DerivedFeatures derivedFeatures = {};

  /// @param names The names of points whose source table is unknown or does not exist.
  /// @return The preprocessing that those names imply.
  static Preprocessing fromNames(Names names);
  /// @return `names` with the derived features appended to the feature names.
  Names getPreprocessedNames() const;

  bool operator==(const Preprocessing&) const = default;
};

/// The preprocessing options to apply to a table's points before training.
struct PreprocessingSettings {
  Scaling scaling = Scaling::None;
  /// The fraction of the points to hold out as the test set, or 0 for none.
  double testFraction = 0;
  std::uint32_t seed = 1;
  DerivedFeatures derivedFeatures = {};

  /// @param preprocessing A result of fitPreprocessing().
  /// @return The options that it was fitted with.
  static PreprocessingSettings fromPreprocessing(const Preprocessing& preprocessing) {
    return {preprocessing.rescaling.kind, preprocessing.holdOut.testFraction, preprocessing.holdOut.seed,
            preprocessing.derivedFeatures};
  }
  bool operator==(const PreprocessingSettings&) const = default;
};

/// A training set and an optional test set.
struct TrainTestSplit {
  Dataset training;
  std::optional<Dataset> test;
};

/// @param points Points in the table's original units.
/// @param preprocessing The rescaling and the derived features.
/// @param progress Observes and can cancel the computation.
/// @return The rescaled points, with the derived features appended.
/// @throws UsageError if `points` has a different number of features from `preprocessing`.
/// @throws DataError if a result is outside the limits.
Dataset applyPreprocessing(const Dataset& points, const Preprocessing& preprocessing,
                           const Progress& progress = {});

/// Holds out a test set, and fits the rescaling to the remaining training points only.
/// @param split Points in the table's original units.
/// @param options A positive `testFraction` replaces any existing test set.
/// @param preprocessing Receives the hold-out, the rescaling and the derived features.
/// @return The two sets in their original units. Pass each to applyPreprocessing() before training.
/// @throws UsageError if the fraction is out of range or leaves either set empty.
TrainTestSplit fitPreprocessing(TrainTestSplit split, const PreprocessingSettings& options,
                                Preprocessing& preprocessing);

}  // namespace perceptron
