#pragma once

#include "core/data/limits.h"
#include "core/data/preprocessing.h"
#include "core/training/rules/method.h"
#include "core/training/run_capabilities.h"

namespace perceptron::ui {

/// How points with any number of features are mapped to the 2-D canvas. Views query it for the supported
/// operations.
class Projection {
 public:
  enum class Kind {
    /// The two original features are the axes. Derived features are not shown.
    Plane,
    /// The view is parallel to the current hyperplane. Each point is drawn at its signed distance, or at its
    /// margin for multiclass data.
    EdgeOn
  };

  static Projection create(const Dataset& data, const Preprocessing& preprocessing,
                           const RunCapabilities& capabilities) {
    const bool isPlanar =
        data.dimension() == 2 || (!preprocessing.derivedFeatures.empty() && !capabilities.usesKernel);
    return Projection(isPlanar && data.classCount() <= limits::maxStyledClasses ? Kind::Plane : Kind::EdgeOn);
  }

  Kind kind() const { return kind_; }
  /// Whether canvas positions are feature coordinates, so that the user can add points and pan the view.
  bool showsCoordinates() const { return kind_ == Kind::Plane; }
  /// Whether boundaries other than the current one can be drawn.
  bool showsAnyBoundary() const { return kind_ == Kind::Plane; }
  /// Whether the projected positions of the points depend on the current hyperplane.
  bool dependsOnHyperplane() const { return kind_ == Kind::EdgeOn; }

 private:
  explicit Projection(Kind kind) : kind_(kind) {}

  Kind kind_;
};

}  // namespace perceptron::ui
