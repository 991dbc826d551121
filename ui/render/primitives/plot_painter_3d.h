#pragma once

#include "core/analysis/geometry_3d.h"
#include "ui/application/text/formula.h"
#include "ui/application/view/view_state.h"
#include "ui/render/primitives/label_placer.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {

/// Projects a 3-D box onto the viewport by parallel projection, and draws the primitives that all 3-D figures
/// share.
class PlotPainter3D : public PlotPainter {
 public:
  /// `box` is drawn with a square floor. `heightRatio` is the ratio of its drawn height to its width.
  PlotPainter3D(const PlotPainter& plot, const Box3& box, double heightRatio, Camera camera);

  const Box3& box() const { return box_; }
  QPointF toPixel(const Vec3& p) const;
  QPolygonF toPixels(const Face& face) const;
  /// Returns the depth of `p`. A larger value is nearer to the camera.
  double computeDepth(const Vec3& p) const;
  /// Returns `plane`, negated if necessary so that its positive side faces the camera.
  Plane orientTowardsCamera(Plane plane) const;

  void drawFace(const Face& face, const QPen& pen, const QBrush& brush) const;
  /// Draws the parts of the polyline `path` that lie on the positive side of `plane`.
  void drawPathOnPositiveSide(const Plane& plane, std::span<const Vec3> path, const QPen& pen) const;
  /// The bottom face of the box.
  Face getFloorFace() const;
  void drawFloorGrid() const;
  /// Draws the axes along the floor's two front edges and upward from its leftmost corner.
  void drawAxes(const std::array<Formula, 3>& names, LabelPlacer& labelPlacer) const;

 private:
  /// Draws the title and tick labels of the axis through `start`, offset in the direction `outward`.
  void drawAxis(std::size_t axisIndex, const Vec3& start, QPointF outward, const Formula& name,
                LabelPlacer& labelPlacer) const;

  Box3 box_;
  /// The change in pixel x, pixel y and depth per unit along each data axis.
  Vec3 pixelXPerUnit_{};
  Vec3 pixelYPerUnit_{};
  Vec3 depthPerUnit_{};
  /// The direction towards the camera, in data coordinates.
  Vec3 cameraDirection_{};
};

}  // namespace perceptron::ui
