#include "ui/application/io/scene_filter.h"

#include "core/reading/choice.h"
#include "core/reading/classes.h"
#include "core/reading/roles.h"
#include "ui/application/document/slide.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

QStringList listUnusedColumnTitles(const Table& table, const Choice& choice) {
  QStringList names;
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    if (!choice.usesColumn(index) && !table.columns[index].isEmpty() && !isIdOrFreeText(table, index))
      names << toQString(table.getColumnTitle(index));
  }
  return names;
}

UnusedData findUnusedTestData(const Scene& scene) {
  if (!scene.testSourceTable || !scene.testSet) return {};
  const Table& table = *scene.testSourceTable;
  Choice choice;
  try {
    choice = match(table, scene.preprocessing);
  } catch (const Error&) {
    // The columns were paired in a dialog, which is not recorded. Any of them may be unused.
    choice = {};
  }
  return {listUnusedColumnTitles(table, choice),
          table.rowCount() - std::min(table.rowCount(), scene.testSet->size())};
}

/// Removes the names of the classes that are not trained on, unless they are among `savedClasses`.
void removeUnusedClassNames(Preprocessing& preprocessing, const std::vector<std::string>& savedClasses) {
  std::erase_if(preprocessing.otherClasses,
                [&](const std::string& name) { return !std::ranges::contains(savedClasses, name); });
}

}  // namespace

SceneFilter::SceneFilter(Scene scene) : scene_(std::move(scene)) {
  if (scene_.sourceTable) {
    rowStatuses_ = classifySourceRows(scene_);
    const auto countRows = [this](RowStatus status) {
      return static_cast<std::size_t>(std::ranges::count(rowStatuses_, status));
    };
    contents_.unusedData = {listUnusedColumnTitles(*scene_.sourceTable, createChoice(scene_.preprocessing)),
                            countRows(RowStatus::Unused)};
    contents_.deletedRowCount = countRows(RowStatus::Deleted);
  }
  contents_.unusedTestData = findUnusedTestData(scene_);
  for (const Slide& slide : getSlides(scene_)) contents_.noteCount += slide.notes.trimmed().isEmpty() ? 0 : 1;
  contents_.hasSlideWithOtherPoints = std::ranges::any_of(getSlides(scene_), [this](const Slide& slide) {
    return slide.scene->data != scene_.data && *slide.scene->data != *scene_.data;
  });
  contents_.hasAnswer = !scene_.answer.trimmed().isEmpty();
}

std::shared_ptr<const Table> SceneFilter::filterTable(const SaveOptions& options) const {
  if (!scene_.sourceTable || (options.includesUnusedData && options.includesDeletedRows))
    return scene_.sourceTable;
  const Table& source = *scene_.sourceTable;
  Table table;
  table.naming = source.naming;
  table.headerLine = source.headerLine;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < source.rowCount(); ++row) {
    if (rowStatuses_[row] == RowStatus::Unused && !options.includesUnusedData) continue;
    if (rowStatuses_[row] == RowStatus::Deleted && !options.includesDeletedRows) continue;
    rows.push_back(row);
    table.lineNumbers.push_back(source.lineNumbers[row]);
  }
  if (rows.empty()) return nullptr;

  // An excluded column stays as a blank one with no name, because the preprocessing refers to columns by
  // index.
  const Choice choice = createChoice(scene_.preprocessing);
  for (std::size_t index = 0; index < source.columns.size(); ++index) {
    const Column& original = source.columns[index];
    const bool isUsed = choice.usesColumn(index);
    const bool isSaved = isUsed || (options.includesUnusedData && !isIdOrFreeText(source, index));
    Column& column = table.columns.emplace_back();
    column.role = isSaved ? original.role : ImportRole::Ignored;
    if (isSaved) {
      column.name = original.name;
      column.ambiguousNumber = original.ambiguousNumber;
    }
    for (const std::size_t row : rows) {
      if (isUsed || (isSaved && rowStatuses_[row] != RowStatus::Ambiguous)) {
        column.appendFrom(original, row);
      } else {
        column.append(Cell());
      }
    }
    // With fewer rows, a requested column can be classified as free text, whose cells are not saved.
    if (isSaved && !isUsed && !column.isNumeric() && isIdOrFreeText(table, index))
      column.role = ImportRole::Category;
  }
  return std::make_shared<const Table>(std::move(table));
}

Scene SceneFilter::applyOptions(const SaveOptions& options) const {
  Scene scene = scene_;
  scene.sourceTable = filterTable(options);
  if (!options.includesUnusedTestData) scene.testSourceTable = nullptr;
  if (!options.includesAnswer) scene.answer.clear();

  std::vector<std::string> savedClasses;
  if (scene.sourceTable)
    savedClasses =
        listClassNames(listClasses(scene.sourceTable->columns[scene.preprocessing.columnIndices.label]));
  if (!options.includesUnusedData) removeUnusedClassNames(scene.preprocessing, savedClasses);
  changeSlides(scene, [&](std::vector<Slide>& slides) {
    for (Slide& slide : slides) {
      if (!options.includesNotes) slide.notes.clear();
      if (options.includesUnusedData || slide.scene->preprocessing.otherClasses.empty()) continue;
      Scene slideScene = *slide.scene;
      removeUnusedClassNames(slideScene.preprocessing, savedClasses);
      slide.scene = std::make_shared<const Scene>(std::move(slideScene));
    }
  });
  return scene;
}

}  // namespace perceptron::ui
