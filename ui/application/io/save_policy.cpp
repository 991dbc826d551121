#include "ui/application/io/save_policy.h"

#include "core/reading/column.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Whether `a` and `b` have the same cells, ignoring whether the first row is treated as the header.
bool isSameSourceTable(const Table* a, const Table* b) {
  if (a == nullptr || b == nullptr) return false;
  if (a == b) return true;
  const auto countLines = [](const Table& table) {
    return table.rowCount() + (table.naming == ColumnNaming::Header ? 1 : 0);
  };
  if (countLines(*a) != countLines(*b)) return false;
  const std::size_t rowCount = std::min(a->rowCount(), b->rowCount());
  return std::ranges::equal(a->columns, b->columns, [rowCount](const Column& first, const Column& second) {
    for (std::size_t k = 1; k <= rowCount; ++k) {
      if (first.formatCell(first.size() - k) != second.formatCell(second.size() - k)) return false;
    }
    return true;
  });
}

QString describeUnusedData(const UnusedData& data) {
  constexpr qsizetype maxNameCount = 6;
  QStringList names;
  for (const QString& name : data.columnNames.mid(0, maxNameCount))
    names << isolateBidiText(name.simplified());
  if (data.columnNames.size() > maxNameCount) names << "…";
  const QString columns = names.join(", ");
  const QString rows = QString::number(data.rowCount);
  if (data.rowCount == 0) return Text::tr("unused columns (%1)").arg(columns);
  if (names.isEmpty()) return Text::tr("unused rows (%1)").arg(rows);
  return Text::tr("unused columns (%1) and rows (%2)").arg(columns, rows);
}

}  // namespace

SaveOptions SavePolicy::resolveOptions(const Scene& scene, const OptionalContents& contents) const {
  if (!approvedScene_) return {};
  const Scene& approved = *approvedScene_;
  SaveOptions options = chosenOptions_.value_or(
      SaveOptions{.includesUnusedData = true, .includesDeletedRows = true, .includesUnusedTestData = true});
  if (!isSameSourceTable(scene.sourceTable.get(), approved.sourceTable.get())) {
    // With no table, the only unused data is the names of the other classes.
    options.includesUnusedData &= !scene.sourceTable && !approved.sourceTable &&
                                  scene.preprocessing.otherClasses == approved.preprocessing.otherClasses;
    options.includesDeletedRows = false;
  } else if (!chosenOptions_ && contents.deletedRowCount > 0) {
    // Deleted rows are omitted if the opened table had no rows or columns other than the points.
    const SceneFilter approvedFilter(approved);
    options.includesDeletedRows =
        !approvedFilter.contents().unusedData.isEmpty() || approvedFilter.contents().deletedRowCount > 0;
  }
  options.includesUnusedTestData &=
      isSameSourceTable(scene.testSourceTable.get(), approved.testSourceTable.get());
  return options;
}

std::vector<OptionalPart> listOptionalParts(const OptionalContents& contents) {
  std::vector<OptionalPart> parts;
  if (!contents.unusedData.isEmpty())
    parts.push_back({&SaveOptions::includesUnusedData, describeUnusedData(contents.unusedData)});
  if (contents.deletedRowCount > 0) {
    parts.push_back(
        {&SaveOptions::includesDeletedRows,
         Text::tr("original rows of deleted or edited points (%1)").arg(contents.deletedRowCount)});
  }
  if (!contents.unusedTestData.isEmpty()) {
    parts.push_back({&SaveOptions::includesUnusedTestData,
                     Text::tr("the test set's %1").arg(describeUnusedData(contents.unusedTestData))});
  }
  if (contents.noteCount > 0) parts.push_back({&SaveOptions::includesNotes, Text::tr("your private notes")});
  if (contents.hasAnswer)
    parts.push_back({&SaveOptions::includesAnswer, Text::tr("the answer typed in Check my work")});
  return parts;
}

QStringList describeSavedContents(const OptionalContents& contents, const SaveOptions& options) {
  QStringList included;
  QStringList omitted;
  for (const OptionalPart& part : listOptionalParts(contents))
    (options.*part.option ? included : omitted) << part.description;
  const QString separator = Text::tr("; ", "between the parts of a scene's file");
  QStringList sentences;
  if (!included.isEmpty()) sentences << Text::tr("The file includes: %1.").arg(included.join(separator));
  if (!omitted.isEmpty()) sentences << Text::tr("The file omits: %1.").arg(omitted.join(separator));
  if (contents.deletedRowCount > 0 && contents.hasSlideWithOtherPoints)
    sentences << Text::tr("Each slide keeps the points that it was made with.");
  return sentences;
}

}  // namespace perceptron::ui
