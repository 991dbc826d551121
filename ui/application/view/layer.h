#pragma once

#include <string_view>

#include "ui/application/text/text.h"
#include "ui/application/view/analysis_kind.h"
#include "ui/application/view/enum_set.h"

namespace perceptron::ui {

/// An element of the canvas that can be shown or hidden.
enum class Layer {
  PointNumbers,
  Shading,
  WeightArrow,
  MistakeRings,
  PreviousBoundary,
  BoundaryTrail,
  UpdateVectors,
  Distances,
  Hulls,
  Radius,
  MaximumMargin,
  Logistic,
  Probe
};

/// The properties of a Layer. It is painted in ui/render/figures/canvas.
struct LayerDescriptor {
  std::string_view keyword = {};
  /// The source text of the name in the menu.
  const char* name = nullptr;
  /// Whether the decision boundary must be one straight line between two classes.
  bool needsLinearBoundary = false;
  /// Whether the axes of the canvas must be the two features.
  bool needsPlane = false;
  EnumSet<AnalysisKind> analyses = {};
};

constexpr LayerDescriptor getDescriptor(Layer layer) {
  switch (layer) {
    case Layer::PointNumbers:
      return {.keyword = "numbers", .name = QT_TRANSLATE_NOOP("Text", "Point numbers")};
    case Layer::Shading: return {.keyword = "shading", .name = QT_TRANSLATE_NOOP("Text", "Shaded sides")};
    case Layer::WeightArrow:
      return {
          .keyword = "arrow", .name = QT_TRANSLATE_NOOP("Text", "The arrow w"), .needsLinearBoundary = true};
    case Layer::MistakeRings:
      return {.keyword = "rings", .name = QT_TRANSLATE_NOOP("Text", "Rings on mistakes")};
    case Layer::PreviousBoundary:
      return {
          .keyword = "previous", .name = QT_TRANSLATE_NOOP("Text", "The previous line"), .needsPlane = true};
    case Layer::BoundaryTrail:
      return {.keyword = "trail",
              .name = QT_TRANSLATE_NOOP("Text", "Trail of earlier lines"),
              .needsPlane = true};
    case Layer::UpdateVectors:
      return {.keyword = "vectors",
              .name = QT_TRANSLATE_NOOP("Text", "The update as vectors"),
              .needsLinearBoundary = true,
              .needsPlane = true};
    case Layer::Distances:
      return {.keyword = "distances",
              .name = QT_TRANSLATE_NOOP("Text", "Distances of mistakes"),
              .needsLinearBoundary = true};
    case Layer::Hulls:
      return {.keyword = "hulls",
              .name = QT_TRANSLATE_NOOP("Text", "Convex hulls"),
              .needsLinearBoundary = true,
              .needsPlane = true,
              .analyses = {AnalysisKind::MarginAnalysis}};
    case Layer::Radius:
      return {.keyword = "radius",
              .name = QT_TRANSLATE_NOOP("Text", "The radius R"),
              .needsLinearBoundary = true,
              .needsPlane = true};
    case Layer::MaximumMargin:
      return {.keyword = "widest",
              .name = QT_TRANSLATE_NOOP("Text", "Widest gap"),
              .needsLinearBoundary = true,
              .needsPlane = true,
              .analyses = {AnalysisKind::MarginAnalysis}};
    case Layer::Logistic:
      return {.keyword = "logistic",
              .name = QT_TRANSLATE_NOOP("Text", "Logistic regression"),
              .needsLinearBoundary = true,
              .needsPlane = true,
              .analyses = {AnalysisKind::Logistic}};
    case Layer::Probe:
      return {.keyword = "probe",
              .name = QT_TRANSLATE_NOOP("Text", "Probe under the pointer"),
              .needsPlane = true};
  }
  return {};
}

constexpr std::string_view getKeyword(Layer layer) { return getDescriptor(layer).keyword; }
inline QString getDisplayName(Layer layer) { return Text::tr(getDescriptor(layer).name); }

}  // namespace perceptron::ui
