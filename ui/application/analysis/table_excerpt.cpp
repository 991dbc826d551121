#include "ui/application/analysis/table_excerpt.h"

#include "ui/application/tables/table_formatting.h"

namespace perceptron::ui {

QList<QStringList> createTableExcerpt(const RenderState& renderState, std::size_t maxRows) {
  RunTable table(renderState.run(), renderState.rowKind(), renderState.symbols().usesZeroOneLabels());
  const ColumnLayout layout = createBookLayout(
      {renderState.data(), renderState.settings(), renderState.symbols(), renderState.rowKind()});
  QList<QStringList> cells{listColumnTitles(layout)};
  const std::size_t end = std::min(renderState.rowIndex(), table.lastRow()) + 1;
  for (std::size_t row = std::max(getFirstRowIndex(layout), end - std::min(end, maxRows)); row < end; ++row)
    cells << formatTableRow(table.evaluator(), table.computeRow(row), layout, renderState.symbols(),
                            TablePrecision::Display);
  return cells;
}

}  // namespace perceptron::ui
