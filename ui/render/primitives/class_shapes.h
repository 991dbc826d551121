#pragma once

#include <QPolygonF>

namespace perceptron::ui {

/// Returns the marker outline of class `label` in a multiclass plot. It is centred on the origin and looks as
/// large as a disc of radius 1.
const QPolygonF& getClassShape(int label);

}  // namespace perceptron::ui
