#include "ui/application/document/point_set.h"

#include "core/data/edits.h"
#include "tests/core/examples.h"
#include "ui/application/document/class_edits.h"
#include "ui/application/document/point_set_change.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {
namespace {

/// Returns an imported scene whose coordinates have more digits than standardisation keeps.
Scene createSceneWithLongDecimals() {
  const auto table = std::make_shared<const Table>(
      readTable("u,v,kind\n1.23456789012,10.0000000001,a\n2.34567890123,20.0000000002,b\n"
                "3.45678901234,50.0000000003,a\n7.65432109876,30.0000000004,b\n"));
  const Choice choice{{0, 1}, 2, {"a", "b"}};
  return replaceScenePoints({}, select(*table, choice).data, recipeOf(*table, choice), table);
}

Scene saveAndReopen(const Scene& scene) { return decodeScene(encodeScene(createFittedScene(scene))).scene; }

bool sharesOriginalDataset(const PointSet& points) { return &points.original() == points.get(); }

}  // namespace

TEST(PointSet, SharesTheOriginalDatasetWithoutPreprocessing) {
  const Scene scene = preprocessScene(createSceneWithLongDecimals(), {.testFraction = 0.25});
  EXPECT_TRUE(sharesOriginalDataset(scene.data));
  EXPECT_TRUE(sharesOriginalDataset(scene.testSet));
  EXPECT_TRUE(sharesOriginalDataset(scene.data.withPoint(0, std::array{1.0, 2.0}, 1, scene.preprocessing)));
  EXPECT_TRUE(sharesOriginalDataset(appendClass(scene).scene.data));
  EXPECT_TRUE(sharesOriginalDataset(saveAndReopen(scene).data));
}

TEST(PointSet, EditsKeepTheOriginalDigitsOfUnchangedCoordinates) {
  const Scene imported = createSceneWithLongDecimals();
  Scene scene = preprocessScene(
      imported, {.scaling = Scaling::Standardise, .derivedFeatures = {DerivedFeature::Product}});
  scene.data = scene.data.withPoint(0, scene.data->x(0), -1, scene.preprocessing);
  scene.data = scene.data.withPoint(1, std::array{scene.data->x(1)[0], 0.0}, -1, scene.preprocessing);
  scene.data =
      scene.data.withEdit([](const Dataset& data) { return excludePoints(data, std::array{PointIndex{2}}); });
  EXPECT_EQ(*preprocessScene(scene, {}).data, Dataset::fromRows({{1.23456789012, 10.0000000001, -1},
                                                                 {2.34567890123, 27.5, -1},
                                                                 {7.65432109876, 30.0000000004, -1}}));
}

TEST(PointSet, ATypedPointKeepsItsRescaledDigitsThroughSaving) {
  Scene scene = preprocessScene(createSceneWithLongDecimals(), {.scaling = Scaling::Standardise});
  scene.data = scene.data.withPoint(4, std::array{0.123456789, 1e100}, 1, scene.preprocessing);
  EXPECT_THAT(scene.data->x(4), testing::ElementsAre(0.123456789, 1e100));
  EXPECT_EQ(*saveAndReopen(scene).data, *scene.data);
}

TEST(PointSet, AReopenedSceneRestoresItsOriginalPointsFromItsTable) {
  const Scene imported = createSceneWithLongDecimals();
  Scene scene = preprocessScene(imported, {.scaling = Scaling::Standardise, .testFraction = 0.25});
  EXPECT_EQ(*preprocessScene(saveAndReopen(scene), {}).data, *imported.data);
  scene.sourceTable = nullptr;
  EXPECT_FALSE(encodeScene(createFittedScene(scene)).contains("1.23456789012"));
  EXPECT_NEAR(preprocessScene(saveAndReopen(scene), {}).data->x(0)[0], 1.23456789012, 1e-5);
}

TEST(PointSetChange, RestoresBothTheOriginalAndThePreprocessedPoints) {
  const Scene unscaled = createSceneWithLongDecimals();
  const Scene rescaled = preprocessScene(unscaled, {.scaling = Scaling::Standardise});
  const std::array sets{
      unscaled.data,
      unscaled.data.withPoint(1, std::array{1.0, 2.0}, 1, unscaled.preprocessing),
      rescaled.data,
      rescaled.data.withPoint(4, std::array{1.0, 2.0}, 1, rescaled.preprocessing),
      appendClass(rescaled).scene.data,
      preprocessScene(unscaled, {.testFraction = 0.5, .derivedFeatures = {DerivedFeature::Product}}).data};
  const auto getContents = [](const PointSet& points) {
    return std::tuple(points.original(), *points, sharesOriginalDataset(points));
  };
  for (const PointSet& before : sets) {
    for (const PointSet& after : sets) {
      const PointSetChange change(before, after);
      EXPECT_EQ(getContents(change.applyTo(before)), getContents(after));
      EXPECT_EQ(getContents(change.revertFrom(after)), getContents(before));
    }
  }
}

}  // namespace perceptron::ui
