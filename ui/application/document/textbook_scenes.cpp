#include "ui/application/document/textbook_scenes.h"

#include "core/data/generators.h"
#include "core/reading/cell.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/text/number_formatting.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

Dataset createTruthTable(Shape shape) { return generateDataset({.shape = shape, .noise = {}}); }

Dataset createExamplePoints(Textbook textbook) {
  switch (textbook) {
    case Textbook::LiHang:
    case Textbook::Lin:
    case Textbook::Raschka:
    case Textbook::ScikitLearn: break;
    case Textbook::Mit: return Dataset::fromRows({{-1, -1, 1}, {1, 0, -1}, {-1, 1.5, 1}});
    case Textbook::Cs188: return Dataset::fromRows({{1, 1, -1}, {3, 2, 1}, {2, 4, 1}, {3, 4, 1}, {2, 3, -1}});
    case Textbook::Hagan: return Dataset::fromRows({{1, 2, 1}, {-1, 2, -1}, {0, -1, -1}});
    case Textbook::Fausett: return Dataset::fromRows({{1, 1, 1}, {1, 0, -1}, {0, 1, -1}, {0, 0, -1}});
    case Textbook::Threshold: return createTruthTable(Shape::AndTable);
    case Textbook::RussellNorvig:
    case Textbook::Cornell: return createTruthTable(Shape::OrTable);
  }
  return *createBookExample().scene.data;
}

}  // namespace

Scene applyTextbookToScene(Scene scene, Textbook textbook) {
  scene.settings = applyTextbook(std::move(scene.settings), textbook);
  scene.textbook = textbook;
  scene.rowKind = getRowKind(textbook);
  return scene;
}

SavedScene createTextbookExample(Textbook textbook) {
  Scene scene = applyTextbookToScene(createSceneFromData(createExamplePoints(textbook)).scene, textbook);
  Settings& settings = scene.settings;
  if (textbook == Textbook::Cs188) settings.initialWeights = {0, 0, -1};
  if (textbook == Textbook::Cornell) settings.learningRate = 0.5;
  if (textbook == Textbook::Hagan) {
    settings.bias = Bias::None;  // The book introduces the bias only after this example.
    settings.initialWeights = {1, -0.8, 0};
  }
  if (textbook == Textbook::Threshold) {
    settings.learningRate = 0.1;
    settings.initialWeights = {0.3, -0.1, -0.2};
  }
  return createFittedScene(std::move(scene));
}

Scene applyExerciseToScene(Scene scene, const Run& exercise) {
  scene = replaceScenePoints(std::move(scene), exercise.data(), {});
  scene.settings = exercise.settings();
  scene.settings.maxUpdates.reset();  // The limit only bounded the search for an exercise.
  scene.pinnedSettings.clear();
  scene.requiresOrder = true;
  return scene;
}

std::optional<std::size_t> findConstantFeature(const Scene& scene) {
  const Dataset& data = *scene.data;
  const std::size_t featureCount = scene.names().features.size();
  for (std::size_t j = 0; j < featureCount && featureCount > 1 && data.size() > 2; ++j) {
    if (data.range(j).width() == 0 && data.range(j).low != 0) return j;
  }
  return std::nullopt;
}

QString describeConstantFeature(const Scene& scene, std::size_t feature) {
  return Text::tr("“%1” is %2 in every row, like a bias input.")
      .arg(isolateBidiText(toQString(createExcerpt(scene.names().features[feature]))),
           formatNumber(Decimal(scene.data->range(feature).low)));
}

Scene convertFeatureToBiasInput(const Scene& scene, std::size_t feature) {
  auto [table, choice] = getTableAndChoice(scene);
  choice.features.erase(choice.features.begin() + static_cast<std::ptrdiff_t>(feature));
  Scene changed = applyChoiceToScene(scene, std::move(table), choice).scene;
  changed.settings.bias = Bias::Learned;
  changed.settings.x0 = scene.data->range(feature).low;
  return changed;
}

}  // namespace perceptron::ui
