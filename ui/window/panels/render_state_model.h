#pragma once

#include <QAbstractTableModel>
#include <QStyledItemDelegate>
#include <QTableView>

#include "ui/window/session/session.h"

namespace perceptron::ui {

/// A table model that reads cells from the RenderState on demand, so its cost is independent of the row
/// count.
class RenderStateModel : public QAbstractTableModel {
 public:
  /// Each role holds a QColor, which CellBorderDelegate uses for a cell's outline or its top border.
  enum Role { OutlineRole = Qt::UserRole, TopBorderRole };

  RenderStateModel(Session& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {}

  int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rowCount_; }
  int columnCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(header_.size());
  }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

  /// Sets the row count and the column headers, and notifies the views that any cell may have changed.
  void setShape(std::size_t newRowCount, QStringList header);
  /// Copies the whole table to the clipboard as HTML and tab-separated text, for documents and spreadsheets.
  void copyToClipboard() const;

 protected:
  /// Returns the cells of `row` for the clipboard, or an empty list to omit the row.
  virtual QStringList getClipboardRow(int row) const;
  /// Emits dataChanged() for all cells.
  void notifyCellsChanged();
  Session& session() const { return session_; }
  const RenderState& renderState() const { return session_.renderState(); }

 private:
  Session& session_;
  int rowCount_ = 0;
  QStringList header_;
};

/// Draws a cell outline for OutlineRole and a top border for TopBorderRole.
class CellBorderDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// Creates a view with whole-row selection, fixed row heights and no grid, in which Ctrl+C copies the table.
/// `name` is its accessible name.
QTableView* createTableView(RenderStateModel* model, const QString& name, const Appearance& appearance);

/// Distributes the view's width among the columns, measuring only visible rows. Unless `forceResize` is set,
/// the widths change only when a column is too narrow, which prevents jitter.
void fitColumns(QTableView& view, bool forceResize);

}  // namespace perceptron::ui
