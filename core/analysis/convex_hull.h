#pragma once

#include <array>

#include "core/data/dataset.h"
#include "core/support/progress.h"

namespace perceptron {

/// Returns the vertices of the convex hull of the points with label `y`, for plotting. `data` has two
/// features.
std::vector<std::array<double, 2>> computeConvexHull(const Dataset& data, int y,
                                                     const Progress& progress = {});

}  // namespace perceptron
