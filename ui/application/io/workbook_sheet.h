#pragma once

#include <QStringList>
#include <QXmlStreamReader>

#include "core/support/progress.h"

namespace perceptron::ui {

/// Reads one XML part of a workbook. Throws DataError if it is not well-formed.
class XmlPartReader : public QXmlStreamReader {
 public:
  explicit XmlPartReader(const QByteArray& bytes) : QXmlStreamReader(bytes) {}

  /// Advances to the next start tag. Returns false at the end of the part or of `enclosingElement`.
  bool readNextElement(QStringView enclosingElement = {});
  /// Returns the attribute whose local name is `name`, or an empty string.
  QString getAttribute(QStringView name) const;
  /// Returns false if the attribute is absent.
  bool readBooleanAttribute(QStringView name) const;
  /// Reads the current string element. Concatenates its runs and skips phonetic guides.
  QString readString();
};

/// The workbook-level data that the cells of a sheet refer to.
struct SheetContext {
  QStringList sharedStrings;
  /// For each cell style, whether it shows its number as a date or a time.
  QList<bool> dateStyles;
  /// Whether the workbook has `fullCalcOnLoad`. Libraries that do not evaluate formulas set it, and save 0 or
  /// nothing as each result.
  bool needsRecalculation = false;
};

/// A sheet converted to CSV, with the positions of its hidden rows and columns.
struct SheetContents {
  /// One line for each row of the sheet, from the first used column to the last.
  std::string csv;
  /// Line numbers in `csv`, in ascending order.
  std::vector<std::size_t> hiddenLines;
  /// Column indices in `csv`.
  std::vector<std::size_t> hiddenColumns;
};

QStringList readSharedStrings(const QByteArray& part, const Progress& progress);
/// Parses the styles part into SheetContext::dateStyles.
QList<bool> readDateStyles(const QByteArray& part);

/// Whether some row has a number and at least one other cell. This excludes sheets of notes.
bool mayContainPoints(const QByteArray& sheet, const SheetContext& context);

/// Converts `sheet` to CSV. A formula with no saved result becomes `uncalculatedFormula`. Throws DataError if
/// there is such a formula and no number at all.
SheetContents readSheetContents(const QByteArray& sheet, const SheetContext& context,
                                const Progress& progress);

}  // namespace perceptron::ui
