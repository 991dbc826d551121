#include "ui/application/document/preprocessing.h"

#include <numeric>

#include "core/data/edits.h"
#include "core/training/compatibility.h"
#include "core/training/initial_weights.h"

namespace perceptron::ui {
namespace {

/// Returns the scene's points in their original units, with any held-out points in the training set.
TrainTestSplit collectOriginalPoints(const Scene& scene) {
  if (!scene.testSet) return {scene.data.original(), {}};
  if (scene.preprocessing.holdOut.testFraction == 0) return {scene.data.original(), scene.testSet.original()};
  return {
      mergeSplits(scene.data.original(), scene.testSet.original(), scene.preprocessing.holdOut.testIndices),
      {}};
}

/// Clears the manual choices and the custom sample order, whose point indices are no longer valid.
void clearPointOrders(Settings& settings) {
  settings.manualPicks.clear();
  settings.visitOrder.clear();
}

/// Resizes the initial weights for `derivedCount` derived features, whose initial weights are 0.
void resizeInitialWeights(Settings& settings, std::size_t derivedCount) {
  if (settings.multiclass) settings.initialWeights.clear();
  if (settings.initialWeights.empty()) return;
  settings.initialWeights.erase(settings.initialWeights.begin() + 2, settings.initialWeights.end() - 1);
  settings.initialWeights.insert(settings.initialWeights.begin() + 2, derivedCount, 0);
}

/// Replaces the scene's training and test sets with the result of applying `preprocessing` to `original`.
Scene rebuildPointSets(Scene scene, TrainTestSplit original,
                       const PreprocessingSettings& preprocessingSettings, const Progress& progress) {
  const std::vector<PointIndex> previousHoldOutRows = scene.preprocessing.holdOut.testIndices;
  const bool derivedFeaturesChanged =
      preprocessingSettings.derivedFeatures != scene.preprocessing.derivedFeatures;
  TrainTestSplit split = fitPreprocessing(std::move(original), preprocessingSettings, scene.preprocessing);
  if (derivedFeaturesChanged)
    scene.forEachSettings([&](Settings& settings) {
      resizeInitialWeights(settings, preprocessingSettings.derivedFeatures.size());
    });
  scene.data = PointSet(std::move(split.training), scene.preprocessing, progress.createSubtask(0, 2));
  scene.testSet = split.test
                      ? PointSet(std::move(*split.test), scene.preprocessing, progress.createSubtask(1, 2))
                      : PointSet();
  if (!scene.testSet || preprocessingSettings.testFraction > 0) scene.testSourceTable = nullptr;
  if (scene.preprocessing.holdOut.testIndices != previousHoldOutRows) scene.forEachSettings(clearPointOrders);
  return scene;
}

/// Returns the Choice that selects the features and classes of `requested` from points made by `current`, or
/// nothing if those points lack any of them.
std::optional<Choice> findChoiceInCurrentData(const Preprocessing& current, const Preprocessing& requested) {
  const auto getSortedClassNames = [](const Names& names) {
    return std::minmax(names.positive, names.negative);
  };
  if (requested.columnIndices.naming != current.columnIndices.naming ||
      requested.names.label != current.names.label || requested.names.classes != current.names.classes ||
      (current.names.classes.empty() &&
       getSortedClassNames(requested.names) != getSortedClassNames(current.names))) {
    return std::nullopt;
  }
  const std::vector<std::string>& features = current.names.features;
  Choice choice{{}, features.size(), LabelMapping::fromNames(requested.names)};
  for (const std::string& name : requested.names.features) {
    if (std::ranges::count(features, name) != 1) return std::nullopt;
    choice.features.push_back(static_cast<std::size_t>(std::ranges::find(features, name) - features.begin()));
  }
  return choice;
}

/// Returns the labelled points of `table` that match `preprocessing`, or nothing if it does not match or has
/// no labels.
std::optional<Dataset> selectTestSet(const Preprocessing& preprocessing, const Table& table) {
  try {
    const Choice choice = match(table, preprocessing);
    return choice.label ? std::optional(select(table, choice).data) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Scene replaceScenePoints(Scene scene, Dataset points, Preprocessing preprocessing,
                         std::shared_ptr<const Table> table) {
  const bool hasSameShape =
      points.dimension() == scene.data->dimension() && points.classCount() == scene.data->classCount();
  scene.forEachSettings([&](Settings& settings) {
    clearPointOrders(settings);
    if (!hasSameShape) settings.initialWeights = createZeroInitialWeights(settings, points.dimension());
    adaptSettingsToClasses(settings, points);
  });
  scene.data = PointSet(std::move(points), preprocessing);
  scene.preprocessing = std::move(preprocessing);
  scene.sourceTable = std::move(table);
  scene.testSet = {};
  scene.testSourceTable = nullptr;
  return scene;
}

Scene preprocessScene(Scene scene, const PreprocessingSettings& preprocessingSettings,
                      const Progress& progress) {
  TrainTestSplit original = collectOriginalPoints(scene);
  return rebuildPointSets(std::move(scene), std::move(original), preprocessingSettings, progress);
}

Scene replaceSceneTestSet(Scene scene, std::optional<Dataset> test, std::shared_ptr<const Table> table,
                          const Progress& progress) {
  if (scene.preprocessing.holdOut.testFraction > 0)
    scene = preprocessScene(scene,
                            {.scaling = scene.preprocessing.rescaling.kind,
                             .derivedFeatures = scene.preprocessing.derivedFeatures},
                            progress);
  scene.testSet = test ? PointSet(std::move(*test), scene.preprocessing) : PointSet();
  scene.testSourceTable = std::move(table);
  return scene;
}

std::optional<Scene> rereadUneditedPoints(Scene scene, const Progress& progress) {
  if (!scene.sourceTable) return std::nullopt;
  const std::vector<PointIndex>& heldOutRows = scene.preprocessing.holdOut.testIndices;
  try {
    const Dataset allPoints = select(*scene.sourceTable, createChoice(scene.preprocessing), progress).data;
    const PointSet training(excludePoints(allPoints, heldOutRows), scene.preprocessing);
    if (*training != *scene.data) return std::nullopt;
    scene.data = training;
    if (!heldOutRows.empty() && heldOutRows.back() < allPoints.size()) {
      const PointSet heldOut(selectPoints(allPoints, heldOutRows), scene.preprocessing);
      if (*heldOut == *scene.testSet) scene.testSet = heldOut;
    }
  } catch (const DataError&) {
    return std::nullopt;  // The table in the scene file was modified externally.
  }
  return scene;
}

ChoiceChangeResult applyChoiceToScene(const Scene& scene, std::shared_ptr<const Table> table,
                                      const Choice& choice, const Progress& progress) {
  const Preprocessing preprocessing = recipeOf(*table, choice);
  const TrainTestSplit original = collectOriginalPoints(scene);
  const std::optional<Choice> currentDataChoice = findChoiceInCurrentData(scene.preprocessing, preprocessing);
  const auto selectFromCurrentData = [&](const Dataset& points) {
    return select(createTable(points, scene.preprocessing), *currentDataChoice).data;
  };

  const bool isEdited = scene.sourceTable && !rereadUneditedPoints(scene, progress);
  const bool keepsEdits = isEdited && currentDataChoice && !original.training.empty();
  TrainTestSplit split{
      keepsEdits ? selectFromCurrentData(original.training) : select(*table, choice, progress).data, {}};
  if (scene.testSourceTable) split.test = selectTestSet(preprocessing, *scene.testSourceTable);
  if (original.test && !split.test && currentDataChoice) split.test = selectFromCurrentData(*original.test);

  ChoiceChangeResult result{replaceScenePoints(scene, split.training, preprocessing, std::move(table)),
                            isEdited && !keepsEdits, original.test && !split.test};
  result.scene.testSourceTable = scene.testSourceTable;
  PreprocessingSettings preprocessingSettings = PreprocessingSettings::fromPreprocessing(scene.preprocessing);
  if (choice.features.size() != 2) preprocessingSettings.derivedFeatures.clear();
  result.scene = rebuildPointSets(std::move(result.scene), std::move(split), preprocessingSettings, progress);
  return result;
}

std::pair<std::shared_ptr<const Table>, Choice> getTableAndChoice(const Scene& scene) {
  if (scene.sourceTable) return {scene.sourceTable, createChoice(scene.preprocessing)};
  const Names& names = scene.preprocessing.names;
  Choice choice{std::vector<std::size_t>(names.features.size()), names.features.size(),
                LabelMapping::fromNames(names)};
  std::iota(choice.features.begin(), choice.features.end(), 0);
  return {
      std::make_shared<const Table>(createTable(collectOriginalPoints(scene).training, scene.preprocessing)),
      choice};
}

Table createPointsTable(const Scene& scene) {
  return createTable(scene.data.original(), scene.preprocessing);
}

}  // namespace perceptron::ui
