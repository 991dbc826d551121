#pragma once

#include <QColor>
#include <QPolygonF>
#include <QString>
#include <optional>
#include <vector>

#include "core/geometry/line.h"

namespace perceptron::ui {

/// One named sequence of values in a Chart.
struct Series {
  enum class Style {
    Line,
    /// A line with a dot at each value.
    LineWithMarkers,
    Dashed,
    /// Bold emphasises one series among Thin ones.
    Bold,
    Thin,
    /// For more values than pixels: `points` holds the minimum, mean and maximum for each x.
    Band,
    Bars,
  };

  QString name;
  /// A NaN leaves a gap.
  QPolygonF points;
  QColor colour;
  Style style = Style::Line;
};

/// The contents of a chart, independent of how it is rendered.
struct Chart {
  QString title;
  /// The value at the cursor.
  QString valueText;
  QString xAxisLabel;
  /// The reason that there are no series, or a note on an unexpected value.
  QString note;
  std::vector<Series> series;
  Interval xRange{0, 1};
  Interval yRange{0, 1};
  bool hasIntegerYTicks = false;
  double barWidth = 0.7;
  std::optional<QPointF> cursor;
};

}  // namespace perceptron::ui
