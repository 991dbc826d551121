#include "ui/window/dialogs/points_preview.h"

#include <QHeaderView>

#include "core/reading/column.h"
#include "ui/application/io/data_file.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/plot_painter.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {

/// Plots the first two features or, if there is only one, that feature against the label.
class PointsPreview::ScatterPlot : public QWidget {
 public:
  explicit ScatterPlot(const Appearance& appearance) : appearance_(appearance) {
    setObjectName("scatter");
    setAccessibleName(Text::tr("Preview"));
    setMinimumSize(380, 200);
  }

  void setPoints(const Dataset& points, const Preprocessing& preprocessing) {
    constexpr std::size_t maxDrawnPoints = 2000;
    const bool isOneDimensional = points.dimension() == 1;
    std::vector<double> coordinates;
    std::vector<std::int8_t> labels;
    // The stride is odd, because the classes often alternate.
    for (std::size_t i = 0; i < points.size(); i += (points.size() / maxDrawnPoints) | 1) {
      coordinates.insert(coordinates.end(),
                         {points.x(i)[0], isOneDimensional ? points.y(i) : points.x(i)[1]});
      labels.push_back(points.labels()[i]);
    }
    drawnPoints_ = {2, std::move(coordinates), std::move(labels), points.classCount()};
    appearance_.symbols = Symbols(appearance_.symbols.textbook(), {}, preprocessing.names);
    axisNames_ = {
        appearance_.symbols.formatFeatureName(preprocessing, 0).toPlainText(),
        isOneDimensional ? "y" : appearance_.symbols.formatFeatureName(preprocessing, 1).toPlainText()};
    legend_ = createClassLegendEntries(preprocessing.names, {});
    update();
  }
  void clear() {
    drawnPoints_ = {};
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), getThemeColours(appearance_.theme).card);
    if (drawnPoints_.empty()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = QRectF(rect()).adjusted(6, 4, -6, -4);
    const VisibleRegion view{{padRange(drawnPoints_.range(0)), padRange(drawnPoints_.range(1))}, false};
    QRectF plot = computePlotRect(area, appearance_, view.box, true);
    const QRectF legendRect(plot.topLeft(),
                            QSizeF(plot.width(), computeLegendHeight(legend_, plot.width(), appearance_)));
    plot.setTop(legendRect.bottom() + 4);
    const PlotPainter plotPainter{painter, Viewport::fromView(view, plot), appearance_};
    plotPainter.drawGrid();
    plotPainter.drawTickLabels();
    plotPainter.drawAxisTitles(area, axisNames_[0], axisNames_[1]);
    const double radius = plotPainter.px(drawnPoints_.size() <= 40 ? 6.5 : 3);
    for (std::size_t i = 0; i < drawnPoints_.size(); ++i)
      plotPainter.drawMarker(plotPainter.viewport.toPixel({drawnPoints_.x(i)[0], drawnPoints_.x(i)[1]}),
                             drawnPoints_.y(i), radius);
    paintLegend(painter, legend_, legendRect, appearance_);
  }

 private:
  static Interval padRange(Interval range) {
    const double size = range.maxAbs() > 0 ? std::max(range.width(), 1e-6 * range.maxAbs()) : 1;
    return {range.low - 0.08 * size, range.high + 0.08 * size};
  }

  Appearance appearance_;
  Dataset drawnPoints_;
  std::array<QString, 2> axisNames_;
  std::vector<LegendEntry> legend_;
};

QString formatColumnTitle(const Table& table, std::size_t column) {
  return table.columns[column].name.empty() ? Text::tr("column %1").arg(column + 1)
                                            : toQString(table.getColumnTitle(column));
}

PointsPreview::PointsPreview(const Appearance& appearance)
    : appearance_{appearance.theme, 1, appearance.symbols},
      scatter_(new ScatterPlot(appearance_)),
      reason_(createPlainLabel({}, "strong")),
      summary_(createPlainLabel()) {
  summary_->setObjectName("summary");
  cells_->setAccessibleName(Text::tr("The first rows"));
  cells_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  cells_->setSelectionMode(QAbstractItemView::NoSelection);
  cells_->setFocusPolicy(Qt::NoFocus);
  cells_->setWordWrap(false);
  const int rowHeight = fontMetrics().height() + 6;
  cells_->verticalHeader()->setMinimumSectionSize(rowHeight);
  cells_->verticalHeader()->setDefaultSectionSize(rowHeight);
  cells_->setFixedHeight(6 * rowHeight);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(scatter_, 1);
  column->addWidget(cells_);
  column->addWidget(reason_);
  column->addWidget(summary_);
}

void PointsPreview::showTable(const Table* table, const Choice& choice) {
  const int rowCount = table == nullptr ? 0 : static_cast<int>(std::min<std::size_t>(table->rowCount(), 50));
  const int columnCount =
      table == nullptr ? 0 : static_cast<int>(std::min<std::size_t>(table->columns.size(), 40));
  cells_->setRowCount(rowCount);
  cells_->setColumnCount(columnCount);
  const Colours& colours = getThemeColours(appearance_.theme);
  for (int row = 0; row < rowCount; ++row)
    cells_->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(table->lineNumbers[row])));
  for (int j = 0; j < columnCount; ++j) {
    const auto column = static_cast<std::size_t>(j);
    const bool isUsed = column == choice.label || std::ranges::contains(choice.features, column);
    cells_->setHorizontalHeaderItem(j, new QTableWidgetItem(formatColumnTitle(*table, column)));
    for (int row = 0; row < rowCount; ++row) {
      auto* item = new QTableWidgetItem(
          toQString(createExcerpt(table->columns[column].formatCell(static_cast<std::size_t>(row)))));
      item->setForeground(isUsed ? colours.foreground : colours.axis);
      cells_->setItem(row, j, item);
    }
  }
  cells_->resizeColumnsToContents();
}

void PointsPreview::showPoints(const Selection& selection, const Preprocessing& preprocessing,
                               const QStringList& remarks) {
  const Dataset& points = selection.data;
  scatter_->setPoints(points, preprocessing);
  QStringList lines{
      Text::tr("Points: %1 of class +1 and %2 of class −1.")
          .arg(formatCount(points.positiveCount()), formatCount(points.size() - points.positiveCount()))};
  if (points.classCount() > 0)
    lines = QStringList{Text::tr("Points: %1, in %2 classes.")
                            .arg(formatCount(points.size()), formatCount(points.classCount()))};
  lines << describeSelection(selection).mid(1);  // Line 0 repeats the label and class fields.
  if (points.dimension() > 2)
    lines << (points.classCount() > 0
                  ? Text::tr("With more than two features the canvas shows each point's "
                             "lead. Tick two to see the regions.")
                  : Text::tr("With more than two features the canvas shows the hyperplane "
                             "edge-on. Tick two to see the plane."));
  summary_->setText((lines + remarks).join(' '));
}

void PointsPreview::showReason(const QString& reason) {
  reason_->setText(reason);
  reason_->setHidden(reason.isEmpty());
}

void PointsPreview::clearPoints() {
  showReason({});
  scatter_->clear();
  summary_->clear();
}

}  // namespace perceptron::ui
