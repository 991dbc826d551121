#pragma once

#include <QString>
#include <optional>

#include "ui/application/document/scene.h"
#include "ui/application/view/view_state.h"

// Decides which tabs, layers and figures apply to a scene. The window hides the others, and commands reject
// them.

namespace perceptron::ui {

/// Returns a sentence that explains which of the `requirements` is not met by `settings`, or an empty string.
QString getAlgorithmConflict(const Settings& settings, EnumSet<AlgorithmRequirement> requirements);

bool isTabApplicable(const Settings& settings, Tab tab);

/// The property of a scene that prevents a layer from being drawn.
enum class LayerConflict { Multiclass, Kernel, DerivedFeatures, NotPlanar };
/// Returns std::nullopt if `layer` can be drawn for `scene`.
std::optional<LayerConflict> findLayerConflict(const Scene& scene, Layer layer);

/// Returns the side length if the features can be the pixels of a square image, and otherwise 0.
std::size_t getImageSideLength(const Dataset& data);
/// Returns the main figure in which `scene` opens by default.
Figure getDefaultFigure(const Scene& scene);

}  // namespace perceptron::ui
