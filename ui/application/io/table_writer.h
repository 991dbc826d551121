#pragma once

#include <QStringList>
#include <array>
#include <functional>
#include <string_view>

namespace perceptron::ui {

/// The output format of a table. `Table` is plain text in aligned columns.
enum class OutputFormat { Table, Json, Csv, Markdown, Latex };

constexpr std::string_view getKeyword(OutputFormat format) {
  switch (format) {
    case OutputFormat::Table: return "table";
    case OutputFormat::Json: return "json";
    case OutputFormat::Csv: return "csv";
    case OutputFormat::Markdown: return "markdown";
    case OutputFormat::Latex: return "latex";
  }
  return {};
}

/// Returns the width of `text` in terminal columns. A Chinese character occupies two.
qsizetype computeTerminalWidth(const QString& text);

/// Prepends an apostrophe if a spreadsheet would evaluate `text` as a formula.
QString escapeSpreadsheetFormula(QString text);
/// Quotes `text` as RFC 4180 specifies, if it contains a double quote or one of `specialCharacters`.
QString quoteCsvField(QString text, QStringView specialCharacters);
/// Applies escapeSpreadsheetFormula(), and quotes the result if CSV requires it.
QString formatCsvCell(QString text);

/// Prepends a UTF-8 byte-order mark if `csv` is not ASCII, because Excel needs it to detect the encoding.
QByteArray addByteOrderMarkIfNeeded(QByteArray csv);

/// Clipboard formats. The first row is the header. Cells are escaped, so that they are pasted as text.
QString formatTabSeparated(const QList<QStringList>& rows);
QString formatHtmlTable(const QList<QStringList>& rows);

/// Streams rows of plain text to a sink, in any format except JSON. Cells are escaped for the format.
class TableWriter {
 public:
  using Sink = std::function<void(const QString&)>;

  TableWriter(OutputFormat format, const QStringList& header, Sink sink);

  void addRow(const QStringList& row);
  /// Writes the buffered rows. Call it after the last addRow().
  void finish();

 private:
  void writeRow(QStringList row);
  void flushBufferedRows();

  OutputFormat format_;
  Sink sink_;
  /// The rows that determine the column widths: the first rows, or all rows for LaTeX.
  QList<QStringList> bufferedRows_;
  QList<qsizetype> columnWidths_;
  bool isStreaming_ = false;
};

}  // namespace perceptron::ui
