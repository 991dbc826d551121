#include "ui/application/document/class_edits.h"

#include "core/reading/cell.h"
#include "core/reading/classes.h"
#include "core/training/compatibility.h"

namespace perceptron::ui {
namespace {

using ClassNames = std::vector<std::string>;

const ClassNames defaultClassNames{"A", "B"};

/// Returns the class names in the order of listLabels(). Two unnamed classes are called A and B.
ClassNames getEffectiveClassNames(const Names& names) {
  if (!names.classes.empty()) return names.classes;
  const bool areUnnamed = names.positive == Names().positive && names.negative == Names().negative;
  return areUnnamed ? defaultClassNames : ClassNames{names.positive, getClassName(names, -1)};
}

/// Returns the next unused integer if all `existingNames` are numbers, and otherwise the first unused letter.
std::string createUniqueClassName(const ClassNames& existingNames) {
  const bool areNumbers = std::ranges::all_of(
      existingNames, [](const std::string& name) { return parseNumber(name).has_value(); });
  const LabelMapping mapping{{}, {}, existingNames};
  for (int k = areNumbers ? static_cast<int>(existingNames.size()) : 0;; ++k) {
    const std::string name =
        areNumbers || k >= 26 ? std::to_string(k) : std::string(1, static_cast<char>('A' + k));
    if (!mapping.findLabel(name)) return name;
  }
}

/// Gives each point the label that `mapping` assigns to its current name in `classNames`.
Dataset relabelPoints(const Dataset& points, const ClassNames& classNames, const LabelMapping& mapping) {
  std::vector<int> newLabels;
  for (const std::string& name : classNames) newLabels.push_back(mapping.findLabel(name).value_or(0));
  std::vector<std::int8_t> labels;
  for (const int y : points.labels())
    labels.push_back(static_cast<std::int8_t>(newLabels[getLabelIndex(y, points.classCount())]));
  return {points.dimension(), points.coordinates(), std::move(labels), mapping.classes.size()};
}

/// Relabels the training and test sets by `mapping`, and adapts the class names and settings.
Scene applyClassMapping(Scene scene, const LabelMapping& mapping) {
  Names& names = scene.preprocessing.names;
  const ClassNames classNames = getEffectiveClassNames(names);
  const auto relabel = [&](const Dataset& points) { return relabelPoints(points, classNames, mapping); };
  scene.data = scene.data.withEdit(relabel);
  if (scene.testSet) scene.testSet = scene.testSet.withEdit(relabel);
  // A multiclass mapping leaves `positive` and `negative` unchanged, so they record which class was +1.
  if (mapping.classes.empty()) {
    const bool areUnnamed = ClassNames{mapping.positive, mapping.negative} == defaultClassNames;
    names.positive = areUnnamed ? Names().positive : mapping.positive;
    names.negative = areUnnamed ? Names().negative : mapping.negative;
  }
  names.classes = mapping.classes;
  scene.forEachSettings([&](Settings& settings) { adaptSettingsToClasses(settings, *scene.data); });
  return scene;
}

ClassNames listNonEmptyClasses(const Scene& scene) {
  const auto containsLabel = [](const Dataset* points, int y) {
    return points != nullptr && std::ranges::contains(points->labels(), y);
  };
  ClassNames usedNames;
  for (int y = 0; y < std::ssize(scene.names().classes); ++y) {
    if (containsLabel(scene.data.get(), y) || containsLabel(scene.testSet.get(), y))
      usedNames.push_back(getClassName(scene.names(), y));
  }
  return usedNames;
}

}  // namespace

AddedClass appendClass(Scene scene) {
  ClassNames classes = getEffectiveClassNames(scene.names());
  if (scene.names().classes.empty()) classes = sortClassNames(std::move(classes));
  const std::string name = createUniqueClassName(classes);
  classes.push_back(name);
  const LabelMapping mapping{{}, {}, std::move(classes)};
  return {applyClassMapping(std::move(scene), mapping), mapping.findLabel(name).value()};
}

bool hasEmptyClass(const Scene& scene) {
  return listNonEmptyClasses(scene).size() < scene.names().classes.size();
}

Scene eraseEmptyClasses(Scene scene) {
  ClassNames keptNames = listNonEmptyClasses(scene);
  for (const std::string& name : scene.names().classes) {
    if (keptNames.size() < 2 && !std::ranges::contains(keptNames, name)) keptNames.push_back(name);
  }
  if (keptNames.size() == 2 && keptNames[1] == scene.names().positive) std::swap(keptNames[0], keptNames[1]);
  return applyClassMapping(std::move(scene), keptNames.size() == 2 ? LabelMapping{keptNames[0], keptNames[1]}
                                                                   : LabelMapping{{}, {}, keptNames});
}

int getNextLabel(int y, std::size_t classCount) {
  return classCount == 0 ? -y : (y + 1) % static_cast<int>(classCount);
}

}  // namespace perceptron::ui
