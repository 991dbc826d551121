#include "ui/render/primitives/label_placer.h"

#include <cmath>

namespace perceptron::ui {
namespace {

constexpr int overlapCost = 100;

bool intersectsBox(const QLineF& line, const QRectF& box) {
  if (!QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(box)) return false;
  const QPointF normal(line.dy(), -line.dx());
  const double extent = (std::abs(normal.x()) * box.width() + std::abs(normal.y()) * box.height()) / 2;
  return std::abs(QPointF::dotProduct(normal, box.center() - line.p1())) <= extent;
}

}  // namespace

void LabelPlacer::addDiscObstacle(QPointF centre, double radius) {
  addObstacle(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
}

int LabelPlacer::computeCost(const QRectF& box) const {
  int cost = bounds_.contains(box) ? 0 : 10 * overlapCost;
  for (const QRectF& other : boxes_) cost += other.intersects(box) ? overlapCost : 0;
  int crossingCost = 0;
  for (const auto& [line, weight] : lines_) crossingCost += intersectsBox(line, box) ? weight : 0;
  return cost + std::min(crossingCost, overlapCost - 1);
}

LabelPlacer::Placement LabelPlacer::findBestPlacement(const QList<QPointF>& candidateCentres,
                                                      QSizeF size) const {
  std::pair<int, QRectF> cheapest{std::numeric_limits<int>::max(), {}};
  for (const QPointF centre : candidateCentres) {
    QRectF box({}, size);
    box.moveCenter(centre);
    if (const int cost = computeCost(box); cost < cheapest.first) cheapest = {cost, box};
    if (cheapest.first == 0) break;
  }
  return {cheapest.second, cheapest.first < overlapCost};
}

QRectF LabelPlacer::placeLabel(const QList<QPointF>& candidateCentres, QSizeF size) {
  return boxes_.emplaceBack(findBestPlacement(candidateCentres, size).box);
}

QList<QPointF> LabelPlacer::listCandidatesAround(QPointF point, double clearance, QSizeF size, double side) {
  const auto getSign = [](double v) { return v == 0 ? 0 : std::copysign(1.0, v); };
  QList<QPointF> candidateCentres;
  for (const double distanceFactor : {1.0, 1.5}) {
    for (QPointF direction :
         {QPointF(0.75, -0.75), QPointF(-0.75, -0.75), QPointF(0.75, 0.75), QPointF(-0.75, 0.75),
          QPointF(1, 0), QPointF(-1, 0), QPointF(0, -1), QPointF(0, 1)}) {
      direction.rx() *= side;
      candidateCentres << point + direction * clearance * distanceFactor +
                              QPointF(getSign(direction.x()) * size.width() / 2,
                                      getSign(direction.y()) * size.height() / 2);
    }
  }
  return candidateCentres;
}

QList<QPointF> LabelPlacer::listCandidatesBeside(const QLineF& segment, double clearance, QSizeF size) {
  const QPointF unitNormal = QPointF(segment.dy(), -segment.dx()) / std::max(segment.length(), 1e-9);
  const double extent =
      clearance + (std::abs(unitNormal.x()) * size.width() + std::abs(unitNormal.y()) * size.height()) / 2;
  QList<QPointF> candidateCentres;
  for (const double fraction : {0.5, 0.65, 0.35, 0.8, 0.2})
    candidateCentres << segment.pointAt(fraction) + unitNormal * extent
                     << segment.pointAt(fraction) - unitNormal * extent;
  return candidateCentres;
}

}  // namespace perceptron::ui
