#include "core/data/preprocessing.h"

#include <charconv>
#include <numeric>

#include "core/data/edits.h"
#include "core/data/limits.h"

namespace perceptron {
namespace {

/// Returns the column index of a default name, which a table without a header uses: 2 for "x3". Returns
/// std::nullopt for any other name.
std::optional<std::size_t> parseDefaultColumnName(std::string_view name) {
  std::size_t number = 0;
  if (name.starts_with('x')) std::from_chars(name.data() + 1, name.data() + name.size(), number);
  if (number == 0 || number > limits::maxColumns || name != getDefaultFeatureName(number - 1))
    return std::nullopt;
  return number - 1;
}

}  // namespace

Preprocessing Preprocessing::fromNames(Names names) {
  ColumnIndices indices{ColumnNaming::Position, 0, {}, 0, {}};
  for (const std::string& name : names.features) {
    const std::optional<std::size_t> index = parseDefaultColumnName(name);
    if (!index) indices.naming = ColumnNaming::Header;
    indices.features.push_back(index.value_or(0));
    indices.label = std::max(indices.label, indices.features.back() + 1);
  }
  if (indices.naming == ColumnNaming::Header) {
    std::iota(indices.features.begin(), indices.features.end(), 0);
    indices.label = indices.features.size();
  }
  indices.columnCount = indices.label + 1;
  return {std::move(names), std::move(indices), {}, {}, {}};
}

Names Preprocessing::getPreprocessedNames() const {
  Names result = names;
  for (const DerivedFeature feature : derivedFeatures) result.features.emplace_back(getKeyword(feature));
  return result;
}

Dataset applyPreprocessing(const Dataset& points, const Preprocessing& preprocessing,
                           const Progress& progress) {
  return appendDerivedFeatures(applyRescaling(points, preprocessing.rescaling, progress.createSubtask(0, 2)),
                               preprocessing.derivedFeatures, progress.createSubtask(1, 2));
}

TrainTestSplit fitPreprocessing(TrainTestSplit split, const PreprocessingSettings& options,
                                Preprocessing& preprocessing) {
  preprocessing.holdOut = {};
  if (options.testFraction != 0) {
    preprocessing.holdOut = createHoldOut(split.training, options.testFraction, options.seed);
    split.test = selectPoints(split.training, preprocessing.holdOut.testIndices);
    split.training = excludePoints(split.training, preprocessing.holdOut.testIndices);
  }
  preprocessing.rescaling = fitRescaling(split.training, options.scaling);
  preprocessing.derivedFeatures = options.derivedFeatures;
  return split;
}

}  // namespace perceptron
