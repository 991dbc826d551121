#include "ui/application/document/saved_scene.h"

#include "ui/application/document/applicability.h"

namespace perceptron::ui {

VisibleRegion computeFittedRegion(const Scene& scene) {
  if (scene.data->empty() || !scene.projection().showsCoordinates()) return {};
  std::array ranges{scene.data->range(0), scene.data->range(1)};
  for (std::size_t j = 0; j < 2 && scene.testSet; ++j) {
    ranges[j] = {std::min(ranges[j].low, scene.testSet->range(j).low),
                 std::max(ranges[j].high, scene.testSet->range(j).high)};
  }
  const auto [minWidth, maxWidth] = std::minmax({ranges[0].width(), ranges[1].width()});
  const double maxAbs = std::max(ranges[0].maxAbs(), ranges[1].maxAbs());
  const bool hasEqualAxes = minWidth == 0 || maxWidth <= 25 * minWidth;
  // With many points, a range is extended to 0 only if that makes the origin visible.
  const bool hasFewPoints = scene.data->size() <= 8;
  const auto isNearZero = [largestWidth = maxWidth](const Interval& range) {
    return range.maxAbs() <= range.width() + largestWidth / 2;
  };
  const bool isNearOrigin = std::ranges::all_of(ranges, isNearZero);
  for (Interval& range : ranges) {
    double extent = hasEqualAxes ? maxWidth : range.width();
    if (extent == 0) extent = maxAbs > 0 ? maxAbs : 1;
    extent = std::max(extent, 1e-11 * (hasEqualAxes ? maxAbs : range.maxAbs()));
    if (hasEqualAxes && (hasFewPoints ? range.maxAbs() <= range.width() + 2 * extent : isNearOrigin))
      range = {std::min(range.low, 0.0), std::max(range.high, 0.0)};
    const double padding = extent * (hasFewPoints ? 0.35 : 0.1);
    range = {range.low - padding, range.high + padding};
  }
  return {{ranges[0], ranges[1]}, hasEqualAxes};
}

SavedScene createSceneFromData(Dataset data, Names names) {
  Scene scene;
  scene.data = PointSet(std::move(data));
  scene.preprocessing = Preprocessing::fromNames(std::move(names));
  return createFittedScene(std::move(scene));
}

SavedScene createFittedScene(Scene scene) {
  SavedScene saved;
  saved.viewState.visibleRegion = computeFittedRegion(scene);
  saved.viewState.mainFigure = getDefaultFigure(scene);
  saved.scene = std::move(scene);
  return saved;
}

SavedScene createBookExample() {
  return createSceneFromData(Dataset::fromRows({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}));
}

SavedScene createWelcomeScene() {
  SavedScene saved = createSceneFromData(Dataset::fromRows(
      {{3, 1, 1}, {2, -2, -1}, {-2, 2, 1}, {-3, -1, -1}, {1, 3, 1}, {4, -1, -1}, {-1, -2, -1}, {4, 3, 1}}));
  saved.viewState.visibleRegion.box = {{-4, 5}, {-3, 4}};
  saved.step = 2;
  return saved;
}

}  // namespace perceptron::ui
