#pragma once

#include <QPainter>

#include "ui/application/analysis/render_state.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {

/// Up to this many points are drawn as individual markers with rings. More are rasterised as dots.
inline constexpr std::size_t maxIndividualMarkers = 1500;

/// One item of a legend: a symbol followed by its text.
struct LegendEntry {
  enum class Symbol { Stroke, Ring, Marker, HollowMarker, Highlight, Patch };

  QString text;
  QColor colour;
  Symbol symbol = Symbol::Stroke;
  Qt::PenStyle style = Qt::SolidLine;
  /// The longest value of `text` in this run. Its width is reserved so that the layout is stable between
  /// steps.
  QString longestText = {};
  /// A hidden entry still occupies its space.
  bool isHidden = false;
  /// The class label, if the symbol is a marker.
  int label = 1;
};

/// Returns one entry per class, or none if there are more than limits::maxStyledClasses.
std::vector<LegendEntry> createClassLegendEntries(const Names& names, const Symbols& symbols);

/// Returns the entries that describe points: the classes, the misclassification ring and the highlight.
std::vector<LegendEntry> createPointLegendEntries(const RenderState& renderState);

/// Returns a placeholder as wide as any number up to `maxCount`. It has at least two digits, so that all
/// short runs get the same width.
QString createCountPlaceholder(std::size_t maxCount);

/// Returns the height of the legend when it wraps at `width`. A legend is a strip above its plot, so it never
/// covers data.
double computeLegendHeight(const std::vector<LegendEntry>& entries, double width,
                           const Appearance& appearance);
void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& strip,
                 const Appearance& appearance);
/// Paints the legend at the top of `area` and returns the remaining area below it.
QRectF paintLegendAbove(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& area,
                        const Appearance& appearance);

}  // namespace perceptron::ui
