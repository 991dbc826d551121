#include "ui/application/io/source_rows.h"

#include <map>
#include <numeric>

#include "core/reading/classes.h"
#include "core/reading/selection.h"

namespace perceptron::ui {
namespace {

/// A map key that orders points by label, then by coordinates.
struct LabelledPoint {
  int label;
  Coordinates coordinates;

  bool operator<(const LabelledPoint& other) const {
    if (label != other.label) return label < other.label;
    return std::ranges::lexicographical_compare(coordinates, other.coordinates);
  }
};

/// Returns the status of each of the `imported` points, which are matched to those of `scene` by value.
std::vector<RowStatus> matchImportedPoints(const Dataset& imported, const Scene& scene) {
  struct Occurrences {
    std::vector<std::size_t> importedIndices;
    std::size_t sceneCount = 0;
  };
  std::vector statuses(imported.size(), RowStatus::Used);
  if (excludePoints(imported, scene.preprocessing.holdOut.testIndices) == *scene.data) return statuses;

  std::map<LabelledPoint, Occurrences> occurrences;
  const auto countPoints = [&](const Dataset& points) {
    for (std::size_t i = 0; i < points.size(); ++i) ++occurrences[{points.y(i), points.x(i)}].sceneCount;
  };
  countPoints(*scene.data);
  if (scene.testSet && scene.preprocessing.holdOut.testFraction > 0) countPoints(*scene.testSet);
  for (std::size_t i = 0; i < imported.size(); ++i)
    occurrences[{imported.y(i), imported.x(i)}].importedIndices.push_back(i);
  for (const auto& [point, entry] : occurrences) {
    if (entry.importedIndices.size() <= entry.sceneCount) continue;
    for (std::size_t k = 0; k < entry.importedIndices.size(); ++k)
      statuses[entry.importedIndices[k]] = k < entry.sceneCount ? RowStatus::Ambiguous : RowStatus::Deleted;
  }
  return statuses;
}

}  // namespace

std::vector<RowStatus> classifySourceRows(const Scene& scene) {
  // With row indices in place of line numbers, the selection gives the row of each point.
  Table table = *scene.sourceTable;
  std::iota(table.lineNumbers.begin(), table.lineNumbers.end(), 0);
  std::vector statuses(table.rowCount(), RowStatus::Unused);
  try {
    const Choice choice = createChoice(scene.preprocessing);
    const Column& labels = table.columns[scene.preprocessing.columnIndices.label];
    // A class that is neither in use nor excluded was removed after its last point was deleted.
    const auto wasRemoved = [&](const std::string& name) {
      return !choice.mapping.findLabel(name) && !containsClass(scene.preprocessing.otherClasses, name);
    };
    const Selection selection = select(table, choice);
    const std::vector<RowStatus> pointStatuses =
        matchImportedPoints(applyPreprocessing(selection.data, scene.preprocessing), scene);
    for (std::size_t i = 0; i < pointStatuses.size(); ++i)
      statuses[selection.lineNumbers[i]] = pointStatuses[i];
    for (std::size_t row = 0; row < statuses.size(); ++row) {
      if (statuses[row] == RowStatus::Unused && !labels.isMissing(row) && wasRemoved(labels.formatCell(row)))
        statuses[row] = RowStatus::Deleted;
    }
  } catch (const Error&) {
    // The preprocessing no longer applies to the table, so none of its rows is a point.
    std::ranges::fill(statuses, RowStatus::Deleted);
  }
  return statuses;
}

}  // namespace perceptron::ui
