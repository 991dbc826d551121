#include "ui/application/document/point_set_change.h"

namespace perceptron::ui {

PointSetChange::PointSetChange(const PointSet& before, const PointSet& after)
    : hasPreprocessingBefore_(before.hasPreprocessing()),
      hasPreprocessingAfter_(after.hasPreprocessing()),
      preprocessedChange_(*before, *after) {
  if (hasPreprocessingBefore_ || hasPreprocessingAfter_)
    originalChange_ = std::make_unique<const DatasetChange>(before.original(), after.original());
}

PointSet PointSetChange::applyTo(const PointSet& before) const {
  PointSet after(preprocessedChange_.applyTo(*before));
  if (hasPreprocessingAfter_)
    after.original_ = std::make_shared<const Dataset>(originalChange_->applyTo(before.original()));
  return after;
}

PointSet PointSetChange::revertFrom(const PointSet& after) const {
  PointSet before(preprocessedChange_.revertFrom(*after));
  if (hasPreprocessingBefore_)
    before.original_ = std::make_shared<const Dataset>(originalChange_->revertFrom(after.original()));
  return before;
}

}  // namespace perceptron::ui
