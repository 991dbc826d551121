#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

namespace perceptron::ui {

/// Records the obstacles in a figure and selects the label position that overlaps them least.
class LabelPlacer {
 public:
  struct Placement {
    QRectF box;
    /// False if `box` overlaps a marker or another label, or extends beyond the bounds.
    bool isClear = false;
  };

  explicit LabelPlacer(const QRectF& bounds) : bounds_(bounds) {}

  /// Adds an obstacle. `weight` is the cost of crossing `line`. The default is that of the decision boundary.
  void addObstacle(const QLineF& line, int weight = 4) { lines_.append({line, weight}); }
  void addObstacle(const QRectF& box) { boxes_ << box; }
  void addDiscObstacle(QPointF centre, double radius);

  /// Returns the candidate with the lowest cost, or the first one in a tie. Does not reserve its box.
  Placement findBestPlacement(const QList<QPointF>& candidateCentres, QSizeF size) const;
  /// Like findBestPlacement(), but also adds the returned box as an obstacle for later labels.
  QRectF placeLabel(const QList<QPointF>& candidateCentres, QSizeF size);

  /// Returns candidate centres around `point`. `side` is 1 to start on the right, or −1 to start on the left.
  static QList<QPointF> listCandidatesAround(QPointF point, double clearance, QSizeF size, double side = 1);
  /// Returns candidate centres on both sides of `segment`, starting at its midpoint.
  static QList<QPointF> listCandidatesBeside(const QLineF& segment, double clearance, QSizeF size);

 private:
  /// Leaving the bounds costs most. Overlapping a box costs more than any number of line crossings.
  int computeCost(const QRectF& box) const;

  QRectF bounds_;
  QList<std::pair<QLineF, int>> lines_;
  QList<QRectF> boxes_;
};

}  // namespace perceptron::ui
