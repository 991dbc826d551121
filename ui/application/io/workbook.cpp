#include "ui/application/io/workbook.h"

#include <QDir>

#include "core/data/limits.h"
#include "core/reading/column.h"
#include "core/support/message.h"
#include "ui/application/io/file_format.h"
#include "ui/application/io/workbook_sheet.h"
#include "ui/application/io/zip.h"

namespace perceptron::ui {
namespace {

/// An unpacked workbook: its XML parts, its sheets and the context that they share.
class Workbook {
 public:
  struct Sheet {
    QString name;
    QByteArray xml;
    /// Whether the sheet is visible and may contain points.
    bool isCandidate = false;
    bool isHidden = false;
  };

  Workbook(const QByteArray& bytes, const Progress& progress)
      : parts_(extractXmlParts(bytes, limits::maxFileBytes, progress.createSubtask(0, 2))) {
    const QString workbookPath = findTarget(readRelationships({}), "/officeDocument");
    const std::vector<Relationship> relationships = readRelationships(workbookPath);
    context = {
        readSharedStrings(getPart(findTarget(relationships, "/sharedStrings")), progress.createSubtask(1, 2)),
        readDateStyles(getPart(findTarget(relationships, "/styles")))};
    for (XmlPartReader xml(getPart(workbookPath));
         !getPart(workbookPath).isEmpty() && xml.readNextElement();) {
      if (xml.name() == u"calcPr") context.needsRecalculation = xml.readBooleanAttribute(u"fullCalcOnLoad");
      if (xml.name() != u"sheet") continue;
      const auto relationship = std::ranges::find(relationships, xml.getAttribute(u"id"), &Relationship::id);
      const QByteArray sheetXml =
          relationship == relationships.end() ? QByteArray() : getPart(relationship->target);
      const bool isHidden = xml.getAttribute(u"state").endsWith("hidden", Qt::CaseInsensitive);
      sheets.push_back(
          {xml.getAttribute(u"name"), sheetXml, !isHidden && mayContainPoints(sheetXml, context), isHidden});
      progress.report(1, 1);
    }
    if (sheets.empty()) throw DataError(describeUnsupportedFormat(detectFileFormat(bytes).value()));
  }

  QStringList listCandidateNames() const {
    QStringList names;
    for (const Sheet& sheet : sheets) {
      if (sheet.isCandidate) names << sheet.name;
    }
    return names;
  }

  std::vector<Sheet> sheets;
  SheetContext context;

 private:
  /// An entry of a .rels part. `target` is a lower-case path from the root of the archive.
  struct Relationship {
    QString id;
    QString type;
    QString target;
  };

  /// Returns the part at `path`, or an empty array if there is none.
  QByteArray getPart(const QString& path) const {
    return parts_.contains(path) ? parts_.at(path) : QByteArray();
  }

  /// Reads the relationships of the part at `path`, or of the package if `path` is empty.
  std::vector<Relationship> readRelationships(const QString& path) const {
    const QString directory = path.left(path.lastIndexOf('/') + 1);
    const QByteArray relationshipsXml = getPart(directory + "_rels/" + path.mid(directory.size()) + ".rels");
    std::vector<Relationship> relationships;
    for (XmlPartReader xml(relationshipsXml); !relationshipsXml.isEmpty() && xml.readNextElement();) {
      const QString target = xml.getAttribute(u"Target").toLower();
      relationships.push_back({xml.getAttribute(u"Id"), xml.getAttribute(u"Type"),
                               QDir::cleanPath(target.startsWith('/') ? target.mid(1) : directory + target)});
    }
    return relationships;
  }

  /// Returns the target of the first relationship whose type ends with `type`, or an empty string.
  static QString findTarget(const std::vector<Relationship>& relationships, const char* type) {
    const auto relationship = std::ranges::find_if(
        relationships, [type](const Relationship& candidate) { return candidate.type.endsWith(type); });
    return relationship == relationships.end() ? QString() : relationship->target;
  }

  std::map<QString, QByteArray> parts_;
};

/// Returns the sheet whose name or 1-based number is `requestedSheet`, or the only candidate if that is
/// empty.
const Workbook::Sheet& selectSheet(const Workbook& workbook, const QString& requestedSheet) {
  const QStringList names = workbook.listCandidateNames();
  std::vector<std::string> candidateNames;
  for (const QString& name : names) candidateNames.push_back(name.toStdString());
  if (requestedSheet.isEmpty() && names.isEmpty()) {
    // The first visible sheet may hold whole lines of CSV or uncalculated formulas.
    const auto visibleSheet = std::ranges::find(workbook.sheets, false, &Workbook::Sheet::isHidden);
    if (visibleSheet != workbook.sheets.end() && !visibleSheet->xml.isEmpty()) return *visibleSheet;
    throw DataError(Message::tr("there are no rows of numbers"));
  }
  if (requestedSheet.isEmpty() && names.size() > 1)
    throw AmbiguousDataError(
        Message::tr("more than one sheet has numbers: %1").arg(joinExcerpts(candidateNames)), "--sheet");
  for (const Workbook::Sheet& sheet : workbook.sheets) {
    if (requestedSheet.isEmpty() ? sheet.isCandidate
                                 : sheet.name.compare(requestedSheet, Qt::CaseInsensitive) == 0)
      return sheet;
  }
  if (const std::size_t number = requestedSheet.toUInt(); number >= 1 && number <= workbook.sheets.size())
    return workbook.sheets[number - 1];
  throw UsageError(Message::tr("there is no sheet “%1” (there are %2)")
                       .arg(createExcerpt(requestedSheet.toStdString()))
                       .arg(joinExcerpts(candidateNames)));
}

/// Adds notes to `table` about the hidden rows and columns that were read.
void reportHiddenCells(const SheetContents& contents, Table& table) {
  std::vector<std::size_t> hiddenLines;
  std::ranges::set_intersection(contents.hiddenLines, table.lineNumbers, std::back_inserter(hiddenLines));
  if (!hiddenLines.empty()) {
    table.notes.push_back(Message::tr("Hidden rows, read like the visible ones: %1 (the first on line %2).")
                              .arg(hiddenLines.size())
                              .arg(hiddenLines.front()));
  }
  std::vector<std::size_t> hiddenColumns = contents.hiddenColumns;
  std::erase_if(hiddenColumns,
                [&table](std::size_t j) { return j >= table.columns.size() || table.columns[j].isEmpty(); });
  if (!hiddenColumns.empty())
    table.notes.push_back(Message::tr("Hidden columns, read like the visible ones: %1.")
                              .arg(table.joinColumnTitles(hiddenColumns)));
}

}  // namespace

QStringList listCandidateSheets(const QByteArray& workbook, const Progress& progress) {
  return Workbook(workbook, progress).listCandidateNames();
}

Table readSheetTable(const QByteArray& workbook, const QString& sheet, std::optional<DecimalMark> decimalMark,
                     const Progress& progress) {
  // The unpacked XML is released before the table is built.
  const SheetContents contents = [&] {
    const Workbook unpacked(workbook, progress.createSubtask(0, 4));
    return readSheetContents(selectSheet(unpacked, sheet).xml, unpacked.context,
                             progress.createSubtask(1, 4));
  }();
  Table table = readTable(contents.csv, progress.createSubtask(1, 2), {decimalMark, ','});
  reportHiddenCells(contents, table);
  return table;
}

}  // namespace perceptron::ui
