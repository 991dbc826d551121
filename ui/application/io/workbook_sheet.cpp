#include "ui/application/io/workbook_sheet.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>
#include <charconv>
#include <set>

#include "core/data/dataset.h"
#include "core/data/limits.h"
#include "core/reading/cell.h"
#include "core/support/message.h"
#include "ui/application/io/table_writer.h"

namespace perceptron::ui {
namespace {

[[noreturn]] void throwDamagedWorkbook() {
  throw DataError(Message::tr("this workbook is damaged, or has a password"));
}

bool isDateFormat(int id, const QHash<int, QString>& customFormats) {
  if (!customFormats.contains(id)) {  // The built-in date formats, including the East Asian ones.
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58);
  }
  static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[[^\]]*\]|general|standard)",
                                           QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression dateLetters("[ymdhs]", QRegularExpression::CaseInsensitiveOption);
  return QString(customFormats[id]).remove(literals).contains(dateLetters);
}

/// Converts a serial date (a count of days) to ISO 8601, so that it is parsed as text and never used as a
/// feature.
QString formatSerialDate(const QString& days) {
  if (std::isnan(days.toDouble())) throwDamagedWorkbook();
  const double seconds = std::clamp(days.toDouble(), 0.0, 3e6) * 24 * 60 * 60;
  return QDate(1899, 12, 30).startOfDay(QTimeZone::utc()).addSecs(qRound64(seconds)).toString(Qt::ISODate);
}

/// Returns the column index of a cell reference: 0 for "A1", and 27 for "AB7".
std::size_t parseColumnIndex(QStringView reference) {
  std::size_t number = 0;
  for (const QChar letter : reference.left(3)) {
    if (letter >= 'A' && letter <= 'Z')
      number = 26 * number + static_cast<std::size_t>(letter.unicode() - 'A' + 1);
  }
  if (number == 0) throwDamagedWorkbook();
  return number - 1;
}

/// Returns `text` as a single-line CSV field, so that line numbers equal row numbers.
std::string escapeCsvField(const QString& text) {
  QString field = text.simplified().remove(QChar(0)).normalized(QString::NormalizationForm_C);
  return quoteCsvField(std::move(field), u",").toStdString();
}

bool parseXmlBoolean(QStringView text) {
  return text == u"1" || text.compare(u"true", Qt::CaseInsensitive) == 0;
}

/// Rounds a stored number to Excel's 15 significant digits: "3e-1" for "0.30000000000000004". The result has
/// no decimal mark, so TextOptions::decimalMark cannot change its value. Any other text is only escaped.
std::string formatStoredNumber(const QString& storedText) {
  constexpr int fractionDigitCount = 14;
  bool isNumber = false;
  const double value = storedText.toDouble(&isNumber);
  if (!isNumber || !std::isfinite(value)) return escapeCsvField(storedText);
  std::array<char, 32> buffer{};
  char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value,
                            std::chars_format::scientific, fractionDigitCount)
                  .ptr;
  const std::string_view scientific(buffer.data(), end);  // such as "-3.00000000000000e-01"
  const std::size_t pointIndex = scientific.find('.');
  std::string_view fraction = scientific.substr(pointIndex + 1, fractionDigitCount);
  fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
  const int exponent =
      std::stoi(std::string(scientific.substr(scientific.find('e') + 1))) - static_cast<int>(fraction.size());
  std::string text(scientific.substr(0, pointIndex));
  text += fraction;
  if (exponent < 0) return text.append("e").append(std::to_string(exponent));
  return text.append(static_cast<std::size_t>(exponent), '0');
}

/// A cell as the XML stores it.
struct StoredCell {
  QString type;
  QString value;
  bool isDate = false;
  bool isFormula = false;

  /// Whether it is a formula whose result is not a possible placeholder (empty or 0).
  bool hasCalculatedResult() const { return isFormula && !value.isEmpty() && value != u"0"; }
};

/// Reads the cell whose start tag is the current token.
StoredCell readCell(XmlPartReader& xml, const SheetContext& context) {
  StoredCell cell{xml.getAttribute(u"t"), {}, context.dateStyles.value(xml.getAttribute(u"s").toInt())};
  while (xml.readNextElement(u"c")) {
    cell.isFormula = cell.isFormula || xml.name() == u"f";
    if (xml.name() == u"is") cell.value = xml.readString();
    if (xml.name() == u"v" && xml.isStartElement()) cell.value = xml.readElementText();
  }
  return cell;
}

std::string formatCsvField(const StoredCell& cell, const SheetContext& context) {
  if (cell.value.isEmpty()) return {};
  if (cell.type == u"s") {
    bool isInteger = false;
    const qsizetype index = cell.value.toInt(&isInteger);
    if (!isInteger || index < 0 || index >= context.sharedStrings.size()) throwDamagedWorkbook();
    return escapeCsvField(context.sharedStrings[index]);
  }
  if (cell.type == u"b") return parseXmlBoolean(cell.value) ? "TRUE" : "FALSE";
  if (cell.type == u"e") return "#N/A";
  if (!cell.type.isEmpty() && cell.type != u"n") return escapeCsvField(cell.value);
  return cell.isDate ? formatSerialDate(cell.value).toStdString() : formatStoredNumber(cell.value);
}

/// Decides which formulas of a sheet have a saved result. In a workbook that needs recalculation, 0 is a
/// placeholder unless another formula of the same column has a result.
class FormulaClassifier {
 public:
  explicit FormulaClassifier(const SheetContext& context) : needsRecalculation_(context.needsRecalculation) {}

  /// Records `cell`, and returns whether it is a formula with no saved result. A later cell of `column` can
  /// invalidate the answer, which needsSecondPass() reports.
  bool isUncalculated(const StoredCell& cell, std::size_t column) {
    if (cell.hasCalculatedResult()) {
      calculatedColumns_.insert(column);
      needsSecondPass_ = needsSecondPass_ || placeholderColumns_.contains(column);
    }
    if (!cell.isFormula || cell.hasCalculatedResult()) return false;
    if (cell.value.isEmpty() && cell.type != u"str") return true;
    if (!needsRecalculation_ || calculatedColumns_.contains(column)) return false;
    placeholderColumns_.insert(column);
    return true;
  }
  /// Whether the sheet has to be read again with this classifier.
  bool needsSecondPass() const { return needsSecondPass_; }

 private:
  bool needsRecalculation_;
  bool needsSecondPass_ = false;
  std::set<std::size_t> calculatedColumns_;
  std::set<std::size_t> placeholderColumns_;
};

/// One row as CSV, from its first non-empty cell to its last.
struct SheetRow {
  std::size_t number = 0;
  std::size_t firstColumn = 0;
  std::size_t lastColumn = 0;
  std::string csv;
  bool hasNumber = false;
  bool hasUncalculatedFormula = false;
  bool isHidden = false;
};

/// Whether the current row or col element is hidden. `sizeAttribute` names its height or width.
bool isHiddenElement(const XmlPartReader& xml, QStringView sizeAttribute) {
  return xml.readBooleanAttribute(u"hidden") || xml.getAttribute(sizeAttribute) == u"0";
}

SheetRow readRow(XmlPartReader& xml, const SheetContext& context, FormulaClassifier& classifier,
                 std::size_t number) {
  SheetRow row{number, 0, 0, {}};
  row.isHidden = isHiddenElement(xml, u"ht");
  for (std::size_t column = 0; xml.readNextElement(u"row");) {
    if (xml.name() != u"c") continue;
    if (const QString reference = xml.getAttribute(u"r"); !reference.isEmpty())
      column = parseColumnIndex(reference);
    const std::size_t cellColumn = column++;
    const StoredCell cell = readCell(xml, context);
    const bool isUncalculated = classifier.isUncalculated(cell, cellColumn);
    row.hasUncalculatedFormula = row.hasUncalculatedFormula || isUncalculated;
    const std::string field =
        isUncalculated ? std::string(uncalculatedFormula) : formatCsvField(cell, context);
    if (field.empty()) continue;
    if (row.csv.empty()) row.firstColumn = row.lastColumn = cellColumn;
    if (!row.csv.empty() && cellColumn <= row.lastColumn) throwDamagedWorkbook();
    requireColumnsWithinLimits(0, cellColumn - row.firstColumn + 1);
    row.csv.append(cellColumn - row.lastColumn, ',').append(field);
    row.lastColumn = cellColumn;
    row.hasNumber =
        row.hasNumber || parseNumber(field.starts_with('"') ? field.substr(1, field.size() - 2) : field);
    if (row.csv.size() > limits::maxFileBytes) break;
  }
  return row;
}

/// The rows of a sheet that are not empty.
struct SheetRows {
  std::vector<SheetRow> rows;
  std::size_t firstColumn = SIZE_MAX;
  std::size_t lastColumn = 0;
  /// The first and the last number of each range of hidden columns, counted from 1.
  std::vector<std::pair<std::size_t, std::size_t>> hiddenColumnRanges;
};

SheetRows readRows(const QByteArray& sheet, const SheetContext& context, FormulaClassifier& classifier,
                   const Progress& progress) {
  SheetRows result;
  std::size_t byteCount = 0;
  std::size_t number = 0;
  for (XmlPartReader xml(sheet); xml.readNextElement();) {
    if (xml.name() == u"col" && isHiddenElement(xml, u"width"))
      result.hiddenColumnRanges.emplace_back(xml.getAttribute(u"min").toUInt(),
                                             xml.getAttribute(u"max").toUInt());
    if (xml.name() != u"row") continue;
    const std::size_t declaredNumber = xml.getAttribute(u"r").toUInt();
    if (declaredNumber != 0 && declaredNumber <= number) throwDamagedWorkbook();
    number = declaredNumber != 0 ? declaredNumber : number + 1;
    requireWithinLimits(number - 1, 0);
    if (number % 256 == 0) progress.report(xml.characterOffset(), sheet.size());
    SheetRow row = readRow(xml, context, classifier, number);
    if (row.csv.empty()) continue;
    result.firstColumn = std::min(result.firstColumn, row.firstColumn);
    result.lastColumn = std::max(result.lastColumn, row.lastColumn);
    requireColumnsWithinLimits(result.rows.size(), result.lastColumn - result.firstColumn + 1);
    // The CSV can be much larger than the XML, because every cell may refer to the same shared string.
    if ((byteCount += row.csv.size()) > limits::maxFileBytes)
      throw DataError(
          Message::tr("it unpacks to more than %1 MiB, which is the limit").arg(limits::maxFileBytes >> 20));
    result.rows.push_back(std::move(row));
  }
  return result;
}

}  // namespace

bool XmlPartReader::readNextElement(QStringView enclosingElement) {
  while (!atEnd()) {
    readNext();
    if (isStartElement()) return true;
    if (isEndElement() && name() == enclosingElement) return false;
    if (isDTD()) throwDamagedWorkbook();  // No valid workbook has a DTD, and entity expansion is unbounded.
  }
  if (hasError()) throwDamagedWorkbook();
  return false;
}

QString XmlPartReader::getAttribute(QStringView name) const {
  for (const QXmlStreamAttribute& candidate : attributes()) {
    if (candidate.name() == name) return candidate.value().toString();
  }
  return {};
}

bool XmlPartReader::readBooleanAttribute(QStringView name) const {
  return parseXmlBoolean(getAttribute(name));
}

QString XmlPartReader::readString() {
  static const QRegularExpression escapedControl("_x00[01][0-9A-F]_");
  const QString element = name().toString();
  QString text;
  while (readNextElement(element)) {
    if (name() == u"t") text += readElementText();
    if (name() == u"rPh") skipCurrentElement();
  }
  return text.contains(u"_x00") ? text.replace(escapedControl, " ") : text;
}

QStringList readSharedStrings(const QByteArray& part, const Progress& progress) {
  QStringList strings;
  for (XmlPartReader xml(part); !part.isEmpty() && xml.readNextElement();) {
    if (xml.name() == u"si") strings << xml.readString();
    if (strings.size() % 4096 == 0) progress.report(xml.characterOffset(), part.size());
  }
  return strings;
}

QList<bool> readDateStyles(const QByteArray& part) {
  QHash<int, QString> customFormats;
  QList<bool> styles;
  for (XmlPartReader xml(part); !part.isEmpty() && xml.readNextElement();) {
    if (xml.name() == u"numFmts") {
      while (xml.readNextElement(u"numFmts"))
        customFormats[xml.getAttribute(u"numFmtId").toInt()] = xml.getAttribute(u"formatCode");
    } else if (xml.name() == u"cellXfs") {
      while (xml.readNextElement(u"cellXfs")) {
        if (xml.name() == u"xf") styles << isDateFormat(xml.getAttribute(u"numFmtId").toInt(), customFormats);
      }
    }
  }
  return styles;
}

bool mayContainPoints(const QByteArray& sheet, const SheetContext& context) {
  FormulaClassifier classifier(context);
  try {
    for (XmlPartReader xml(sheet); !sheet.isEmpty() && xml.readNextElement();) {
      const SheetRow row = xml.name() == u"row" ? readRow(xml, context, classifier, 0) : SheetRow();
      if (row.hasNumber && row.lastColumn > row.firstColumn) return true;
    }
  } catch (const DataError&) {
    return true;  // readSheetContents() will report the error.
  }
  return false;
}

SheetContents readSheetContents(const QByteArray& sheet, const SheetContext& context,
                                const Progress& progress) {
  FormulaClassifier classifier(context);
  SheetRows sheetRows = readRows(sheet, context, classifier, progress);
  if (classifier.needsSecondPass()) sheetRows = readRows(sheet, context, classifier, progress);
  const auto& [rows, firstColumn, lastColumn, hiddenColumnRanges] = sheetRows;
  if (std::ranges::none_of(rows, &SheetRow::hasNumber) &&
      std::ranges::any_of(rows, &SheetRow::hasUncalculatedFormula)) {
    throw DataError(Message::tr(
        "the formulas have no saved results. Recalculate the workbook in a spreadsheet, and save it again"));
  }

  SheetContents contents;
  std::size_t number = 1;
  for (const SheetRow& row : rows) {
    contents.csv.append(row.number - std::exchange(number, row.number), '\n');
    contents.csv.append(row.firstColumn - firstColumn, ',')
        .append(row.csv)
        .append(lastColumn - row.lastColumn, ',');
    if (row.isHidden) contents.hiddenLines.push_back(row.number);
  }
  for (std::size_t column = firstColumn; column <= lastColumn; ++column) {
    const auto containsColumn = [column](const auto& range) {
      return range.first <= column + 1 && column + 1 <= range.second;
    };
    if (std::ranges::any_of(hiddenColumnRanges, containsColumn))
      contents.hiddenColumns.push_back(column - firstColumn);
  }
  return contents;
}

}  // namespace perceptron::ui
