#pragma once

#include <QLabel>
#include <QTableWidget>

#include "core/reading/selection.h"
#include "ui/application/view/appearance.h"

namespace perceptron::ui {

/// Previews a choice of columns: a scatter plot of the points, the first rows of the table and a summary.
class PointsPreview : public QWidget {
 public:
  explicit PointsPreview(const Appearance& appearance);

  /// Shows the first rows of `table` and highlights the columns of `choice`. A null `table` clears the view.
  void showTable(const Table* table, const Choice& choice);
  /// Plots `selection` and shows its summary, followed by `remarks`.
  void showPoints(const Selection& selection, const Preprocessing& preprocessing, const QStringList& remarks);
  /// Shows why the dialog was opened, until the next clearPoints().
  void showReason(const QString& reason);
  void clearPoints();

 private:
  class ScatterPlot;

  Appearance appearance_;
  ScatterPlot* scatter_;
  QTableWidget* cells_ = new QTableWidget;
  QLabel* reason_;
  QLabel* summary_;
};

/// Returns the column's name, such as "mass", or "column 3" if it has none.
QString formatColumnTitle(const Table& table, std::size_t column);

}  // namespace perceptron::ui
