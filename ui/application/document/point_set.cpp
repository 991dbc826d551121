#include "ui/application/document/point_set.h"

#include "core/data/edits.h"

namespace perceptron::ui {
namespace {

std::shared_ptr<const Dataset> shareDataset(Dataset points) {
  return std::make_shared<const Dataset>(std::move(points));
}

bool changesCoordinates(const Preprocessing& preprocessing) {
  return preprocessing.rescaling.kind != Scaling::None || !preprocessing.derivedFeatures.empty();
}

}  // namespace

PointSet::PointSet(Dataset original, const Preprocessing& preprocessing, const Progress& progress)
    : original_(shareDataset(std::move(original))), preprocessed_(original_) {
  if (changesCoordinates(preprocessing))
    preprocessed_ = shareDataset(applyPreprocessing(*original_, preprocessing, progress));
}

PointSet PointSet::fromRescaled(Dataset rescaled, const Preprocessing& preprocessing) {
  if (!changesCoordinates(preprocessing)) return PointSet(std::move(rescaled), preprocessing);
  PointSet result;
  // Valid rescaled coordinates must be accepted, even if their original values are outside the limits.
  result.original_ = shareDataset(invertRescaling(rescaled, preprocessing.rescaling, OutOfRange::Clamp));
  result.preprocessed_ =
      shareDataset(appendDerivedFeatures(std::move(rescaled), preprocessing.derivedFeatures));
  return result;
}

PointSet PointSet::withPoint(std::size_t index, Coordinates x, int y,
                             const Preprocessing& preprocessing) const {
  const std::size_t classCount = original_->classCount();
  const PointSet point = fromRescaled(
      createSinglePointDataset(x.first(preprocessing.names.features.size()), y, classCount), preprocessing);
  const std::size_t replacedCount = index < original_->size() ? 1 : 0;
  PointSet result(splicePoints(*preprocessed_, index, replacedCount, *point));
  if (!hasPreprocessing()) return result;

  std::vector<double> originalX = point.original().coordinates();
  for (std::size_t j = 0; replacedCount > 0 && j < originalX.size(); ++j) {
    if (x[j] == preprocessed_->x(index)[j]) originalX[j] = original_->x(index)[j];
  }
  result.original_ = shareDataset(
      splicePoints(*original_, index, replacedCount, createSinglePointDataset(originalX, y, classCount)));
  return result;
}

PointSet PointSet::withEdit(const std::function<Dataset(const Dataset&)>& edit) const {
  PointSet result(edit(*preprocessed_));
  if (hasPreprocessing()) result.original_ = shareDataset(edit(*original_));
  return result;
}

}  // namespace perceptron::ui
