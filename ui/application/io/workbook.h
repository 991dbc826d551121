#pragma once

#include <QStringList>

#include "core/reading/table.h"

// Reads Excel's .xlsx format, a zip archive of XML parts. These functions throw DataError if the workbook is
// invalid or unpacks to more than limits::maxFileBytes.

namespace perceptron::ui {

/// Returns the names of the visible sheets that may contain points.
QStringList listCandidateSheets(const QByteArray& workbook, const Progress& progress = {});

/// Reads the sheet whose name or number is `sheet`. Throws AmbiguousDataError if `sheet` is empty and there
/// are several candidates, and UsageError if there is no such sheet. `decimalMark` applies only to text
/// cells.
Table readSheetTable(const QByteArray& workbook, const QString& sheet, std::optional<DecimalMark> decimalMark,
                     const Progress& progress = {});

}  // namespace perceptron::ui
