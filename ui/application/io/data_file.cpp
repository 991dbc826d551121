#include "ui/application/io/data_file.h"

#include <QStringDecoder>
#include <charconv>

#include "core/data/limits.h"
#include "core/reading/classes.h"
#include "ui/application/io/file_format.h"
#include "ui/application/io/file_io.h"
#include "ui/application/io/table_writer.h"
#include "ui/application/io/workbook.h"
#include "ui/application/io/zip.h"

namespace perceptron::ui {
namespace {

/// Appends the rescaling to each name. The suffix is not translated, because it is matched on import.
std::vector<std::string> listExportedFeatureNames(const Preprocessing& preprocessing) {
  std::vector<std::string> names = preprocessing.names.features;
  for (std::string& name : names) {
    if (preprocessing.rescaling.kind == Scaling::Centre) name += " (centred)";
    if (preprocessing.rescaling.kind == Scaling::Standardise) name += " (standardised)";
  }
  return names;
}

/// Matches the columns of `table` to `preprocessing` and selects the points. Reverts the rescaling of an
/// exported file.
MatchedPoints selectMatchingPoints(const Table& table, Preprocessing preprocessing,
                                   const ChoiceRequest& request, bool requiresLabels,
                                   const Progress& progress) {
  const std::vector<std::string> exportedNames = listExportedFeatureNames(preprocessing);
  const bool isRescaled = exportedNames != preprocessing.names.features &&
                          !table.findColumnsByName(exportedNames.front()).empty();
  if (isRescaled) {
    preprocessing.names.features = exportedNames;
    preprocessing.columnIndices.naming = ColumnNaming::Header;
  }
  MatchedPoints result{match(table, preprocessing, request), {}};
  if (requiresLabels && !result.choice.label)
    throw AmbiguousDataError(Message::tr("a test set needs a label column"), "--label");
  result.selection =
      select(table, requiresLabels ? result.choice : Choice{result.choice.features, {}, {}}, progress);
  if (isRescaled) result.selection.data = invertRescaling(result.selection.data, preprocessing.rescaling);
  return result;
}

}  // namespace

QByteArray readDataFile(const QString& path) { return readFile(path, limits::maxFileBytes); }

QString decodeText(const QByteArray& bytes, const QString& encoding, std::string_view encodingOption) {
  if (const auto format = detectFileFormat(bytes);
      format && format->category != FileFormat::Category::StructuredText)
    throw DataError(describeUnsupportedFormat(*format));
  // A stateful decoder would drop a truncated last character without an error.
  constexpr auto flags = QStringConverter::Flag::Stateless;
  const auto bomEncoding = QStringConverter::encodingForData(bytes);
  const QByteArray name = encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
  QStringDecoder decoder =
      bomEncoding ? QStringDecoder(*bomEncoding, flags) : QStringDecoder(name.constData(), flags);
  if (!decoder.isValid())
    throw UsageError(Message::tr("there is no encoding called “%1”").arg(name.toStdString()));
  const QString text = decoder(bytes);
  if (!decoder.hasError() && !text.contains(QChar::ReplacementCharacter) && !text.contains(QChar(0)))
    return text;
  // A byte-order mark overrides `encoding`, so no option can help.
  if (bomEncoding)
    throw DataError(Message::tr("this %1 text is damaged: it has invalid characters").arg(decoder.name()));
  const Message message =
      bytes.contains('\0')
          ? Message::tr("this is not %1 text. It is a binary file, or else it needs %2 UTF-16LE")
          : Message::tr(
                "this is not %1 text. Name its encoding (for Chinese Windows: %2 GB18030), or save it as "
                "UTF-8");
  throw EncodingError(message.arg(decoder.name()).arg(encodingOption));
}

Table parseTableFile(const QByteArray& bytes, const TableOptions& options, const Progress& progress) {
  if (const auto format = isZip(bytes) ? std::nullopt : detectFileFormat(bytes))
    throw DataError(describeUnsupportedFormat(*format));
  Table table;
  if (isZip(bytes)) {
    table = readSheetTable(bytes, options.sheet, options.decimalMark, progress);
  } else if (options.sheet.isEmpty()) {
    const QByteArray text = decodeText(bytes, options.encoding, options.encodingOption)
                                .normalized(QString::NormalizationForm_C)
                                .toUtf8();
    table = readTable(toStringView(text), progress, {options.decimalMark, {}});
  } else {
    throw UsageError(Message::tr("only a workbook has sheets"));
  }
  return options.hasHeader ? reinterpretFirstRow(std::move(table), *options.hasHeader) : std::move(table);
}

QStringList describeSelection(const Selection& selection) {
  QStringList lines;
  for (const Message& note : selection.notes) lines << translateMessage(note);
  return lines;
}

QByteArray formatPointsAsCsv(const Dataset& data, const Preprocessing& preprocessing) {
  QStringList header;
  for (const std::string& name : listExportedFeatureNames(preprocessing))
    header << formatCsvCell(toQString(name));
  header << formatCsvCell(toQString(preprocessing.names.label));
  std::vector<QByteArray> labelFields;
  for (const int y : listLabels(data.classCount()))
    labelFields.push_back(formatCsvCell(toQString(getClassName(preprocessing.names, y))).toUtf8() + '\n');
  QByteArray csv = header.join(',').toUtf8() + '\n';
  std::array<char, 32> digits{};
  for (std::size_t i = 0; i < data.size(); ++i) {
    for (const double value : data.x(i).first(preprocessing.names.features.size())) {
      const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
      csv.append(digits.data(), end - digits.data()).append(',');
    }
    csv.append(labelFields[getLabelIndex(data.y(i), data.classCount())]);
  }
  return addByteOrderMarkIfNeeded(std::move(csv));
}

MatchedPoints selectMatchingTestSet(const Table& table, const Preprocessing& preprocessing,
                                    const ChoiceRequest& request, const Progress& progress) {
  return selectMatchingPoints(table, preprocessing, request, true, progress);
}

MatchedPoints selectUnlabelledPoints(const Table& table, const Preprocessing& preprocessing,
                                     const ChoiceRequest& request) {
  return selectMatchingPoints(table, preprocessing, request, false, {});
}

}  // namespace perceptron::ui
