#pragma once

#include "core/geometry/line.h"
#include "core/model/classifier.h"
#include "core/support/progress.h"

namespace perceptron {

/// Returns the index of the feature with the largest range.
std::size_t findWidestFeature(const Dataset& data);

/// Projects points of any dimension onto a plane that contains the normal w. The first coordinate is along a
/// direction within the hyperplane, and the second is the signed distance (w·x + b) / ‖w‖. For w = 0 or a
/// kernel, the second coordinate is f(x), and for a multiclass model it is the margin.
/// @param reference The dataset whose feature ranges determine the direction and the origin of the first
///   axis.
/// @return The two coordinates of each point, interleaved.
std::vector<double> projectOntoNormal(const Dataset& data, const Classifier& classifier,
                                      const Dataset& reference, const Progress& progress = {});

}  // namespace perceptron
