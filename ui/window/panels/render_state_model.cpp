#include "ui/window/panels/render_state_model.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QScroller>

#include "ui/application/io/table_writer.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

/// A table view with spreadsheet keys: Ctrl+C copies the whole table, and typing edits an editable cell.
class SpreadsheetView : public QTableView {
 public:
  void keyboardSearch(const QString& /*search*/) override {}  // Disabled: it would change the row.

 protected:
  bool event(QEvent* event) override {
    const bool isShortcutOverride = event->type() == QEvent::ShortcutOverride;
    if (!isShortcutOverride && event->type() != QEvent::KeyPress) return QTableView::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!key.matches(QKeySequence::Copy) && !(isShortcutOverride && startsCellEdit(key)))
      return QTableView::event(event);
    if (!isShortcutOverride) static_cast<RenderStateModel*>(model())->copyToClipboard();
    event->accept();  // Otherwise the window would handle the key as a shortcut.
    return true;
  }

  /// MoveNext and MovePrevious skip the cells that are not editable.
  QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override {
    if (action != MoveNext && action != MovePrevious) return QTableView::moveCursor(action, modifiers);
    const QModelIndex current = currentIndex();
    const int columnCount = model()->columnCount();
    const int direction = action == MoveNext ? 1 : -1;
    for (int k = 1; k <= columnCount; ++k) {
      const int cellOffset = current.column() + columnCount + direction * k;
      const QModelIndex cell =
          current.sibling(current.row() - 1 + cellOffset / columnCount, cellOffset % columnCount);
      if (isEditable(cell)) return cell;
    }
    return {};
  }

  /// While a cell is being edited, only repaints, so that an asynchronous result cannot reset the editor's
  /// text.
  void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override {
    if (state() == EditingState) return viewport()->update();
    QTableView::dataChanged(first, last, roles);
  }

  /// Moves to the next editable cell after Enter.
  void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
    QTableView::closeEditor(editor, hint);
    const QModelIndex next = moveCursor(MoveNext, {});
    if (hint == QAbstractItemDelegate::SubmitModelCache && next.isValid()) setCurrentIndex(next);
  }

 private:
  static bool isEditable(const QModelIndex& cell) { return cell.flags().testFlag(Qt::ItemIsEditable); }

  /// Whether `key` is a printable character typed on an editable cell.
  bool startsCellEdit(const QKeyEvent& key) const {
    const bool isCommand =
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const QString text = key.text().trimmed();
    return isEditable(currentIndex()) && !isCommand && !text.isEmpty() && text.front().isPrint();
  }
};

}  // namespace

QStringList RenderStateModel::getClipboardRow(int row) const {
  QStringList cells;
  for (int column = 0; column < columnCount(); ++column)
    cells << index(row, column).data().toString().replace(u'−', '-');
  return cells;
}

void RenderStateModel::copyToClipboard() const {
  constexpr int maxRows = 10'000;
  if (rowCount_ > maxRows)
    return session_.notify({Text::tr("A table of over 10,000 rows is not copied. Export it instead.")});
  QList<QStringList> rows{header_};
  for (int row = 0; row < rowCount_; ++row) {
    if (const QStringList cells = getClipboardRow(row); !cells.isEmpty()) rows << cells;
  }
  auto* data = new QMimeData;
  data->setText(formatTabSeparated(rows));
  data->setHtml(formatHtmlTable(rows));
  QApplication::clipboard()->setMimeData(data);
  session_.notify({Text::tr("The table is on the clipboard.")});
}

void CellBorderDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const {
  QStyledItemDelegate::paint(painter, option, index);
  painter->save();
  if (const QVariant border = index.data(RenderStateModel::TopBorderRole); border.isValid()) {
    painter->setPen(border.value<QColor>());
    painter->drawLine(option.rect.topLeft(), option.rect.topRight());
  }
  if (const QVariant outline = index.data(RenderStateModel::OutlineRole); outline.isValid()) {
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(outline.value<QColor>(), 1.2));
    painter->setBrush(applyOpacity(outline.value<QColor>(), 0.1));
    painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 2.5, -1.5, -1.5), 5, 5);
  }
  painter->restore();
}

QVariant RenderStateModel::headerData(int section, Qt::Orientation orientation, int role) const {
  return role == Qt::DisplayRole && orientation == Qt::Horizontal ? header_.value(section) : QVariant();
}

void RenderStateModel::setShape(std::size_t newRowCount, QStringList header) {
  const int targetRowCount = static_cast<int>(newRowCount);
  if (header != header_ || std::abs(targetRowCount - rowCount_) > 1000) {
    beginResetModel();
    header_ = std::move(header);
    rowCount_ = targetRowCount;
    return endResetModel();
  }
  if (targetRowCount > rowCount_) {
    beginInsertRows({}, rowCount_, targetRowCount - 1);
    rowCount_ = targetRowCount;
    endInsertRows();
  } else if (targetRowCount < rowCount_) {
    beginRemoveRows({}, targetRowCount, rowCount_ - 1);
    rowCount_ = targetRowCount;
    endRemoveRows();
  }
  notifyCellsChanged();
}

void RenderStateModel::notifyCellsChanged() {
  if (rowCount_ > 0) emit dataChanged(index(0, 0), index(rowCount_ - 1, columnCount() - 1));
}

QTableView* createTableView(RenderStateModel* model, const QString& name, const Appearance& appearance) {
  auto* view = new SpreadsheetView;
  view->setModel(model);
  view->setAccessibleName(name);
  view->setFrameShape(QFrame::NoFrame);
  view->setShowGrid(false);
  view->setWordWrap(false);
  view->setTabKeyNavigation(false);
  view->setSelectionBehavior(QAbstractItemView::SelectRows);
  view->setSelectionMode(QAbstractItemView::SingleSelection);
  view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  view->verticalHeader()->hide();
  view->verticalHeader()->setMinimumSectionSize(1);
  view->verticalHeader()->setDefaultSectionSize(
      qRound((appearance.scale > 1.2 ? 34 : 26) * appearance.scale));
  view->horizontalHeader()->setMinimumSectionSize(16);
  view->horizontalHeader()->setHighlightSections(false);
  view->horizontalHeader()->setSectionsClickable(false);
  view->horizontalHeader()->setStretchLastSection(true);
  QScroller::grabGesture(view->viewport(), QScroller::TouchGesture);
  return view;
}

void fitColumns(QTableView& view, bool forceResize) {
  const QAbstractItemModel& model = *view.model();
  const int firstRow = std::max(0, view.rowAt(0));
  const int columnCount = std::min(model.columnCount(), 30);
  QList<int> widths;
  for (int column = 0; column < columnCount; ++column) {
    int width = view.fontMetrics().horizontalAdvance(model.headerData(column, Qt::Horizontal).toString());
    for (int row = firstRow; row < std::min(model.rowCount(), firstRow + 10); ++row) {
      width =
          std::max(width, view.fontMetrics().horizontalAdvance(model.index(row, column).data().toString()));
    }
    widths << std::min(width, 320) + 14;
    forceResize = forceResize || widths.back() > view.columnWidth(column);
  }
  // Reserves width for the vertical scroll bar, which may appear later. A table that is slightly too wide
  // loses up to 5 pixels of padding per column.
  const int spareWidth =
      std::max(-5 * columnCount, view.width() - view.verticalScrollBar()->sizeHint().width() -
                                     std::accumulate(widths.begin(), widths.end(), 0));
  for (int column = 0; forceResize && column < columnCount; ++column)
    view.setColumnWidth(column, widths[column] + spareWidth / columnCount);
}

}  // namespace perceptron::ui
