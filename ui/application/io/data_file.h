#pragma once

#include <QStringList>

#include "core/reading/selection.h"

namespace perceptron::ui {

/// Thrown for bytes that are not valid text in the selected encoding.
class EncodingError : public DataError {
  using DataError::DataError;
};

/// The user's options for parsing a file as a table. An empty option is detected from the file, except the
/// encoding: that is taken from the byte-order mark, or else from `encoding`, or else it is UTF-8.
struct TableOptions {
  QString encoding;
  QString sheet;
  std::optional<bool> hasHeader;
  std::optional<DecimalMark> decimalMark;
  /// The command-line option that sets `encoding`, for error messages.
  std::string encodingOption = "--encoding";
};

/// Reads a data file of at most limits::maxFileBytes. Throws FileError.
QByteArray readDataFile(const QString& path);

/// Decodes `bytes` as text. Throws DataError for a known binary format, EncodingError for other invalid text,
/// and UsageError for an unknown encoding. `encodingOption` is the command-line option that an EncodingError
/// recommends.
QString decodeText(const QByteArray& bytes, const QString& encoding,
                   std::string_view encodingOption = "--encoding");

/// Parses a text file or a workbook. Throws DataError, and UsageError for an option that does not apply to
/// the file.
Table parseTableFile(const QByteArray& bytes, const TableOptions& options = {},
                     const Progress& progress = {});

/// Returns one sentence for each note of `selection`: the label column and the classes, then everything that
/// was skipped.
QStringList describeSelection(const Selection& selection);

/// Returns `data` as CSV, with a header and the class names as labels. The names of rescaled features have a
/// suffix, such as " (centred)".
QByteArray formatPointsAsCsv(const Dataset& data, const Preprocessing& preprocessing);

/// The points of a second file, such as a test set, and the columns that were matched to the preprocessing.
struct MatchedPoints {
  Choice choice;
  /// In the original units, even if the file has rescaled points that formatPointsAsCsv() wrote.
  Selection selection;
};

/// Selects a test set from the columns of `table` that match `preprocessing`. Throws as match() does, and
/// AmbiguousDataError if there is no label column.
MatchedPoints selectMatchingTestSet(const Table& table, const Preprocessing& preprocessing,
                                    const ChoiceRequest& request, const Progress& progress = {});
/// Like selectMatchingTestSet(), but selects every row that has the features and ignores the labels.
MatchedPoints selectUnlabelledPoints(const Table& table, const Preprocessing& preprocessing,
                                     const ChoiceRequest& request);

}  // namespace perceptron::ui
