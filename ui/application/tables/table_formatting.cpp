#include "ui/application/tables/table_formatting.h"

#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

using Style = TableColumn::Style;

QString formatPointsCell(const TraceRow& traceRow, const TableColumn& column, const Symbols& symbols,
                         TablePrecision precision) {
  constexpr qsizetype maxListedPoints = 5;
  if (traceRow.points.size() == 1 && column.style == Style::PointName)
    return symbols.formatPointName(traceRow.points.front()).toPlainText();
  QStringList numbers;
  for (const PointIndex i : traceRow.points) {
    if (precision == TablePrecision::Display && numbers.size() == maxListedPoints)
      return numbers.join(' ') + " …";
    numbers << QString::number(i + 1);
  }
  return numbers.join(' ');
}

}  // namespace

QString formatPlainNumber(const Decimal& value) { return toQString(value.roundToDigits(15).str()); }

QString formatPlainNumber(double value) {
  return std::isfinite(value) ? toQString(Decimal(value).roundToDigits(12).str()) : QString::number(value);
}

QStringList listColumnTitles(const ColumnLayout& layout) {
  QStringList titles;
  for (const TableColumn& column : layout) titles << column.title;
  return titles;
}

QString formatTableCell(const TraceRowEvaluator& evaluator, const TraceRow& traceRow,
                        const TableColumn& column, const Symbols& symbols, TablePrecision precision) {
  const Quantity quantity = column.fields.front().quantity;
  if (quantity == Quantity::Point) return formatPointsCell(traceRow, column, symbols, precision);
  std::vector<Decimal> values;
  for (const Field& field : column.fields) {
    std::optional<Decimal> value = evaluator.getValue(traceRow, field);
    if (!value) return {};
    values.push_back(std::move(*value));
  }
  if (evaluator.capabilities().isMulticlass && (quantity == Quantity::Label || quantity == Quantity::Output))
    return symbols.formatLabel(static_cast<int>(values.front().toDouble()));
  if (column.style == Style::YesOrNo) return values.front().sign() != 0 ? Text::tr("yes") : Text::tr("no");

  const bool isCount =
      quantity <= Quantity::Epoch || (quantity >= Quantity::UpdateCount && quantity != Quantity::Loss);
  NumberFormatter formatter =
      precision == TablePrecision::Display && !isCount ? NumberFormatter(6, 4) : NumberFormatter(15, 15);
  const std::size_t maxEntries = precision == TablePrecision::Display ? 6 : values.size();
  QString text;
  if (column.style == Style::Formula) {
    text =
        symbols
            .formatScoreFunction({{values.begin(), values.end() - 1}, values.back()}, formatter, maxEntries)
            .toPlainText();
  } else {
    text = column.style == Style::Vector ? formatter.formatTuple(values, maxEntries).toPlainText()
                                         : formatter.formatText(values.front());
  }
  if (precision == TablePrecision::Display) return formatter.markIfRounded(text);
  // A spreadsheet would evaluate a formula that starts with an ASCII minus sign.
  return column.style == Style::Formula && text.contains(symbols.x().toPlainText()) ? text
                                                                                    : text.replace(u'−', '-');
}

QStringList formatTableRow(const TraceRowEvaluator& evaluator, const TraceRow& traceRow,
                           const ColumnLayout& layout, const Symbols& symbols, TablePrecision precision) {
  QStringList cells;
  for (const TableColumn& column : layout)
    cells << formatTableCell(evaluator, traceRow, column, symbols, precision);
  return cells;
}

void writeTable(const Run& run, const Names& names, const TableExportOptions& options, StepRange range,
                OutputFormat format, const TableWriter::Sink& sink, const Progress& progress) {
  RunTable table(run, options.rowKind, options.symbols.usesZeroOneLabels());
  const LayoutContext subject{run.data(), run.settings(), options.symbols, options.rowKind};
  ColumnLayout layout = options.usesBookLayout ? createBookLayout(subject) : createFullLayout(subject, names);
  if (format == OutputFormat::Csv)
    layout = options.usesStableColumnNames ? createKeyedLayout(layout, subject, names)
                                           : flattenLayout(layout, subject);

  TableWriter writer(format, listColumnTitles(layout), sink);
  const std::size_t first = std::max(table.getRowOfStep(range.first), getFirstRowIndex(layout));
  const std::size_t last = range.last >= run.updates() ? table.lastRow() : table.getRowOfStep(range.last);
  for (std::size_t row = first; row <= last; ++row) {
    progress.report(row - first, last - first + 1);
    writer.addRow(formatTableRow(table.evaluator(), table.computeRow(row), layout, options.symbols,
                                 TablePrecision::Full));
  }
  writer.finish();
}

}  // namespace perceptron::ui
