#include "ui/application/document/scene.h"

namespace perceptron::ui {

bool isSameScene(const Scene& a, const Scene& b) {
  const auto tieNonDataFields = [](const Scene& scene) {
    return std::tie(scene.preprocessing, scene.settings, scene.textbook, scene.rowKind, scene.requiresOrder,
                    scene.testSet, scene.sourceTable, scene.testSourceTable, scene.pinnedSettings,
                    scene.title, scene.answer, scene.lecture);
  };
  return tieNonDataFields(a) == tieNonDataFields(b) && (a.data == b.data || *a.data == *b.data);
}

}  // namespace perceptron::ui
