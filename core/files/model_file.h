#pragma once

#include "core/data/preprocessing.h"
#include "core/model/classifier.h"

namespace perceptron {

/// A trained classifier together with the preprocessing needed to apply it to a table.
struct Model {
  /// Expects points that have been preprocessed with `recipe`: see applyPreprocessing().
  Classifier classifier;
  Preprocessing recipe;
  TiePolicy tiePolicy = TiePolicy::Mistake;

  /// @param points Points in the table's original units, before preprocessing.
  /// @param progress Observes and can cancel the computation.
  /// @return ±1 for each point, or its class index for a multiclass model.
  /// @throws UsageError if `points` has a different number of features from the model.
  std::vector<int> predict(const Dataset& points, const Progress& progress = {}) const;
};

/// @param model The model to save.
/// @return The text of a model file, in the JSON format that docs/files.md specifies.
std::string encodeModel(const Model& model);
/// @param text A model file of any released format version.
/// @return The model.
/// @throws DataError if `text` is not a valid model file.
Model decodeModel(std::string_view text);

}  // namespace perceptron
