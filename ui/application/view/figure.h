#pragma once

#include <array>
#include <ranges>
#include <string_view>
#include <vector>

#include "core/support/keywords.h"

namespace perceptron::ui {

/// Where a figure can be selected. Every figure can be exported, and all but ExportOnly can be on a slide.
enum class FigurePlacement { MainView, CurvePanel, Slide, ExportOnly };

/// The list of all figures, in the order of the menus and of `--help`. Each line is
/// X(enumerator, keyword, FigurePlacement, FigureDescriptor).
///
/// It is a macro because two libraries expand it. This header uses the first three columns, which scene files
/// need, and ui/render/figures/figure_registry.h uses the descriptor, which needs Qt Gui.
#define PERCEPTRON_FIGURES(X)                                                  \
  X(Both, "both", ExportOnly, canvasAndCurveFigure)                            \
  X(Canvas, "canvas", MainView, canvasFigure)                                  \
  X(Loss, "loss", CurvePanel, lossFigure)                                      \
  X(Distance, "distance", CurvePanel, distanceFigure)                          \
  X(Mistakes, "mistakes", CurvePanel, mistakesFigure)                          \
  X(EpochLoss, "epoch-loss", CurvePanel, epochLossFigure)                      \
  X(TestError, "test-error", CurvePanel, testErrorFigure)                      \
  X(Alignment, "alignment", Slide, alignmentFigure)                            \
  X(Length, "length", Slide, lengthFigure)                                     \
  X(Cosine, "cosine", Slide, cosineFigure)                                     \
  X(Sigmoid, "sigmoid", Slide, sigmoidFigure)                                  \
  X(Gram, "gram", Slide, gramFigure)                                           \
  X(Landscape, "landscape", Slide, landscapeFigure)                            \
  X(UpdatesHistogram, "updates-histogram", ExportOnly, updatesHistogramFigure) \
  X(ErrorHistogram, "error-histogram", ExportOnly, errorHistogramFigure)       \
  X(Losses, "losses", CurvePanel, lossesFigure)                                \
  X(Confusion, "confusion", Slide, confusionFigure)                            \
  X(Arithmetic, "arithmetic", Slide, arithmeticFigure)                         \
  X(Table, "table", Slide, tableFigure)                                        \
  X(Pseudocode, "pseudocode", Slide, pseudocodeFigure)                         \
  X(Vectors, "vectors", MainView, vectorsFigure)                               \
  X(Neuron, "neuron", MainView, neuronFigure)                                  \
  X(Space, "3d", MainView, spaceFigure)                                        \
  X(WeightSpace, "weight-space", MainView, weightSpaceFigure)                  \
  X(Pixels, "pixels", MainView, pixelsFigure)

/// Identifies a figure that can be rendered and exported.
enum class Figure {
#define PERCEPTRON_ENUMERATOR(enumerator, keyword, placement, descriptor) enumerator,
  PERCEPTRON_FIGURES(PERCEPTRON_ENUMERATOR)
#undef PERCEPTRON_ENUMERATOR
};

constexpr std::string_view getKeyword(Figure figure) {
  switch (figure) {
#define PERCEPTRON_KEYWORD_CASE(enumerator, keyword, placement, descriptor) \
  case Figure::enumerator: return keyword;
    PERCEPTRON_FIGURES(PERCEPTRON_KEYWORD_CASE)
#undef PERCEPTRON_KEYWORD_CASE
  }
  return {};
}

constexpr FigurePlacement getPlacement(Figure figure) {
#define PERCEPTRON_PLACEMENT(enumerator, keyword, placement, descriptor) FigurePlacement::placement,
  constexpr std::array placements{PERCEPTRON_FIGURES(PERCEPTRON_PLACEMENT)};
#undef PERCEPTRON_PLACEMENT
  return placements.at(static_cast<std::size_t>(figure));
}

/// Returns the figures with `placement`, in menu order.
inline std::vector<Figure> listFigures(FigurePlacement placement) {
  auto figures = std::ranges::to<std::vector>(listEnumValues<Figure>());
  std::erase_if(figures, [&](Figure figure) { return getPlacement(figure) != placement; });
  return figures;
}

}  // namespace perceptron::ui
