#include "ui/application/io/table_writer.h"

#include "core/reading/cell.h"
#include "ui/application/io/latex_document.h"

namespace perceptron::ui {
namespace {

bool isNumber(const QString& text) { return parseNumber(text.toStdString()).has_value(); }

QString escapeMarkdownCell(const QString& text) {
  QString cell;
  for (const QChar c : text.simplified()) {
    if (QStringView(u"\\`*_[]<>|&~$#!").contains(c)) cell += '\\';
    cell += c;
  }
  return cell;
}

bool isWide(QChar c) { return c.unicode() >= 0x2E80 && !c.isSurrogate(); }

}  // namespace

qsizetype computeTerminalWidth(const QString& text) {
  return text.size() + std::ranges::count_if(text, isWide);
}

QString escapeSpreadsheetFormula(QString text) {
  if (text.size() > 1 && QStringView(u"=+-@\t\r").contains(text.front()) && !isNumber(text))
    text.prepend('\'');
  return text;
}

QString quoteCsvField(QString text, QStringView specialCharacters) {
  const auto isSpecial = [&](QChar c) { return c == '"' || specialCharacters.contains(c); };
  if (std::ranges::none_of(std::as_const(text), isSpecial)) return text;
  return '"' + text.replace('"', "\"\"") + '"';
}

QString formatCsvCell(QString text) {
  return quoteCsvField(escapeSpreadsheetFormula(std::move(text)), u",;\r\n#%/");
}

QByteArray addByteOrderMarkIfNeeded(QByteArray csv) {
  if (std::ranges::any_of(csv, [](char c) { return (c & 0x80) != 0; })) csv.prepend("\xEF\xBB\xBF");
  return csv;
}

QString formatTabSeparated(const QList<QStringList>& rows) {
  QString text;
  for (QStringList row : rows) {
    for (QString& cell : row) cell = escapeSpreadsheetFormula(cell.simplified());
    text += row.join('\t') + '\n';
  }
  return text;
}

QString formatHtmlTable(const QList<QStringList>& rows) {
  QString html =
      R"(<meta charset="utf-8"><table border="1" cellpadding="3" style="border-collapse:collapse">)";
  for (const QStringList& row : rows) {
    // Without this format, Excel would parse "(3, 3)" as a negative number and "=a" as a formula.
    const QString textFormatStyle = R"( style="mso-number-format:'\@'")";
    const QString tag = &row == &rows.front() ? "th" : "td";
    html += "<tr>";
    for (const QString& cell : row)
      html += '<' + tag + R"( align="center")" + (isNumber(cell) ? QString() : textFormatStyle) + '>' +
              cell.toHtmlEscaped() + "</" + tag + '>';
    html += "</tr>\n";
  }
  return html + "</table>";
}

TableWriter::TableWriter(OutputFormat format, const QStringList& header, Sink sink)
    : format_(format), sink_(std::move(sink)), bufferedRows_{header}, columnWidths_(header.size()) {}

void TableWriter::addRow(const QStringList& row) {
  constexpr qsizetype maxBufferedRows = 1000;
  if (isStreaming_) return writeRow(row);
  bufferedRows_ << row;
  if (bufferedRows_.size() == maxBufferedRows && format_ != OutputFormat::Latex) flushBufferedRows();
}

void TableWriter::finish() {
  if (format_ == OutputFormat::Latex) return sink_(createLatexDocument(bufferedRows_));
  if (!isStreaming_) flushBufferedRows();
}

void TableWriter::flushBufferedRows() {
  isStreaming_ = true;
  for (const QStringList& row : bufferedRows_) {
    for (qsizetype j = 0; j < row.size(); ++j)
      columnWidths_[j] = std::max(columnWidths_[j], computeTerminalWidth(row[j]));
  }
  writeRow(bufferedRows_.takeFirst());
  if (format_ == OutputFormat::Markdown)
    sink_('|' + QString(" ---: |").repeated(columnWidths_.size()) + '\n');
  for (const QStringList& row : std::exchange(bufferedRows_, {})) writeRow(row);
}

void TableWriter::writeRow(QStringList row) {
  if (format_ == OutputFormat::Csv) {
    std::ranges::transform(row, row.begin(), formatCsvCell);
    return sink_(row.join(',') + '\n');
  }
  if (format_ == OutputFormat::Markdown) {
    std::ranges::transform(row, row.begin(), escapeMarkdownCell);
    return sink_("| " + row.join(" | ") + " |\n");
  }
  for (qsizetype j = 0; j < row.size(); ++j)
    row[j] = QString(std::max<qsizetype>(0, columnWidths_[j] - computeTerminalWidth(row[j])), ' ') +
             row[j].simplified();
  sink_(row.join("  ") + '\n');
}

}  // namespace perceptron::ui
