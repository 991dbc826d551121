#include "ui/application/view/view_state.h"

namespace perceptron::ui {

bool VisibleRegion::isDrawable() const {
  const auto isValidRange = [](Interval range) {
    return range.width() > std::max(1e-13 * range.maxAbs(), 1e-104) && range.maxAbs() < 1e104;
  };
  return isValidRange(box.x) && isValidRange(box.y) && box.x.width() < 1e220 * box.y.width();
}

bool isLayerEnabled(const ViewState& viewState, Layer layer) {
  // In an exercise, the student must find the misclassified points.
  if (layer == Layer::MistakeRings && viewState.tab == Tab::Practice) return false;
  return viewState.layers.contains(layer) || getDescriptor(viewState.tab).layers.contains(layer);
}

}  // namespace perceptron::ui
