#pragma once

#include "core/data/dataset.h"

namespace perceptron::ui {

/// Returns the minimum and maximum over all features (pixels) of `data`.
Interval computePixelRange(const Dataset& data);

}  // namespace perceptron::ui
