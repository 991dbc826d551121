#pragma once

#include "core/analysis/geometry_3d.h"
#include "ui/application/analysis/render_state.h"

namespace perceptron::ui {

/// Return the position of `point`, and the plane of `classifier`, in the coordinates of the 3-D figure.
Vec3 getPointPosition3D(const Dataset& data, std::size_t point);
Plane getDecisionPlane3D(const Classifier& classifier);

}  // namespace perceptron::ui
