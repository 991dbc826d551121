#include "ui/render/figures/charts/chart_plot.h"

#include <qcustomplot.h>

#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/viewport.h"

namespace perceptron::ui {
namespace {

constexpr double titleHeight = 26;

/// Places ticks at multiples of 1, 2 or 5 times a power of ten, with compact labels.
class RoundTicker : public QCPAxisTicker {
 public:
  RoundTicker(const Appearance& appearance, QCPAxis* axis, bool hasIntegerTicks)
      : appearance_(appearance), axis_(axis), hasIntegerTicks_(hasIntegerTicks) {}

 protected:
  double getTickStep(const QCPRange& range) override {
    const bool isHorizontal = axis_->orientation() == Qt::Horizontal;
    const QSize size = axis_->parentPlot()->viewport().size();
    const double maxTickCount =
        (isHorizontal ? size.width() / 64.0 : size.height() / 34.0) / appearance_.scale;
    return std::max(RoundStep::fromMinimum(range.size() / std::max(maxTickCount, 3.0)).value(),
                    hasIntegerTicks_ ? 1.0 : 0.0);
  }
  int getSubTickCount(double /*tickStep*/) override { return 0; }
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
    return std::abs(tick) < 1e7
               ? formatApproximate(tick, 10)
               : QString::number(tick, 'g', 6).replace("e+0", "e").remove('+').replace('-', u'−');
  }

 private:
  Appearance appearance_;
  QCPAxis* axis_;
  bool hasIntegerTicks_;
};

std::vector<LegendEntry> buildChartLegend(const Chart& chart) {
  std::vector<LegendEntry> entries;
  for (const Series& series : chart.series) {
    if (series.name.isEmpty()) continue;
    entries.push_back({series.name, series.colour, LegendEntry::Symbol::Stroke,
                       series.style == Series::Style::Dashed ? Qt::DashLine : Qt::SolidLine});
  }
  return entries;
}

void addSeries(QCustomPlot& plot, const Series& series, double barWidth, double scale) {
  QList<double> x;
  QList<double> y;
  const auto appendPoint = [&](QPointF point) {
    x << point.x();
    y << point.y();
  };
  if (series.style == Series::Style::Band) {  // The maxima left to right, then the minima in reverse.
    for (qsizetype k = 2; k < series.points.size(); k += 3) appendPoint(series.points[k]);
    for (qsizetype k = series.points.size() - 3; k >= 0; k -= 3) appendPoint(series.points[k]);
    auto* band = new QCPCurve(plot.xAxis, plot.yAxis);
    band->setData(std::exchange(x, {}), std::exchange(y, {}));
    band->setPen(Qt::NoPen);
    band->setBrush(applyOpacity(series.colour, 0.14));
    band->setAntialiasedFill(false);
    for (qsizetype k = 1; k < series.points.size(); k += 3) appendPoint(series.points[k]);
  } else {
    std::ranges::for_each(series.points, appendPoint);
  }
  if (series.style == Series::Style::Bars) {
    auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
    bars->setData(x, y, true);
    bars->setWidth(barWidth);
    bars->setPen(Qt::NoPen);
    bars->setBrush(applyOpacity(series.colour, 0.75));
    return;
  }
  QCPGraph* graph = plot.addGraph();
  graph->setAdaptiveSampling(false);
  graph->setData(x, y, true);
  double width = x.size() > 130 ? 1.4 : 2.2;
  if (series.style == Series::Style::Bold) width = 4.2;
  if (series.style == Series::Style::Thin) width = 1.4;
  graph->setPen(QPen(series.colour, width * scale,
                     series.style == Series::Style::Dashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap,
                     Qt::RoundJoin));
  if (series.style == Series::Style::LineWithMarkers)
    graph->setScatterStyle({QCPScatterStyle::ssDisc, series.colour, 5 * scale});
}

void addCursor(QCustomPlot& plot, QPointF position, const Appearance& appearance) {
  // QCustomPlot converts an item's pixel position to int, which overflows far outside the axis range.
  if (!plot.xAxis->range().contains(position.x())) return;
  const Colours& colours = getThemeColours(appearance.theme);
  auto* line = new QCPItemLine(&plot);
  line->start->setCoords(position.x(), plot.yAxis->range().lower);
  line->end->setCoords(position.x(), plot.yAxis->range().upper);
  line->setPen(QPen(colours.accent, 1.5 * appearance.scale));
  if (!plot.yAxis->range().contains(position.y())) return;
  auto* dot = new QCPItemTracer(&plot);
  dot->position->setCoords(position);
  dot->setStyle(QCPItemTracer::tsCircle);
  dot->setSize(11 * appearance.scale);
  dot->setPen(QPen(colours.card, 1.5 * appearance.scale));
  dot->setBrush(colours.accent);
  dot->setClipToAxisRect(false);
}

}  // namespace

QRectF layOutChartHeading(QPainter* painter, const QRectF& area, const Chart& chart,
                          const Appearance& appearance, std::optional<double> controlHeight) {
  const QRectF titleRow(area.topLeft(),
                        QSizeF(area.width(), controlHeight.value_or(titleHeight * appearance.scale)));
  const std::vector<LegendEntry> entries = buildChartLegend(chart);
  const QRectF legendRect(titleRow.bottomLeft(),
                          QSizeF(area.width(), computeLegendHeight(entries, area.width(), appearance)));
  const QRectF plotRect(legendRect.bottomLeft(), area.bottomRight());
  if (painter == nullptr) return plotRect;
  painter->setRenderHint(QPainter::Antialiasing);
  painter->setPen(getThemeColours(appearance.theme).foreground);
  painter->setFont(createTextFont(appearance, 14, QFont::DemiBold));
  const QFontMetricsF metrics(painter->font());
  const double maxTitleWidth = titleRow.width() - metrics.horizontalAdvance(chart.valueText + ' ');
  if (!controlHeight)
    painter->drawText(titleRow, Qt::AlignVCenter,
                      metrics.elidedText(chart.title, Qt::ElideRight, maxTitleWidth));
  painter->drawText(titleRow, Qt::AlignVCenter | Qt::AlignRight, chart.valueText);
  if (chart.series.empty()) {
    painter->setFont(createTextFont(appearance, 14));
    painter->setPen(getThemeColours(appearance.theme).muted);
    painter->drawText(plotRect, Qt::AlignCenter | Qt::TextWordWrap, chart.note);
  }
  paintLegend(*painter, entries, legendRect, appearance);
  return plotRect;
}

void loadChart(QCustomPlot& plot, const Chart& chart, const Appearance& appearance, bool isCompact) {
  const Colours& colours = getThemeColours(appearance.theme);
  plot.clearPlottables();
  plot.clearItems();
  plot.setBackground(colours.card);
  plot.axisRect()->setMinimumMargins(QMargins(40, 6, chart.xRange.high < 1e4 ? 16 : 28, 0) *
                                     appearance.scale);
  for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
    const bool isHorizontal = axis == plot.xAxis;
    axis->setTicker(QSharedPointer<RoundTicker>::create(
        appearance, axis, isHorizontal ? chart.xRange.width() >= 1 : chart.hasIntegerYTicks));
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setTickLabelFont(createTextFont(appearance, 13));
    axis->setTickLabelColor(colours.muted);
    axis->setLabelFont(createTextFont(appearance, 12));
    axis->setLabelColor(colours.muted);
    axis->setLabelPadding(0);
    axis->setPadding(0);
    axis->setTickLabelPadding(qRound((isHorizontal ? 1 : 4) * appearance.scale));
    axis->grid()->setPen(isHorizontal ? QPen(Qt::NoPen) : QPen(colours.grid, 1));
    axis->grid()->setZeroLinePen(isHorizontal ? QPen(Qt::NoPen) : QPen(colours.axis, 1));
  }
  plot.xAxis->setLabel(isCompact ? QString() : chart.xAxisLabel);
  const double height = chart.yRange.width() > 1e-270 ? std::min(chart.yRange.width(), 1e240) : 1;
  plot.xAxis->setRange(chart.xRange.low - 0.015 * chart.xRange.width(),
                       chart.xRange.high + 0.015 * chart.xRange.width());
  plot.yAxis->setRange(chart.yRange.low - 0.05 * height, chart.yRange.low + 1.08 * height);
  for (const Series& series : chart.series) addSeries(plot, series, chart.barWidth, appearance.scale);
  if (chart.cursor) addCursor(plot, *chart.cursor, appearance);
  if (chart.note.isEmpty()) return;
  auto* remark = new QCPItemText(&plot);
  remark->position->setType(QCPItemPosition::ptAxisRectRatio);
  remark->position->setCoords(0.54, 0.45);
  remark->setText(chart.note);
  remark->setFont(createTextFont(appearance, 13));
  remark->setColor(colours.muted);
  remark->setBrush(colours.card);
}

RecordedChart::RecordedChart(Chart chart, const QRectF& area, const Appearance& appearance)
    : chart_(std::move(chart)), area_(area), appearance_(appearance) {}

void RecordedChart::record() {
  if (QThread::currentThread() != qApp->thread())
    throw std::logic_error("RecordedChart::record() must be called on the GUI thread");
  const QRect plotRect = layOutChartHeading(nullptr, area_, chart_, appearance_).toRect();
  QPicture& picture = recording_.emplace();
  if (chart_.series.empty() || plotRect.isEmpty()) return;
  QCustomPlot plot;
  loadChart(plot, chart_, appearance_, false);
  QCPPainter recorder(&picture);
  recorder.setMode(QCPPainter::pmVectorized);
  recorder.setMode(QCPPainter::pmNonCosmetic);
  plot.toPainter(&recorder, plotRect.width(), plotRect.height());
}

void RecordedChart::paint(QPainter& painter) const {
  const QPicture& picture = recording_.value();
  painter.save();
  painter.translate(layOutChartHeading(&painter, area_, chart_, appearance_).toRect().topLeft());
  // Cancels the scaling that QPicture applies, which is the ratio of the two resolutions.
  painter.scale(static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX(),
                static_cast<double>(picture.logicalDpiY()) / painter.device()->logicalDpiY());
  if (!picture.isNull()) painter.drawPicture(0, 0, picture);
  painter.restore();
}

}  // namespace perceptron::ui
