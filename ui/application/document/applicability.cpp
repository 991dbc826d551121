#include "ui/application/document/applicability.h"

#include "core/analysis/geometry_3d.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {

QString getAlgorithmConflict(const Settings& settings, EnumSet<AlgorithmRequirement> requirements) {
  const RunCapabilities capabilities = getCapabilities(settings);
  if (capabilities.isMulticlass && requirements.contains(AlgorithmRequirement::TwoClasses))
    return Text::tr("It requires two classes, but this run is multiclass.");
  if (capabilities.isGradientRule && requirements.contains(AlgorithmRequirement::UpdatesOnMistakes))
    return Text::tr(
        "It requires an algorithm that updates only on mistakes, but this one updates on every point.");
  if (capabilities.usesKernel && requirements.contains(AlgorithmRequirement::ExplicitWeights))
    return Text::tr("It requires explicit weights, which a nonlinear kernel does not have.");
  return {};
}

bool isTabApplicable(const Settings& settings, Tab tab) {
  return getAlgorithmConflict(settings, getDescriptor(tab).requirements).isEmpty();
}

std::optional<LayerConflict> findLayerConflict(const Scene& scene, Layer layer) {
  const LayerDescriptor descriptor = getDescriptor(layer);
  if (descriptor.needsLinearBoundary) {
    if (scene.settings.multiclass) return LayerConflict::Multiclass;
    if (!getCapabilities(scene.settings).isBinaryLinear) return LayerConflict::Kernel;
    if (scene.hasCurvedBoundary()) return LayerConflict::DerivedFeatures;
  }
  if (descriptor.needsPlane && !scene.projection().showsAnyBoundary()) return LayerConflict::NotPlanar;
  return std::nullopt;
}

std::size_t getImageSideLength(const Dataset& data) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(data.dimension()))));
  return side >= 4 && side * side == data.dimension() ? side : 0;
}

Figure getDefaultFigure(const Scene& scene) {
  const Dataset& data = *scene.data;
  const RunCapabilities capabilities = getCapabilities(scene.settings);
  if (scene.names().features.size() == 3 && data.dimension() == 3 && capabilities.isBinaryLinear)
    return Figure::Space;
  if (capabilities.usesKernel || getImageSideLength(data) == 0) return Figure::Canvas;
  // Pixel features share one scale, so many of them have the same maximum. Other measurements do not.
  const std::vector<double> maxAbsValues = computeMaxAbsCoordinates(data);
  const auto maxReachedCount =
      static_cast<std::size_t>(std::ranges::count(maxAbsValues, std::ranges::max(maxAbsValues)));
  return 3 * maxReachedCount >= maxAbsValues.size() ? Figure::Pixels : Figure::Canvas;
}

}  // namespace perceptron::ui
